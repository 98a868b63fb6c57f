import TestSupport
import Testing

@MainActor @Suite(.reportsPrograms)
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
