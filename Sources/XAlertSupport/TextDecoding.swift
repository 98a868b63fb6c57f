import Glibc

/// Turns a file's bytes into clean text, however an editor saved them.
package enum TextDecoding {
  /// Drops a byte order mark, and ends every line with `\n`. With no mark, the encoding is `unmarked`.
  package static func decode(_ bytes: [UInt8], unmarked: Charset = .utf8) -> String {
    let (charset, markLength) = Charset.marked(in: bytes) ?? (unmarked, 0)
    let text = charset.decode(markLength == 0 ? bytes : Array(bytes[markLength...]))
    guard text.holds(byte: UInt8(ascii: "\r")) else { return text }
    var previous: UInt8 = 0
    let clean = text.utf8.compactMap { byte -> UInt8? in
      defer { previous = byte }
      return byte == 0x0D ? 0x0A : byte == 0x0A && previous == 0x0D ? nil : byte
    }
    return String(decoding: clean, as: UTF8.self)
  }
}

extension Charset {
  /// That of a file of settings with no byte order mark. Its syntax starts with a character of
  /// ASCII, so as in JSON's standard, a zero beside that byte is the rest of a unit of UTF-16.
  package static func ofStoredFile(_ bytes: [UInt8]) -> Charset {
    guard bytes.count > 1, (bytes[0] == 0) != (bytes[1] == 0) else { return .utf8 }
    return Charset(named: bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE", width: 2)
  }
}

extension String {
  /// As `utf8.contains`, but quick on megabytes.
  package func holds(byte: UInt8) -> Bool {
    withCString { memchr($0, Int32(byte), utf8.count) != nil }
  }
}

extension StringProtocol {
  /// Whether the text holds `part`. `contains` would link the regular expression library.
  package func mentions(_ part: String) -> Bool {
    utf8.indices.contains { utf8[$0...].starts(with: part.utf8) }
  }

  /// The text without white space at either end.
  package var trimmed: String {
    guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
    return String(self[...last].drop(while: \.isWhitespace))
  }
}
