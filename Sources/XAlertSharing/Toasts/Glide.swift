import XAlertCore

/// A toast's move to another place in its stack.
package struct Glide {
  private static let duration: Duration = .milliseconds(160)

  package let from: PixelRect
  let start: Duration
  /// Without motion the toast is there at once, but the glide lasts as long: the windows that it
  /// uncovered need that time to repaint, before anyone photographs them.
  package var isAnimated: Bool

  package init(from: PixelRect, start: Duration, isAnimated: Bool) {
    (self.from, self.start, self.isAnimated) = (from, start, isAnimated)
  }

  package var end: Duration { start + Glide.duration }

  /// Where a panel that is bound for `target` is at `now`.
  package func frame(towards target: PixelRect, at now: Duration) -> PixelRect {
    guard isAnimated, now < end else { return target }
    let remaining = (end - now) / Glide.duration
    return target.offsetBy(x: 0, y: Int(Double(from.y - target.y) * remaining * remaining))
  }
}
