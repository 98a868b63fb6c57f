/// When an alert ends at the latest. It is on the wall clock, so it also runs during a suspend.
public enum AlertDeadline: Hashable, Sendable {
  /// This long after the request.
  case after(Duration)
  /// At this many seconds since 1970, as Foundation's `timeIntervalSince1970` gives them.
  case at(unixTime: Double)

  /// The same as a time since 1970, for a request that is made at `now`.
  package func wallTime(from now: Duration) -> Duration {
    // Up to the year 9999, which is as far as dates go.
    let latest = 253e9
    return switch self {
    case .after(let time): now + time.clamped(.zero, .seconds(latest) - now)
    case .at(let seconds): .seconds(seconds.isNaN ? 0 : seconds.clamped(0, latest))
    }
  }
}
