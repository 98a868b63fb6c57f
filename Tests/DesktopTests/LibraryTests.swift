import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct LibraryTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make()
  }

  @Test func theBlockingExample() throws {
    let program = try desktop.start([Project.program("XAlertConfirmExample")])
    try desktop.click("Delete")
    #expect(try program.wait().output == "deleted\n")
    let alone = try desktop.run(
      [Project.program("XAlertConfirmExample")], variables: ["DISPLAY": ""])
    #expect(alone.status == 0 && alone.output.hasPrefix("could not ask: DISPLAY is not set"))
  }

  @Test func theQueueExample() throws {
    let program = try desktop.start([Project.program("XAlertQueueExample")])
    #expect(
      try desktop.waitForStates(.ready, .covered, .waiting, .waiting).map(\.title) == [
        "Battery at 2%", "First", "Second", "Third",
      ])
    for title in ["Battery at 2%", "First", "Second", "Third"] {
      try waitUntil("\(title) was on top") { try desktop.waitForAlert().title == title }
      try desktop.key("Return")
    }
    #expect(try program.wait().output == "Battery at 2%\nFirst\nSecond\nThird\n")
  }

  @Test func theCustomContentExampleTakesAClickAndAScriptsPress() throws {
    let clicked = try desktop.start([Project.program("XAlertColourPickerExample")])
    try desktop.panelPicture().assertMatches("colour-picker", tolerance: 8)
    try desktop.click("Green")
    #expect(try clicked.wait().output == "[22, 163, 74]\n")
    let pressed = try desktop.start([Project.program("XAlertColourPickerExample")])
    #expect(try desktop.xalert("press", "Blue").wait().status == 0)
    #expect(try pressed.wait().output == "[37, 99, 235]\n")
  }

  @Test func theComposedExampleTakesKeysClicksAndScripts() throws {
    let program = try desktop.start([Project.program("XAlertUploadExample")])
    try desktop.waitForAlert()
    try desktop.type("Rome")
    try desktop.click("Shrink them first")
    for words in [["press", "5 of 5"], ["pick", "Friends"]] {
      #expect(try desktop.run([Project.program()] + words).status == 0)
    }
    #expect(try desktop.waitForAlert().text == "240 MB of the 2000 that are free\nRating")
    try desktop.click("Upload")
    #expect(try program.wait().output == "Rome friends 5 240\n")
  }

  @Test func withNoDisplayAProgramMayAskOnItsTerminal() throws {
    let terminal = try Tmux()
    try terminal.start("xalert-load loop terminal", showing: "Who are you?")
    try terminal.keys("Ada", "Enter")
    #expect(try terminal.result() == "0 got Ada")
  }

  @Test func theHandlerFindsTheKeyboardFreeAndTheWindowGone() throws {
    let neighbour = try Neighbour(on: desktop)
    try desktop.paintWallpaper()
    var findings: [Bool] = []
    desktop.presenter.enqueue(Alert("Hello")) { _ in
      findings = [
        neighbour.grabKeyboard(),
        (try? desktop.screenshot().color(at: .zero)) == XvfbDesktop.wallpaper,
      ]
    }
    try desktop.click("OK")
    try waitUntil("the handler ran") { !findings.isEmpty }
    #expect(findings == [true, true])
  }

  @Test func aLongQueueIsListedWholeAndKeepsItsTurnAgainstCommands() throws {
    let outcomes = Outcomes<AlertAnswer>()
    for number in 0..<300 {
      desktop.presenter.enqueue(Alert("\(number)"), completion: outcomes.record)
    }
    let command = try desktop.xalert("message", "last")
    try waitUntil("all were listed") { try desktop.alerts().count == 301 }
    try desktop.key("Return")
    try waitUntil("the next opened") { try desktop.waitForAlert().title == "1" }
    desktop.presenter.dismissAll()
    try waitUntil("the command had its turn") { try desktop.waitForAlert().pid == command.id }
    #expect(outcomes.all.count == 300)
  }

  @Test func requestsThatMeetADeadServerHalfwayDoNotCrash() throws {
    let outcomes = Outcomes<AlertAnswer>()
    desktop.presenter.enqueue(Alert("first"), completion: outcomes.record)
    try desktop.waitForAlert()
    // The event loop must not run between the server's death and the next request.
    let server = desktop.server.id
    desktop.presenter.present(
      Saboteur {
        kill(server, SIGTERM)
        while kill(server, 0) == 0, !isZombie(server) { sched_yield() }
      })
    desktop.presenter.enqueue(Alert("last"), completion: outcomes.record)
    try waitUntil("both had failed") { outcomes.all.count == 2 }
    #expect(outcomes.responses.isEmpty)
  }

  @Test func aDyingServerFailsEachAlertOnceAndEndsCommandsWith69() throws {
    let outcomes = Outcomes<AlertAnswer>()
    for title in ["a", "b", "c"] {
      desktop.presenter.enqueue(Alert(title), completion: outcomes.record)
    }
    let commands = [
      try desktop.xalert("message", "waits"),
      try desktop.xalert("message", "shows", "--level=critical"),
    ]
    try desktop.waitForStates(.ready, .covered, .waiting, .waiting, .waiting)
    desktop.stopServer()
    for result in try commands.map({ try $0.wait() }) {
      #expect(
        result.status == 69 && result.output.isEmpty && result.errors.count { $0 == "\n" } == 1)
    }
    try waitUntil("all had failed") { outcomes.all.count == 3 }
    #expect(
      outcomes.all.allSatisfy {
        if case .failed(let error) = $0 { error.kind == .displayLost } else { false }
      })
  }
}

/// Content that does something between its window being made and being painted.
private final class Saboteur: AlertContent {
  let summary = AlertSummary(title: "")
  private let act: () -> Void

  init(_ act: @escaping () -> Void) {
    self.act = act
  }

  func layout(in space: LayoutSpace) -> Size {
    act()
    return Size(width: 100, height: 100)
  }

  func draw(on canvas: any Canvas, in context: AlertContext) {}
  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Void> { .ignored }
}

private func isZombie(_ process: Int32) -> Bool {
  (try? Files.readText("/proc/\(process)/stat", limit: 4096).contains(") Z")) ?? true
}
