import Testing
import XAlertAccess
import XAlertCore
import XAlertSupport

/// Whose lock counts for which display. The user is 1000, and the display's server is process 50.
struct DisplayOwnerTests {
  func login(_ type: String, display: String? = nil, name: String = "2") -> LoginSession {
    var login = LoginSession(name: name, user: 1000)
    (login.type, login.display, login.seat) = (type, display, "seat0")
    return login
  }

  func service(_ process: Int, parent: Int = 1, on xName: String? = nil) -> DisplayOwner.Service {
    DisplayOwner.Service(process: process, parent: parent, xName: xName)
  }

  /// The name of the session that counts, and whether the bus does.
  func owner(
    of xName: String?, isWayland: Bool = false, variables: Environment = [:],
    services: [DisplayOwner.Service] = [], hasShell: Bool = false, logins: [LoginSession] = [],
    user: UInt32 = 1000
  ) -> String {
    let server = DisplayServer(
      xName: xName, isWayland: isWayland, process: DisplayServer.Process(id: 50, user: 1000))
    let owner = DisplayOwner(
      of: server, serverVariables: variables, services: services, hasShell: hasShell,
      logins: logins, ownLogin: nil,
      ownUser: user)
    return (owner.login?.name ?? "none") + (owner.hasBus ? " and the bus" : "")
  }

  @Test func aDesktopsOwnDisplayHasItsSessionAndItsBus() {
    let (wayland, both) = ([login("tty", name: "1"), login("wayland")], "2 and the bus")
    #expect(owner(of: ":0", isWayland: true, services: [service(50)], logins: wayland) == both)
    #expect(owner(of: nil, isWayland: true, logins: wayland) == both)
    #expect(owner(of: "unix:0.1", logins: [login("x11", display: ":0")]) == both)
    #expect(owner(of: ":1", services: [service(60, on: ":1")], logins: [login("x11")]) == both)
    #expect(
      owner(
        of: nil, isWayland: true, variables: ["XDG_SESSION_ID": "1"], logins: wayland)
        == "1 and the bus")
  }

  @Test func withNoLogindTheServicesStillCount() {
    #expect(
      owner(of: nil, isWayland: true, services: [service(51, parent: 50)]) == "none and the bus")
    #expect(owner(of: ":0", services: [service(60, on: ":0.0")]) == "none and the bus")
  }

  @Test func rootHasTheSessionButABusOfItsOwn() {
    #expect(owner(of: ":0", logins: [login("x11", display: ":0")], user: 0) == "2")
    #expect(owner(of: ":0", isWayland: true, logins: [login("wayland")], user: 0) == "2")
  }

  @Test func aTestersDisplayHasNeither() {
    let shell = [service(60, on: ":0"), service(61)]
    for real in [login("wayland"), login("x11"), login("x11", display: ":0")] {
      #expect(owner(of: ":99", services: shell, logins: [real]) == "none")
      #expect(owner(of: "localhost:0", services: shell, logins: [real]) == "none")
      for variables: Environment in [
        ["WAYLAND_DISPLAY": "wayland-0", "XDG_SESSION_ID": "2"], ["DISPLAY": ":0"],
        ["XDG_RUNTIME_DIR": "/tmp/test"],
      ] {
        #expect(
          owner(of: nil, isWayland: true, variables: variables, services: shell, logins: [real])
            == "none")
      }
    }
  }

  @Test func aHeadlessCompositorBesideTheSessionsShellHasNeither() {
    for variables: Environment in [["XDG_SESSION_ID": "2"], [:]] {
      let found = owner(
        of: nil, isWayland: true, variables: variables, services: [service(60)], hasShell: true,
        logins: [login("wayland")])
      #expect(found == "none")
    }
  }

  @Test func aUsersSecondDesktopDoesNotHeedTheFirstOnesServices() {
    let logins = [login("wayland"), login("x11", display: ":10", name: "3")]
    #expect(owner(of: ":10", services: [service(60)], logins: logins) == "3")
  }

  @Test func aTestersOwnScreenSaverDoesNotBringInTheRealSession() {
    for real in [login("wayland"), login("x11", display: ":0")] {
      #expect(
        owner(of: ":99", services: [service(60, on: ":99")], logins: [real]) == "none and the bus")
    }
  }
}
