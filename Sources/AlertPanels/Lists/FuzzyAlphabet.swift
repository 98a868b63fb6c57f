/// Spells any text with one byte for each letter, so that one fast matcher serves every script.
///
/// ASCII stays, and Latin letters lose their accents. Each other letter of the query gets a pair of
/// codes from 0x80, lower case first. All the rest become a letter or a sign that matches nothing.
struct FuzzyAlphabet {
  static let otherSign: UInt8 = 0xFC
  private static let otherLetter: UInt8 = 0xFE
  /// A query with more different letters than this shares the last pair among the rest.
  private static let mostPairs: Int = 62
  private static let isUpperLatin: [Bool] = (0xC0..<0x180).map {
    Unicode.Scalar(UInt32($0))?.properties.isUppercase == true
  }

  private var codes: [(value: UInt32, code: UInt8)] = []

  init(query: String) {
    var pairs = 0
    for scalar in query.unicodeScalars where !scalar.isASCII {
      guard !ListIndex.isIgnored(scalar.value), code(for: scalar.value) >= FuzzyAlphabet.otherSign
      else { continue }
      let lower = UInt8(0x80 + 2 * min(pairs, FuzzyAlphabet.mostPairs - 1))
      let (small, capital) = (
        scalar.properties.lowercaseMapping, scalar.properties.uppercaseMapping
      )
      let isSigma = "σςΣ".unicodeScalars.contains(scalar)
      // The capital of ß is two letters, and so is no form of it.
      let lowers = isSigma ? "σς" : small.unicodeScalars.count == 1 ? small : String(scalar)
      codes += lowers.unicodeScalars.map { ($0.value, lower) }
      if capital.unicodeScalars.count == 1 {
        codes += capital.unicodeScalars.map { ($0.value, lower + 1) }
      }
      codes.append((scalar.value, lower + 1))
      pairs += 1
    }
  }

  static func lowercased(_ code: UInt8) -> UInt8 {
    code >= 0x80 ? code & 0xFE : code | (code &- 0x41 < 26 ? 0x20 : 0)
  }

  /// Calls `body` with each letter's code, and the UTF-8 offset at which it starts.
  func spell(_ text: String, _ body: (_ code: UInt8, _ offset: Int) -> Void) {
    var offset = 0
    for scalar in text.unicodeScalars {
      if scalar.isASCII {
        body(UInt8(truncatingIfNeeded: scalar.value), offset)
      } else if !ListIndex.isIgnored(scalar.value) {
        body(code(for: scalar.value), offset)
      }
      offset += UTF8.width(scalar)
    }
  }

  private func code(for value: UInt32) -> UInt8 {
    if let letter = ListIndex.plainLetter(for: value) {
      return FuzzyAlphabet.isUpperLatin[Int(value) - 0xC0] ? letter - 0x20 : letter
    }
    if value == 0xA0 || value == 0x3000 { return UInt8(ascii: " ") }
    for known in codes where known.value == value { return known.code }
    let isSign = value < 0xC0 || (0x2000..<0x2C00).contains(value) || value >> 5 == 0x3000 >> 5
    return isSign ? FuzzyAlphabet.otherSign : FuzzyAlphabet.otherLetter
  }
}
