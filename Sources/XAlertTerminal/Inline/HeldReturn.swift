import XAlertCore

/// Tells a Return that is still down from the last question, though a terminal marks no repeats.
///
/// Repeats start after the input guard has ended, so an early Return waits to see if it is one.
@MainActor
final class HeldReturn {
  /// Keys start to repeat within this time, and then come closer together than `gap`.
  private static let earliness: Duration = .seconds(1)
  private static let gap: Duration = .milliseconds(120)

  private var earlyEnd: Duration = .zero
  private var lastRepeat: Duration?
  private var waiting: AlertTimer?

  func start(at now: Duration, isOn: Bool) {
    (earlyEnd, lastRepeat) = (isOn ? now + HeldReturn.earliness : .zero, nil)
  }

  func stop() {
    waiting?.cancel()
    waiting = nil
  }

  func pass(
    _ event: AlertEvent, isGuarded: Bool, on clock: any AlertClock,
    to deliver: @escaping @MainActor (AlertEvent) -> Void
  ) {
    let (press, wasWaiting, now) = (AlertEvent.key(KeyPress(.return)), waiting != nil, clock.now)
    stop()
    guard event == press else {
      (earlyEnd, lastRepeat) = (.zero, nil)
      if wasWaiting { deliver(press) }
      return deliver(event)
    }
    if wasWaiting || lastRepeat.map({ now - $0 < HeldReturn.gap }) == true {
      lastRepeat = now
      return deliver(.key(KeyPress(.return, isRepeat: true)))
    }
    // One that is too soon must not be saved by the wait.
    guard now < earlyEnd, !isGuarded else { return deliver(press) }
    waiting = clock.schedule(after: HeldReturn.gap) { [weak self] in
      self?.waiting = nil
      deliver(press)
    }
  }
}
