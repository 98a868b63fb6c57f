import XAlertCore

/// A clock that stands still until it is advanced. Its actions run earliest first, and in the
/// order of scheduling where times are equal.
@MainActor
package final class SteppedClock: AlertClock {
  private typealias Item = (time: Duration, key: Int, action: @MainActor () -> Void)

  package private(set) var now: Duration = .zero
  private var items: Heap<Int, Item> = Heap { ($0.time, $0.key) < ($1.time, $1.key) }
  private var lastKey: Int = 0
  private var wallOrigin: Duration = .wallTime
  /// Those of `items` that are set by the wall clock, with their times on it.
  private var wallItems: [Int: Duration] = [:]

  package init() {}

  /// When the next action is due, or `nil` if none is scheduled.
  package var nextDeadline: Duration? { items.first?.element.time }

  package func schedule(at time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer
  {
    lastKey += 1
    items.insert((time, lastKey, action), for: lastKey)
    // What the action holds is released only after the removal, so it may cancel another.
    return AlertTimer { [weak self, key = lastKey] in _ = self?.items.remove(key) }
  }

  package var wallTime: Duration { wallOrigin + now }

  package func schedule(atWallTime time: Duration, _ action: @escaping @MainActor () -> Void)
    -> AlertTimer
  {
    defer { wallItems[lastKey] = time }
    return schedule(at: time - wallOrigin, action)
  }

  /// Moves the wall clock alone, as a suspend does.
  package func sleep(for duration: Duration) {
    wallOrigin += duration
    for (key, time) in wallItems {
      guard let item = items.remove(key) else { continue }
      items.insert((time - wallOrigin, key, item.action), for: key)
    }
  }

  /// Runs each action that falls due, at its own time.
  package func advance(by duration: Duration) {
    let end = now + max(.zero, duration)
    while runNext(dueBy: end) {}
    now = max(now, end)
  }

  /// Returns whether there was an action to run.
  func runNext(dueBy time: Duration) -> Bool {
    guard let next = items.first?.element, next.time <= time else { return false }
    _ = items.remove(next.key)
    now = max(now, next.time)
    next.action()
    return true
  }

  package func run(until isDone: () -> Bool) {
    while !isDone(), let nextDeadline { advance(by: nextDeadline - now) }
  }
}
