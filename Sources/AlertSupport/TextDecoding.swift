/// Turns a file's bytes into clean text, however an editor saved them.
package enum TextDecoding {
  /// Reads UTF-8, UTF-16, UTF-32 or Windows-1252, drops a byte order mark, and ends every line
  /// with `\n`. Bytes that are not valid become replacement characters.
  package static func decode(_ bytes: [UInt8]) -> String {
    let text = String(decodeScalars(bytes).unicodeScalars.drop { $0 == "\u{FEFF}" })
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

  private static func decodeScalars(_ bytes: [UInt8]) -> String {
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) || bytes.starts(with: [0, 0, 0xFE, 0xFF]) {
      return String(decoding: units(of: bytes, isBigEndian: bytes[0] == 0), as: UTF32.self)
    }
    guard let isBigEndian = byteOrderOfUTF16(bytes) else { return decodeBytes(bytes) }
    return String(decoding: units(of: bytes, isBigEndian: isBigEndian), as: UTF16.self)
  }

  /// Text in which not one accented letter is valid UTF-8 comes from an old Western editor.
  private static func decodeBytes(_ bytes: [UInt8]) -> String {
    if let valid = String(validating: bytes, as: UTF8.self) { return valid }
    let repaired = String(decoding: bytes, as: UTF8.self)
    guard repaired.unicodeScalars.allSatisfy({ $0.isASCII || $0 == "\u{FFFD}" }) else {
      return repaired
    }
    let units = bytes.map { $0 & 0xE0 == 0x80 ? windowsExtras[Int($0 - 0x80)] : UInt16($0) }
    return String(decoding: units, as: UTF16.self)
  }

  /// Bytes 0x80 to 0x9F of Windows-1252. All its others are their own code points.
  private static let windowsExtras: [UInt16] = Array(
    "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ".utf16)

  /// With no mark, UTF-16 gives itself away by zeros in every second byte only.
  private static func byteOrderOfUTF16(_ bytes: [UInt8]) -> Bool? {
    if bytes.starts(with: [0xFF, 0xFE]) { return false }
    if bytes.starts(with: [0xFE, 0xFF]) { return true }
    guard bytes.count >= 4, bytes.count.isMultiple(of: 2) else { return nil }
    let sample = bytes.prefix(512)
    var zeros = [0, 0]
    for (index, byte) in sample.enumerated() where byte == 0 { zeros[index % 2] += 1 }
    let (most, fewest) = (max(zeros[0], zeros[1]), min(zeros[0], zeros[1]))
    return most * 4 > sample.count && fewest * 4 < most ? zeros[0] > zeros[1] : nil
  }

  private static func units<Unit: FixedWidthInteger>(of bytes: [UInt8], isBigEndian: Bool) -> [Unit]
  {
    let size = MemoryLayout<Unit>.size
    return bytes.withUnsafeBytes { raw in
      stride(from: 0, through: raw.count - size, by: size).map { offset in
        let unit = raw.loadUnaligned(fromByteOffset: offset, as: Unit.self)
        return isBigEndian ? Unit(bigEndian: unit) : Unit(littleEndian: unit)
      }
    }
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
