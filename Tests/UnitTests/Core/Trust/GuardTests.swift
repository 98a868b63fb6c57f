import Testing
import XAlertTestSupport

@MainActor
struct GuardTests {
  let desktop = FakeDesktop.make()
  let outcomes = Outcomes<AlertAnswer>()

  init() {
    desktop.presenter.enqueue(PanelPictureTests.delete, completion: outcomes.record)
  }

  func button(_ label: String) throws -> Point {
    try #require(desktop.top?.controls.first { $0.label == label }).frame.center
  }

  @Test func someoneTypingElsewhereNeverAnswersOrMovesTheFocus() throws {
    let keys = [
      KeyPress(.character("a"), text: "a"), KeyPress(.space, text: " "), KeyPress(.tab),
      KeyPress(.right), KeyPress(.return), KeyPress(.escape),
    ]
    var random = SeededRandom(seed: 4)
    for _ in 0..<1000 {
      desktop.clock.advance(by: .milliseconds(30 + random.below(360)))
      desktop.inject(.key(random.pick(keys)))
    }
    desktop.settle()
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.button) == ["Cancel"])
  }

  @Test func typingThatResumesAfterAPauseRaisesTheGuardAgain() throws {
    try desktop.type("next word")
    #expect(outcomes.all.isEmpty)
  }

  @Test func aSpaceAfterAPauseInTypingIsStillTyping() throws {
    for text in ["hello", " more"] { try desktop.type(text) }
    #expect(outcomes.all.isEmpty)
    try desktop.key(.tab)
    try desktop.key(.space)
    #expect(outcomes.responses.map(\.button) == ["Delete"])
  }

  @Test func aRunOfClicksFromBeforeNeverAnswers() throws {
    let delete = try button("Delete")
    for _ in 0..<50 {
      desktop.clock.advance(by: .milliseconds(120))
      desktop.inject(.pointerDown(PointerPress(at: delete)), .pointerUp(delete))
    }
    desktop.settle()
    #expect(outcomes.all.isEmpty)
  }

  @Test func aWindowThatIsGivenTheFocusHoldsBackKeysButNotTheClick() throws {
    desktop.presenter.dismissAll()
    let answers = desktop.show(
      Probe("window"), options: AlertOptions(settings: AlertSettings(mode: .window)))
    let window = try desktop.readyWindow()
    for hasKeyboard in [false, true] {
      desktop.clock.advance(by: .seconds(1))
      window.status.hasKeyboard = hasKeyboard
      window.send(.statusChanged)
    }
    desktop.inject(.returnKey)
    #expect(desktop.presenter.listings.map(\.notice.state) == [.opening])
    desktop.inject(
      .pointerDown(PointerPress(at: Point(x: 20, y: 20))), .pointerUp(Point(x: 20, y: 20)))
    desktop.settle()
    #expect(answers.responses == ["window"])
  }

  @Test func aHeldKeyNeverAnswers() throws {
    try desktop.send([
      .key(KeyPress(.return, isRepeat: true)), .key(KeyPress(.escape, isRepeat: true)),
    ])
    #expect(outcomes.all.isEmpty)
  }

  @Test func aPressDuringTheGuardDoesNotCountWhenReleasedAfterIt() throws {
    desktop.inject(.pointerDown(PointerPress(at: try button("Delete"))))
    try desktop.send([.pointerUp(button("Delete"))])
    #expect(outcomes.all.isEmpty)
  }

  @Test func anUncoveredAlertIsGuardedAgain() throws {
    desktop.show(
      Probe("cover"),
      options: AlertOptions(level: .critical, settings: AlertSettings(isAnimated: false)))
    desktop.settle()
    for _ in 0..<2 {
      desktop.inject(.returnKey)
      desktop.clock.advance(by: .milliseconds(100))
    }
    desktop.settle()
    #expect(desktop.titles == ["Delete 3 files?"])
  }

  @Test func aPressDoesNotSurviveBeingCovered() throws {
    let delete = try button("Delete")
    try desktop.send([.pointerDown(PointerPress(at: delete))])
    desktop.presenter.enqueue(Probe("cover"), options: AlertOptions(level: .critical)).dismiss()
    try desktop.send([.pointerUp(delete)])
    #expect(outcomes.all.isEmpty)
  }

  @Test func anOverlayTakesNoKeysWithoutTheKeyboard() throws {
    let secret = Probe("secret")
    secret.isSensitive = true
    let answers = desktop.show(secret, options: AlertOptions(level: .critical))
    let window = try desktop.readyWindow()
    window.status.hasKeyboard = false
    desktop.inject(.returnKey)
    window.status.hasKeyboard = true
    desktop.settle()
    #expect(answers.all.isEmpty)
    #expect(!secret.events.contains(.returnKey))
  }
}
