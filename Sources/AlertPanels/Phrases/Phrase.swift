import Glibc

/// The words that panels bring themselves, in the user's language.
package enum Phrase: Int, CaseIterable, Sendable {
  case ok, cancel, details, filter, noMatches, capsLock, showPassword, tooLong
  case required, namedRequired, chooseOne, selectedCount, typeToConfirm
  case availableIn, closesIn, pressesIn, timeLeft, seconds, minutes, hours
  case keyboardHeld, pressAgain

  /// The phrase with each `%` replaced by the next of `values`.
  package func text(_ values: String..., in language: Language = .current) -> String {
    let pieces = language.phrases[rawValue].split(separator: "%", omittingEmptySubsequences: false)
    return zip(pieces, values + [""]).map { $0 + $1 }.joined()
  }

  /// The English name of a stock button, by which scripts can name it in any locale.
  package static func stockName(of label: String) -> String? {
    [Phrase.ok, .cancel].first { $0.text() == label }?.text(in: .english)
  }
}

/// One language's phrases.
package struct Language: Equatable, Sendable {
  package static let english: Language = Language { _ in nil }
  package static let current: Language = Language { getenv($0).map { String(cString: $0) } }

  package let phrases: [Substring]

  /// The language that the variables ask for, by the rules of gettext. No locale need be installed.
  package init(variable: (String) -> String?) {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap(variable).first { !$0.isEmpty } ?? ""
    let wishes = locale == "C" || locale == "POSIX" ? "" : "\(variable("LANGUAGE") ?? ""):\(locale)"
    let names = wishes.split(separator: ":").flatMap {
      [$0.prefix(5), $0.prefix(while: \.isLetter)]
    }
    let table = (names + ["en"]).lazy.compactMap { Language.table(for: $0) }.first ?? ""
    phrases = table.split { $0 == "|" || $0 == "\n" }
  }
}
