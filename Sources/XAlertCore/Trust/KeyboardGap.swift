/// Notes when keys go to another program, for ``WindowStatus/keyboardGap``.
package struct KeyboardGap {
  /// When the keyboard was lost, while it is still wanted back.
  package var start: Duration?
  /// The last time that it was lost, until it was won back.
  package private(set) var last: ClosedRange<Duration>?

  package init() {}

  /// The keyboard is back. `since` is for a loss that is learnt of only now.
  package mutating func close(at now: Duration, since: Duration? = nil) {
    last = (since ?? start).map { $0...now } ?? last
    start = nil
  }
}
