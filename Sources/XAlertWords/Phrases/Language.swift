import Glibc

/// One of the languages that there are phrases for.
package struct Language: Equatable, Sendable {
  package static let english: Language = Language { _ in nil }
  /// Only a test's desktop changes it.
  nonisolated(unsafe) package static var current: Language = Language {
    getenv($0).map { String(cString: $0) }
  }

  package let name: Substring
  /// Empty for English, which so costs a launch nothing.
  private let translations: [Substring: Substring]
  private let pluralForms: [UInt8]

  /// The language that the variables ask for, by the rules of gettext. No locale need be installed.
  package init(variable: (String) -> String?) {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap(variable).first { !$0.isEmpty } ?? ""
    let wishes = locale == "C" || locale == "POSIX" ? "" : "\(variable("LANGUAGE") ?? ""):\(locale)"
    let names: [Substring] = wishes.split(separator: ":").flatMap {
      [$0.hasPrefix("zh_HK") ? "zh_TW" : $0.prefix(5), $0.prefix(while: \.isLetter)]
    }
    name = names.first { Catalog.table(for: $0) != nil } ?? "en"
    let own = name == "en" ? [] : Language.lines(name)
    let english = own.isEmpty ? [] : Language.lines("en")
    translations = Dictionary(
      uniqueKeysWithValues: zip(english, own).dropFirst().filter { $0.1 != "|" })
    pluralForms = own.first?.utf8.map { $0 - UInt8(ascii: "0") } ?? []
  }

  private static func lines(_ name: Substring) -> [Substring] {
    (Catalog.table(for: name) ?? "").utf8.split(separator: UInt8(ascii: "\n")).map(Substring.init)
  }

  package static func == (left: Language, right: Language) -> Bool { left.name == right.name }

  func translation(of english: String) -> Substring { translations[english[...]] ?? english[...] }

  func pluralForm(for count: Int, of english: String) -> Int {
    guard translations[english[...]] != nil else { return count == 1 ? 0 : 1 }
    return Int(
      pluralForms[Int(count.magnitude < 100 ? count.magnitude : 100 + count.magnitude % 100)])
  }
}
