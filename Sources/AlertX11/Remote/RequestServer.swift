import AlertCore
import AlertSupport
import CX11
import Glibc

/// Answers `xalert list`, `press` and their kin for one presenter.
@MainActor
final class RequestServer: EventListener {
  private let connection: Connection
  private let desk: Window
  private let member: @MainActor () -> (any SharedQueueMember)?

  init(
    on connection: Connection, desk: Window,
    member: @escaping @MainActor () -> (any SharedQueueMember)?
  ) {
    self.connection = connection
    self.desk = desk
    self.member = member
    connection.add(self)
  }

  func handle(_ event: XEvent) {
    let atoms = connection.atoms
    guard event.type == ClientMessage, event.xclient.message_type == atoms[.request],
      let member = member()
    else { return }
    let asker = Window(UInt32(truncatingIfNeeded: event.xclient.data.l.0))
    // A process that was stopped may find that the asker has gone, and its window's id is reused.
    guard
      let text = connection.property(atoms[.request], of: asker, limit: JSONParser.sizeLimit)?.text,
      let request = try? JSONParser.parse(text), request["owner"]?.resource == desk
    else { return }
    XDeleteProperty(connection.display, asker, atoms[.request])
    connection.set(atoms[.reply], of: asker, text: reply(to: request, from: member).text)
    connection.send(atoms[.reply], about: asker, to: asker)
  }

  private func reply(to request: JSON, from member: any SharedQueueMember) -> JSON {
    guard let serial = request["serial"]?.integer else {
      let alerts = member.listings.map { listing in
        JSON([
          "ticket": .string(TicketRecord(notice: listing.notice, pid: Int(getpid())).text),
          "entry": listing.notice.listed(
            pid: Int(getpid()), summary: listing.summary, frame: listing.frame),
        ])
      }
      return JSON(["alerts": .array(alerts)])
    }
    do throws(RemoteRefusal) {
      guard let action = request["action"].flatMap(RemoteAction.init) else {
        throw .refused("that alert's program is too old for this request; upgrade its xalert")
      }
      try member.perform(action, on: serial)
      return JSON(["done": .bool(true)])
    } catch {
      guard case .refused(let reason) = error else { return JSON(["done": .bool(false)]) }
      return JSON(["done": .bool(false), "refused": .string(reason)])
    }
  }
}
