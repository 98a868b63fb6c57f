/// Turns a file's bytes into clean text, however an editor saved them.
package enum TextDecoding {
  /// Reads UTF-8, UTF-16, UTF-32 or Windows-1252, drops a byte order mark, and ends every line
  /// with `\n`. Bytes that are not valid become replacement characters.
  package static func decode(_ bytes: [UInt8]) -> String {
    let whole = WideForm(of: bytes)?.decode(bytes) ?? decodeBytes(bytes)
    let text = String(whole.unicodeScalars.drop { $0 == "\u{FEFF}" })
    guard text.utf8.contains(UInt8(ascii: "\r")) else { return text }
    var previous: UInt8 = 0
    let clean = text.utf8.compactMap { byte -> UInt8? in
      defer { previous = byte }
      return byte == 0x0D ? 0x0A : byte == 0x0A && previous == 0x0D ? nil : byte
    }
    return String(decoding: clean, as: UTF8.self)
  }

  /// Text in which not one accented letter is valid UTF-8 comes from an old Western editor.
  static func isWestern(_ bytes: [UInt8]) -> Bool {
    String(decoding: bytes, as: UTF8.self).unicodeScalars.allSatisfy {
      $0.isASCII || $0 == "\u{FFFD}"
    }
  }

  private static func decodeBytes(_ bytes: [UInt8]) -> String {
    if let valid = String(validating: bytes, as: UTF8.self) { return valid }
    return isWestern(bytes)
      ? Converter.text(of: bytes, in: Charset.western.name) : String(decoding: bytes, as: UTF8.self)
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
