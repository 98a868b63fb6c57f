/// Whether the user is away, for which time toasts do not expire.
///
/// The watch outlasts each toast, since a display may count idle time only from its start.
@MainActor
final class Absence {
  var onChange: @MainActor () -> Void = {}
  /// Each toast may have its own measure of being away.
  private var watches: [Duration: AlertTimer] = [:]
  private var passed: Set<Duration> = []

  /// With no `time`, or zero, the user is never away.
  func isAway(after time: Duration?) -> Bool { time.map(passed.contains) ?? false }

  /// Watches for these times with no input, and for no others.
  func follow(_ times: [Duration?], on display: (any AlertDisplay)?) {
    let wanted = Set(times.compactMap { $0 == .zero ? nil : $0 })
    for (time, watch) in watches where !wanted.contains(time) {
      watch.cancel()
      watches[time] = nil
      passed.remove(time)
    }
    for time in wanted where watches[time] == nil {
      watches[time] = display?.watchIdleness(after: time) { [weak self] isAway in
        guard let self, isAway != passed.contains(time) else { return }
        passed.formSymmetricDifference([time])
        onChange()
      }
    }
  }
}
