/// A panel's way from one size to another. The size follows from the time.
struct Resizing {
  private static let duration: Duration = .milliseconds(180)

  let from: Size
  let start: Duration

  /// How much of the way is left, from 1 to 0.
  func shareLeft(at now: Duration) -> Double {
    // A slow layout starts it after the time of the frame that is being painted.
    let remaining = (1 - (now - start) / Resizing.duration).clamped(0, 1)
    return remaining * remaining
  }

  /// The size at `now`, or `nil` once it is `target`.
  func size(towards target: Size, at now: Duration) -> Size? {
    let share = shareLeft(at: now)
    guard share > 0 else { return nil }
    // Even steps keep a centred panel's content on the same pixels.
    func side(_ length: KeyPath<Size, Double>) -> Double {
      let gap = (from[keyPath: length] - target[keyPath: length]) * share
      return target[keyPath: length] + (gap / 2).rounded(.towardZero) * 2
    }
    return Size(width: side(\.width), height: side(\.height))
  }
}
