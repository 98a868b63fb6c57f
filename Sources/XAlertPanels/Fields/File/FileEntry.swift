import Glibc
import XAlertSupport

/// One name in a folder.
package struct FileEntry: Sendable {
  package enum Kind: Sendable {
    case file, folder, danglingLink
  }

  /// For a recent file, which may be anywhere, it is the whole path.
  package let rawName: SystemText
  package let type: FileType
  package var kind: Kind
  package var isLink: Bool = false
  /// `nil` until it is known, like `modified`, which is in seconds since 1970.
  package var size: Int?
  package var modified: Int?
  /// The name as it is searched.
  let folded: [UInt8]
  private var lastName: String?

  package init(_ name: some SystemTextConvertible, kind: Kind = .file, type: FileType = .unknown) {
    (rawName, self.kind, self.type) = (name.systemText, kind, type)
    folded = SearchText.fold(rawName.text)
  }

  package init(recent path: SystemText, type: FileType = .unknown) {
    (rawName, kind, self.type, lastName) = (path, .file, type, FilePath.name(of: path))
    folded = SearchText.fold(FilePath.name(of: path))
  }

  /// The name to show.
  package var name: String { lastName ?? rawName.text }
  var isRecent: Bool { lastName != nil }
  /// What a script calls it.
  var scriptName: String { lastName ?? rawName.scriptName }
  var isHidden: Bool { name.utf8.first == UInt8(ascii: ".") }
  var isFolder: Bool { kind == .folder }
  var isImage: Bool { kind == .file && type.isImage }

  var sizeText: String { size.flatMap { kind == .file ? FileEntry.text(ofSize: $0) : nil } ?? "" }

  /// A size in decimal units, as file managers give it.
  package static func text(ofSize size: Int, in language: Language = .current) -> String {
    var (value, units) = (
      Double(size), FilePhrase.units.text(in: language).split(separator: " ")[...]
    )
    while value >= 999.95 { (value, units) = (value / 1000, units.dropFirst()) }
    let tenths = Int((value * 10).rounded())
    let number =
      size < 1000
      ? String(size)
      : FilePhrase.decimal.text(String(tenths / 10), String(tenths % 10), in: language)
    return "\(number) \(units.first ?? "")"
  }

  /// In the order that people expect: whatever the case and the accents, and 9 before 10.
  package static func sorted(_ entries: [FileEntry]) -> [FileEntry] {
    // One block of keys, since a large folder compares them a million times.
    var keys: [UInt8] = []
    var starts: [(key: Int, entry: Int)] = []
    for index in entries.indices {
      starts.append((keys.count, index))
      entries[index].appendSortKey(to: &keys)
    }
    keys.withUnsafeBytes { keys in
      guard let base = keys.baseAddress?.assumingMemoryBound(to: CChar.self) else { return }
      starts.sort { strcmp(base + $0.key, base + $1.key) < 0 }
    }
    return starts.map { entries[$0.entry] }
  }

  /// The place of `query`, which has been folded, in the name.
  func offset(of query: [UInt8]) -> Int? {
    folded.withUnsafeBytes { name in
      guard let base = name.baseAddress?.assumingMemoryBound(to: CChar.self) else { return nil }
      return strstr(base, query).map { UnsafePointer($0) - base }
    }
  }

  /// Whether the whole name fits a shell pattern, which has been folded.
  func fits(_ pattern: [UInt8]) -> Bool { fnmatch(pattern, folded, 0) == 0 }

  /// Each number follows its length. The name itself comes last, and settles ties.
  private func appendSortKey(to key: inout [UInt8]) {
    let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
    var place = 0
    while folded[place] != 0 {
      var end = place
      while digits.contains(folded[end]) { end += 1 }
      if end > place {
        while end - place > 1, folded[place] == digits.lowerBound { place += 1 }
        key.append(digits.lowerBound)
        key.append(UInt8(clamping: end - place))
        key += folded[place..<end]
      } else {
        // So that `a.txt` comes before `a b.txt`.
        key.append(folded[place] == UInt8(ascii: ".") ? 2 : folded[place])
      }
      place = max(end, place + 1)
    }
    key.append(1)
    key += name.utf8
    key.append(0)
  }
}

/// What a file holds, as far as its name tells.
package final class FileType: Sendable {
  package static let unknown: FileType = FileType("application/octet-stream")

  /// A media type, such as `image/png`.
  package let name: String
  /// Its names in icon themes, the best first.
  let icons: [String]
  let isImage: Bool
  /// Whether it is a kind of the given type, as Markdown is of `text/plain`.
  let isKind: @Sendable (String) -> Bool

  package init(
    _ name: String, icons: [String] = [],
    isKind: @escaping @Sendable (String) -> Bool = { _ in false }
  ) {
    (self.name, self.icons, self.isKind) = (name, icons + ["text-x-generic"], isKind)
    isImage = name.hasPrefix("image/")
  }
}
