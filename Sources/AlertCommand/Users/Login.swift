import AlertBus
import AlertSupport
import Glibc

/// What logind says of one of its sessions.
package struct Login: Equatable, Sendable {
  package let name: String
  package let account: Account
  /// Its X display, where logind has been told of one.
  package let display: String?
  /// The seat that shows it now.
  package let seat: String?
  package let isWayland: Bool

  package init(
    name: String, account: Account, display: String? = nil, seat: String? = nil,
    isWayland: Bool = false
  ) {
    (self.name, self.account, self.display, self.seat) = (name, account, display, seat)
    self.isWayland = isWayland
  }

  /// What its processes have by default. logind is never told a compositor's socket, and the
  /// compositor's own variables lack it too, so it is looked for among a folder's `names`.
  package func environment(names: (_ folder: String) -> [String]) -> Environment {
    let (folder, prefix) = ("/run/user/\(account.id)", "wayland-")
    let numbers = (isWayland ? names(folder) : []).filter { $0.hasPrefix(prefix) }
      .compactMap { UInt($0.dropFirst(prefix.count)) }
    return [
      "DISPLAY": display ?? "", "WAYLAND_DISPLAY": numbers.min().map { prefix + String($0) } ?? "",
      "XDG_SESSION_ID": name, "XDG_RUNTIME_DIR": folder,
    ]
  }

  /// People's open sessions, or `nil` if no logind answers within two seconds.
  @MainActor
  static func all(_ environment: Environment) -> [Login]? {
    var outcome: [Login]??
    let limit = DispatchClock.main.schedule(after: .seconds(2)) { outcome = .some(nil) }
    defer { limit.cancel() }
    let address = environment["DBUS_SYSTEM_BUS_ADDRESS"] ?? "unix:path=/run/dbus/system_bus_socket"
    BusConnection.open(address: address) { bus in
      guard let bus else { return outcome = .some(nil) }
      ask(bus) { outcome = .some($0) }
    }
    DispatchClock.main.run { outcome != nil }
    return outcome ?? nil
  }

  @MainActor
  private static func ask(_ bus: BusConnection, completion: @escaping @MainActor ([Login]?) -> Void)
  {
    let service = "org.freedesktop.login1"
    let manager = BusEndpoint(
      name: service, path: "/org/freedesktop/login1", interface: service + ".Manager")
    bus.call("ListSessions", at: manager) { reply in
      guard let rows = reply?.first?.list?.compactMap(\.list).filter({ $0.count == 5 }) else {
        return completion(nil)
      }
      var logins: [Login?] = []
      if rows.isEmpty { completion([]) }
      for row in rows {
        let object = BusEndpoint(
          name: service, path: row[4].text ?? "/", interface: "org.freedesktop.DBus.Properties")
        bus.call("GetAll", [.text(service + ".Session")], at: object) {
          logins.append($0?.first.flatMap { Login(row, properties: $0) })
          if logins.count == rows.count { completion(logins.compactMap { $0 }) }
        }
      }
    }
  }

  /// `row` is the session's name, the user's number and name, the seat and the object's path.
  private init?(_ row: [BusValue], properties: BusValue) {
    guard let name = row[0].text,
      let account = row[1].integer.flatMap(uid_t.init(exactly:)).flatMap(Account.init(id:)),
      properties["Class"]?.text?.hasPrefix("user") == true, properties["State"]?.text != "closing"
    else { return nil }
    let (display, seat) = (properties["Display"]?.text, row[3].text)
    self.init(
      name: name, account: account, display: display == "" ? nil : display,
      seat: properties["Active"]?.number == 1 && seat != "" ? seat : nil,
      isWayland: properties["Type"]?.text == "wayland")
  }
}
