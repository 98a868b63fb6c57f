/// Spells `SearchText` with one byte for each letter, so that one fast matcher serves every script.
///
/// ASCII stays. Each other letter of the query gets a pair of codes from 0x80, lower case first.
/// All the rest become a letter or a sign that matches nothing.
struct FuzzyAlphabet {
  static let otherSign: UInt8 = 0xFC
  private static let otherLetter: UInt8 = 0xFE
  /// A query with more different letters than this shares the last pair among the rest.
  private static let mostPairs: Int = 62

  private var letters: [UInt32] = []

  init(query: String) {
    SearchText.spell(query) { letter, _ in
      if letter.value >= 0x80, !letters.contains(letter.value) { letters.append(letter.value) }
    }
  }

  static func lowercased(_ code: UInt8) -> UInt8 {
    code >= 0x80 ? code & 0xFE : code | (code &- 0x41 < 26 ? 0x20 : 0)
  }

  @inline(__always)
  func code(for letter: SearchText.Letter) -> UInt8 {
    let value = letter.value
    if value < 0x80 { return UInt8(letter.isCapital && value &- 0x61 < 26 ? value - 0x20 : value) }
    if let pair = letters.firstIndex(of: value) {
      return UInt8(0x80 + 2 * min(pair, FuzzyAlphabet.mostPairs - 1) + (letter.isCapital ? 1 : 0))
    }
    let isSign = value < 0xC0 || (0x2000..<0x2C00).contains(value) || value >> 5 == 0x3000 >> 5
    return isSign ? FuzzyAlphabet.otherSign : FuzzyAlphabet.otherLetter
  }
}
