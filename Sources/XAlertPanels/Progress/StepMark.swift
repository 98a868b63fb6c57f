import Glibc
import XAlertCore

/// The mark in front of a step. Each state has a shape of its own, so none depends on colour.
@MainActor
struct StepMark {
  private static let turnTime: Duration = .milliseconds(1100)

  let rect: Rect
  let theme: Theme

  func draw(_ state: AlertStep.State, on canvas: any Canvas, in context: AlertContext) {
    let radius = rect.width / 2
    func stroke(_ points: [(x: Double, y: Double)], _ color: Color, width: Double = 1.75) {
      let path = Path(through: points.map { rect.center.offsetBy(x: $0.x, y: $0.y) })
      canvas.stroke(path, with: color, width: width)
    }
    switch state {
    case .waiting:
      canvas.outline(rect, radius: radius, with: theme.secondaryText.opacity(0.7), width: 1)
    case .running:
      canvas.outline(rect, radius: radius, with: theme.accent.opacity(0.25), width: 2)
      let start = turn(in: context)
      let angles = (0...16).map { 2 * Double.pi * (start + Double($0) / 48) }
      stroke(
        angles.map { ((radius - 1) * sin($0), (1 - radius) * cos($0)) }, theme.accent, width: 2)
    case .done:
      canvas.fill(Path(rect, radius: radius), with: theme.success)
      stroke([(-3.75, 0.25), (-1.25, 2.75), (3.75, -2.75)], theme.panel)
    case .failed:
      canvas.fill(Path(rect, radius: radius), with: theme.error)
      for side in [-3.0, 3] { stroke([(-side, -3), (side, 3)], theme.panel) }
    case .skipped:
      canvas.fill(Path(rect, radius: radius), with: theme.button)
      stroke([(-3, 0), (3, 0)], theme.secondaryText, width: 2)
    }
  }

  /// How far the running mark has turned. It rests when nothing may move.
  private func turn(in context: AlertContext) -> Double {
    guard context.isAnimated, !context.isStill else { return 0 }
    if context.isActive { context.redraw(after: .milliseconds(33)) }
    return context.timeOnScreen / StepMark.turnTime
  }
}
