import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct DecidingTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    desktop = try XvfbDesktop.make()
    scratch = try Scratch()
    desktop.environment["XDG_STATE_HOME"] = scratch.path
  }

  func waitForButton(_ label: String) throws {
    try waitUntil("there was a \(label)") { (try? desktop.waitForAlert().control(label)) != nil }
  }

  @Test(arguments: [false, true])
  func aQuietAlertWaitsUntilItIsOpened(byClick: Bool) throws {
    let quiet = try desktop.xalert("confirm", "Restart?", "--mode", "quiet", "--reason")
    try waitForButton("Open")
    #expect(try desktop.xalert("list", "--json").wait().output.mentions(#""mode":"quiet""#))
    #expect(try desktop.xalert("press", "OK").wait().status == 64)
    let other = try desktop.xalert("confirm", "Sync?")
    try waitForButton("OK")
    try desktop.key("Return")
    #expect(try other.wait().status == 0)
    if byClick { try desktop.click("Open") } else { try desktop.xalert("open").wait() }
    try waitForButton("OK")
    try desktop.type("in a call\n")
    #expect(try quiet.wait().status == 1 && quiet.output == "in a call\n")
  }

  @Test func aDeadlineEndsAnAlertThatWaitsItsTurn() throws {
    try desktop.xalert("message", "First")
    try desktop.waitForAlert()
    #expect(try desktop.xalert("confirm", "Second", "--deadline", "0.3").wait().status == 5)
  }

  @Test func aRememberedAnswerNeedsNoDisplay() throws {
    let words = ["input", "Name", "--remember", "name"]
    let first = try desktop.start([Project.program()] + words)
    try desktop.click("remember")
    try desktop.type("Ada\n")
    #expect(try first.wait().output == "Ada\n")
    let variables = ["XDG_STATE_HOME": scratch.path]
    #expect(try RunningProgram.xalert(words, variables: variables).output == "Ada\n")
    try desktop.xalert("forget", "name").wait()
    #expect(try RunningProgram.xalert(words, variables: variables).status == 69)
  }
}
