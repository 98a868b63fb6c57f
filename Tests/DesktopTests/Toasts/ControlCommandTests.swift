import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ControlCommandTests {
  let session: PrivateBus
  var desktop: XvfbDesktop { session.desktop }

  init() throws { session = try PrivateBus() }

  @Test func ourCommandsSayWhenThereIsNothingToDo() throws {
    for command in ["close", "action", "pop"] { #expect(try session.control(command).status == 1) }
    #expect(try session.control("close", "x").status == 64)
    let client = try session.send("-t", "0", "-A", "y=Yes", "-A", "n=No", "Sure?")
    try session.waitForTitles("Sure?")
    #expect(try session.control("action", "1", "No").status == 0 && client.wait().output == "n\n")
    #expect(try session.control("pop").status == 0)
    try session.waitForTitles("Sure?")
    #expect(try session.control("close").status == 0)
    try session.waitForTitles()
  }

  /// Starts the server's program, and returns once it listens for another to come or go.
  private func startWaiting(_ arguments: String...) throws -> RunningProgram {
    let monitor = try desktop.start(["dbus-monitor", "--session", "member=AddMatch"])
    try waitUntil("the monitor started") { monitor.output.contains("NameLost") }
    let program = try desktop.start([Project.program("xalert-notifyd")] + arguments)
    try waitUntil("it listened") { monitor.output.contains("NameOwnerChanged") }
    return program
  }

  @Test func aBarMayStartBeforeTheServer() throws {
    session.daemon.kill()
    try waitUntil("the name was free") { session.traffic.contains("does not have an owner") }
    let bar = try startWaiting("status", "--follow")
    try desktop.start([Project.program("xalert-notifyd")])
    try waitUntil("the bar heard: \(bar.errors)") { bar.output == "on\t0\n" }
  }

  @Test func aServerMayStartBeforeTheLastHasEnded() throws {
    try session.control("pause")
    let next = try startWaiting()
    session.daemon.kill()
    try waitUntil("it took over: \(next.errors)") {
      try session.control("status").output == "on\t0\n"
    }
  }

  @Test func checkWarnsOfWhatARuleNamesInVain() throws {
    try session.configure(
      #"{"rules": [{"icon": "file:///no/a%20b.png", "sound": "bell"}, {"run": ["/no/hook"]}]}"#)
    let result = try session.control("check")
    #expect(result.status == 0 && result.errors.count { $0 == "\n" } == 2)
    #expect(result.errors.contains("rule 1 names '/no/a b.png'"))
    #expect(result.errors.contains("rule 2 cannot run '/no/hook'"))
  }

  @Test func whatIsPoppedLooksAsItDid() throws {
    try session.scratch.write("applications/a.desktop", "[Desktop Entry]\nName=Post\nIcon=lock\n")
    let session = try PrivateBus(
      config: #"{"rules": [{"accent": "red"}]}"#, variables: ["XDG_DATA_HOME": session.scratch.path]
    )
    func picture() throws -> [UInt8] {
      try session.waitForTitles("Mail")
      try session.desktop.xalert("screenshot", session.scratch["toast.png"]).wait()
      return try session.scratch.read("toast.png")
    }
    try session.send("-t", "0", "-i", "info", "-h", "string:desktop-entry:a", "Mail").wait()
    let first = try picture()
    try session.control("close")
    try session.waitForTitles()
    #expect(try session.control("history", "--json").output.contains(#""sender":"Post""#))
    try session.control("pop")
    #expect(try picture() == first)
  }

  @Test func theCenterIsWorkedByKeyboard() throws {
    let client = try session.send("-t", "0", "-A", "y=Accept", "Call", "From Ada")
    try session.waitForTitles("Call")
    try session.send("-t", "0", "Mail").wait()
    let center = try desktop.start([Project.program("xalert-notifyd"), "center", "--guard", "0"])
    try desktop.waitForAlert(id: "notifyd-center")
    try desktop.type("ada")
    try desktop.key("Return")
    try waitUntil("the row opened") {
      try desktop.waitForAlert(id: "notifyd-center").title == "Call"
    }
    try desktop.key("Return")
    #expect(try client.wait().output == "y\n" && center.wait().status == 0)
  }
}
