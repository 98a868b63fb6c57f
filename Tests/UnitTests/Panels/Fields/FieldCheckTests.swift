import Synchronization
import Testing
import XAlertCommand
import XAlertTestSupport

@MainActor
struct FieldCheckTests {
  let desktop = FakeDesktop.make()

  func letters(_ id: String) throws -> AlertField {
    try AlertField.text(id).matching("[a-z]+", error: "Letters")
  }

  @Test func aMessageWaitsUntilTheFieldIsLeftAndGoesOnceItIsRight() throws {
    desktop.showForm(try letters("a"), try letters("b"))
    try desktop.type("1")
    #expect(desktop.errors == [:])
    try desktop.key(.tab)
    #expect(desktop.errors == ["a": "Letters"])
    try desktop.key(.tab, .shift)
    try desktop.type("x")
    #expect(desktop.errors == ["b": "Letters"])
    try desktop.type("1")
    #expect(desktop.errors == ["b": "Letters"])
  }

  @Test func submittingShowsEveryFaultAndGoesToTheFirst() throws {
    let outcomes = desktop.showForm(.text("a"), try letters("b"), try letters("c"))
    try desktop.key(.return)
    #expect(outcomes.all.isEmpty && desktop.focus == "b" && desktop.errors.count == 2)
    try desktop.press("Cancel")
    #expect(outcomes.responses.map(\.role) == [.cancel])
  }

  @Test(
    arguments: [
      ("a|b", "ab", false), ("a|ab", "ab", true), ("[a-z]+", "ab1", false), ("[a-z]+", "", false),
      ("[a-z]*", "", true), ("^a$", "a\n", false), (".", "é", true), (#"\w+"#, "Zoë", true),
      (#"\Q.*"#, ".*", true), ("(?i)abc", "ABC", true),
      ("(a+)+b", String(repeating: "a", count: 200) + "bc", false),
      ("(?:(?=[^x]*+x).)*", String(repeating: "a", count: 500_000) + "x", false),
      ("[a-z]+", String(repeating: "a", count: 1 << 20), true),
    ].map { Case(pattern: $0, text: $1, matches: $2) })
  func theWholeTextMustMatchWithinALimit(sample: Case) throws {
    let check = try #require(try AlertField.text("a").matching(sample.pattern).check)
    #expect((check(.text(sample.text)) == nil) == sample.matches)
  }

  struct Case: CustomTestStringConvertible {
    let pattern: String
    let text: String
    let matches: Bool
    var testDescription: String { "\(pattern) on \(text.prefix(20))" }
  }

  @Test(arguments: ["input", "password"]) func theFlags(command: String) throws {
    let ending = try desktop.start(
      command, "PIN", "--pattern", "[0-9]{4}", "--error", "Four digits", "--json")
    try desktop.type("123")
    try desktop.key(.return)
    #expect(ending.exit == nil && desktop.errors["text"] == "Four digits")
    try desktop.type("1234")
    try desktop.key(.return)
    #expect(ending.exit?.output.mentions(#""text":"1234""#) == true)
  }

  @Test(
    arguments: [
      ("2.5", 2.5, nil), (" 2,5 ", 2.5, nil), ("٣", 3, nil), ("", nil, nil),
      ("1,000", nil, "That could mean two things. Enter 1000 or 1"),
      ("0x2", nil, "Enter a number"), ("nan", nil, "Enter a number"), ("0", nil, "At least 1"),
      ("9", nil, "At most 8"), ("2.2", nil, "In steps of 0.5"),
    ] as [(String, Double?, String?)]) func numbers(text: String, value: Double?, error: String?)
    throws
  {
    let outcomes = desktop.showForm(.number("n", min: 1, max: 8, step: 0.5))
    try desktop.fill(text)
    try desktop.press("OK")
    #expect(
      error == nil
        ? outcomes.responses.map { $0.fields["n"]?.number } == [value]
        : desktop.errors["n"] == error)
  }

  @Test func arrowsStepANumberWithinItsLimits() throws {
    desktop.showForm(.number("n", value: 0.25, min: 0, max: 0.45, step: 0.1))
    var seen: [String?] = []
    for key: KeyPress.Key in [.up, .up, .up, .down, .pageDown] {
      try desktop.key(key)
      seen.append(try desktop.panelControl("n").value)
    }
    let frame = try desktop.panelControl("n").frame
    try desktop.click(at: Point(x: frame.maxX - 18, y: frame.y + 8))
    #expect(
      try seen + [desktop.panelControl("n").value] == ["0.3", "0.4", "0.4", "0.3", "0", "0.1"])
  }

  @Test func aDropdownTakesKeysAndClicks() throws {
    let outcomes = desktop.showForm(
      .dropdown("d", items: ["Ash", "Birch", AlertItem("New oak", value: "oak")]), .text("t"))
    #expect(try desktop.panelControl("d").value == "")
    try desktop.type("new o")
    try desktop.key(.return)
    #expect(try outcomes.all.isEmpty && desktop.panelControl("d").value == "oak")
    try desktop.key(.up)
    try desktop.key(.space)
    try desktop.key(.down)
    try desktop.key(.escape)
    #expect(try outcomes.all.isEmpty && desktop.panelControl("d").value == "Birch")
    let box = try desktop.panelControl("d").frame
    try desktop.click(at: box.center)
    try desktop.click(at: Point(x: box.center.x, y: box.maxY + 26))
    try desktop.key(.return)
    #expect(outcomes.responses.first?.fields["d"]?.selection?.items == ["Ash"])
  }

