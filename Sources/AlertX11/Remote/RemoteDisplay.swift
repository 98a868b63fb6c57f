import AlertCairo
import AlertCore
import AlertSupport
import CX11

/// A view of every process's alerts on a display, for the commands that watch and drive them.
/// Its calls block, and wait on events.
@MainActor
package final class RemoteDisplay: EventListener {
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

  let connection: Connection
  private let board: TicketBoard
  private var replies: [Window: JSON] = [:]
  private var loss: AlertError?

  package init(name: String?) throws(AlertError) {
    connection = try Connection(name: name)
    board = TicketBoard(on: connection)
    connection.add(self)
    connection.onLoss = { [weak self] in self?.loss = $0 }
    connection.watchRoot(true)
    refresh()
  }

  isolated deinit {
    connection.close()
  }

  /// The tickets, in the order of `xalert list`.
  package var tickets: [TicketRecord] {
    board.records.sorted { $0.notice.isListed(before: $1.notice) }
  }

  /// Reads the tickets afresh, for a caller that has acted since it last waited.
  package func refresh() {
    board.scan()
  }

  /// Fails if the server has gone, so that what was read may be untrue.
  package func checkAlive() throws(AlertError) {
    try connection.checkAlive()
  }

  /// Waits until `find` has a result, or gives `nil` after `timeout`.
  package func wait<Found>(timeout: Duration, for find: () -> Found?) throws(AlertError) -> Found? {
    try checkAlive()
    var (found, isLate): (Found?, Bool) = (nil, false)
    let timer = connection.clock.schedule(after: timeout) { isLate = true }
    defer { timer.cancel() }
    connection.flush()
    connection.clock.run {
      found = find()
      return found != nil || isLate || loss != nil
    }
    if let loss, found == nil { throw loss }
    return found
  }

  /// Every alert, with its text and controls if its process answers.
  package func list() throws(AlertError) -> [Entry] {
    refresh()
    let owners = Set(board.records.map(\.owner))
    let answers = try ask(
      owners.map { ($0, JSON(["owner": .integer(Int($0))])) }, timeout: RemoteDisplay.listPatience)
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
  package func perform(_ action: RemoteAction, on record: TicketRecord, timeout: Duration)
    throws(AlertError) -> Bool
  {
    let request = JSON([
      "owner": .integer(Int(record.owner)), "serial": .integer(record.ticket.id.serial),
      "action": action.json,
    ])
    let reply = try ask([(record.owner, request)], timeout: timeout)[record.owner]
    if let reason = reply?["refused"]?.string { throw .invalid(reason) }
    return reply?["done"]?.bool ?? false
  }

  /// The whole screen as it is now.
  package func capture() throws(AlertError) -> Bitmap {
    if let bounds = connection.facts(about: [connection.root]).first?.frame {
      let copy = Surface(.alpha, width: bounds.width, height: bounds.height, on: connection)
      copy.draw(
        Surface(
          connection.root, format: .screen, width: bounds.width, height: bounds.height,
          on: connection))
      if let bitmap = copy.download() { return bitmap }
    }
    throw AlertError(
      .displayLost,
      "the screen cannot be read; use an X server with a real root window, such as Xvfb")
  }

  /// The screen once it shows what alerts have drawn. A compositor draws later than they do, and
  /// may fade, so with one the picture is taken until it stops changing.
  func stillPicture() throws(AlertError) -> Bitmap {
    var picture = try capture()
    guard connection.owners(of: [connection.atoms[.compositorSelection]])[0] != 0 else {
      return picture
    }
    for _ in 0..<20 {
      _ = try wait(timeout: .milliseconds(60)) { Bool?.none }
      let previous = picture
      picture = try capture()
      if picture.changes(since: previous) == nil { break }
    }
    return picture
  }

  func handle(_ event: XEvent) {
    guard event.type == ClientMessage, event.xclient.message_type == connection.atoms[.reply] else {
      return
    }
    let window = event.xclient.window
    let text = connection.property(connection.atoms[.reply], of: window, limit: 1 << 30)?.text
    replies[window] = text.flatMap { try? JSONParser.parse($0) } ?? .null
  }

  /// Asks several processes at once, and waits for those that are still there.
  private func ask(_ requests: [(owner: Window, body: JSON)], timeout: Duration) throws(AlertError)
    -> [Window: JSON]
  {
    let askers = requests.map { request in
      let window = connection.makeHiddenWindow()
      connection.set(connection.atoms[.request], of: window, text: request.body.text)
      connection.send(connection.atoms[.request], about: window, to: request.owner)
      return (owner: request.owner, window: window)
    }
    defer {
      for asker in askers { connection.destroy(asker.window) }
      replies = [:]
    }
    _ = try wait(timeout: timeout) { () -> Bool? in
      let present = Set(board.records.map(\.owner))
      return askers.allSatisfy { replies[$0.window] != nil || !present.contains($0.owner) }
        ? true : nil
    }
    // A process may withdraw its last ticket just before it replies.
    if askers.contains(where: { replies[$0.window] == nil }) {
      let remaining = Set(connection.facts(about: askers.map(\.owner)).map(\.id)).subtracting(
        board.records.map(\.owner))
      _ = try wait(timeout: remaining.isEmpty ? .zero : .milliseconds(250)) { () -> Bool? in
        askers.allSatisfy { replies[$0.window] != nil } ? true : nil
      }
    }
    return Dictionary(
      askers.compactMap { asker in replies[asker.window].map { (asker.owner, $0) } }
    ) { $1 }
  }
}
