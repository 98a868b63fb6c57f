import XAlertSupport

/// Blocks until `condition` holds, while the alerts of this process keep working.
///
/// It is checked after every event, and often enough for what sends none, such as a pixel.
/// - Throws: After `timeout`, naming `what` was waited for.
@MainActor
public func waitUntil(
  _ what: @autoclosure () -> String, timeout: Duration = .seconds(30), file: String = #filePath,
  line: Int = #line,
  _ condition: () throws -> Bool
) throws {
  let clock = DispatchClock.main
  let deadline = clock.now + timeout
  while try !condition() {
    guard clock.now < deadline else {
      throw TestFailure("timed out waiting until \(what())", file: file, line: line)
    }
    let pause = clock.schedule(after: .milliseconds(10)) {}
    var hasRun = false
    clock.run {
      defer { hasRun = true }
      return hasRun
    }
    pause.cancel()
  }
}
