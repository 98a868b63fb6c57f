import AlertCore
import AlertSupport

/// A view of every process's alerts on a desktop, for the commands that watch and drive them.
/// Its calls block, and wait on events.
@MainActor
package final class RemoteAlerts {
  /// One alert, as its process describes it.
  package struct Entry {
    package let record: TicketRecord
    /// Its object in `xalert list --json`.
    package let json: JSON

    /// The panel's place on the screen.
    package var frame: PixelRect? { json["frame"].flatMap(PixelRect.init) }
  }

  /// How long a process has to describe its alerts, before its tickets must do.
  private static let listPatience: Duration = .seconds(1)

  let clock: any AlertClock
  private let board: TicketBoard

  package init(on transport: any SharingTransport, clock: any AlertClock) {
    board = TicketBoard(on: transport)
    self.clock = clock
  }

  /// The tickets as last read, in the order of `xalert list`.
  package var tickets: [TicketRecord] {
    board.records.sorted { $0.notice.isListed(before: $1.notice) }
  }

  /// Reads the tickets afresh, and follows them from then on.
  package func refresh() {
    board.scan()
  }

  /// Waits until `find` has a result, or gives `nil` after `timeout`.
  package func wait<Found>(timeout: Duration, for find: () -> Found?) throws(AlertError) -> Found? {
    var (found, isLate): (Found?, Bool) = (nil, false)
    let timer = clock.schedule(after: timeout) { isLate = true }
    defer { timer.cancel() }
    board.transport.flush()
    clock.run {
      found = find()
      return found != nil || isLate || (try? board.transport.checkAlive()) == nil
    }
    try board.transport.checkAlive()
    return found
  }

  /// Every alert, with its text and controls if its process answers.
  package func list() throws(AlertError) -> [Entry] {
    refresh()
    let answers = try ask(Set(board.records.map(\.owner)), [], timeout: RemoteAlerts.listPatience)
    var entries = board.records.filter { answers[$0.owner] == nil }.map { record in
      Entry(record: record, json: record.notice.listed(pid: record.pid))
    }
    for alert in answers.values.flatMap({ $0["alerts"]?.array ?? [] }) {
      guard
        let record = alert["ticket"]?.string.flatMap({ TicketRecord(text: $0, isSkipped: false) }),
        let json = alert["entry"]
      else { continue }
      entries.append(Entry(record: record, json: json))
    }
    return entries.sorted { $0.record.notice.isListed(before: $1.record.notice) }
  }

  /// Returns whether the action was carried out. It was not if the alert has gone, is not ready,
  /// or did not answer in time.
  /// - Throws: The alert's refusal.
  func perform(_ action: RemoteAction, on record: TicketRecord, timeout: Duration)
    throws(AlertError) -> Bool
  {
    let request = [
      JSON.Member("serial", .integer(record.ticket.id.serial)), JSON.Member("action", action.json),
    ]
    let reply = try ask([record.owner], request, timeout: timeout)[record.owner]
    if let reason = reply?["refused"]?.string { throw .invalid(reason) }
    return reply?["done"]?.bool ?? false
  }

  /// Asks several processes at once, and waits for those that are still there.
  private func ask(_ owners: Set<Int>, _ request: [JSON.Member], timeout: Duration)
    throws(AlertError) -> [Int: JSON]
  {
    var replies: [Int: JSON] = [:]
    let questions = owners.map { owner in
      let text = JSON.object([JSON.Member("owner", .integer(owner))] + request).text
      return board.transport.ask(owner, text) {
        replies[owner] = (try? JSONParser.parse($0)) ?? .null
      }
    }
    defer { for question in questions { question.cancel() } }
    func hear(from awaited: () -> Set<Int>, timeout: Duration) throws(AlertError) {
      _ = try wait(timeout: timeout) { awaited().isSubset(of: replies.keys) ? true : nil }
    }
    try hear(from: { owners.intersection(board.records.map(\.owner)) }, timeout: timeout)
    // A process may withdraw its last ticket just before it replies.
    let silent = owners.subtracting(replies.keys).subtracting(board.records.map(\.owner))
    guard !silent.isEmpty else { return replies }
    let leaving = Set(board.transport.present(among: Array(silent)))
    try hear(from: { silent }, timeout: leaving.isEmpty ? .zero : .milliseconds(250))
    return replies
  }
}
