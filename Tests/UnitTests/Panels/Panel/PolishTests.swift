import Testing
import XAlertPanels
import XAlertTestSupport

/// What every panel does alike, whoever has described it.
@MainActor
struct PolishTests {
  let desktop = FakeDesktop.make()

  @Test(arguments: [true, false]) func aPairReadsCancelAndThenOK(isReversed: Bool) throws {
    let buttons: [AlertButton] = [.cancel("No"), AlertButton("Yes")]
    let outcomes = desktop.show(Alert("Go?", buttons: isReversed ? buttons.reversed() : buttons))
    desktop.settle()
    #expect(try desktop.panelControl("No").frame.maxX < desktop.panelControl("Yes").frame.x)
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.index) == [isReversed ? 0 : 1])
  }

  @Test(arguments: [true, false]) func onlyTheQuestionIsSolidRed(isQuestion: Bool) throws {
    let others = isQuestion ? [] : [AlertButton("Save")]
    let buttons = others + [AlertButton("Discard", role: .destructive), .cancel()]
    desktop.show(Alert("Close?", buttons: buttons))
    desktop.settle()
    let frame = try desktop.panelControl("Discard").frame
    let fill = try desktop.picture().color(at: Point(x: frame.x + 16, y: frame.center.y))
    #expect((fill.red - fill.green > 0.5) == isQuestion)
  }

  @Test func unfoldingTheDetailsRearrangesNoButton() throws {
    var alert = Alert("Failed", buttons: ["Retry", "Skip", "Stop"].map { AlertButton($0) })
    alert.details = String(repeating: "A line of the log that is rather long. ", count: 9)
    desktop.show(alert)
    func sizes() throws -> [Size] {
      try ["Retry", "Stop"].map { try desktop.panelControl($0).frame.size }
    }
    let (before, toggle) = try (sizes(), desktop.panelControl("details").frame.origin)
    try desktop.press("Details")
    #expect(try sizes() == before && desktop.panelControl("details").frame.origin == toggle)
  }

  @Test(arguments: ["", "Who is it?"]) func anIconTakesNoRowOfAForm(message: String) throws {
    let tops = try [AlertIcon.question, nil].map { icon in
      var form = Alert("New user", message: message, icon: icon)
      form.fields = [.text("name"), .text("shell")]
      let (desktop, settings) = (FakeDesktop.make(), AlertSettings(width: 600))
      desktop.show(form, options: AlertOptions(settings: settings))
      return try desktop.panelControl("name").frame.y
    }
    #expect(tops[0] == tops[1])
  }

  @Test func aLoneFieldIsAskedForOnlyOnceItIsSubmitted() throws {
    desktop.showForm(.text("name", isRequired: true))
    for _ in 1...2 { try desktop.key(.tab) }
    #expect(try desktop.panelControl("name").error == nil)
    try desktop.key(.return)
    #expect(try desktop.panelControl("name").error == "This field is required")
    try desktop.type("a")
    #expect(try desktop.panelControl("name").error == nil)
  }

  @Test func aNumberIsAsWideAsItsLimitsNeed() throws {
    desktop.showForm(
      .number("days", min: 1, max: 30, step: 1), .number("any"), .text("path"))
    let widths = try ["days", "any", "path"].map { try desktop.panelControl($0).frame.width }
    #expect(widths[0] <= 128 && widths[0] < widths[1] && widths[1] < widths[2])
  }

  /// Swift's own executor would leave a timer behind, which `make bench PARTS=kinds` counts.
  @Test func aValidatorRunsOnAnExecutorOfOurs() throws {
    var alert = Alert("Form")
    alert.fields = [.text("name")]
    alert.validator = { _ in
      await Task.yield()
      return ["name": withUnsafeCurrentTask { $0?.unownedTaskExecutor == nil ? "global" : "own" }]
    }
    desktop.show(alert)
    try desktop.press("OK")
    try waitUntil("the verdict came") {
      desktop.clock.advance(by: .milliseconds(20))
      return try desktop.panelControl("name").error != nil
    }
    #expect(try desktop.panelControl("name").error == "own")
  }
}
