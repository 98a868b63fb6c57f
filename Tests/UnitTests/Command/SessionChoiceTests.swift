import Testing
import XAlertCommand
import XAlertSupport

struct SessionChoiceTests {
  let root = Account(name: "root", id: 0, group: 0, home: "/root")
  let one = Account(name: "one", id: 1000, group: 1000, home: "/home/one")
  let two = Account(name: "two", id: 1001, group: 1001, home: "/home/two")

  func session(_ account: Account, _ environment: Environment, processes: Int = 1) throws
    -> DesktopSession
  {
    var session = try #require(DesktopSession(of: account, environment: environment) { _ in true })
    session.processCount = processes
    return session
  }

  @Test(
    arguments: [
      (["DISPLAY": ":0.1"], ":0.1"), (["DISPLAY": "unix:0"], "unix:0"), (["DISPLAY": ":1"], nil),
      (["DISPLAY": "localhost:0"], nil), (["DISPLAY": ":0/../X0"], nil), ([:], nil),
      (["DISPLAY": ":0", "XDG_SESSION_CLASS": "greeter"], nil),
      (["WAYLAND_DISPLAY": "w", "XDG_RUNTIME_DIR": "/run"], "w"),
      (["WAYLAND_DISPLAY": "/run/w"], "/run/w"),
      (["WAYLAND_DISPLAY": "gone", "DISPLAY": ":0"], ":0"),
    ] as [([String: String], String?)])
  func onlyALiveLocalDisplayIsADesktop(variables: [String: String], display: String?) {
    let found = DesktopSession(
      of: one, environment: Environment(variables),
      listens: ["/tmp/.X11-unix/X0", "/run/w"].contains)
    #expect(found?.display == display)
  }

  @Test func nothingButTheDisplayAndBusComesFromTheSession() throws {
    let found = try session(
      one, ["DISPLAY": ":0", "LD_PRELOAD": "/x", "XALERT_GUARD": "0", "HOME": "/x"])
    let environment = found.environment(from: [
      "TOKEN": "secret", "XAUTHORITY": "/root/key", "XDG_CONFIG_HOME": "/root", "LC_TIME": "fr",
      "XALERT_THEME": "dark",
    ])
    #expect(
      environment.variables == [
        "DISPLAY": ":0", "LC_TIME": "fr", "XALERT_THEME": "dark", "HOME": "/home/one",
        "USER": "one",
        "LOGNAME": "one", "PATH": "/usr/local/bin:/usr/bin:/bin",
      ])
  }

  @Test(arguments: [["LANG": "de_DE"], ["LC_ALL": "de_DE", "LANG": "fr", "LC_TIME": "fr"]])
  func theLanguageIsTheSessionsAndTheEncodingTheCallers(language: [String: String]) throws {
    let found = try session(one, Environment(language.merging(["DISPLAY": ":0"]) { $1 }))
    let variables = found.environment(from: ["LC_ALL": "C.UTF-8", "LANGUAGE": "en"]).variables
    #expect(
      variables.filter { $0.key.hasPrefix("LC_") || $0.key.hasPrefix("LANG") } == [
        "LANG": "de_DE", "LC_CTYPE": "C.UTF-8",
      ])
  }

  @Test(arguments: [(true, "wayland-2"), (false, nil)])
  func aWaylandLoginHasTheFirstSocketOfItsUser(isWayland: Bool, display: String?) {
    let environment = Login(name: "c1", account: one, isWayland: isWayland).environment {
      $0 == "/run/user/1000" ? ["bus", "wayland-10", "wayland-0.lock", "wayland-2"] : []
    }
    #expect(DesktopSession(of: one, environment: environment) { _ in true }?.display == display)
  }

  @Test func logindSaysWhoIsActive() throws {
    let sessions = [try session(one, ["DISPLAY": ":0"])]
    let logins = [
      Login(name: "1", account: one), Login(name: "2", account: root, seat: "seat1"),
      Login(name: "3", account: two, seat: "seat0"),
    ]
    #expect(SessionChoice.activeAccount(logins: logins, sessions: sessions) == two)
    #expect(SessionChoice.activeAccount(logins: [logins[0]], sessions: sessions) == nil)
  }

  @Test func withoutLogindOnlyALoneUserIsActive() throws {
    func active(_ accounts: Account...) throws -> Account? {
      SessionChoice.activeAccount(
        logins: nil, sessions: try accounts.map { try session($0, ["DISPLAY": ":0"]) })
    }
    #expect(try active(root, one, one) == one && active(root) == root)
    #expect(try active(one, two) == nil && active() == nil)
  }

  @Test func theSeatBeatsOtherLoginsAndTheyBeatBusierDisplays() throws {
    let sessions = [
      try session(one, ["DISPLAY": ":9"], processes: 90),
      try session(one, ["DISPLAY": ":1"], processes: 50),
      try session(one, ["DISPLAY": ":0", "XDG_SESSION_ID": "c2"], processes: 2),
      try session(one, ["DISPLAY": ":0", "XAUTHORITY": "/key"], processes: 30),
    ]
    let logins = [
      Login(name: "c1", account: one, display: ":1.0"),
      Login(name: "c2", account: one, seat: "seat0"),
    ]
    #expect(SessionChoice.ranked(sessions, logins: logins).map(\.processCount) == [30, 2, 50, 90])
    #expect(SessionChoice.ranked(sessions, logins: []).map(\.processCount) == [90, 50, 30, 2])
  }
}
