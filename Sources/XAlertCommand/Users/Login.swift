import Glibc
import XAlertAccess
import XAlertBus
import XAlertSupport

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
    guard let address = LoginSession.busAddress(in: environment) else { return nil }
    var outcome: [Login]??
    let limit = DispatchClock.main.schedule(after: .seconds(2)) { outcome = .some(nil) }
    defer { limit.cancel() }
    BusConnection.open(address: address) { bus in
      guard let bus else { return outcome = .some(nil) }
      LoginSession.list(on: bus) { outcome = .some($0?.compactMap(Login.init)) }
    }
    DispatchClock.main.run { outcome != nil }
    return outcome ?? nil
  }

  private init?(_ session: LoginSession) {
    guard session.isPersons, let account = Account(id: session.user) else { return nil }
    self.init(
      name: session.name, account: account, display: session.display,
      seat: session.isActive ? session.seat : nil, isWayland: session.type == "wayland")
  }
}
