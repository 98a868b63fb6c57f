import XAlertCore

/// The keyboard layout's name inside a password field, whose bullets cannot show a wrong one.
@MainActor
struct LayoutBadge {
  private static let style: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let padding: Double = 7

  private let name: String
  private let frame: Rect

  /// It sits at the trailing end of `area`, and takes at most half of it.
  init(_ name: String, in area: Rect, _ env: BlockEnvironment) {
    let text = env.layout(name, LayoutBadge.style).size
    let width = min(text.width + 1 + 2 * LayoutBadge.padding, area.width / 2).rounded(.up)
    let height = env.lineHeight(LayoutBadge.style) + 6
    self.name = name
    frame = Rect(
      x: area.maxX - width, y: (area.center.y - height / 2).rounded(), width: width, height: height)
  }

  /// The width that the field's text must leave to it.
  var room: Double { frame.width + LayoutBadge.padding }

  func draw(on canvas: any Canvas, in env: BlockEnvironment, mirroredIn field: Rect) {
    let place = env.mirrored(frame, in: field)
    canvas.fill(Path(place, radius: 6), with: env.theme.secondaryText.opacity(0.14))
    env.draw(
      name, style: LayoutBadge.style,
      in: place.trimmed(leading: LayoutBadge.padding, trailing: LayoutBadge.padding),
      color: env.theme.secondaryText, on: canvas)
  }
}
