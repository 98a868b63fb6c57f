import Testing
import XAlertTestSupport

@testable import XAlertPanels

/// What the user has made survives a new alert value.
@MainActor
struct PanelUpdateTests {
  let desktop = FakeDesktop.make()

  static func form(_ fields: AlertField..., title: String = "Form") -> Alert {
    var alert = Alert(title, buttons: [.cancel(), .ok()])
    alert.fields = fields
    return alert
  }

  static func log(_ lines: Int, followsEnd: Bool = false) -> Alert {
    var alert = form()
    alert.details = (1...lines).map { "line \($0)" }.joined(separator: "\n")
    (alert.foldsDetails, alert.followsEnd) = (false, followsEnd)
    return alert
  }

  func show(_ alert: Alert) throws -> (Panel<AlertAnswer>, Outcomes<AlertAnswer>) {
    let panel = try Panel(alert)
    defer { desktop.settle() }
    return (panel, desktop.show(panel))
  }

  func update(_ panel: Panel<AlertAnswer>, _ alert: Alert) throws {
    try panel.update(to: alert)
    desktop.settle()
  }

  /// How far each of the texts has scrolled, which no control tells.
  func tops(_ panel: Panel<AlertAnswer>) -> [TextAnchor] {
    let blocks = Mirror(reflecting: panel).descendant("blocks") as? PanelBlocks
    let texts = (blocks?.column.children ?? []).compactMap {
      ($0 as? DetailsBlock)?.content ?? $0 as? TextBlock
    }
    return texts.map(\.top)
  }

  @Test func textCaretSelectionAndFocusSurvive() throws {
    let (panel, _) = try show(Self.form(.text("a"), .text("b")))
    try desktop.key(.tab)
    try desktop.type("abcd")
    try desktop.key(.left)
    try desktop.key(.left, .shift)
    try update(
      panel, Self.form(.text("b", label: "B", value: "x"), .text("a", value: "y"), title: "New"))
    #expect(desktop.top?.title == "New")
    try desktop.type("-")
    #expect(try desktop.panelControl("B").value == "ab-d")
    #expect(try desktop.panelControl("a").value == "y")
  }

  @Test func ticksFollowTheirRows() throws {
    func form(_ items: [String]) -> Alert {
      var alert = Self.form(.list("l", AlertList(items, style: .check)), .checkbox("c", label: "C"))
      alert.checkbox = "Again"
      return alert
    }
    let (panel, outcomes) = try show(form(["a", "b", "c"]))
    try desktop.pick("a", "c")
    try desktop.press("C")
    try desktop.press("Again")
    try update(panel, form(["c", "new", "b"]))
    try desktop.press("OK")
    let answer = try #require(outcomes.responses.first)
    #expect(answer.fields["l"]?.selection?.items == ["c"])
    #expect(answer.fields["c"]?.isChecked == true && answer.isChecked == true)
  }

  @Test func aDragGoesOn() throws {
    let (panel, _) = try show(Self.form(.slider("s", AlertSlider())))
    let track = try desktop.panelControl("s").frame
    try desktop.send([.pointerDown(PointerPress(at: track.center))])
    try update(panel, Self.form(.slider("s", AlertSlider(in: 0...200))))
    try desktop.send([.pointerMoved(track.center.offsetBy(x: 400))])
    #expect(try desktop.panelControl("s").value == "200")
  }

  @Test func aClickOnAButtonThatHasGoneAnswersNothing() throws {
    let (panel, outcomes) = try show(Self.form())
    let point = try desktop.panelControl("OK").frame.center
    try desktop.send([.pointerDown(PointerPress(at: point))])
    try update(panel, Alert("Form", buttons: [.cancel(), AlertButton("Erase")]))
    try desktop.send([.pointerUp(point)])
    #expect(outcomes.all.isEmpty)
    #expect(try desktop.panelControl("Erase").isFocused)
  }

  @Test(arguments: [false, true])
  func aDraggedTextStaysWhereItIsAsLinesArrive(followsEnd: Bool) throws {
    let (panel, _) = try show(Self.log(300, followsEnd: followsEnd))
    let start = tops(panel)
    let bar = Point(x: try desktop.panelControl("OK").frame.maxX - 8, y: 250)
    try desktop.send([.pointerDown(PointerPress(at: bar)), .pointerUp(bar)])
    let dragged = tops(panel)
    #expect(dragged != start)
    try update(panel, Self.log(600, followsEnd: followsEnd))
    #expect(tops(panel) == dragged)

    try desktop.key(.end)
    let end = tops(panel)
    try update(panel, Self.log(900, followsEnd: followsEnd))
    #expect((tops(panel) != end) == followsEnd)
  }

  @Test func aListKeepsItsScroll() throws {
    func form(_ count: Int) -> Alert {
      Self.form(.list("l", AlertList((0..<count).map { String($0) })))
    }
    let (panel, _) = try show(form(50))
    let first = try desktop.panelControl("l").frame.origin.offsetBy(x: 50, y: 10)
    try desktop.send([.scroll(at: first, steps: 5)])
    try update(panel, form(90))
    try desktop.click(at: first)
    #expect(try desktop.panelControl("l").value == "15")
  }

  @Test func aFieldOfAnotherTypeStartsAfreshAndABadAlertIsRefused() throws {
    let (panel, _) = try show(Self.form(.password("a")))
    try desktop.type("hunter2")
    #expect(throws: AlertError.self) { try panel.update(to: Self.form(.text("a"), .text("a"))) }
    try update(panel, Self.form(.text("a")))
    #expect(try desktop.panelControl("a").value == "")
  }

  @Test func anEnqueuedToastIsAToast() throws {
    desktop.show(Toast("Saved"))
    let request = try desktop.readyWindow().request
    #expect(request.mode == .toast && request.options.level == .statusBar)
    #expect(request.options.timeout == .seconds(5))
  }
}
