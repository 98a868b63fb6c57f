import CXAlertGio

/// Why a character cannot be taken at its face.
enum Suspicion {
  /// It cannot be seen, or acts on the text around it.
  case hidden
  /// It passes for a character of ASCII, or for another way to write itself.
  case lookAlike
  /// A letter that does so, except in a word that is plainly in its own script.
  case foreignLetter
  /// It is drawn on the character before it.
  case mark

  /// What ``ExactLine`` itself writes, and blanks and boxes that Unicode counts as symbols.
  private static let reserved: Set<UInt32> = [
    0xB6, 0x2039, 0x203A, 0x21A9, 0x21E5, 0x2800, 0xFFFC, 0xFFFD, 0x1D159, 0x16FE4, 0x303F,
    0x13441, 0x13442,
  ]
  /// These decompose to ASCII, but nobody would take them for it.
  private static let harmless: Set<UInt32> = Set("ª²³¹º…™".unicodeScalars.map(\.value))
  private static let punctuation: Set<UInt32> = Set(
    ("´¸¦×‐‑‒–—―‖‗‘’‚‛“”„‟′″‴‵‶‷‸⁁⁃⁄⁎⁏⁓⁚⁻₋−∕∖∗∣∥∨∪∶∼∽≺≻⊤⋁⋃⋆⋿⍳⍴⍺⎜⎟⎢⎥⎪⎮⎯⎼⎽⏽╱╲╳✕✱❘❙❛❜❝❞❨❩❬❭❮❯❲❳❴❵➕➖"
      + "⟋⟍⟙⟨⟩⤫⤬⧵⧸⧹⨯⸺⸻⸿⹀〃〇〈〉〔〕〝〞〳゠㇓㇔꞉꞊Ꞌꞌꞏꟷᐟᐦᐧᐸᐳᑊᛁᛌ᛫᛬᛭᜵᠃᠉᾽᾿῀´῾՚՛՝։֊־׀׃׳״٠٫٬٭۔۰܁܂܃܄ߴߵߺः।ઃ꘎ꛫ﬩﴾﴿"
      + "ŉ΄ॽ᳓⁗₶≪≫⋘⋙⑊⨠⪥⫻⫽⸨⸩﹘￨𝄔🄪\u{60D}\u{10A50}\u{114D0}\u{1E8C7}\u{1E8CB}")
      .unicodeScalars.map(\.value))
  private static let letters: Set<UInt32> = Set(
    ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβγεηικμνορστυχωϜϝϲϳϹϺϿͿϱϒϐϷϸАВЕЗКМНОРСТУХЬЫЮЅІЈабвгезкмнопрстухьыюѕіјѡѴѵҮүҺһӀӏӠӡҽԀԁԌԍԚԛԜԝ"
      + "ԼՍՏՕագզհյոռսցւքօװוטןסاهھہەە١٥٧۱۵۷߀ߊ০৪৭੦੧੪૦୦ଠ୨௦౦೦ഠ൦๐໐ဝ၀ყჿሀዐ"
      + "०൭\u{5D9}\u{5F1}\u{5F2}")
      .unicodeScalars.map(\.value))
  /// Phonetic letters and small capitals, other forms of Arabic and Chinese letters, and signs
  /// with the shapes of Latin capitals.
  private static let lookAlikeBlocks: [ClosedRange<UInt32>] = [
    0x131...0x131, 0x180...0x1C3, 0x21C...0x21D, 0x222...0x223, 0x237...0x2FF, 0x1D00...0x1DBF,
    0x1E9C...0x1E9D, 0x1EFF...0x1EFF, 0x2100...0x2115, 0x2117...0x214F, 0x2C60...0x2C7F,
    0xA722...0xA7FF, 0xAB30...0xAB6F, 0x1D400...0x1D7FF, 0x1FBF0...0x1FBF9,
    0x2F00...0x2FDF, 0xFB50...0xFDFF, 0xFE70...0xFEFC, 0x1D200...0x1D245, 0x1EE00...0x1EEFF,
    0x1F700...0x1F77F,
  ]
  private static let foreignBlocks: [ClosedRange<UInt32>] = [
    0x13A0...0x16FF, 0x1C80...0x1C8F, 0x2C80...0x2CFF, 0x2D30...0x2D7F, 0xA4D0...0xA4FF,
    0xA640...0xA6FF, 0xAB70...0xABBF, 0x10280...0x1052F, 0x11700...0x118FF, 0x16F00...0x16F9F,
  ]

  /// `nil` for a character that is what it seems.
  init?(_ scalar: Unicode.Scalar) {
    let value = scalar.value
    if Suspicion.isPlain(value) { return nil }
    switch scalar.properties.generalCategory {
    case .control, .format, .privateUse, .unassigned, .surrogate, .spaceSeparator, .lineSeparator,
      .paragraphSeparator:
      self = .hidden
    case _
    where scalar.properties.isDefaultIgnorableCodePoint || Suspicion.reserved.contains(value):
      self = .hidden
    // The parts of a Korean syllable, which look just like the whole.
    case _ where (0x1100...0x11FF).contains(value): self = .hidden
    case .nonspacingMark, .spacingMark, .enclosingMark: self = .mark
    case _ where Suspicion.letters.contains(value): self = .foreignLetter
    case _ where Suspicion.looksLikeAnother(value): self = .lookAlike
    case _ where Suspicion.foreignBlocks.contains { $0.contains(value) }: self = .foreignLetter
    default: return nil
    }
  }

  /// Whether it is among the commonest characters, which need no looking up.
  static func isPlain(_ value: UInt32) -> Bool {
    switch value {
    case 0x20..<0x7F, 0xC0...0xD6, 0xD8...0x130, 0x134...0x13E, 0x141...0x148, 0x14A...0x17E: true
    case 0x3041...0x3096, 0x30A1...0x30FC, 0x4E00...0x9FA5, 0xAC00...0xD7A3: true
    // Vietnamese and Azerbaijani have these among the phonetic letters.
    case 0x18F, 0x1A0, 0x1A1, 0x1AF, 0x1B0, 0x259: true
    default: false
    }
  }

  /// Whether `mark` is how its own script writes on `base`, with `previous` just before it.
  static func belongs(
    _ mark: Unicode.Scalar, on base: Unicode.Scalar, after previous: Unicode.Scalar
  )
    -> Bool
  {
    var whole: gunichar = 0
    let order = (g_unichar_combining_class(previous.value), g_unichar_combining_class(mark.value))
    return base.value >= 0x590 && mark.value >> 7 == base.value >> 7 && mark != previous
      && base.properties.isAlphabetic && (order.1 == 0 || order.0 <= order.1)
      && g_unichar_compose(base.value, mark.value, &whole) == 0
      && g_unichar_compose(previous.value, mark.value, &whole) == 0
  }

  private static func looksLikeAnother(_ value: UInt32) -> Bool {
    if harmless.contains(value) { return false }
    if punctuation.contains(value) || lookAlikeBlocks.contains(where: { $0.contains(value) }) {
      return true
    }
    // Normal text has no character that decomposes and would not be put together again.
    var (first, second, whole): (gunichar, gunichar, gunichar) = (0, 0, 0)
    if g_unichar_decompose(value, &first, &second) != 0 {
      return second == 0 || g_unichar_compose(first, second, &whole) == 0
    }
    var parts = [gunichar](repeating: 0, count: Int(G_UNICHAR_MAX_DECOMPOSITION_LENGTH))
    let count = g_unichar_fully_decompose(value, 1, &parts, gsize(parts.count))
    return parts.prefix(Int(count)).allSatisfy { $0 < 0x80 }
  }
}

extension Unicode.Scalar {
  /// Whether it is in one of the ranges that Unicode keeps for right-to-left scripts.
  package var isInRightToLeftScript: Bool {
    switch value {
    case 0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFF, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
    default: false
    }
  }

  /// Such as `U+200B`.
  package var codePoint: String {
    let digits = String(value, radix: 16, uppercase: true)
    return "U+" + String(repeating: "0", count: Swift.max(0, 4 - digits.count)) + digits
  }
}
