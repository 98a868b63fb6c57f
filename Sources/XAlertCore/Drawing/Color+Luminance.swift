import Glibc

extension Color {
  /// The ratio of the two colours' brightness, from 1 to 21. Alpha plays no part. The accessibility
  /// guidelines (WCAG 2) ask for 4.5 of text, and for 3 of a control.
  package func contrast(with other: Color) -> Double {
    let (ours, theirs) = (luminance + 0.05, other.luminance + 0.05)
    return max(ours, theirs) / min(ours, theirs)
  }

  /// This colour, mixed with just enough of `goal` to have a contrast of `ratio` with `ground`.
  func moved(towards goal: Color, toContrast ratio: Double, with ground: Color) -> Color {
    // A screen rounds each part to a byte, which may take a little of the contrast.
    (0..<100).lazy.map { mixed(with: goal, by: Double($0) / 100) }
      .first { $0.contrast(with: ground) >= ratio + 0.04 } ?? goal
  }

  private var luminance: Double {
    0.2126 * Color.linear(red) + 0.7152 * Color.linear(green) + 0.0722 * Color.linear(blue)
  }

  private static func linear(_ part: Double) -> Double {
    part > 0.04045 ? pow((part + 0.055) / 1.055, 2.4) : part / 12.92
  }
}
