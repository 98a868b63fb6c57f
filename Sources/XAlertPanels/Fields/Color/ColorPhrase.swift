/// The names by which a screen reader tells colours apart.
package enum ColorPhrase: String, Phrases {
  case red = "red"
  case orange = "orange"
  case yellow = "yellow"
  case green = "green"
  case teal = "teal"
  case blue = "blue"
  case purple = "purple"
  case pink = "pink"
  case grey = "grey"
  case white = "white"
  case black = "black"
  /// The gap is a colour's name.
  case light = "light %s"
  /// The gap is a colour's name.
  case dark = "dark %s"
}

extension HSVColor {
  /// Each hue's name, and the degree at which the next begins.
  private static let hueNames: [(name: ColorPhrase, end: Double)] = [
    (.red, 15), (.orange, 40), (.yellow, 70), (.green, 160), (.teal, 195), (.blue, 250),
    (.purple, 300), (.pink, 345),
  ]

  package var name: String {
    let lightness = value * (1 - saturation / 2)
    guard lightness > 0.06 else { return ColorPhrase.black.text() }
    guard lightness < 0.96 else { return ColorPhrase.white.text() }
    let base =
      saturation < 0.1 ? .grey : HSVColor.hueNames.first { hue * 360 < $0.end }?.name ?? .red
    let tone: ColorPhrase? = lightness > 0.6 ? .light : lightness < 0.3 ? .dark : nil
    return tone?.text(base.text()) ?? base.text()
  }
}
