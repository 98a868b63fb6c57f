/// Turns a file's bytes into clean text, however an editor saved them.
package enum TextDecoding {
  /// Reads UTF-8, UTF-16, UTF-32 or Windows-1252, drops a byte order mark, and ends every line
  /// with `\n`. Bytes that are not valid become replacement characters.
  package static func decode(_ bytes: [UInt8]) -> String {
    let whole = WideForm(of: bytes)?.decode(bytes) ?? decodeBytes(bytes)
    let text = String(whole.unicodeScalars.drop { $0 == "\u{FEFF}" })
    guard text.utf8.contains(UInt8(ascii: "\r")) else { return text }
    var clean: [UInt8] = []
    var previous: UInt8 = 0
    for byte in text.utf8 {
      if byte == UInt8(ascii: "\r") {
        clean.append(UInt8(ascii: "\n"))
      } else if byte != UInt8(ascii: "\n") || previous != UInt8(ascii: "\r") {
        clean.append(byte)
      }
      previous = byte
    }
    return String(decoding: clean, as: UTF8.self)
  }

  /// Text in which not one accented letter is valid UTF-8 comes from an old Western editor.
  static func isWestern(_ bytes: [UInt8]) -> Bool {
    String(decoding: bytes, as: UTF8.self).unicodeScalars.allSatisfy {
      $0.isASCII || $0 == "\u{FFFD}"
    }
  }

  /// A byte's character in Windows-1252. The five that have none keep their code point.
  static func westernLetter(_ byte: UInt8) -> Unicode.Scalar {
    byte & 0xE0 == 0x80 ? windowsExtras[Int(byte - 0x80)] : Unicode.Scalar(byte)
  }

  private static func decodeBytes(_ bytes: [UInt8]) -> String {
    if let valid = String(validating: bytes, as: UTF8.self) { return valid }
    guard isWestern(bytes) else { return String(decoding: bytes, as: UTF8.self) }
    let letters = bytes.lazy.map(westernLetter).map {
      (0x80..<0xA0).contains($0.value) ? "\u{FFFD}" : $0
    }
    return String(String.UnicodeScalarView(letters))
  }

  /// Bytes 0x80 to 0x9F of Windows-1252. All its others are their own code points.
  private static let windowsExtras: [Unicode.Scalar] = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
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
