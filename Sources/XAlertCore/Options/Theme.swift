/// The colours of a panel. To make your own, change a copy of a built-in theme.
public struct Theme: Hashable, Sendable {
  /// The panel's background.
  public var panel: Color
  /// The hairline around the panel.
  public var edge: Color
  /// The title, labels and what the user types.
  public var text: Color
  /// The message, hints and placeholders.
  public var secondaryText: Color
  /// The fill of a plain button.
  public var button: Color
  /// The border of a field.
  public var border: Color
  /// The fill of the main button, focus rings and bars.
  public var accent: Color
  /// Text on `accent` and on `destructive`.
  public var onAccent: Color
  /// The fill of a button that destroys something.
  public var destructive: Color
  /// Links and the information icon. This and the next three are readable on `panel`.
  public var link: Color
  public var warning: Color
  public var error: Color
  public var success: Color

  public static let light: Theme = Theme(
    panel: .white, edge: Color(hex: 0x000000, alpha: 0.08), text: Color(hex: 0x17181C),
    secondaryText: Color(hex: 0x565A63), button: Color(hex: 0xEEEFF2),
    border: Color(hex: 0xC9CCD3), accent: Color(hex: 0x2563EB), onAccent: .white,
    destructive: Color(hex: 0xD92D20), link: Color(hex: 0x2563EB), warning: Color(hex: 0xB45309),
    error: Color(hex: 0xD92D20), success: Color(hex: 0x15803D))

  public static let dark: Theme = Theme(
    panel: Color(hex: 0x26272C), edge: Color(hex: 0xFFFFFF, alpha: 0.12),
    text: Color(hex: 0xF4F5F7), secondaryText: Color(hex: 0xB2B6BF),
    button: Color(hex: 0x3A3C43), border: Color(hex: 0x595C66), accent: Color(hex: 0x2F6FED),
    onAccent: .white, destructive: Color(hex: 0xD92D20), link: Color(hex: 0x7FA9FF),
    warning: Color(hex: 0xFBBF24), error: Color(hex: 0xF97066), success: Color(hex: 0x4ADE80))

  /// White and yellow on black, for low vision.
  public static let contrast: Theme = Theme(
    panel: .black, edge: .white, text: .white, secondaryText: .white,
    button: Color(hex: 0x404040), border: .white, accent: Color(hex: 0xFFE500), onAccent: .black,
    destructive: Color(hex: 0xFF8A80), link: Color(hex: 0x8CD9FF), warning: Color(hex: 0xFFE500),
    error: Color(hex: 0xFF8A80), success: Color(hex: 0x6BFF95))

  /// This theme with another accent, and text that reads on it.
  func accented(with color: Color) -> Theme {
    var theme = self
    (theme.accent, theme.onAccent) = (color, color.contrast(with: .white) < 4.5 ? .black : .white)
    return theme
  }

  /// The theme of a covered alert, whose grey accents say that it takes no input.
  var covered: Theme {
    var theme = self
    let accents: [WritableKeyPath<Theme, Color>] = [
      \.accent, \.destructive, \.link, \.warning, \.error, \.success,
    ]
    for accent in accents {
      let color = self[keyPath: accent]
      let grey = 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue
      theme[keyPath: accent] = Color(red: grey, green: grey, blue: grey, alpha: color.alpha)
    }
    return theme
  }
}
