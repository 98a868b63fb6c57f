/// A character written as `&amp;`, `&#38;` or `&#x26;`.
struct MarkupEntity {
  let character: Unicode.Scalar
  /// The offset just past its `;`.
  let end: Int

  /// Reads the entity at `start`. An `&` that starts none is only an ampersand.
  init?(in bytes: [UInt8], at start: Int) {
    guard bytes[start] == .ascii("&"),
      let semicolon = bytes[(start + 1)...].prefix(10).firstIndex(of: .ascii(";"))
    else { return nil }
    let name = String(decoding: bytes[start + 1..<semicolon], as: UTF8.self)
    guard let character = MarkupEntity.names[name] ?? MarkupEntity.numbered(name) else {
      return nil
    }
    (self.character, end) = (character, semicolon + 1)
  }

  /// The text in `range`, with its entities replaced.
  static func decode(_ bytes: [UInt8], in range: Range<Int>) -> String {
    var (decoded, position): ([UInt8], Int) = ([], range.lowerBound)
    while position < range.upperBound {
      if let entity = MarkupEntity(in: bytes, at: position), entity.end <= range.upperBound {
        decoded += entity.character.utf8
        position = entity.end
      } else {
        decoded.append(bytes[position])
        position += 1
      }
    }
    return String(decoding: decoded, as: UTF8.self)
  }

  private static func numbered(_ name: String) -> Unicode.Scalar? {
    guard name.hasPrefix("#"), name.utf8.dropFirst().allSatisfy(\.isAlphanumeric) else {
      return nil
    }
    let isHex = name.lowercased().hasPrefix("#x")
    let code = UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10)
    guard let code, code >= 0x20 || UInt8(code).isMarkupSpace else { return nil }
    return Unicode.Scalar(code)
  }

  private static let names: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "copy": "©",
    "reg": "®", "trade": "™", "deg": "°", "euro": "€", "pound": "£", "yen": "¥", "cent": "¢",
    "sect": "§", "times": "×", "divide": "÷", "plusmn": "±", "micro": "µ", "middot": "·",
    "bull": "•", "hellip": "…", "ndash": "–", "mdash": "—", "lsquo": "‘", "rsquo": "’",
    "ldquo": "“", "rdquo": "”", "laquo": "«", "raquo": "»", "larr": "←", "rarr": "→", "auml": "ä",
    "ouml": "ö", "uuml": "ü", "Auml": "Ä", "Ouml": "Ö", "Uuml": "Ü", "szlig": "ß", "eacute": "é",
    "egrave": "è", "agrave": "à", "ccedil": "ç", "ntilde": "ñ",
  ]
}
