import Testing
import XAlertTestSupport

extension XvfbDesktop {
  /// Leaves a toast that never expires, whose id is its title.
  @discardableResult
  func notify(_ id: String, _ arguments: String...) throws -> RunningProgram.Result {
    try run([Project.program(), "notify", id, "--id", id, "--timeout", "0"] + arguments)
  }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct NotifyCommandTests {
  @Test func itReturnsAtOnceAndKeepsNoPipeOpen() throws {
    let desktop = try XvfbDesktop.make()
    let line = "echo Body | xalert notify Title --text-file - --timeout 0 --json 2>&1 7>&1 | cat"
    #expect(
      try desktop.run(["sh", "-c", line]).output == "{\"outcome\":\"accepted\",\"shown\":true}\n")
    let toast = try desktop.waitForAlert()
    #expect((toast.title, toast.text, toast.level) == ("Title", "Body", .statusBar))
    #expect(try desktop.xalert("dismiss").wait().status == 0)
    #expect(try desktop.alerts().isEmpty)
  }

  @Test(
    .tags(.onlyX11),
    arguments: [
      (["Hi"], 69, "DISPLAY is not set"), (["Hi", "--value", "101"], 64, "--value must be"),
      (["Hi", "--corner", "up"], 64, "--corner must be"),
      (["Hi", "--text-file", "/nonexistent"], 64, "cannot read"),
    ])
  func itReportsWhatStopsIt(arguments: [String], status: Int32, complaint: String) throws {
    let result = try RunningProgram.xalert(["notify"] + arguments)
    #expect((result.status, result.output) == (status, ""))
    #expect(result.errors.hasPrefix("xalert: " + complaint))
    #expect(result.errors.split(separator: "\n").count == 1)
  }

  @Test(.tags(.onlyX11)) func itRendersWithNoDisplay() throws {
    let scratch = try Scratch()
    #expect(try RunningProgram.xalert(["notify", "Hi", "--render", scratch["a.png"]]).status == 0)
    let picture = try Picture(contentsOf: scratch["a.png"])
    #expect(picture.color(at: Point(x: 300, y: Double(picture.height / 2))) == .white)
  }

  @Test func buttonsAndWaitingGiveTheUsualStatuses() throws {
    let desktop = try XvfbDesktop.make()
    let clicked = try desktop.xalert("notify", "Battery", "--button", "Suspend", "--cancel", "No")
    try desktop.click("Suspend")
    #expect(try (clicked.wait().status, clicked.output) == (0, "Suspend\n"))
    let pressed = try desktop.xalert("notify", "Battery", "--button", "Suspend", "--cancel", "No")
    try desktop.xalert("press", "No").wait()
    #expect(try (pressed.wait().status, pressed.output) == (1, "No\n"))
    try desktop.move(to: .zero)
    #expect(try desktop.xalert("notify", "Hi", "--wait", "--timeout", "0.05").wait().status == 5)
  }

  @Test(.tags(.onlyX11)) func pastSixtyFourWaitingItRefuses() throws {
    let desktop = try XvfbDesktop.make(height: 100)
    let presenters = (0..<65).map { _ in
      AlertPresenter(displayName: desktop.name, settings: desktop.presenter.settings)
    }
    for (number, presenter) in presenters.enumerated() {
      presenter.notify(Toast("Full", lifetime: .unlimited), id: "t\(number)")
    }
    let refused = try desktop.notify("one-more")
    #expect(refused.status == 75 && refused.errors.contains("64 toasts"))
    #expect(try desktop.notify("t9").status == 0)
  }
}
