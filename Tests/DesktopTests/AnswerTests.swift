import TestSupport
import Testing

@MainActor
struct AnswerTests {
  @Test func aRealClickOnDeleteRunsTheRestOfTheLine() throws {
    let desktop = try XvfbDesktop.make(isQuick: false)
    let scratch = try Scratch()
    let file = try scratch.write("a", "precious")
    let line =
      #"xalert confirm "Delete 3 files?" "You can't undo this." --ok Delete --cancel Keep --destructive --icon warning && rm "$0""#

    let kept = try desktop.start(["sh", "-c", line, file])
    try desktop.waitForAlert()
    try desktop.screenshot().assertMatches("confirm-screen", tolerance: 8)
    try desktop.click("Keep")
    #expect(try kept.wait().status == 1)
    #expect(try scratch.read("a") == Array("precious".utf8))

    let deleted = try desktop.start(["sh", "-c", line, file])
    try desktop.click("Delete")
    #expect(try deleted.wait().status == 0)
    #expect(throws: AlertError.self) { try scratch.read("a") }
  }
}
