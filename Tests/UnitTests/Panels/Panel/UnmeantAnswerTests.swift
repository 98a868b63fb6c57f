import Testing
import XAlertTestSupport

/// Slow clipboards, timeouts and a missing keyboard must not answer for the user.
@MainActor
struct UnmeantAnswerTests {
  let desktop = FakeDesktop.make()
  let timeout = AlertOptions(timeout: .seconds(5))

  @Test func aLatePasteGoesToTheFieldThatAsked() throws {
    let outcomes = desktop.showForm(.password("key"), .text("note"))
    try desktop.shortcut("v")
    try desktop.key(.tab)
    desktop.clock.advance(by: .seconds(1))
    try desktop.send([.pasted("hunter2"), .key(KeyPress(.return))])
    let fields = try #require(outcomes.responses.first).fields
    #expect(fields["key"]?.secret?.string == "hunter2" && fields["note"] == .text(""))
  }

  @Test(arguments: [KeyPress(.return), KeyPress(.character("o"), modifiers: .alt)], [true, false])
  func anAnsweringKeyCountsOnlyIfThePasteComesInTime(press: KeyPress, isInTime: Bool) throws {
    let outcomes = desktop.show(Prompt.input("Name", value: "old"))
    try desktop.shortcut("v")
    try desktop.send([.key(press)])
    desktop.clock.advance(by: .milliseconds(isInTime ? 4000 : 7000))
    try desktop.send([.pasted("new")])
    #expect(outcomes.responses == (isInTime ? ["new"] : []))
  }

  @Test func aKeyThatWaitsForAPasteAnswersNoOtherQuestion() throws {
    let outcomes = desktop.show(Prompt.input("Name"))
    try desktop.shortcut("v")
    try desktop.key(.return)
    try desktop.update { $0.title = "Delete" }
    desktop.clock.advance(by: .seconds(2))
    try desktop.send([.pasted("new")])
    #expect(outcomes.all.isEmpty)
  }

  @Test(
    arguments: [
      AlertField.text("f", value: "old"), .checkbox("f", label: "Admin"),
      .slider("f", AlertSlider(value: 40)), .list("f", AlertList(["a", "b"])),
    ], ["OK", "Cancel"])
  func afterAnEditTheTimeoutPressesOnlyCancel(field: AlertField, label: String) throws {
    var alert = Alert("Form", buttons: [.cancel(), .ok()])
    (alert.fields, alert.timeoutButton) = ([field], label)
    let untouched = desktop.show(alert, options: timeout)
    desktop.clock.advance(by: .seconds(7))
    #expect(untouched.responses.map(\.button) == [label])

    let edited = desktop.show(alert, options: timeout)
    if try desktop.panelControl("f").role == .slider || desktop.panelControl("f").role == .list {
      try desktop.key(.down)
    } else {
      try desktop.key(.space)
    }
    desktop.clock.advance(by: .seconds(7))
    #expect(edited.responses.map(\.button) == (label == "OK" ? [] : [label]))
    #expect(label == "Cancel" || edited.all == [.dismissed(.timeout)])
  }

  @Test func afterAnEditTheCountdownSaysThatItCloses() throws {
    func picture(button: String?, typing text: String) throws -> Picture {
      let desktop = FakeDesktop.make()
      var prompt = Prompt.input("Name")
      prompt.alert.timeoutButton = button
      desktop.show(prompt, options: timeout)
      try desktop.type(text)
      return try desktop.picture()
    }
    #expect(try picture(button: "OK", typing: "") != picture(button: nil, typing: ""))
    #expect(try picture(button: "OK", typing: "a") == picture(button: nil, typing: "a"))
  }

  @Test func withoutTheKeyboardOnlyCancelWorks() throws {
    let outcomes = desktop.showForm(.password("key"), .checkbox("keep", label: "Keep"))
    let window = try desktop.readyWindow()
    window.status.hasKeyboard = false
    window.send(.statusChanged)
    desktop.settle()
    let drawn = try #require(window.render(frame: .cutOut))
    try Picture(drawn.bitmap).assertMatches("keyboard-held", tolerance: 8)
    for name in ["key", "keep", "OK"] {
      try desktop.click(at: desktop.panelControl(name).frame.center)
    }
    #expect(try desktop.panelControl("OK").value == "Another program holds the keyboard")
    #expect(try desktop.panelControl("keep").value == "false")
    #expect(desktop.top?.controls.contains(where: \.isFocused) == false)
    try desktop.click(at: desktop.panelControl("Cancel").frame.center)
    #expect(outcomes.responses.map(\.button) == ["Cancel"])
  }

  @Test func aHeldBackAnswerShowsANoticeThatThenGoes() throws {
    desktop.show(PanelPictureTests.delete)
    desktop.inject(.returnKey)
    try desktop.picture().assertMatches("held-back", tolerance: 8)
    desktop.clock.advance(by: .seconds(5))
    try desktop.picture().assertMatches("confirm-light", tolerance: 8)
    #expect(desktop.clock.isIdle)
  }
}
