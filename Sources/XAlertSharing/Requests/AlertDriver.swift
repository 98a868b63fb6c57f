import XAlertCore
import XAlertSupport

/// Waits for an alert and acts on it, within one timeout. `nil` and `false` mean that it ran out.
@MainActor
package struct AlertDriver {
  nonisolated package static let defaultTimeout: Duration = .seconds(10)
  /// An alert that is ready gets at least this long to reply, however short the timeout.
  private static let replyTime: Duration = .seconds(1)

  package let alerts: RemoteAlerts
  private let id: String?
  private let deadline: Duration

  /// Drives the alert with this `id`, or else the top one.
  package init(on alerts: RemoteAlerts, id: String?, timeout: Duration) {
    (self.alerts, self.id) = (alerts, id)
    deadline = alerts.clock.now + timeout
    alerts.refresh()
  }

  /// What stood in the way, once the time has run out.
  package var obstacle: String {
    let name = id.map { " with the id '\($0)'" } ?? ""
    guard let state = candidates.first?.notice.state else {
      return "timed out: no alert\(name) appeared"
    }
    return "timed out: the alert\(name) is still there, in the state '\(state.rawValue)'"
  }

  /// Whether the alert is there now, showing or waiting.
  package var hasTarget: Bool { target != nil }

  package func waitUntilReady() throws(AlertError) -> TicketRecord? {
    try alerts.wait(timeout: remaining) { readyTarget }
  }

  package func waitUntilGone() throws(AlertError) -> Bool {
    try alerts.wait(timeout: remaining, until: { candidates.isEmpty })
  }

  /// Waits for `ready` and then acts. If the alert goes or is covered meanwhile, it waits again.
  package func perform(_ action: RemoteAction) throws(AlertError) -> TicketRecord? {
    try persist(in: action, on: { readyTarget })
  }

  /// Changes the alert in whatever state it is.
  package func update(_ change: AlertChange) throws(AlertError) -> Bool {
    try persist(in: .update(change), on: { target }) != nil
  }

  /// Opens the alert with the id, or else the quiet one that has waited longest.
  package func open() throws(AlertError) -> Bool {
    try persist(in: .open) {
      candidates.first { $0.notice.state != .closing && (id != nil || $0.notice.mode == .quiet) }
    } != nil
  }

  /// The alert's entry once it is ready and has been drawn. `prepare` runs before it is read, and
  /// again if the alert changed meanwhile.
  package func readyEntry(after prepare: () throws(AlertError) -> Void = {})
    throws(AlertError) -> RemoteAlerts.Entry?
  {
    while let record = try waitUntilReady() {
      try prepare()
      let entry = try alerts.list().first { $0.record.ticket.id == record.ticket.id }
      if entry?.record.notice.state == .ready, entry?.frame != nil { return entry }
      if isLate { break }
    }
    return nil
  }

  /// The panel as its own process draws it, once it is ready and still.
  package func panelPNG() throws(AlertError) -> [UInt8]? {
    while let record = try waitUntilReady() {
      let reply = try alerts.ask(record, JSON.Member("picture", .bool(true)), timeout: patience)
      if let png = reply?["png"]?.hexadecimalBytes { return png }
      if isLate { break }
      try pause()
    }
    return nil
  }

  /// Withdraws the alert in whatever state it is, and waits until it has gone.
  package func dismiss() throws(AlertError) -> Bool {
    guard let record = try alerts.wait(timeout: remaining, for: { target }) else { return false }
    return try withdraw([record])
  }

  /// Withdraws the waiting first, so that none of them opens. With no alerts, it is done at once.
  package func dismissAll() throws(AlertError) -> Bool {
    try withdraw(alerts.list().map(\.record).reversed())
  }

  private var isLate: Bool { remaining == .zero }
  private var remaining: Duration { max(.zero, deadline - alerts.clock.now) }

  private var patience: Duration { max(remaining, AlertDriver.replyTime) }

  private var candidates: [TicketRecord] {
    alerts.tickets.filter { id == nil || $0.notice.name == id }
  }

  private var target: TicketRecord? { candidates.first { $0.notice.state != .closing } }

  private var readyTarget: TicketRecord? { target.flatMap { $0.notice.state == .ready ? $0 : nil } }

  /// No ticket tells when an alert has finished checking an answer, so a refusal is followed by a pause.
  private func persist(in action: RemoteAction, on find: () -> TicketRecord?) throws(AlertError)
    -> TicketRecord?
  {
    while let record = try alerts.wait(timeout: remaining, for: find) {
      let reply = try alerts.ask(record, action.question, timeout: patience)
      if reply?["done"]?.bool == true { return record }
      try pause()
      if isLate { break }
    }
    return nil
  }

  private func pause() throws(AlertError) {
    try alerts.wait(timeout: min(remaining, .milliseconds(20)), until: { false })
  }

  private func withdraw(_ records: [TicketRecord]) throws(AlertError) -> Bool {
    var silent: Set<Int> = []
    for record in records where !silent.contains(record.owner) {
      let start = alerts.clock.now
      let patience = records.count == 1 ? patience : AlertDriver.replyTime * 2
      _ = try alerts.ask(record, RemoteAction.dismiss.question, timeout: patience)
      if alerts.clock.now - start >= patience { silent.insert(record.owner) }
    }
    let identity: (TicketRecord) -> [Int] = { [$0.pid, $0.owner, $0.ticket.id.serial] }
    let doomed = Set(records.map(identity))
    return try alerts.wait(
      timeout: patience, until: { doomed.isDisjoint(with: alerts.tickets.map(identity)) })
  }
}