  @Test func homeAndEndMoveInAMenu() throws {
    desktop.showForm(.dropdown("d", items: ["Ash", "Birch", "Oak"]))
    for (end, item) in [(KeyPress.Key.end, "Oak"), (.home, "Ash")] {
      for key in [.space, end, .return] { try desktop.key(key) }
      #expect(try desktop.panelControl("d").value == item)
    }
  }

  @Test func aClickOnTheBackdropClosesAMenuBeforeItDismisses() throws {
    var options = AlertOptions()
    options.dismissesOnBackdropClick = true
    let form = PanelUpdateTests.form(.dropdown("d", items: ["Ash", "Birch"]))
    let outcomes = desktop.show(form, options: options)
    try desktop.key(.space)
    try desktop.click(at: Point(x: -100, y: -100))
    // With the menu open, this would only move its cursor.
    try desktop.key(.down)
    #expect(try outcomes.all.isEmpty && desktop.panelControl("d").value == "Ash")
    try desktop.click(at: Point(x: -100, y: -100))
    #expect(outcomes.all.count == 1 && outcomes.responses.isEmpty)
  }

  @Test func theFocusStartsWhereItIsToldTo() throws {
    desktop.showForm(.text("a"), .text("b")) { $0.initialFocus = "b" }
    try desktop.type("x")
    #expect(try desktop.panelControl("b").value == "x")
  }

  // MARK: Validators

  /// Lets a validator's task run, and the panel ask for its verdict.
  func settle(until isDone: () -> Bool) async throws {
    let deadline = ContinuousClock.now + .seconds(30)
    while !isDone() {
      try #require(ContinuousClock.now < deadline)
      await Task.yield()
      desktop.clock.advance(by: .microseconds(20))
    }
  }

  @Test func aValidatorRefusesAndThenLetsThrough() async throws {
    let outcomes = desktop.showForm(.text("a"), .text("b", value: "taken")) {
      $0.validator = {
        $0.fields["b"]?.text == "taken" ? ["b": "In use", "other": "Try again"] : [:]
      }
    }
    try desktop.press("OK")
    try await settle { !desktop.errors.isEmpty }
    #expect(desktop.errors == ["b": "In use", "message": "Try again"] && desktop.focus == "b")
    try desktop.type("free")
    #expect(desktop.errors["b"] == nil)
    try desktop.press("OK")
    try await settle { !outcomes.all.isEmpty }
    #expect(outcomes.responses.first?.fields["b"]?.text == "free")
  }

  @Test(arguments: ["checkbox", "question"])
  func aCheckAnswersNothingThatHasChangedMeanwhile(part: String) async throws {
    let (gate, opener) = AsyncStream.makeStream(of: Void.self)
    let outcomes = desktop.showForm(.text("a")) {
      $0.checkbox = "Wipe"
      $0.validator = { _ in
        for await _ in gate {}
        return [:]
      }
    }
    try desktop.press("OK")
    try part == "checkbox" ? desktop.press("Wipe") : desktop.update { $0.title = "Wipe it all?" }
    opener.finish()
    try await settle {
      !outcomes.all.isEmpty || (try? desktop.panelControl("OK"))?.isEnabled != false
    }
    desktop.settle()
    try #require(outcomes.all.isEmpty)
    try desktop.press("OK")
    try await settle { !outcomes.all.isEmpty }
    #expect(outcomes.responses.map(\.isChecked) == [part == "checkbox"])
  }

  @Test func aValidatorThatThrowsSaysSo() async throws {
    let outcomes = desktop.showForm(.text("a", value: "kept")) {
      $0.validator = { _ in throw AlertError(.invalid, "no route") }
    }
    try desktop.press("OK")
    try await settle { !desktop.errors.isEmpty }
    #expect(desktop.errors == ["message": "The check failed: no route"])
    #expect(try outcomes.all.isEmpty && desktop.panelControl("a").value == "kept")
  }

  @Test(arguments: ["slow", "edit", "cancel"])
  func aCheckThatIsOvertakenIsCancelledAndAnswersNothing(by cause: String) async throws {
    final class Flag: Sendable { let value = Mutex(false) }
    let (wasCancelled, outcomes) = (Flag(), Outcomes<AlertAnswer>())
    var alert = PanelUpdateTests.form(.text("a"))
    alert.validator = { _ in
      for await _ in AsyncStream<Void>(
        Void.self, { continuation in continuation.onTermination = { _ in _ = continuation } })
      {}
      wasCancelled.value.withLock { $0 = true }
      return [:]
    }
    desktop.presenter.enqueue(
      alert, options: AlertOptions(timeout: .seconds(10)), completion: outcomes.record)
    try desktop.press("OK")
    desktop.clock.advance(by: .seconds(20))
    #expect(try outcomes.all.isEmpty && desktop.panelControl("OK").value == "Checking…")
    switch cause {
    case "slow": desktop.clock.advance(by: .seconds(11))
    case "edit": try desktop.type("x")
    default: try desktop.press("Cancel")
    }
    try await settle { wasCancelled.value.withLock { $0 } }
    desktop.clock.advance(by: .milliseconds(100))
    #expect(outcomes.responses.map(\.role) == (cause == "cancel" ? [.cancel] : []))
    #expect((desktop.errors["message"] != nil) == (cause == "slow"))
  }
}
