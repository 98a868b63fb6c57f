import AlertCairo
import AlertCore
import AlertSupport

/// Waits for an alert and acts on it, within one timeout. `nil` and `false` mean that it ran out.
@MainActor
package struct AlertDriver {
  nonisolated package static let defaultTimeout: Duration = .seconds(10)
  /// An alert that is ready gets at least this long to reply, however short the timeout.
  private static let replyTime: Duration = .seconds(1)

  package let display: RemoteDisplay
  private let id: String?
  private let deadline: Duration

  /// Drives the alert with this `id`, or else the top one.
  package init(on display: RemoteDisplay, id: String?, timeout: Duration) {
    self.display = display
    self.id = id
    deadline = DispatchClock.main.now + timeout
    display.refresh()
  }

  /// What stood in the way, once the time has run out.
  package var obstacle: String {
    let name = id.map { " with the id '\($0)'" } ?? ""
    guard let state = candidates.first?.notice.state else {
      return "timed out: no alert\(name) appeared"
    }
    return "timed out: the alert\(name) is still there, in the state '\(state.rawValue)'"
  }

  package func waitUntilReady() throws(AlertError) -> TicketRecord? {
    try display.wait(timeout: remaining) { target.flatMap { $0.notice.state == .ready ? $0 : nil } }
  }

  package func waitUntilGone() throws(AlertError) -> Bool {
    try display.wait(timeout: remaining) { candidates.isEmpty ? true : nil } ?? false
  }

  /// Waits for `ready` and then acts. If the alert goes or is covered meanwhile, it waits again.
  package func perform(_ action: RemoteAction) throws(AlertError) -> TicketRecord? {
    while let record = try waitUntilReady() {
      if try display.perform(action, on: record, timeout: max(remaining, AlertDriver.replyTime)) {
        return record
      }
      if isLate { break }
    }
    return nil
  }

  /// Withdraws the alert in whatever state it is, and waits until it has gone.
  package func dismiss() throws(AlertError) -> Bool {
    guard let record = try display.wait(timeout: remaining, for: { target }) else { return false }
    return try withdraw([record])
  }

  /// Withdraws the waiting first, so that none of them opens. With no alerts, it is done at once.
  package func dismissAll() throws(AlertError) -> Bool {
    try withdraw(display.list().map(\.record).reversed())
  }

  /// Takes the picture again if the alert changed meanwhile, so that it never shows a transition.
  package func screenshot(panelOnly: Bool) throws(AlertError) -> Bitmap? {
    while let record = try perform(.holdStill) {
      let screen = try display.stillPicture()
      let entry = try display.list().first { $0.record.ticket.id == record.ticket.id }
      if entry?.record.notice.state == .ready, let frame = entry?.frame {
        return panelOnly ? screen.cropped(to: frame) : screen
      }
      if isLate { break }
    }
    return nil
  }

  package var isLate: Bool { remaining == .zero }

  private var remaining: Duration { max(.zero, deadline - DispatchClock.main.now) }

  private var candidates: [TicketRecord] {
    display.tickets.filter { id == nil || $0.notice.name == id }
  }

  private var target: TicketRecord? { candidates.first { $0.notice.state != .closing } }

  private func withdraw(_ records: [TicketRecord]) throws(AlertError) -> Bool {
    var silent: Set<UInt> = []
    for record in records where !silent.contains(record.owner) {
      let start = DispatchClock.main.now
      let patience =
        records.count == 1 ? max(remaining, AlertDriver.replyTime) : AlertDriver.replyTime * 2
      _ = try display.perform(.dismiss, on: record, timeout: patience)
      if DispatchClock.main.now - start >= patience { silent.insert(record.owner) }
    }
    let doomed = Set(records.map { [$0.pid, $0.ticket.id.owner, $0.ticket.id.serial] })
    return try display.wait(timeout: max(remaining, AlertDriver.replyTime)) {
      display.tickets.contains {
        doomed.contains([$0.pid, $0.ticket.id.owner, $0.ticket.id.serial])
      } ? nil : true
    } ?? false
  }
}
