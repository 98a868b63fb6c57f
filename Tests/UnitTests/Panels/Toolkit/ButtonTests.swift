import Testing
import XAlertTestSupport

@MainActor
struct ButtonTests {
  let desktop = FakeDesktop.make()
  let save = Alert(
    "Save?", buttons: [AlertButton("Save"), AlertButton("Discard", role: .destructive), .cancel()])

  var frames: [Rect] { desktop.top?.controls.map(\.frame) ?? [] }

  @Test func aClickCountsOnlyIfPressedAndReleasedOnOneButton() throws {
    let outcomes = desktop.show(save)
    let (first, second) = (frames[0].center, frames[1].center)
    try desktop.send([
      .pointerDown(PointerPress(at: first)), .pointerMoved(second), .pointerUp(second),
    ])
    try desktop.send([.pointerDown(PointerPress(at: Point(x: 5, y: 5))), .pointerUp(second)])
    try desktop.send([.pointerUp(second)])
    try desktop.send([
      .pointerDown(PointerPress(at: second, button: .secondary)), .pointerUp(second),
    ])
    #expect(outcomes.all.isEmpty)
    try desktop.send([
      .pointerDown(PointerPress(at: second)), .pointerMoved(first), .pointerUp(second),
    ])
    #expect(outcomes.responses.map(\.button) == ["Discard"])
  }

  @Test(arguments: [
    ([KeyPress(.return)], "Save"), ([KeyPress(.space)], "Save"), ([KeyPress(.escape)], "Cancel"),
    ([KeyPress(.tab), KeyPress(.return)], "Discard"),
    ([KeyPress(.tab, modifiers: .shift), KeyPress(.space)], "Cancel"),
    ([KeyPress(.down), KeyPress(.down), KeyPress(.up), KeyPress(.return)], "Discard"),
    ([KeyPress(.left), KeyPress(.right), KeyPress(.return)], "Save"),
  ])
  func keys(presses: [KeyPress], label: String) throws {
    let outcomes = desktop.show(save)
    try desktop.send(presses.map(AlertEvent.key))
    #expect(outcomes.responses.map(\.button) == [label])
  }

  @Test func returnNeverPressesAnUnmarkedDestructiveButton() throws {
    let outcomes = desktop.show(Alert("Wipe?", buttons: [AlertButton("Wipe", role: .destructive)]))
    try desktop.key(.return)
    #expect(outcomes.all.isEmpty)
  }

  @Test func aPairIsAbreastOnlyWhileBothLabelsFit() throws {
    desktop.show(Alert("Go?", buttons: [.cancel(), .ok()]))
    #expect(frames.map(\.size) == [Size(width: 170, height: 40), Size(width: 170, height: 40)])
    #expect(frames[0].y == frames[1].y && frames[0].x == 24)
    try desktop.key(.escape)
    desktop.show(Alert("Go?", buttons: [.cancel(), .ok("Replace every file in this folder")]))
    #expect(frames.map(\.width) == [352, 352])
    #expect(desktop.top?.controls.last?.label == "Cancel")
  }

  @Test(arguments: [1, 2, 3, 7, 12, 32], [AlertStyle.standard, .card])
  func buttonsStayOnASmallScreen(count: Int, style: AlertStyle) throws {
    let small = FakeDesktop.make(
      size: Size(width: 640, height: 480), settings: AlertSettings(style: style))
    let text = String(repeating: "A long line of text that wraps. ", count: 300)
    let buttons = (1...count).map { AlertButton("Choice number \($0)") }
    small.show(
      Alert(String(text.prefix(400)), message: text, icon: .info, buttons: buttons),
      options: AlertOptions(timeout: .seconds(90)))
    let size = try #require(small.readyWindow().drawing?.size)
    #expect(size.width <= 560 && size.height <= 400)
    let frames = try #require(small.top).controls.filter { $0.role == .button }.map(\.frame)
    #expect(frames.count == count)
    for frame in frames {
      #expect(
        frame.x >= 24 && frame.maxX <= size.width - 23.9 && frame.y >= 24
          && frame.maxY <= size.height - 24 && frame.height >= 20)
      #expect(frames.count { $0.contains(frame.center) } == 1)
    }
  }

  @Test func theHeightFollowsTheTextUntilThatScrolls() throws {
    func height(lines: Int) throws -> Double {
      desktop.show(Alert("Log", message: (1...lines).map { "line \($0)" }.joined(separator: "\n")))
      defer { desktop.presenter.dismissAll() }
      return try #require(desktop.readyWindow().drawing?.size.height)
    }
    let one = try height(lines: 1)
    #expect(try height(lines: 4) == one + 60)
    #expect(try height(lines: 80_000) == 800 - 2 * 40)
  }

  @Test func aTimeoutPressesItsButton() {
    var alert = save
    alert.timeoutButton = "Cancel"
    let outcomes = desktop.show(alert, options: AlertOptions(timeout: .seconds(2)))
    desktop.clock.advance(by: .seconds(3))
    #expect(outcomes.responses.map(\.button) == ["Cancel"])
    #expect(outcomes.responses.map(\.trigger) == [.timeout])
  }
}
