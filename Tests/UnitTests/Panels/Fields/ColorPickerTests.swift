import Testing
import XAlertPanels
import XAlertTestSupport

@MainActor
struct ColorPickerTests {
  let desktop = FakeDesktop.make()
  let red = Color(hex: 0xFF0000)

  private var text: String? { get throws { try desktop.panelControl("color").value } }

  @Test func aColourSurvivesTheKnobsModel() throws {
    for hex: UInt32 in stride(from: 0, through: 0xFFFFFF, by: 2039) {
      let color = Color(hex: hex)
      try #require(HSVColor(color).color.hexText() == color.hexText())
      try #require(Color(color.hexText()) == color)
    }
  }

  @Test(arguments: [
    ("#1A2b3C", "#1a2b3c"), ("010203", "#010203"), ("#f80", "#ff8800"), ("Teal", "#008080"),
    ("rgb(1, 2, 3)", "#010203"), ("#102030ff", "#102030"),
  ])
  func whatIsTypedComesOutExactly(typed: String, hex: String) throws {
    let outcomes = desktop.show(Prompt.color("Colour"))
    try desktop.type(typed)
    for _ in 0..<3 { try desktop.key(.tab, .shift) }
    try desktop.key(.return)
    #expect(outcomes.responses.map { $0.hexText() } == [hex])
  }

  @Test(arguments: [
    ("#12345", "Enter a colour, such as #2563eb"), ("#10203080", "The colour must be opaque"),
  ])
  func aWrongColourGetsAMessage(typed: String, message: String) throws {
    let outcomes = desktop.showForm(.color("color"))
    try desktop.fill(typed)
    try desktop.press("OK")
    #expect(try desktop.panelControl("color").error == message && outcomes.all.isEmpty)
  }

  @Test func theKeysWorkEveryPart() throws {
    desktop.show(Prompt.color("Colour", value: red, hasAlpha: true))
    let steps: [(KeyPress.Key, KeyModifiers, String)] = [
      (.home, [], "#ffffffff"), (.end, [], "#ff0000ff"), (.tab, [], "#ff0000ff"),
      (.right, [], "#ff0400ff"), (.right, .shift, "#ff2f00ff"), (.tab, [], "#ff2f00ff"),
      (.home, [], "#ff2f0000"), (.tab, [], "#ff2f0000"), (.down, [], "#dc2626ff"),
      (.end, [], "#000000ff"),
    ]
    for (key, modifiers, hex) in steps {
      try desktop.key(key, modifiers)
      #expect(try text == hex)
    }
  }

  @Test func aDragThroughBlackKeepsTheHue() throws {
    desktop.show(Prompt.color("Colour", value: Color(hex: 0x00FF00)))
    let square = try desktop.panelControl("color-shade").frame
    try desktop.send([
      .pointerDown(PointerPress(at: square.center)), .pointerMoved(Point(x: -50, y: 900)),
    ])
    #expect(try text == "#000000")
    try desktop.send([.pointerMoved(Point(x: 900, y: -50)), .pointerUp(.zero)])
    try desktop.send([.pointerMoved(square.center)])
    #expect(try text == "#00ff00")
  }

  @Test(arguments: [1, 1.5, 2]) func aClickGivesTheColourThatWasUnderIt(scale: Double) throws {
    let desktop = FakeDesktop.make(
      size: Size(width: 1600, height: 1400), settings: AlertSettings(scale: scale))
    let outcomes = desktop.show(Prompt.color("Colour", value: Color(hex: 0x00A0FF)))
    let point = try desktop.panelControl("color-shade").frame.center
    let seen = try desktop.picture().color(at: Point(x: point.x * scale, y: point.y * scale))
    try desktop.click(at: point)
    try desktop.press("OK")
    #expect(outcomes.responses.first?.isClose(to: seen) == true)
  }

  @Test func aScriptWorksEveryPart() throws {
    let palette = [red, Color(hex: 0x0000FF)]
    desktop.show(Prompt.color("Colour", hasAlpha: true, palette: palette))
    try desktop.pick("blue")
    try desktop.fill("120", in: "Hue")
    try desktop.fill("100,20", in: "Shade")
    try desktop.fill("40", in: "Opacity")
    #expect(try text == "#00330066")
    #expect(throws: TestFailure.self) { try desktop.fill("361", in: "Hue") }
    #expect(throws: TestFailure.self) { try desktop.pick("green") }
  }

  @Test func tabGoesThroughThePopupAndThenClosesIt() throws {
    let outcomes = desktop.showForm(.color("color", value: red))
    try desktop.key(.space)
    for key: KeyPress.Key in [.tab, .tab, .right, .tab] { try desktop.key(key) }
    #expect(desktop.top?.controls.contains { $0.id == "color-hue" } == false)
    try desktop.key(.return)
    #expect(outcomes.responses.first?.fields["color"]?.color == Color(hex: 0xFB923C))
  }
}
