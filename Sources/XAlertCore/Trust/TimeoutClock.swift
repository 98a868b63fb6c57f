/// The time that a timeout has run.
///
/// A countdown that presses a button is *audited*: its time counts only once the display has
/// confirmed that the panel was in view throughout. Time that the process slept through, or at
/// whose end the panel proves to be hidden, is given back. So is any timeout of a window that is
/// not told when it is hidden.
struct TimeoutClock {
  private static let auditInterval: Duration = .seconds(1)
  /// An audit that comes later than this after it was due shows that the process stalled.
  private static let lateness: Duration = .milliseconds(500)

  let total: Duration
  var isAudited: Bool = false
  private var banked: Duration = .zero
  private var start: Duration?

  init(total: Duration) {
    self.total = total
  }

  /// When the time runs out, or the next audit is due. It is `nil` while the clock stands still.
  var deadline: Duration? { start.map { $0 + stretch } }
  /// Whether the time ran out, as of the last call to `bank`.
  var isOver: Bool { start != nil && banked >= total }

  func remaining(at now: Duration) -> Duration {
    max(.zero, total - banked - (start.map { min(now - $0, stretch) } ?? .zero))
  }

  /// Counts the time up to `moment`, until which the panel is known to have been in view.
  mutating func bank(until moment: Duration) {
    guard let start, moment > start else { return }
    if !isAudited || moment - start <= stretch + TimeoutClock.lateness { banked += moment - start }
    self.start = moment
  }

  mutating func setRunning(_ isRunning: Bool, at now: Duration) {
    guard isRunning != (start != nil) else { return }
    if !isAudited { bank(until: now) }
    start = isRunning ? now : nil
  }

  private var stretch: Duration {
    max(.zero, isAudited ? min(total - banked, TimeoutClock.auditInterval) : total - banked)
  }
}
