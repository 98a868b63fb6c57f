import Glibc
import XAlertCore

extension Canvas {
  /// Draws a faint ring, and an arc that goes round it.
  func drawSpinner(in rect: Rect, width: Double, color: Color, context: AlertContext) {
    outline(rect, radius: rect.width / 2, with: color.opacity(0.25), width: width)
    let (start, radius) = (context.turns(of: .milliseconds(1100)) ?? 0, (rect.width - width) / 2)
    let angles = (0...16).map { 2 * Double.pi * (start + Double($0) / 48) }
    let arc = angles.map { rect.center.offsetBy(x: radius * sin($0), y: -radius * cos($0)) }
    stroke(Path(through: arc), with: color, width: width)
  }
}

extension AlertContext {
  /// How often a motion with this period has gone round, and asks for its next frame. It is `nil`
  /// when nothing may move.
  func turns(of period: Duration) -> Double? {
    guard isAnimated, !isStill else { return nil }
    if isActive { redraw(after: .milliseconds(33)) }
    return timeOnScreen / period
  }
}
