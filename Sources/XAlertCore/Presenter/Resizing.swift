/// A panel's way from one size to another. The size follows from the time.
struct Resizing {
  private static let duration: Duration = .milliseconds(180)

  let from: Size
  let start: Duration

  /// The size at `now`, or `nil` once it is `target`.
  func size(towards target: Size, at now: Duration) -> Size? {
    let remaining = 1 - (now - start) / Resizing.duration
    guard remaining > 0 else { return nil }
    // Even steps keep a centred panel's content on the same pixels.
    func side(_ length: KeyPath<Size, Double>) -> Double {
      let gap = (from[keyPath: length] - target[keyPath: length]) * remaining * remaining
      return target[keyPath: length] + (gap / 2).rounded(.towardZero) * 2
    }
    return Size(width: side(\.width), height: side(\.height))
  }
}
