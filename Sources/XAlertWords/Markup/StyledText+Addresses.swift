import XAlertCore

extension StyledText {
  /// What an address starts with, and what goes before that to open it.
  private static let addressStarts: [(letters: [UInt8], scheme: String)] = [
    ("https://", ""), ("http://", ""), ("mailto:", ""), ("www.", "https://"),
  ].map { (Array($0.utf8), $1) }
  /// No toast shows more bytes than this.
  private static let addressReach: Int = 16 << 10

  /// The same letters, in which each plain web address is a link to itself.
  package var linkingAddresses: StyledText {
    let bytes = Array(string.utf8.prefix(StyledText.addressReach))
    var isLinked = [Bool](repeating: false, count: bytes.count)
    for span in spans {
      guard case .link = span.attribute else { continue }
      for place in span.range.clamped(to: bytes.indices) { isLinked[place] = true }
    }
    var (text, place) = (self, 0)
    while place < bytes.count {
      guard let (letters, scheme) = StyledText.addressStart(at: place, of: bytes) else {
        place += 1
        continue
      }
      let word = string.utf8.index(string.startIndex, offsetBy: place)
      let run = string.unicodeScalars[word...].prefix(while: \.mayBeInAddress)
      let address = StyledText.withoutPunctuation(run)
      let range = place..<place + address.utf8.count
      place += Substring(run).utf8.count
      guard range.count > letters.count, !isLinked[range.clamped(to: bytes.indices)].contains(true)
      else { continue }
      text.spans.append(Span(.link(scheme + address), range: range))
    }
    return text
  }

  /// What its links lead to, each once.
  package var links: [String] {
    var seen: Set<String> = []
    return spans.sorted { $0.range.lowerBound < $1.range.lowerBound }.compactMap { span in
      guard case .link(let address) = span.attribute, seen.insert(address).inserted else {
        return nil
      }
      return address
    }
  }

  private static func addressStart(at place: Int, of bytes: [UInt8]) -> ([UInt8], String)? {
    func lowered(_ byte: UInt8) -> UInt8 { byte >= 0x41 && byte <= 0x5A ? byte | 0x20 : byte }
    func isInName(_ byte: UInt8) -> Bool {
      (0x61...0x7A).contains(lowered(byte)) || (0x30...0x39).contains(byte)
        || "./@_".utf8.contains(byte)
    }
    let first = lowered(bytes[place])
    guard first == .ascii("h") || first == .ascii("m") || first == .ascii("w") else { return nil }
    let start = addressStarts.first {
      bytes[place...].starts(with: $0.letters) { lowered($0) == $1 }
    }
    // With no scheme, it may be the middle of a path or of a mail address.
    guard let start, start.scheme.isEmpty || place == 0 || !isInName(bytes[place - 1]) else {
      return nil
    }
    return start
  }

  /// Leaves out the marks of the sentence around it, but not a bracket that it opens itself.
  private static func withoutPunctuation(_ run: Substring.UnicodeScalarView) -> String {
    var bytes = Array(Substring(run).utf8)
    var unopened: [UInt8: Int] = [:]
    for pair in ["()", "[]", "{}"].map({ Array($0.utf8) }) {
      unopened[pair[1]] = bytes.count { $0 == pair[1] } - bytes.count { $0 == pair[0] }
    }
    while let last = bytes.last, ".,:;!?'*".utf8.contains(last) || unopened[last] ?? 0 > 0 {
      unopened[last]? -= 1
      bytes.removeLast()
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension Unicode.Scalar {
  /// Nothing invisible is, so that a link leads where it says.
  fileprivate var mayBeInAddress: Bool {
    guard isASCII else {
      return (properties.isAlphabetic || properties.isGraphemeExtend)
        && !properties.isDefaultIgnorableCodePoint
    }
    return self > " " && self < "\u{7F}" && !"<>\"`\\".unicodeScalars.contains(self)
  }
}
