import Testing
import XAlertTestSupport

@MainActor
struct TextFieldTests {
  let desktop = FakeDesktop.make()

  private func text() throws -> String? { try desktop.panelControl("text").value }

  @Test func typingReplacesTheFirstValueAndReturnAnswers() throws {
    let outcomes = desktop.show(Prompt.input("Name", value: "old"))
    try desktop.type("new name")
    try desktop.key(.return)
    #expect(outcomes.all == [.answered("new name")])
  }

  @Test func escapeCancelsAPrompt() throws {
    let outcomes = desktop.show(Prompt.input("Name", value: "old"))
    try desktop.key(.escape)
    #expect(outcomes.all == [.dismissed(.cancelled)])
  }

  @Test func theGuardHoldsBackReturnButKeepsTheText() throws {
    let outcomes = desktop.show(Prompt.input("Name"))
    desktop.clock.advance(by: .milliseconds(50))
    let window = try #require(desktop.display.stack.first)
    for press in [KeyPress(.character("a"), text: "a"), KeyPress(.tab), KeyPress(.return)] {
      window.send(.input(.key(press)))
    }
    try desktop.type("b")
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses == ["ab"])
  }

  @Test func wordKeysCutPasteAndUndo() throws {
    desktop.show(Prompt.input("Name"))
    try desktop.type("one two three")
    try desktop.key(.left, [.control, .shift])
    #expect(try desktop.readyWindow().clipboards[.primary] == "three")
    try desktop.shortcut("x")
    try desktop.key(.home)
    try desktop.shortcut("v")
    #expect(try text() == "threeone two ")
    try desktop.key(.delete, .control)
    #expect(try text() == "three two ")
    for _ in 0..<3 { try desktop.shortcut("z") }
    #expect(try text() == "one two three")
    try desktop.shortcut("z", [.control, .shift])
    #expect(try text() == "one two ")
  }

  @Test func thePointerSelectsAWordAndDragsARange() throws {
    desktop.show(Prompt.input("Name", value: "alpha beta"))
    let frame = try desktop.panelControl("text").frame
    let (start, end) = (Point(x: frame.x + 4, y: frame.center.y), frame.center)
    let word = start.offsetBy(x: 60)
    try desktop.send([.pointerDown(PointerPress(at: word, clickCount: 2)), .pointerUp(word)])
    try desktop.type("b")
    #expect(try text() == "alpha b")
    try desktop.send([.pointerDown(PointerPress(at: start)), .pointerMoved(end), .pointerUp(end)])
    try desktop.send([.pointerDown(PointerPress(at: end, button: .middle))])
    #expect(try text() == "alpha balpha b")
  }

  @Test func arrowsMoveOnTheScreenInRightToLeftText() throws {
    desktop.show(Prompt.input("Name", value: "אבג"))
    try desktop.key(.home)
    try desktop.key(.left)
    try desktop.key(.delete)
    #expect(try text() == "אג")
  }

  @Test func returnWaitsForAPasteThatIsOnItsWay() throws {
    let outcomes = desktop.show(Prompt.input("Name", isRequired: true))
    try desktop.readyWindow().clipboards[.standard] = "pasted\n"
    try desktop.send([
      .key(KeyPress(.character("v"), modifiers: .control)), .key(KeyPress(.return)),
    ])
    #expect(outcomes.responses == ["pasted"])
  }

  @Test func returnIsDroppedIfNoPasteArrives() throws {
    let outcomes = desktop.show(Prompt.input("Name", value: "kept"))
    try desktop.shortcut("v")
    try desktop.key(.return)
    try desktop.send([.pasted("")])
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses == ["kept"])
  }

  @Test func aLongTextIsEditedAtBothEnds() throws {
    let long = String(repeating: "word ", count: 4000)
    let outcomes = desktop.show(Prompt.input("Name", value: long))
    for key in [KeyPress.Key.end, .left, .backspace, .home, .right, .delete] {
      try desktop.key(key)
      _ = try desktop.picture()
    }
    try desktop.key(.return)
    #expect(outcomes.responses == ["wrd " + long.dropFirst(5).dropLast(2) + " "])
  }

  @Test func anIdleFieldNeedsNoTimer() throws {
    desktop.show(Prompt.input("Name"))
    try desktop.type("a")
    _ = try desktop.readyWindow().render()
    #expect(desktop.clock.isIdle)
  }

  @Test func aPasswordReachesOnlyTheAnswer() throws {
    let outcomes = desktop.show(Prompt.password("Unlock"))
    try desktop.type("hunter2")
    let hidden = try desktop.picture()
    try desktop.press("Show password")
    #expect(try desktop.picture() != hidden)
    for letter in "acx" { try desktop.shortcut(letter) }
    #expect(try desktop.readyWindow().clipboards.isEmpty)
    #expect(desktop.top?.isSensitive == true && !"\(desktop.top as Any)".contains("hunter"))
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.string) == ["hunter2"])
  }

  @Test func aPasswordTakesNothingWithoutTheKeyboard() throws {
    let outcomes = desktop.show(Prompt.password("Unlock"))
    let window = try desktop.readyWindow()
    window.status.hasKeyboard = false
    window.send(.input(.key(KeyPress(.character("x"), text: "x"))))
    window.status.hasKeyboard = true
    window.send(.statusChanged)
    try desktop.type("y")
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.string) == ["y"])
  }
}
