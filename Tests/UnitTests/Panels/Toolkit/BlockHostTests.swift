import Testing
import XAlertTestSupport

@testable import XAlertPanels

@MainActor
struct BlockHostTests {
  /// A block that notes when it is drawn and what it is given.
  final class Spy: Block {
    var events: [AlertEvent] = []
    var onDraw = {}

    override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
      BlockHeight(70)
    }
    override func draw(with pen: Pen) { onDraw() }
    override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
      events.append(event)
      return .ignored
    }
  }

  let desktop = FakeDesktop.make()
  let spy = Spy()

  /// Opens the spy from the part with this id.
  func open(from id: String) throws -> (BlockHost, Outcomes<AlertAnswer>) {
    let panel = try Panel(PanelUpdateTests.form(.text("a"), .text("b"), .text("c")))
    let outcomes = desktop.show(panel)
    desktop.settle()
    let host = try #require(Mirror(reflecting: panel).descendant("host") as? BlockHost)
    host.openPopup(spy, from: try #require(host.parts.first { $0.control?.id == id }))
    return (host, outcomes)
  }

  @Test func aPopupIsDrawnAndTakesInputFirst() throws {
    let (_, outcomes) = try open(from: "a")
    var isDrawn = false
    spy.onDraw = { isDrawn = true }
    let covered = try desktop.panelControl("b").frame.center
    try desktop.click(at: covered)
    try desktop.type("x")
    try desktop.key(.return)
    _ = try desktop.picture()
    #expect(isDrawn && outcomes.all.isEmpty)
    #expect(spy.events.contains(.pointerUp(covered)) && spy.events.last == .key(KeyPress(.return)))
    #expect(try desktop.panelControl("a").isFocused && desktop.panelControl("a").value == "")
  }

  @Test(arguments: [false, true])
  func closingAPopupAnswersNothing(byClick: Bool) throws {
    let (host, outcomes) = try open(from: "a")
    if byClick {
      let ok = try desktop.panelControl("OK").frame.center
      try desktop.click(at: ok)
      try desktop.send([.pointerDown(PointerPress(at: ok, clickCount: 2)), .pointerUp(ok)])
    } else {
      try desktop.key(.escape)
    }
    #expect(host.popup == nil && outcomes.all.isEmpty)
    try desktop.key(.escape)
    #expect(outcomes.responses.first?.role == .cancel)
  }

  @Test func aPopupWithNoRoomBelowGoesAbove() throws {
    let (host, _) = try open(from: "button-1")
    let frame = try #require(host.popup).frame
    #expect(try frame.y >= 0 && frame.maxY <= desktop.panelControl("OK").frame.y)
  }

  @Test(arguments: [("Hello", [10.0, 120]), ("שלום", [230, 120])])
  func aRowStartsAtTheLeadingEdge(text: String, lefts: [Double]) throws {
    let space = try #require(open(from: "a").0.env).space
    let blocks = [Spy(), Spy()]
    Row(cells: 3, gap: 10).place(
      blocks, in: Rect(x: 10, y: 5, width: 320, height: 40),
      BlockEnvironment(space, text: text, showsMnemonics: false))
    #expect(blocks.map(\.frame) == lefts.map { Rect(x: $0, y: 5, width: 100, height: 40) })
  }

  @Test func buttonRulesFollowFromValuesAndTime() {
    var alert = Alert("", buttons: [.cancel(), .ok(), AlertButton("Later")])
    (alert.delay, alert.timeoutButton) = (.seconds(2), "OK")
    var rules = ButtonRules(alert: alert, missing: "Name?")
    func enabled() -> [Bool] { (0..<3).map { rules.state(of: $0).isEnabled } }
    #expect(enabled() == [true, false, false])
    rules.timeOnScreen = .seconds(2)
    #expect(enabled() == [true, false, true] && rules.state(of: 1).reason == "Name?")
    #expect(rules.timeoutButton == nil)
    rules.missing = nil
    #expect(enabled() == [true, true, true] && rules.timeoutButton == 1)
  }
}
