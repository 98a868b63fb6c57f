import Testing
import XAlertCommand
import XAlertTestSupport

@MainActor
struct FormTests {
  let desktop = FakeDesktop.make()

  @Test func everyKindOfFieldCanBeScriptedAndIsInTheResult() throws {
    let outcomes = desktop.showForm(
      .text("name", label: "Name"), .password("key"), .checkbox("admin", label: "Admin"),
      .list("shell", AlertList(["sh", "zsh"])),
      .list("groups", AlertList(["a", "b"], style: .check)),
      .slider("quota", AlertSlider())
    ) { $0.checkbox = "Again" }
    for (field, text) in ["Name": "Ada", "key": "k", "admin": "yes", "quota": "12"] {
      try desktop.fill(text, in: field)
    }
    #expect(throws: TestFailure.self) { try desktop.fill("101", in: "quota") }
    #expect(throws: TestFailure.self) { try desktop.fill("perhaps", in: "admin") }
    try desktop.pick("zsh", in: "shell")
    try desktop.pick("b", "a", in: "groups")
    try desktop.press("Again")
    try desktop.press("OK")
    let fields =
      #"{"name":"Ada","key":"k","admin":true,"shell":"zsh","groups":["a","b"],"quota":12}"#
    #expect(
      Reply(form: try #require(outcomes.responses.first)).exit(asJSON: true, wasShown: true).output
        == #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":true,"fields":\#(fields),"checked":true}"#
        + "\n")
  }

  @Test func aRequiredFieldHoldsOKAndSaysWhy() throws {
    let outcomes = desktop.showForm(
      .text("name", label: "Name", isRequired: true),
      .checkbox("terms", label: "Terms", isRequired: true))
    try desktop.type("  ")
    try desktop.key(.return)
    #expect(try desktop.panelControl("OK").value == "“Name” is required")
    try desktop.type("Ada")
    #expect(try desktop.panelControl("OK").value == "“Terms” is required")
    try desktop.key(.tab)
    try desktop.key(.space)
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.button) == ["OK"])
  }

  @Test func aTimeoutNeverPressesADisabledButtonButTheValuesCanBeRead() throws {
    var alert = Alert("Form", buttons: [.cancel(), .ok()])
    var values: [String: FieldValue] = [:]
    alert.fields = [.text("a", value: "typed"), .text("b", isRequired: true)]
    alert.timeoutButton = "OK"
    alert.onClose = { values = $0.fields }
    let outcomes = desktop.show(alert, options: AlertOptions(timeout: .seconds(1)))
    desktop.clock.advance(by: .seconds(3))
    #expect(outcomes.all == [.dismissed(.timeout)])
    #expect(values == ["a": .text("typed"), "b": .text("")])
  }

  @Test func theDelayRunsOnlyWhileTheAlertIsSeen() throws {
    desktop.show(Alert("First"))
    let outcomes = desktop.showForm { $0.delay = .seconds(3) }
    desktop.clock.advance(by: .seconds(10))
    #expect(desktop.clock.isIdle)
    try desktop.press("OK")
    try desktop.key(.return)
    #expect(outcomes.all.isEmpty)
    desktop.clock.advance(by: .seconds(3))
    #expect(try desktop.panelControl("OK").isEnabled)
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.button) == ["OK"])
  }

  @Test func theWordMustBeTypedExactly() throws {
    let outcomes = desktop.showForm {
      $0.buttons = [.cancel(), AlertButton("Drop", role: .destructive)]
      $0.confirmationWord = "prod"
    }
    for wrong in ["", "pro", "PROD", "prod2"] {
      try desktop.fill(wrong)
      try desktop.key(.return)
      try desktop.shortcut("d", .alt)
    }
    #expect(outcomes.all.isEmpty)
    try desktop.fill("prod")
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.button) == ["Drop"])
    #expect(outcomes.responses.first?.fields.isEmpty == true)
  }

  @Test(
    arguments: [("s", "Save"), ("a", "Save all"), ("k", "Skip"), ("p", "Stop")]
      as [(Character, String)])
  func altPressesAButton(letter: Character, label: String) throws {
    var buttons = ["Save", "Skip", "Save all", "Stop"].map { AlertButton($0) }
    buttons[3].mnemonic = "P"
    let outcomes = desktop.show(Alert("Save?", buttons: buttons))
    try desktop.shortcut(letter, .alt)
    #expect(outcomes.responses.map(\.button) == [label])
  }

  @Test func controlCCopiesTheMessage() throws {
    desktop.show(Alert("Failed", message: "No space left."))
    try desktop.shortcut("c")
    #expect(try desktop.readyWindow().clipboards[.standard] == "Failed\nNo space left.")
  }

  @Test func aSliderFollowsKeysAndThePointer() throws {
    desktop.showForm(.slider("s", AlertSlider(in: 0...1, step: 0.1, showsValue: false)))
    for _ in 0..<3 { try desktop.key(.right) }
    #expect(try desktop.panelControl("s").value == "0.3")
    try desktop.click(at: desktop.panelControl("s").frame.center)
    #expect(try desktop.panelControl("s").value == "0.5")
    try desktop.key(.pageUp)
    #expect(try desktop.panelControl("s").value == "1")
  }

  @Test func aTallFormScrollsToItsFocusAndKeepsItsButtons() throws {
    desktop.showForm { $0.fields = (0..<30).map { .text("f\($0)", label: "Field \($0)") } }
    for _ in 0..<29 { try desktop.key(.tab) }
    let (last, ok) = (try desktop.panelControl("f29"), try desktop.panelControl("OK"))
    #expect(
      last.isFocused && last.frame.y > 0 && last.frame.maxY < ok.frame.y && ok.frame.maxY < 720)
    try desktop.send([.scroll(at: last.frame.center, steps: -100)])
    #expect(try desktop.panelControl("f0").frame.y > 0)
  }

  @Test(
    arguments: [
      ([.text("a"), .text("a")], "two fields"),
      ([.slider("s", AlertSlider(value: 7, in: 0...1))], "outside its range"),
      ([.slider("s", AlertSlider(step: 0))], "step"),
      ([.list("l", AlertList(["a"], selected: [1]))], "row 1"),
    ] as [([AlertField], String)])
  func aSenselessFormFails(fields: [AlertField], cause: String) {
    let outcomes = desktop.showForm { $0.fields = fields }
    desktop.settle()
    #expect("\(outcomes.all)".contains(cause))
  }
}
