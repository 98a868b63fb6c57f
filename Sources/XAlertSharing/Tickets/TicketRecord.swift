import XAlertCore
import XAlertSupport

/// What a ticket says. `docs/ticket-protocol.md` describes the format.
package struct TicketRecord: Equatable {
  private static let titleLimit: Int = 256

  package var notice: TicketNotice
  package var pid: Int
  /// The window that gets the focus back.
  var savedFocus: UInt?
  /// Present while the alert's window is on the screen.
  package var layer: Layer?
  /// Present once a toast knows its height.
  package var slot: ToastSlot?
  /// Whether the alert has ended, and only keeps its backdrop up for the next one.
  package var isLeaving: Bool = false

  package var ticket: Ticket { notice.ticket }
  /// The address of this ticket's process.
  package var owner: Int { ticket.id.owner }
  /// Whether it has a place in the queue.
  package var isQueued: Bool { notice.mode == .overlay && notice.part != .guest && !isLeaving }

  package var text: String {
    let title = String(notice.title.unicodeScalars.prefix(TicketRecord.titleLimit))
    return JSON([
      "owner": .integer(ticket.id.owner),
      "serial": .integer(ticket.id.serial), "pid": .integer(pid),
      "level": .integer(ticket.level.rawValue.clamped(-1 << 53, 1 << 53)),
      "arrival": .integer(ticket.arrival), "opening": ticket.opening.map(JSON.integer),
      "mode": .string(notice.mode.rawValue), "state": .string(notice.state.rawValue),
      "id": notice.name.map(JSON.string), "title": .string(title),
      "focus": savedFocus.map { .integer(Int($0)) }, "leaving": isLeaving ? .bool(true) : nil,
      "layer": layer?.json, "slot": slot?.json, "session": notice.part.map { .string($0.rawValue) },
    ]).text
  }
}

extension TicketRecord {
  package init?(text: String, isSkipped: Bool) {
    guard let json = try? JSONParser.parse(text),
      let owner = json["owner"]?.resource, let serial = json["serial"]?.integer,
      let level = json["level"]?.integer, let arrival = json["arrival"]?.stamp,
      let mode = json["mode"]?.string.flatMap(AlertSettings.Mode.init),
      let state = json["state"]?.string.flatMap(AlertState.init), let title = json["title"]?.string,
      let pid = json["pid"]?.integer
    else { return nil }
    var ticket = Ticket(
      id: Ticket.ID(owner: Int(owner), serial: serial), level: AlertLevel(level), arrival: arrival,
      opening: json["opening"]?.stamp)
    ticket.isSkipped = isSkipped
    ticket.isClaim = ticket.opening != nil && state == .waiting
    notice = TicketNotice(
      ticket: ticket, mode: mode, state: state, name: json["id"]?.string, title: title,
      part: json["session"]?.string.flatMap(Loan.Part.init))
    self.pid = pid
    savedFocus = json["focus"]?.resource
    isLeaving = json["leaving"]?.bool ?? false
    layer = json["layer"].flatMap(Layer.init)
    slot = json["slot"].flatMap(ToastSlot.init)
  }
}

extension JSON {
  /// The id of a window or a pixmap.
  var resource: UInt? { integer.flatMap(UInt32.init(exactly:)).map(UInt.init) }

  /// Bounded, so that a stranger's ticket cannot make the next stamp overflow.
  var stamp: Int? { integer.flatMap { (0..<1 << 52).contains($0) ? $0 : nil } }
}
