import Testing
import XAlertTestSupport

/// Where the icon, the title and the buttons stand.
@MainActor
struct HeadingTests {
  private func show(_ alert: Alert, width: Double? = nil, titleBar: TitleBar = .absent) throws
    -> FakeDesktop
  {
    let desktop = FakeDesktop.make()
    desktop.show(alert, options: AlertOptions(settings: AlertSettings(mode: .window, width: width)))
    let window = try desktop.readyWindow()
    window.screen.titleBar = titleBar
    window.send(.screenChanged)
    desktop.settle()
    return desktop
  }

  @Test(arguments: ["Short.", "One\nTwo", String(repeating: "Read this first. ", count: 13)])
  func theIconAndTheTitleGoWhereTheMessageStarts(message: String) throws {
    let picture = try show(Alert("Hi", message: message, icon: .info)).picture()
    func hasInk(x: Range<Int>) -> Bool {
      (24..<48).contains { y in
        x.contains { picture.color(at: Point(x: Double($0), y: Double(y))) != .white }
      }
    }
    #expect(hasInk(x: 24..<48) == (message != "Short."))
    #expect(hasInk(x: 86..<110) == (message != "Short."))
  }

  @Test(arguments: [1, 2, 3, 12]) func aWidePanelStretchesNoButton(count: Int) throws {
    let alert = Alert("Hi", buttons: (1...count).map { AlertButton("Go \($0)") })
    let frames = try #require(show(alert, width: 800).top).controls.map(\.frame)
    #expect(frames.allSatisfy { $0.width < 200 })
    #expect(frames.map(\.maxX).max() == 776)
  }

  @Test(arguments: [TitleBar.absent, .possible, .shown])
  func onlyAShortNameIsLeftToATitleBar(bar: TitleBar) throws {
    for title in ["Name", String(repeating: "A long name ", count: 4)] {
      var form = Alert(title)
      form.fields = [.text("name")]
      let desktop = try show(form, titleBar: bar)
      let isInBar = bar == .shown && title == "Name"
      #expect(try (desktop.panelControl("name").frame.y == 24) == isInBar)
      #expect(try desktop.readyWindow().drawing?.repeatsTitle == (bar != .absent && !isInBar))
      #expect(desktop.top?.title == title)
    }
    let question = try show(Alert("Go?"), titleBar: bar)
    #expect(try question.panelControl("OK").frame.y > 50)
  }

  @Test func aTitleBarNamesTheKindOfAnAlertWithNoTitle() throws {
    let desktop = try show(Alert("", message: "Done.", icon: .error), titleBar: .shown)
    let drawing = try #require(desktop.readyWindow().drawing)
    #expect(drawing.repeatsTitle && drawing.kindName == "Error")
  }
}
