@_exported import XAlertKit
import XAlertSupport

/// A clock that stands still until a test advances it, so that no test sleeps.
@MainActor
public final class ManualClock: AlertClock {
  private let clock: SteppedClock = SteppedClock()

  public init() {}

  public var now: Duration { clock.now }

  /// Whether nothing is scheduled, so that a real program would not wake.
  package var isIdle: Bool { clock.nextDeadline == nil }

  /// Moves time on, and runs each scheduled action at its own time.
  public func advance(by duration: Duration) { clock.advance(by: duration) }

  package func schedule(at time: Duration, _ action: @escaping @MainActor () -> Void) -> AlertTimer
  {
    clock.schedule(at: time, action)
  }

  package var wallTime: Duration { clock.wallTime }

  package func schedule(atWallTime time: Duration, _ action: @escaping @MainActor () -> Void)
    -> AlertTimer
  {
    clock.schedule(atWallTime: time, action)
  }

  package func sleep(for duration: Duration) { clock.sleep(for: duration) }

  /// Skips from one scheduled action to the next until `isDone`, or until none is left.
  package func run(until isDone: () -> Bool) { clock.run(until: isDone) }
}
