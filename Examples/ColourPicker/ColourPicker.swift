import XAlertKit

/// A new kind of alert, written against the public API alone.
final class ColourPicker: AlertContent {
  private let swatches: [(name: String, colour: Color)] = [
    ("Red", Color(hex: 0xD92D20)), ("Amber", Color(hex: 0xF59E0B)),
    ("Green", Color(hex: 0x16A34A)), ("Blue", Color(hex: 0x2563EB)),
  ]
  private var title: (any TextLayout)?
  private var theme: Theme = .light
  private var pressed: Int?

  var summary: AlertSummary {
    let controls = swatches.indices.map {
      Control(.button, label: swatches[$0].name, frame: frame(of: $0))
    }
    return AlertSummary(title: "Pick a colour", controls: controls)
  }

  func layout(in space: LayoutSpace) -> Size {
    let style = TextStyle(size: 17, weight: .semibold, alignment: .center)
    title = space.resources.layout("Pick a colour", style: style, width: 260)
    theme = space.theme
    return Size(width: 308, height: 144)
  }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    if let title { canvas.draw(title, at: Point(x: 24, y: 24), color: theme.text) }
    for (index, swatch) in swatches.enumerated() {
      let rect = frame(of: index).inset(by: pressed == index ? 3 : 0)
      canvas.fill(Path(rect, radius: 28), with: swatch.colour)
    }
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Color> {
    switch event {
    case .pointerDown(let press) where press.button == .primary:
      pressed = swatches.indices.first { frame(of: $0).contains(press.location) }
    case .pointerUp(let point):
      if let pressed, frame(of: pressed).contains(point) {
        return .answer(swatches[pressed].colour)
      }
      pressed = nil
    case .pointerCancelled:
      pressed = nil
    default:
      return .ignored
    }
    return .redraw
  }

  private func frame(of index: Int) -> Rect {
    Rect(x: 24 + Double(index) * 68, y: 64, width: 56, height: 56)
  }
}
