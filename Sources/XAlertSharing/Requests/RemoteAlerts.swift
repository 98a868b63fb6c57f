import XAlertCore
import XAlertSupport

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
    package var title: String { json["title"]?.string ?? "" }
    package var text: String { json["text"]?.string ?? "" }

    /// Its buttons, then its other controls.
    package var controls: [Control] {
      ((json["buttons"]?.array ?? []) + (json["controls"]?.array ?? [])).map { Control($0) }
    }
  }

  /// How long a process has to describe its alerts, before its tickets must do.
  private static let listPatience: Duration = .seconds(1)

  let clock: any AlertClock
  private let board: TicketBoard
  private let guest: TicketBoard?

  /// A `guest` is a display within this one, as XWayland is. Its alerts count while it lasts.
  package init(
    on transport: any SharingTransport, clock: any AlertClock, guest: RemoteAlerts? = nil
  ) {
    board = TicketBoard(on: transport)
    self.guest = guest?.board
    self.clock = clock
  }

  /// The tickets as last read, in the order of `xalert list`.
  package var tickets: [TicketRecord] {
    records.sorted { $0.notice.isListed(before: $1.notice) }
  }

  /// Reads the tickets afresh, and follows them from then on.
  package func refresh() {
    for board in boards { board.scan() }
  }

  /// Waits until `find` has a result, or gives `nil` after `timeout`.
  package func wait<Found>(timeout: Duration, for find: () -> Found?) throws(AlertError) -> Found? {
    var (found, isLate): (Found?, Bool) = (nil, false)
    let timer = clock.schedule(after: timeout) { isLate = true }
    defer { timer.cancel() }
    for board in boards { board.transport.flush() }
    clock.run {
      found = find()
      return found != nil || isLate || (try? board.transport.checkAlive()) == nil
    }
    try board.transport.checkAlive()
    return found
  }

  /// Returns whether `isDone` came to hold within `timeout`.
  @discardableResult
  package func wait(timeout: Duration, until isDone: () -> Bool) throws(AlertError) -> Bool {
    try wait(timeout: timeout, for: { isDone() ? true : nil }) ?? false
  }

  /// Every alert, with its text and controls if its process answers.
  package func list() throws(AlertError) -> [Entry] {
    refresh()
    let asked = Set(records.map(\.owner))
    let answers = try ask(asked, [], timeout: RemoteAlerts.listPatience)
    // A process that came meanwhile was not asked, and must not pass for one that is stuck.
    let silent = asked.subtracting(answers.keys)
    var entries = records.filter { silent.contains($0.owner) }.map { record in
      Entry(record: record, json: record.notice.listed(pid: record.pid))
    }
    let stuck = try silentHosts(among: answers.values.compactMap { $0["host"]?.integer })
    for answer in answers.values {
      let own = (answer["alerts"]?.array ?? []).compactMap(Entry.init(listing:))
      entries += answer["host"]?.integer.map(stuck.contains) == true ? own.map(\.stranded) : own
    }
    return entries.sorted { $0.record.notice.isListed(before: $1.record.notice) }
  }

  private var boards: [TicketBoard] {
    guard let guest, (try? guest.transport.checkAlive()) != nil else { return [board] }
    return [board, guest]
  }

  private var allRecords: [TicketRecord] { boards.flatMap(\.records) }
  private var records: [TicketRecord] { allRecords.filter { $0.notice.part != .host } }

  /// Which of these sessions' processes hold a window, and do not answer.
  private func silentHosts(among ids: [Int]) throws(AlertError) -> Set<Int> {
    func isHost(_ record: TicketRecord) -> Bool {
      record.notice.part == .host && ids.contains(record.pid)
    }
    let asked = Set(allRecords.filter(isHost).map(\.owner))
    guard !asked.isEmpty else { return [] }
    let silent = asked.subtracting(try ask(asked, [], timeout: RemoteAlerts.listPatience).keys)
    return Set(allRecords.filter { isHost($0) && silent.contains($0.owner) }.map(\.pid))
  }

  private func transport(to owner: Int) -> any SharingTransport {
    (boards.first { $0.records.contains { $0.owner == owner } } ?? board).transport
  }

  /// The reply, unless the alert has gone or did not answer in time.
  /// - Throws: The alert's refusal.
  func ask(_ record: TicketRecord, _ question: JSON.Member, timeout: Duration)
    throws(AlertError) -> JSON?
  {
    let request = [JSON.Member("serial", .integer(record.ticket.id.serial)), question]
    let reply = try ask([record.owner], request, timeout: timeout)[record.owner]
    if let reason = reply?["refused"]?.string { throw .invalid(reason) }
    return reply
  }

  /// Asks several processes at once, and waits for those that are still there.
  private func ask(_ owners: Set<Int>, _ request: [JSON.Member], timeout: Duration)
    throws(AlertError) -> [Int: JSON]
  {
    var replies: [Int: JSON] = [:]
    let routes = owners.map { (owner: $0, transport: transport(to: $0)) }
    let questions = routes.map { owner, transport in
      let text = JSON.object([JSON.Member("owner", .integer(owner))] + request).text
      return transport.ask(owner, text) {
        replies[owner] = (try? JSONParser.parse($0)) ?? .null
      }
    }
    defer { for question in questions { question.cancel() } }
    func haveReplied(_ awaited: Set<Int>) -> Bool { awaited.isSubset(of: replies.keys) }
    try wait(timeout: timeout, until: { haveReplied(owners.intersection(allRecords.map(\.owner))) })
    // A process may withdraw its last ticket just before it replies.
    let silent = owners.subtracting(replies.keys).subtracting(allRecords.map(\.owner))
    guard !silent.isEmpty else { return replies }
    // It may as well exit without a word, and no event need tell of that.
    let end = clock.now + .milliseconds(250)
    var (pause, isLeaving) = (Duration.milliseconds(1), true)
    while isLeaving, !haveReplied(silent) {
      isLeaving =
        clock.now < end
        && routes.contains {
          silent.contains($0.owner) && !$0.transport.present(among: [$0.owner]).isEmpty
        }
      try wait(timeout: isLeaving ? pause : .zero, until: { haveReplied(silent) })
      pause = min(pause * 2, .milliseconds(16))
    }
    return replies
  }
}

extension RemoteAlerts.Entry {
  init?(listing: JSON) {
    guard let text = listing["ticket"]?.string, let json = listing["entry"],
      let record = TicketRecord(text: text, isSkipped: false)
    else { return nil }
    self.init(record: record, json: json)
  }

  /// The same alert while its session is stopped. Nothing then paints its panel or brings it input.
  fileprivate var stranded: RemoteAlerts.Entry {
    guard record.notice.part == .guest else { return self }
    var record = record
    if [.opening, .ready].contains(record.notice.state) { record.notice.state = .covered }
    return RemoteAlerts.Entry(record: record, json: record.notice.listed(pid: record.pid))
  }
}
