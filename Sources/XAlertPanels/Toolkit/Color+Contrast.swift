import XAlertCore

extension Color {
  /// The least contrast that the accessibility guidelines (WCAG 2) ask of text.
  package static let readableContrast: Double = 4.5

  /// Whether white text reads better on this colour than black text does.
  package var isDark: Bool { contrast(with: .white) > contrast(with: .black) }

  /// This colour, made just light or dark enough to read on the theme's panel.
  func readable(in theme: Theme) -> Color {
    let solid = Color(red: red, green: green, blue: blue)
    func reads(_ color: Color) -> Bool {
      color.contrast(with: theme.panel) >= Color.readableContrast
    }
    if reads(solid) { return solid }
    // Black or white was chosen to stand out on the author's own theme, which a grey would not.
    if solid.contrast(with: theme.panel.isDark ? .black : .white) < 1.05 { return theme.text }
    let goal: Color = theme.panel.isDark ? .white : .black
    return (1..<20).lazy.map { solid.mixed(with: goal, by: Double($0) / 20) }.first(where: reads)
      ?? goal
  }
}
