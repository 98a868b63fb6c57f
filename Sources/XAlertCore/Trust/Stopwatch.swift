/// Adds up the time during which something was true.
struct Stopwatch {
  private var banked: Duration = .zero
  private var start: Duration?

  func elapsed(at now: Duration) -> Duration {
    banked + (start.map { now - $0 } ?? .zero)
  }

  /// When it will read `limit`, if it is running and there is a limit.
  func deadline(for limit: Duration?) -> Duration? {
    guard let start, let limit else { return nil }
    return start + limit - banked
  }

  mutating func setRunning(_ isRunning: Bool, at now: Duration) {
    banked = elapsed(at: now)
    start = isRunning ? now : nil
  }
}
