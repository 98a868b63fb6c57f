import Testing
import XAlertTestSupport

/// Panels in windows that were given a size, and on screens that are too small for them.
@MainActor
struct ResizingTests {
  nonisolated private static let small = [
    (240, 160), (320, 120), (160, 200), (500, 100), (170, 96),
  ]

  private func size(_ pair: (Int, Int)) -> Size {
    Size(width: Double(pair.0), height: Double(pair.1))
  }

  private func resize(_ desktop: FakeDesktop, to size: Size?) throws {
    let window = try desktop.readyWindow()
    window.screen.windowSize = size
    window.send(.screenChanged)
    desktop.settle()
  }

  private func crowded(buttons count: Int) -> Alert {
    var alert = Alert(
      "Deploy", message: String(repeating: "Read this first. ", count: 40), icon: .warning,
      buttons: (1...count).map { AlertButton("Go \($0)") })
    alert.fields = [
      .text("name", label: "Name"), .checkbox("fast", label: "Fast"), .text("note", label: "Note"),
    ]
    (alert.details, alert.checkbox) = ("log", "Remember")
    return alert
  }

  private func showCrowded(buttons: Int, in size: Size, isWindow: Bool) throws -> (
    FakeDesktop, Outcomes<AlertAnswer>
  ) {
    let desktop = isWindow ? FakeDesktop.make() : FakeDesktop.make(size: size)
    let outcomes = desktop.show(crowded(buttons: buttons))
    if isWindow { try resize(desktop, to: size) }
    return (desktop, outcomes)
  }

  @Test func aListAndATextViewTakeTheRoomAndGiveItBack() throws {
    let fields: [AlertField] = [
      .list("it", AlertList((1...90).map(String.init))), .list("it", AlertList(["one"])),
      .lines("it"),
    ]
    for field in fields {
      let desktop = FakeDesktop.make()
      desktop.showForm(field)
      let before = try desktop.panelControl("it").frame
      try resize(desktop, to: Size(width: 1200, height: 780))
      let (grown, ok) = (try desktop.panelControl("it").frame, try desktop.panelControl("OK").frame)
      #expect(grown.width == 1152 && grown.height > 560 && ok.maxY == 756 && ok.width < 400)
      try resize(desktop, to: nil)
      #expect(try desktop.panelControl("it").frame == before)
    }
  }

  @Test func aPlainQuestionStaysTogetherInTheMiddle() throws {
    let desktop = FakeDesktop.make()
    desktop.show(Alert("Go?", buttons: [.cancel(), .ok()]))
    try resize(desktop, to: Size(width: 1200, height: 780))
    let (cancel, ok) = (try desktop.panelControl("Cancel"), try desktop.panelControl("OK"))
    #expect(cancel.frame.x == 400 && ok.frame.maxX == 800 && (390..<420).contains(ok.frame.y))
    #expect(try desktop.readyWindow().drawing?.size == Size(width: 1200, height: 780))
  }

  @Test(arguments: small.indices, [(2, true), (2, false), (12, true), (12, false)])
  func tabBringsEveryControlIntoView(index: Int, kind: (buttons: Int, isWindow: Bool)) throws {
    let (desktop, _) = try showCrowded(
      buttons: kind.buttons, in: size(Self.small[index]), isWindow: kind.isWindow)
    let panel = Rect(size: try #require(desktop.readyWindow().drawing).size)
    var visited: Set<String> = []
    for _ in 0..<kind.buttons + 5 {
      try desktop.key(.tab)
      let controls = try #require(desktop.top).controls
      let focused = try #require(controls.first { $0.isFocused })
      visited.insert(focused.label)
      #expect(focused.frame.y >= 0 && focused.frame.maxY <= panel.maxY, "\(focused.label)")
      #expect(focused.frame.x >= 0 && focused.frame.maxX <= panel.maxX, "\(focused.label)")
      if focused.role != .button {
        #expect(
          !controls.contains { $0.role == .button && $0.frame.contains(focused.frame.center) })
      }
    }
    #expect(visited.count == kind.buttons + 5)
  }

  @Test(arguments: small.indices, [(2, true), (2, false), (12, true), (12, false)])
  func theWheelBringsEveryControlUnderThePointer(index: Int, kind: (buttons: Int, isWindow: Bool))
    throws
  {
    let (desktop, outcomes) = try showCrowded(
      buttons: kind.buttons, in: size(Self.small[index]), isWindow: kind.isWindow)
    let panel = Rect(size: try #require(desktop.readyWindow().drawing).size)
    func scrollAndClick(_ name: String, until isDone: () throws -> Bool) throws {
      for _ in 0..<200 where try !isDone() {
        let spot = try desktop.panelControl(name).frame.origin.offsetBy(x: 8, y: 8)
        let others = try #require(desktop.top).controls.filter {
          $0.role == .button && $0.label != name
        }
        if panel.contains(spot), !others.contains(where: { $0.frame.contains(spot) }) {
          try desktop.click(at: spot)
        }
        if try !isDone() { try desktop.send([.scroll(at: Point(x: 1, y: 1), steps: 0.5)]) }
      }
    }
    for name in ["Fast", "Remember"] {
      let before = try desktop.panelControl(name).value
      try scrollAndClick(name) { try desktop.panelControl(name).value != before }
    }
    try scrollAndClick("Go \(kind.buttons)") { !outcomes.all.isEmpty }
    let answer = try #require(outcomes.all.first?.response)
    #expect(answer.index == kind.buttons - 1 && answer.isChecked == true)
    #expect(answer.fields["fast"]?.isChecked == true)
  }

  @Test(arguments: [(1280, 50), (100, 800), (1, 1)])
  func aSliverOfAWindowShowsAWholePanel(width: Int, height: Int) throws {
    let desktop = FakeDesktop.make()
    desktop.showForm(.lines("it"))
    try resize(desktop, to: size((width, height)))
    try desktop.key(.tab)
    let panel = try #require(desktop.readyWindow().drawing).size
    let button = try #require(desktop.top?.controls.first { $0.isFocused }).frame
    #expect(panel.width >= 160 && panel.height >= 96)
    #expect(button.y >= 0 && button.maxY <= panel.height)
    let field = try desktop.panelControl("it").frame
    #expect(field.maxX <= panel.width - 24 && (field.height < 100 || field.maxY < button.y))
  }

  @Test func theCursorOfAListStaysInViewInATinyWindow() throws {
    let desktop = FakeDesktop.make()
    desktop.show(Prompt.chooseSeveral("Pick", from: (1...30).map(String.init)))
    try resize(desktop, to: Size(width: 240, height: 160))
    for _ in 0..<5 { try desktop.key(.down) }
    try desktop.picture().assertMatches("tiny-list", tolerance: 8)
  }
}
