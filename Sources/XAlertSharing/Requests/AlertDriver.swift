import XAlertCore
import XAlertSupport

/// Waits for an alert and acts on it, within one timeout. `nil` and `false` mean that it ran out.
@MainActor
package final class AlertDriver {
  nonisolated package static let defaultTimeout: Duration = .seconds(10)

  package let alerts: RemoteAlerts
  private let id: String?
  private let deadline: Duration
  private let replyTime: Duration
  /// What was wrong with the alert when it was last seen ready.
  package var finding: String?

  /// Drives the alert with this `id`, or else the top one. One that is ready gets at least
  /// `replyTime` to reply, however short the timeout.
  package init(
    on alerts: RemoteAlerts, id: String?, timeout: Duration, replyTime: Duration = .seconds(1)
  ) {
    (self.alerts, self.id, self.replyTime) = (alerts, id, replyTime)
    deadline = alerts.clock.now + timeout
    alerts.refresh()
  }

  /// What stood in the way, once the time has run out.
  package var obstacle: String {
    let name = id.map { " with the id '\($0)'" } ?? ""
    let notice = candidates.first?.notice
    if let finding, notice?.state == .ready { return "timed out: " + finding }
    guard let notice else {
      if let finding { return "timed out: the alert\(name) has gone, and before that \(finding)" }
      let others = alerts.tickets.prefix(3).map { "'\($0.notice.title)'" }.joined(separator: ", ")
      return "timed out: no alert\(name) appeared" + (others.isEmpty ? "" : ", only " + others)
    }
    return "timed out: the alert\(name) is still there, in the state '\(notice.state.rawValue)',"
      + " with the title '\(notice.title)'"
  }

  package var now: Duration { alerts.clock.now }
  package var isLate: Bool { remaining == .zero }
  /// Late, even for something that fails only by bad luck.
  package var isPastHope: Bool { now > deadline + replyTime }

  /// One for the same alert that does not wait for it.
  package var impatient: AlertDriver {
    AlertDriver(on: alerts, id: id, timeout: .zero, replyTime: replyTime)
  }

  /// Whether the alert is there now, showing or waiting.
  package var hasTarget: Bool { target != nil }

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
    let opened = try persist(in: .open) {
      candidates.first { $0.notice.state != .closing && (id != nil || $0.notice.mode == .quiet) }
    }
    if opened == nil, !candidates.isEmpty, !candidates.contains(where: { $0.notice.mode == .quiet })
    {
      finding = "no alert is waiting as a card"
    }
    return opened != nil
  }

  /// The alert once it is ready and has been drawn, and `objection` has none. That says what is
  /// wrong, which becomes the ``finding``.
  package func sight(
    _ kind: Glance.Kind = .plain, objection: (Sight) throws(AlertError) -> String? = { _ in nil }
  ) throws(AlertError) -> Sight? {
    var delay = Duration.milliseconds(2)
    while let record = try alerts.wait(timeout: remaining, for: { readyTarget }) {
      if let sight = try glance(at: record, kind), sight.isReady {
        guard let wrong = try objection(sight) else { return sight }
        finding = wrong
      }
      if isLate { break }
      try pause(for: delay)
      delay = min(delay * 2, .milliseconds(20))
    }
    return nil
  }

  /// Whether the screen has shown the same panel, in the same place, ever since.
  package func isUnchanged(since sight: Sight) throws(AlertError) -> Bool {
    guard let later = try glance(at: sight.entry.record, .plain) else { return false }
    return later.isReady && later.edition == sight.edition && later.frame == sight.frame
  }

  /// Returns once the alert's process has dealt with all the input that it has been sent.
  package func catchUp(with sight: Sight) throws(AlertError) {
    _ = try glance(at: sight.entry.record, .plain)
  }

  package func pause(for time: Duration = .milliseconds(20)) throws(AlertError) {
    try alerts.wait(timeout: min(remaining, time), until: { false })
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

  private var remaining: Duration { max(.zero, deadline - alerts.clock.now) }

  private var patience: Duration { max(remaining, replyTime) }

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

  private func glance(at record: TicketRecord, _ kind: Glance.Kind) throws(AlertError) -> Sight? {
    let question = JSON.Member("glance", .string(kind.rawValue))
    return try alerts.ask(record, question, timeout: patience).flatMap { Sight($0) }
  }

  private func withdraw(_ records: [TicketRecord]) throws(AlertError) -> Bool {
    var silent: Set<Int> = []
    for record in records where !silent.contains(record.owner) {
      let start = alerts.clock.now
      let patience = records.count == 1 ? patience : replyTime * 2
      _ = try alerts.ask(record, RemoteAction.dismiss.question, timeout: patience)
      if alerts.clock.now - start >= patience { silent.insert(record.owner) }
    }
    let identity: (TicketRecord) -> [Int] = { [$0.pid, $0.owner, $0.ticket.id.serial] }
    let doomed = Set(records.map(identity))
    return try alerts.wait(
      timeout: patience, until: { doomed.isDisjoint(with: alerts.tickets.map(identity)) })
  }
}
