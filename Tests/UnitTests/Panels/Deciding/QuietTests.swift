import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct QuietTests {
  let desktop = FakeDesktop.make()
  let words = ["confirm", "Restart?", "Updates are ready.", "--mode", "quiet"]

  var modes: [AlertSettings.Mode] { desktop.presenter.listings.map(\.notice.mode) }

  @Test func aCardTakesNoKeyboardAndNoTurn() throws {
    try desktop.start(words)
    let card = try desktop.readyWindow()
    #expect(!card.status.hasKeyboard && desktop.top?.text == "Updates are ready.")
    let other = try desktop.start("confirm", "Sync?")
    #expect(modes == [.overlay, .quiet])
    try desktop.press("OK")
    #expect(other.exit?.status == 0 && modes == [.quiet])
  }

  @Test func nothingAcceptsFromTheCard() throws {
    let ending = try desktop.start(
      words + ["--timeout", "9", "--on-timeout", "OK", "--key", "y=OK"])
    #expect(throws: TestFailure.self) { try desktop.press("OK") }
    try desktop.send([
      .key(KeyPress(.return)), .key(KeyPress(typing: "y")), .activate(control: "button-1"),
    ])
    #expect(ending.exit == nil)
    desktop.clock.advance(by: .seconds(10))
    #expect(ending.exit?.status == 5)
  }

  @Test(arguments: [false, true])
  func itOpensIntoAGuardedPanel(byClick: Bool) throws {
    let ending = try desktop.start(words + ["--delay", "4"])
    desktop.clock.advance(by: .seconds(5))
    if byClick {
      let (card, corner) = (try desktop.readyWindow(), Point(x: 4, y: 4))
      card.send(.input(.pointerDown(PointerPress(at: corner))))
      card.send(.input(.pointerUp(corner)))
    } else {
      try desktop.presenter.perform(.open, on: 1, isTrusted: false)
    }
    desktop.clock.advance(by: .milliseconds(50))
    #expect(modes == [.overlay] && desktop.display.stack.count == 1)
    desktop.display.stack.first?.send(.input(.key(KeyPress(.escape))))
    #expect(try !desktop.panelControl("OK").isEnabled && ending.exit == nil)
    desktop.clock.advance(by: .seconds(5))
    try desktop.key(.return)
    #expect(ending.exit?.status == 0)
  }

  @Test func theCardFollowsUpdatesAndLimits() throws {
    let ending = try desktop.start(words + ["--max-wait", "30"])
    try desktop.update { $0.title = "Restart now?" }
    desktop.settle()
    #expect(desktop.top?.title == "Restart now?")
    desktop.clock.advance(by: .seconds(31))
    #expect(ending.exit?.status == 5)
  }

  @Test func closingTheCardCancelsUnlessEscapeIsOff() throws {
    let close = AlertEvent.pointerDown(PointerPress(at: Point(x: 4, y: 4), button: .secondary))
    let ending = try desktop.start(words)
    try desktop.send([close])
    try desktop.start(words + ["--no-escape"])
    try desktop.send([close])
    #expect(ending.exit?.status == 1 && modes == [.overlay])
  }

  @Test func aTerminalAsksAsUsual() {
    let terminal = FakeTerminal()
    terminal.open(
      Alert("Sync?", buttons: [.cancel(), .ok()]),
      options: AlertOptions(settings: AlertSettings(mode: .quiet)))
    terminal.type("\r")
    #expect(terminal.outcome?.response?.isAccepted == true)
  }
}
