import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct DialectStreamTests {
  @Test func textInfoOpensBeforeItsInputEndsAndKeepsItsTick() throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    mkfifo(scratch["feed"], 0o600)
    let feed = open(scratch["feed"], O_RDWR | O_CLOEXEC)
    defer { close(feed) }
    let line = #"exec xalert zenity --text-info --auto-scroll --checkbox=Read <"$0""#
    let run = try desktop.start(["sh", "-c", line, scratch["feed"]])
    let height = try desktop.waitForAlert().frame.height
    try desktop.click("Read")
    try waitUntil("OK is enabled") { try desktop.waitForAlert().control("OK").isEnabled }

    let text = (1...60).map { "line \($0)\n" }.joined()
    write(feed, text, text.utf8.count)
    try waitUntil("the text shows") { try desktop.waitForAlert().frame.height > height + 200 }
    #expect(try desktop.xalert("press", "OK").wait().status == 0)
    #expect(try run.wait().status == 0)
  }

  @Test func aChecklistTakesRowsAndTicksAsTheyArrive() throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    mkfifo(scratch["feed"], 0o600)
    let feed = open(scratch["feed"], O_RDWR | O_CLOEXEC)
    defer { close(feed) }
    let line = #"exec xalert zenity --list --checklist --column= --column=Host <"$0""#
    let run = try desktop.start(["sh", "-c", line, scratch["feed"]])
    try desktop.waitForAlert()
    func send(_ text: String) { write(feed, text, text.utf8.count) }
    send("FALSE\na\nFALSE\nb\nTRUE\n")
    #expect(try desktop.xalert("pick", "b").wait().status == 0)
    send("c\n")
    try waitUntil("the new row is ticked") {
      try desktop.waitForAlert().control("items").value == "b\nc"
    }
    try desktop.click("OK")
    #expect(try run.wait().output == "b|c\n")
  }

  @Test(arguments: ["--text-info", "--list --column=A"])
  func endlessInputIsRefused(_ kind: String) throws {
    let result = try XvfbDesktop.make().run([
      "sh", "-c", "yes 'a long line' | xalert zenity " + kind,
    ])
    #expect(result.status == 255)
    #expect(result.errors.contains("limit"))
  }

  @Test func aListenerShowsItsLastMessageAndEndsWithIt() throws {
    let desktop = try XvfbDesktop.make()
    let run = try desktop.xalert(
      "zenity", "--notification", "--listen", input: "message: one\nnoise\nmessage: Two\\nlines\n")
    try waitUntil("the toast shows") { try desktop.alerts().map(\.title) == ["Two"] }
    #expect(try desktop.waitForAlert().text == "lines")
    try desktop.xalert("dismiss", "--all").wait()
    #expect(try run.wait().status == 0)
  }
}
