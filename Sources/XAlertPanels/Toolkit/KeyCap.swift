import XAlertCore

/// The name of a button's key, on a small plate at the button's trailing end.
@MainActor
struct KeyCap {
  private static let style: TextStyle = TextStyle(size: 11, weight: .medium)
  /// The least space between it and the label.
  private static let gap: Double = 8

  private let text: any TextLayout
  private let size: Size

  init(_ chord: KeyChord, in env: BlockEnvironment) {
    text = env.layout(chord.caption, KeyCap.style)
    let height = max(20, (env.lineHeight(KeyCap.style) + 4).rounded(.up))
    size = Size(width: max(height, (text.size.width + 12).rounded(.up)), height: height)
  }

  /// The width that it takes from the label.
  var room: Double { size.width + KeyCap.gap }

  func draw(atEndOf line: Rect, ink: Color, with pen: Pen) {
    let place = line.trailing(size.width).middle(min(size.height, line.height - 2))
    let plate = pen.env.mirrored(place, in: line).aligned
    let radius = min(5, pen.env.radius)
    // A tint would lessen the contrast of text on a coloured button, so there is only an edge.
    pen.outline(plate, radius: radius, with: ink.opacity(pen.env.outlinesFills ? 1 : 0.32))
    pen.draw(text, from: plate.center.x - text.size.width / 2, in: plate, color: ink)
  }
}
