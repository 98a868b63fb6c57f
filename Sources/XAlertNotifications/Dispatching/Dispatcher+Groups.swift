import XAlertKit

/// Which notifications share a toast.
extension Dispatcher {
  /// How many notifications share one toast, and how many lines they may have between them.
  private static let groupLimit: Int = 5
  private static let groupLines: Int = 20

  /// Puts `entry` into the last toast of its program, if that has room.
  func join(_ entry: Entry) -> Bool {
    let host = presented.last {
      $0.toast != nil && !$0.isLeaving && !$0.isEcho
        && $0.notification.groups(with: entry.notification)
    }
    guard presenter.settings.groupsToasts != false, !entry.isEcho, entry.shown == nil, let host,
      Dispatcher.fitOneToast([host, entry] + host.guests)
    else { return false }
    host.guests.append(entry)
    (entry.host, entry.joinedAt) = (host, presenter.clock.now)
    if host.refresh() { return true }
    entry.host = nil
    host.guests.removeLast()
    return false
  }

  private static func fitOneToast(_ group: [Entry]) -> Bool {
    group.count <= groupLimit && group.reduce(0) { $0 + $1.notification.lineCount } <= groupLines
  }

  /// Shows what `guest` has been replaced with, in a toast of its own if it no longer belongs.
  func follow(_ guest: Entry, in host: Entry) {
    guest.joinedAt = presenter.clock.now
    let belongs =
      guest.notification.groups(with: host.notification)
      && Dispatcher.fitOneToast([host] + host.guests)
    if belongs, host.refresh() { return sound(guest) }
    evict(guest)
    _ = host.refresh()
  }
}
