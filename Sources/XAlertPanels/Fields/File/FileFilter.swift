import Glibc
import XAlertSupport

/// A kind of file that a picker can narrow a folder to.
public struct FileFilter: Hashable, Codable, Sendable {
  private enum CodingKeys: CodingKey {
    case name, patterns
  }

  /// What the picker's menu calls it.
  public var name: String
  /// Shell patterns such as `*.png`, or media types such as `image/*`. Case does not matter.
  public var patterns: [String]
  /// The patterns whose bytes are not valid text, by their place.
  private var originals: [Int: SystemText] = [:]

  /// A filter such as `FileFilter("Images", patterns: ["*.png", "*.jpg"])`.
  public init(_ name: String, patterns: [String]) {
    self.name = name
    self.patterns = patterns
  }

  /// Reads `Images | *.png *.jpg`, or the patterns alone. `nil` if there is no pattern.
  package init?(parsing given: some SystemTextConvertible) {
    let text = given.systemText.text
    let bar = text.lastIndex(of: "|")
    let list = bar.map { text[$0...].dropFirst() } ?? text[...]
    // No one means `.png` to be a whole name.
    patterns = list.split { $0.isWhitespace || $0 == ";" || $0 == "," }.map {
      ($0.hasPrefix(".") && !$0.contains("*") ? "*" : "") + $0
    }
    guard !patterns.isEmpty else { return nil }
    let words = text[..<(bar ?? text.startIndex)].split(whereSeparator: \.isWhitespace)
    name = (words.isEmpty ? patterns : words.map(String.init)).joined(separator: " ")
    let raw = given.systemText.cut(into: [words.joined()] + patterns).dropFirst()
    for (place, pattern) in raw.enumerated() where !pattern.isText { originals[place] = pattern }
  }

  /// Whether `pattern` is about a file's type, since no name has a slash.
  package static func isMediaType(_ pattern: String) -> Bool { pattern.utf8.contains(0x2F) }

  /// What its first pattern of the form `*.pdf` would add to `name`, unless that passes as it is.
  func ending(for name: String) -> String? {
    guard !admits(FileEntry(name)) else { return nil }
    let endings = patterns.filter { $0.hasPrefix("*.") }.map { String($0.dropFirst()) }
    return endings.first { !$0.contains(where: "*?[\\/\u{FFFD}".contains) }
  }

  func admits(_ entry: FileEntry) -> Bool {
    let ignoresCase: Int32 = 1 << 4
    return patterns.enumerated().contains { place, pattern in
      if FileFilter.isMediaType(pattern) {
        return fnmatch(pattern, entry.type.name, ignoresCase) == 0 || entry.type.isKind(pattern)
      }
      return originals[place].map { fnmatch($0.cString, entry.rawName.cString, ignoresCase) == 0 }
        ?? (fnmatch(pattern, entry.name, ignoresCase) == 0)
    }
  }
}
