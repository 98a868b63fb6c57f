import XAlertSupport
import XAlertTestSupport

/// `waitUntil` for a condition that costs a screenshot or a process, and so is checked less often.
@MainActor
func eventually(
  _ what: @autoclosure () -> String, timeout: Duration = .seconds(30),
  _ condition: () throws -> Bool
) throws {
  guard try happens(within: timeout, condition) else {
    throw TestFailure("timed out waiting until \(what())")
  }
}

/// Whether `condition` comes to hold in that time.
@MainActor
func happens(within time: Duration, _ condition: () throws -> Bool) throws -> Bool {
  let deadline = DispatchClock.main.now + time
  while try !condition() {
    guard DispatchClock.main.now < deadline else { return false }
    pause(for: .milliseconds(100))
  }
  return true
}

/// Lets time pass as it does between a person's keys. The mock services go on answering.
@MainActor
func pause(for time: Duration) {
  var isOver = false
  let timer = DispatchClock.main.schedule(after: time) { isOver = true }
  DispatchClock.main.run { isOver }
  timer.cancel()
}
