import XAlertKit

/// A control of our own. It answers with the number of the star that is clicked or typed.
final class Stars: AlertContent {
  private var rating: Int = 3
  private var theme: Theme = .light

  var summary: AlertSummary {
    let controls = (1...5).map { Control(.button, label: "\($0) of 5", frame: frame(of: $0)) }
    return AlertSummary(title: "Rating", controls: controls)
  }

  func layout(in space: LayoutSpace) -> Size {
    theme = space.theme
    return Size(width: 130, height: 26)
  }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    for star in 1...5 {
      let centre = frame(of: star).center
      let corners = [(-3.3, -4.5), (0, -11), (3.3, -4.5), (3.3, 1), (-3.3, 1)]
      let ray = Path(through: corners.map { Point(x: centre.x + $0, y: centre.y + $1) })
      for turn in 0..<5 {
        canvas.transform(by: .rotation(degrees: Double(turn) * 72, around: centre)) {
          canvas.fill(ray, with: star <= rating ? Color(hex: 0xF59E0B) : theme.border)
        }
      }
    }
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Int> {
    let chosen: Int? =
      switch event {
      case .pointerUp(let point): (1...5).first { frame(of: $0).contains(point) }
      case .key(let press): Int(press.text)
      default: nil
      }
    guard let chosen, (1...5).contains(chosen) else { return .ignored }
    rating = chosen
    return .answer(chosen)
  }

  private func frame(of star: Int) -> Rect {
    Rect(x: Double(star - 1) * 26, y: 0, width: 26, height: 26)
  }
}
