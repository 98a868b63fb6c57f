/// The presenter's source of time. Tests inject one that they advance by hand.
@MainActor
package protocol AlertClock: AnyObject {
  /// The time since an arbitrary start. It never runs backwards.
  var now: Duration { get }

  /// The time since 1970. It runs on during a suspend, and jumps when the clock is set.
  var wallTime: Duration { get }

  /// Runs `action` once, as soon as `wallTime` is `time` or later.
  func schedule(atWallTime time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer

  /// Runs `action` once at `time` or later, and never before this call returns.
  func schedule(at time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer

  /// Blocks the caller while running what is due, until `isDone` or until nothing more can happen.
  func run(until isDone: () -> Bool)
  /// The same in the place of a program's main loop, whose other work it also runs if it can.
  func runProgram(until isDone: () -> Bool)
}

/// A scheduled action. Dropping this value does not cancel it.
package struct AlertTimer: Sendable {
  /// Stops the action, if it has not run yet.
  package let cancel: @MainActor () -> Void

  package init(cancel: @escaping @MainActor () -> Void) {
    self.cancel = cancel
  }
}

extension AlertClock {
  package func runProgram(until isDone: () -> Bool) { run(until: isDone) }

  @discardableResult
  package func schedule(
    after delay: Duration, _ action: @escaping @MainActor () -> Void
  ) -> AlertTimer {
    schedule(at: now + delay, action)
  }
}

extension Duration {
  package var inSeconds: Double { self / .seconds(1) }
}

extension [Duration?] {
  var earliest: Duration? { compactMap { $0 }.min() }
}
