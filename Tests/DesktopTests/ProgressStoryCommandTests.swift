import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct ProgressStoryCommandTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make()
  }

  private func waitFor(_ id: String, toBe value: String) throws {
    try waitUntil("\(id) was '\(value)'") {
      try desktop.waitForAlert().controls.contains { $0.id == id && $0.value == value }
    }
  }

  /// The process that the command leaves behind keeps both streams open.
  @Test(arguments: ["press Close", "dismiss"])
  func aHeldPanelHasTheLastLineAndGivesTheCommandsStatus(closing: String) throws {
    let script = "echo '[>] Copy'; tail --pid=$PPID -f /dev/null & printf 'disk full' >&2; exit 7"
    let program = try desktop.xalert(
      "progress", "Run", "--steps", "--log", "--hold", "failure", "--", "sh", "-c", script)
    try waitFor("step-1", toBe: "failed")
    #expect(try desktop.waitForAlert().control("log").value == "disk full")
    #expect(try desktop.run(["sh", "-c", "xalert \(closing)"]).status == 0)
    let result = try program.wait()
    #expect(result.status == 7 && result.errors == "disk full" && result.output.isEmpty)
  }

  @Test func allOfStderrReachesTheCaller() throws {
    let script = "xalert progress Run --log -- sh -c 'seq 50000 >&2' 2>&1 | wc -l"
    #expect(try desktop.run(["sh", "-c", script]).output == "50000\n")
  }

  @Test func cancelWorksInAFloodAndTheCommandsLastWordsArrive() throws {
    let script = "trap 'echo cleaned >&2; exit' TERM; echo 5; yes 'a line of the log' & wait"
    let program = try desktop.xalert("progress", "Run", "--log", "--", "sh", "-c", script)
    try waitFor("progress", toBe: "5")
    try desktop.click("Cancel")
    let result = try program.wait()
    #expect(result.status == 1 && result.errors == "cleaned\n")
  }

  @Test func aPercentageWithNoNewlineIsFoundOnStderr() throws {
    let program = try desktop.xalert(
      "progress", "Run", "--scan", "--", "sh", "-c", "printf 'sent 37%%' >&2; exec sleep 100")
    try waitFor("progress", toBe: "37")
    try desktop.click("Cancel")
    #expect(try program.wait().errors == "sent 37%")
  }

  @Test func aLaterLineDoesNotUndoAnUpdate() throws {
    let script = "xalert update --title New --value 30 --step A=done; echo '[>] B'; exit 2"
    let program = try desktop.xalert(
      "progress", "Old", "--steps", "--hold", "always", "--", "sh", "-c", script)
    try waitFor("step-2", toBe: "failed")
    let alert = try desktop.waitForAlert()
    #expect(try alert.title == "New" && alert.control("progress").value == "30")
    #expect(try alert.control("step-1").value == "done")
    try desktop.click("Close")
    #expect(try program.wait().status == 2)
  }

  @Test func stepsOnAPlainAlertBringNoBar() throws {
    let program = try desktop.xalert("message", "Plain")
    #expect(try desktop.xalert("update", "--step", "A=running").wait().status == 0)
    let roles = try desktop.waitForAlert().controls.map(\.role)
    #expect(roles.contains(.step) && !roles.contains(.progress))
    try desktop.click("OK")
    #expect(try program.wait().status == 0)
  }
}
