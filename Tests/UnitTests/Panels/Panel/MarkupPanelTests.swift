import Testing
import XAlertTestSupport

@testable import XAlertPanels

@MainActor
struct MarkupPanelTests {
  static let address = "https://example.org/notes"
  /// The middle of the only line of a panel with no title and no icon.
  static let link = Point(x: 200, y: 34)

  func show(_ markup: String, title: String = "", settings: AlertSettings = AlertSettings())
    -> FakeDesktop
  {
    let desktop = FakeDesktop.make(settings: settings)
    var alert = Alert(title)
    alert.message = StyledText(markup: markup)
    desktop.show(alert)
    return desktop
  }

  @Test func aClickOpensALinkAndLeavesTheAlertUp() throws {
    let desktop = show("<a href='\(Self.address)'>the notes</a>")
    try desktop.click(at: Self.link)
    #expect(try desktop.readyWindow().openedLinks == [Self.address])
  }

  @Test func nothingElseOpensIt() throws {
    let desktop = show("<a href='\(Self.address)'>the notes</a>")
    let (on, beside) = (Self.link, Point(x: 40, y: 34))
    try desktop.click(at: beside)
    try desktop.send([.pointerMoved(on)])
    try desktop.send([.pointerDown(PointerPress(at: on)), .pointerUp(beside)])
    try desktop.send([.pointerDown(PointerPress(at: beside)), .pointerUp(on)])
    try desktop.send([.pointerDown(PointerPress(at: on)), .pointerCancelled, .pointerUp(on)])
    try desktop.send([.pointerDown(PointerPress(at: on, button: .secondary)), .pointerUp(on)])
    try desktop.send([.pointerDown(PointerPress(at: on, clickCount: 2)), .pointerUp(on)])
    #expect(try desktop.readyWindow().openedLinks.isEmpty)
  }

  @Test func aClickUnderTheGuardOpensNothing() throws {
    let desktop = show(
      "<a href='\(Self.address)'>the notes</a>", settings: AlertSettings(isAnimated: false))
    desktop.clock.advance(by: .milliseconds(50))
    let window = try #require(desktop.display.stack.first)
    window.send(.input(.pointerDown(PointerPress(at: Self.link))))
    window.send(.input(.pointerUp(Self.link)))
    #expect(window.openedLinks.isEmpty)
  }

  @Test func linksFollowTheTextAsItScrolls() throws {
    let desktop = show((0..<200).map { "<a href='mailto:\($0)'>line</a>" }.joined(separator: "\n"))
    try desktop.click(at: Point(x: 30, y: 34))
    try desktop.key(.end)
    try desktop.click(at: Point(x: 30, y: desktop.panelControl("message-text").frame.maxY - 10))
    #expect(try desktop.readyWindow().openedLinks == ["mailto:0", "mailto:199"])
  }

  @Test(arguments: [Theme.light, .dark, .contrast]) func everyColourIsReadable(theme: Theme) {
    var random = SeededRandom(seed: 8)
    for _ in 0..<300 {
      let color = Color(hex: UInt32(random.below(1 << 24)))
      let shown = color.readable(in: theme)
      #expect(shown.contrast(with: theme.panel) >= 4.5)
      if color.contrast(with: theme.panel) >= 4.5 { #expect(shown == color) }
    }
    #expect(Color.black.readable(in: .dark) == Theme.dark.text)
  }

  @Test(arguments: ["light", "dark"]) func picture(theme: String) throws {
    let markup = """
      <big>Version 2</big> <small>(beta)</small>
      <b>Bold</b>, <i>italic</i>, <u>underlined</u>, <s>struck</s> and <code>code</code>.
      <span color="red">Red</span>, <span color="yellow">yellow</span>, \
      <span color="navy">navy</span> and <span color="black">black</span>.
      Read <a href="\(Self.address)">the notes</a> & go.
      """
    let settings = AlertSettings(theme: theme == "dark" ? .dark : .light)
    try show(markup, title: "Update", settings: settings).picture()
      .assertMatches("markup-\(theme)", tolerance: 8)
  }
}
