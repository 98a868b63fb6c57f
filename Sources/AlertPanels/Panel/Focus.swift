/// Which part of a panel takes the keys.
@MainActor
struct Focus {
  var current: (any Block)?
  /// Whether the keys have moved it, after which its ring always shows.
  private(set) var isNavigating: Bool = false

  /// Moves to the next or previous of `parts` that accepts the focus, and wraps around.
  mutating func move(by step: Int, among parts: [any Block]) {
    let stops = parts.filter { $0.acceptsFocus || $0 === current }
    guard !stops.isEmpty else { return }
    let start = stops.firstIndex { $0 === current } ?? (step > 0 ? -1 : 0)
    current = stops[((start + step) % stops.count + stops.count) % stops.count]
    isNavigating = true
  }
}
