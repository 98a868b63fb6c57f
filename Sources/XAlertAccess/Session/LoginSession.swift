import XAlertBus
import XAlertSupport

/// One of logind's sessions.
package struct LoginSession: Equatable, Sendable {
  package var name: String
  package var user: UInt32
  package var path: String = ""
  package var seat: String?
  /// Such as `x11`, `wayland` or `tty`.
  package var type: String?
  /// Its X display, where logind has been told of one.
  package var display: String?
  /// Whether it is a person's and still open, unlike a login screen's or a cron job's.
  package var isPersons: Bool = true
  /// Whether its seat shows it now.
  package var isActive: Bool = true
  package var isLocked: Bool = false

  package init(name: String, user: UInt32) { (self.name, self.user) = (name, user) }

  package var isGraphical: Bool { type == "x11" || type == "wayland" }
}

extension LoginSession {
  static let manager: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.login1", path: "/org/freedesktop/login1",
    interface: "org.freedesktop.login1.Manager")
  static let interface: String = "org.freedesktop.login1.Session"

  /// The system bus, where logind is, unless this machine has none.
  package static func busAddress(in environment: Environment) -> String? {
    let socket = "/run/dbus/system_bus_socket"
    return environment["DBUS_SYSTEM_BUS_ADDRESS"]
      ?? (Files.exists(socket) ? "unix:path=" + socket : nil)
  }

  /// The sessions that are `wanted`, going by their name, user and seat. `nil` if there is no logind.
  @MainActor
  package static func list(
    on bus: BusConnection, where wanted: @escaping (LoginSession) -> Bool = { _ in true },
    completion: @escaping @MainActor ([LoginSession]?) -> Void
  ) {
    bus.ask("ListSessions", at: manager) { reply in
      guard let rows = reply?.first?.list else { return completion(nil) }
      var sessions: [LoginSession] = []
      let round = Round { completion(sessions) }
      for session in rows.compactMap(LoginSession.init(row:)).filter(wanted) {
        let object = BusEndpoint(
          name: manager.name, path: session.path, interface: BusEndpoint.properties)
        bus.ask("GetAll", [.text(interface)], at: object, in: round) {
          if let properties = $0?.first { sessions.append(session.with(properties)) }
        }
      }
      round.close()
    }
  }

  /// `row` is the session's name, the user's number and name, the seat and the object's path.
  private init?(row: BusValue) {
    guard let row = row.list, row.count == 5, let name = row[0].text, let path = row[4].text,
      let user = row[1].integer.flatMap(UInt32.init(exactly:))
    else { return nil }
    self.init(name: name, user: user)
    (self.path, seat) = (path, row[3].text == "" ? nil : row[3].text)
  }

  private func with(_ properties: BusValue) -> LoginSession {
    var session = self
    session.type = properties["Type"]?.text
    session.display = properties["Display"]?.text.flatMap { $0.isEmpty ? nil : $0 }
    session.isPersons =
      properties["Class"]?.text?.hasPrefix("user") == true && properties["State"]?.text != "closing"
    session.isActive = properties["Active"]?.number != 0
    session.isLocked = properties["LockedHint"]?.number == 1
    return session
  }
}
