import XAlertCore
import XAlertSupport

/// Decides which services speak for a display. A tester's Xvfb inherits the buses of the desktop
/// that it was started from, and must not be held up by that desktop's lock.
package struct DisplayOwner {
  /// What is known of a process that serves a screen saver or a shell.
  package typealias Service = (process: Int, parent: Int?, xName: String?)

  /// logind's session, if the display is one's own.
  package let login: LoginSession?
  /// Whether the session bus is that of the display's desktop.
  package let hasBus: Bool

  /// - Parameters:
  ///   - serverVariables: Those that the server was started with, as far as they can be read.
  ///   - services: Those on the session bus.
  ///   - hasShell: Whether one of them is a compositor.
  ///   - ownLogin: The name of the session that this process was started in.
  package init(
    of server: DisplayServer, serverVariables: Environment, services: [Service],
    hasShell: Bool, logins: [LoginSession], ownLogin: String?, ownUser: UInt32
  ) {
    let number = DisplayServer.number(ofX: server.xName)
    func isThisDisplay(_ name: String?) -> Bool {
      number != nil && DisplayServer.number(ofX: name) == number
    }
    // KWin's sockets are made by the wrapper that starts it.
    let isServed = services.contains { service in
      isThisDisplay(service.xName)
        || server.process.map { [service.process, service.parent].contains($0.id) } == true
    }
    let isNested = serverVariables["DISPLAY"] ?? serverVariables["WAYLAND_DISPLAY"] != nil

    // logind is told of no Wayland socket, and not always of the X display.
    func isLikely(_ login: LoginSession) -> Bool {
      guard login.display == nil, login.type != (server.isWayland ? "x11" : "wayland"),
        !(server.isWayland && isNested)
      else { return false }
      if isServed { return login.name == ownLogin || (login.isGraphical && login.user == ownUser) }
      // Beside the session's own compositor, another one can only have inherited its variables.
      guard server.isWayland, !hasShell || server.process == nil else { return false }
      if let name = serverVariables["XDG_SESSION_ID"] { return name == login.name }
      let folder = "/run/user/\(login.user)"
      return login.isGraphical && login.user == server.process?.user ?? ownUser
        && serverVariables["XDG_RUNTIME_DIR"] ?? folder == folder
    }
    let likely = logins.filter(isLikely)
    login =
      logins.first { isThisDisplay($0.display) } ?? likely.first { $0.name == ownLogin }
      ?? likely.first(where: \.isActive) ?? likely.first
    // All of a user's sessions share one bus, so with several it may speak for another.
    let hasOthers = logins.count { $0.user == ownUser && ($0.isGraphical || $0.display != nil) } > 1
    hasBus = isServed || (login?.user == ownUser && !hasOthers)
  }
}
