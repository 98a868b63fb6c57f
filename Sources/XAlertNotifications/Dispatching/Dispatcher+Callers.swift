import XAlertCommand
import XAlertKit

/// What the dispatcher does for the toasts of `xalert notify`, beyond what any notification gets.
extension Dispatcher {
  /// As with no server, only so many may wait for room. One that replaces another takes none.
  package func hasRoom(for request: ToastRequest) -> Bool {
    let waiting = (presented + backlog).count { $0.caller != nil && $0.isWaiting && !isHeld($0) }
    return waiting < Program.processLimit || request.toast.isGauge
      || request.options.level >= .critical || find(named: request.options.id) != nil
  }

  /// Takes down the toast of a command that has gone.
  package func withdraw(_ caller: Caller) {
    guard let entry = entries.values.first(where: { $0.caller === caller }) else { return }
    close(entry, reason: .called)
  }

  package func set(_ caller: Caller, stopped isStopped: Bool) {
    caller.isStopped = isStopped
    applyHolds()
  }

  /// The toast that has this `--id`.
  func find(named name: String?) -> Entry? {
    name.flatMap { name in entries.values.first { $0.caller?.request.options.id == name } }
  }

  /// Call when all that can show is up. Each toast that has to wait is listed if it must be, and
  /// then its command may return.
  func answerCallers() {
    for entry in presented + backlog where !entry.isLeaving {
      guard let caller = entry.caller else { continue }
      let lacksRoom = !isHeld(entry) && !entry.notification.isDialog
      if entry.shown == nil, lacksRoom || entry.staysListed { show(entry, isParked: true) }
      guard !caller.isPlaced else { continue }
      if caller.request.wait == .proof, let alert = entry.shown?.alert {
        alert.whenProven { [weak alert] in caller.place(wasShown: alert?.wasShown ?? false) }
      } else {
        caller.place(wasShown: entry.shown?.alert.wasShown ?? false)
      }
    }
  }
}
