import Testing
import XAlertTestSupport

/// Where text starts, and what it keeps clear of.
@MainActor
struct TextPlacementTests {
  /// The columns of `area` that hold anything but the panel's colour.
  private func ink(in area: Rect, of picture: Picture) -> [Int] {
    (Int(area.x)..<Int(area.maxX)).filter { x in
      (Int(area.y)..<Int(area.maxY)).contains {
        picture.color(at: Point(x: Double(x), y: Double($0))) != .white
      }
    }
  }

  @Test(arguments: ["هل تريد", "Go on?"], ["English.\nسطر ثان.", "سطر أول.\nEnglish.", "One\n2"])
  func everyParagraphStartsAtThePanelsEdge(title: String, message: String) throws {
    let desktop = FakeDesktop.make()
    desktop.show(Alert(title, message: message))
    let text = Rect(x: 20, y: 20, width: 360, height: try desktop.panelControl("OK").frame.y - 30)
    let columns = try ink(in: text, of: desktop.picture())
    #expect(!columns.isEmpty && columns.allSatisfy { ($0 < 200) == (title == "Go on?") })
  }

  @Test(arguments: ["هل تريد", "Go on?"])
  func anApprovalsLabelsStayInsideThePanel(title: String) throws {
    let desktop = FakeDesktop.make()
    try desktop.start("approve", title, "--", "/bin/sh")
    let (row, picture) = try (desktop.panelControl("user").frame, desktop.picture())
    let columns = ink(in: Rect(x: 4, y: row.y, width: 392, height: row.height), of: picture)
    let edge = try #require(title == "Go on?" ? columns.first : columns.last)
    #expect(abs(Double(edge) - (title == "Go on?" ? row.x : row.maxX)) <= 3)
  }

  @Test func theHintBelongsToTheButtonsAndMovesNothing() throws {
    let desktop = FakeDesktop.make()
    desktop.showForm(.text("note"), .text("name", label: "Name", isRequired: true))
    try desktop.type("a")
    let (field, button) = try (desktop.panelControl("name").frame, desktop.panelControl("OK").frame)
    let picture = try desktop.picture()
    let rows = (Int(field.maxY) + 1..<Int(button.y) - 1).map(Double.init).filter {
      !ink(in: Rect(x: field.x, y: $0, width: field.width, height: 1), of: picture).isEmpty
    }
    #expect(try #require(rows.first) - field.maxY > button.y - #require(rows.last) + 3)
    try desktop.fill("Ada", in: "name")
    #expect(try desktop.panelControl("OK").frame == button)
  }

  @Test(arguments: ["Name", "اسم"]) func theCaretStandsClearOfAPlaceholder(word: String) throws {
    let desktop = FakeDesktop.make()
    desktop.showForm(.text("name", placeholder: word)) { $0.title = word }
    let inside = try desktop.panelControl("name").frame.inset(by: 7)
    var columns = try ink(in: inside, of: desktop.picture())
    if word != "Name" { columns.reverse() }
    try #require(columns.count > 2)
    #expect(abs(columns[1] - columns[0]) > 3)
  }

  @Test func aPlaceholderInTheContrastThemeIsDimButReadable() throws {
    let desktop = FakeDesktop.make()
    var alert = Alert("Form")
    alert.fields = [.text("first"), .text("second", placeholder: "█████")]
    desktop.show(alert, options: AlertOptions(settings: AlertSettings(theme: .contrast)))
    let (frame, picture) = try (desktop.panelControl("second").frame, desktop.picture())
    let contrasts = (14..<60).map {
      picture.color(at: Point(x: frame.x + Double($0), y: frame.center.y)).contrast(with: .black)
    }
    #expect((7...10).contains(try #require(contrasts.max())))
  }
}
