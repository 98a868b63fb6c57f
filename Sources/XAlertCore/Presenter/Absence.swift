/// Whether the user is away, for which time toasts do not expire.
///
/// The watch outlasts each toast, since a display may count idle time only from its start.
@MainActor
final class Absence {
  private(set) var isAway: Bool = false
  var onChange: @MainActor () -> Void = {}
  private var watch: (time: Duration, handle: AlertTimer?)?

  /// With no `time`, or zero, the user is never away.
  func follow(after time: Duration?, on display: (any AlertDisplay)?) {
    let time = time == .zero ? nil : time
    guard time != watch?.time else { return }
    watch?.handle?.cancel()
    watch = nil
    set(false)
    guard let time, let display else { return }
    watch = (time, display.watchIdleness(after: time) { [weak self] in self?.set($0) })
  }

  private func set(_ isAway: Bool) {
    guard isAway != self.isAway else { return }
    self.isAway = isAway
    onChange()
  }
}
