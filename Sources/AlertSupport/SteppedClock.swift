import AlertCore

/// A clock that stands still until it is advanced.
@MainActor
package final class SteppedClock: AlertClock {
  package private(set) var now: Duration = .zero
  private var timers: TimerQueue = TimerQueue()

  package init() {}

  /// When the next action is due, or `nil` if none is scheduled.
  package var nextDeadline: Duration? { timers.nextTime }

  package func schedule(at time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer
  {
    let key = timers.add(action, at: time)
    return AlertTimer { [weak self] in _ = self?.timers.remove(key) }
  }

  /// Runs each action that falls due, at its own time.
  package func advance(by duration: Duration) {
    let end = now + max(.zero, duration)
    while let next = timers.take(dueBy: end) {
      now = max(now, next.time)
      next.action()
    }
    now = max(now, end)
  }

  package func run(until isDone: () -> Bool) {
    while !isDone(), let nextDeadline { advance(by: nextDeadline - now) }
  }
}
