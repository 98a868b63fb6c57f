import XAlertBus
import XAlertKit
import XAlertSupport

extension BusConnection {
  /// Calls `handler` when a notification server comes or goes, until the result is cancelled.
  @discardableResult
  func watchServer(_ handler: @escaping @MainActor () -> Void) -> AlertTimer {
    listen(for: "NameOwnerChanged", from: .driver, about: Daemon.busName) { _ in handler() }
  }

  /// Gives a server that is just starting, or just ending, up to `patience` to do so.
  func waitForServer(toRun isWanted: Bool, patience: Duration) {
    func isAsWanted() -> Bool { (owner(of: Daemon.busName) != nil) == isWanted }
    guard !isAsWanted() else { return }
    var isOver = false
    let watches = [
      watchServer { isOver = true }, DispatchClock.main.schedule(after: patience) { isOver = true },
    ]
    // It may have happened before the watch began.
    if !isAsWanted() { DispatchClock.main.run { isOver } }
    for watch in watches { watch.cancel() }
  }
}
