import Testing
import XAlertTestSupport

@MainActor
struct CalendarTests {
  let desktop = FakeDesktop.make()
  let leapDay = AlertDate("2024-02-29")

  private var text: String? { get throws { try desktop.panelControl("date").value } }

  private func place(of day: String) throws -> Point {
    let days = try desktop.panelControl("date-calendar").children
    return try #require(days.first { $0.label == day }).frame.center
  }

  @Test(arguments: [
    (KeyPress(.right), "2024-03-01"), (KeyPress(.left), "2024-02-28"),
    (KeyPress(.up), "2024-02-22"), (KeyPress(.down), "2024-03-07"),
    (KeyPress(.home), "2024-02-01"), (KeyPress(.pageDown), "2024-03-29"),
    (KeyPress(.pageUp, modifiers: .shift), "2023-02-28"),
  ])
  func aKeyMovesTheDayAndReturnAnswers(press: KeyPress, day: String) throws {
    let outcomes = desktop.show(Prompt.date("When?", value: leapDay))
    try desktop.send([.key(press)])
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.description) == [day])
  }

  @Test func nothingMovesPastALimit() throws {
    desktop.show(Prompt.date("When?", min: AlertDate("2024-02-10"), max: leapDay))
    #expect(try text == "2024-02-29" && !desktop.panelControl("Next month").isEnabled)
    try desktop.click(at: place(of: "2024-03-01"))
    try desktop.key(.right)
    #expect(try text == "2024-02-29")
    try desktop.key(.pageUp)
    #expect(try text == "2024-02-10")
  }

  @Test(arguments: [("0001-01-01", KeyPress.Key.pageUp), ("9999-12-31", .down)])
  func theCalendarHasEnds(day: String, key: KeyPress.Key) throws {
    desktop.show(Prompt.date("When?", value: AlertDate(day)))
    try desktop.key(key)
    let days = try desktop.panelControl("date-calendar").children.map(\.label)
    #expect(try text == day && [days.first, days.last].contains(day))
  }

  @Test func aWrongDateHoldsTheAnswerBackAndGetsTheFocus() throws {
    let outcomes = desktop.show(Prompt.date("When?", value: leapDay, max: leapDay))
    try desktop.type("2024-03-01")
    try desktop.key(.tab, .shift)
    try desktop.key(.return)
    #expect(try desktop.panelControl("date").error == "Not after 2024-02-29")
    #expect(try desktop.panelControl("date").isFocused)
    try desktop.key(.backspace)
    try desktop.key(.return)
    #expect(try desktop.panelControl("date").error == "Enter a date, such as 2024-02-29")
    try desktop.type("3 Jan 2023")
    #expect(try desktop.panelControl("date-calendar").label == "January 2023")
    try desktop.key(.return)
    #expect(outcomes.responses.map(\.description) == ["2023-01-03"])
  }

  @Test func aDoubleClickAnswersWithTheFirstDayThoughTheMonthTurns() throws {
    let outcomes = desktop.show(Prompt.date("When?", value: leapDay))
    try desktop.click(at: desktop.panelControl("Next year").frame.center)
    let point = try place(of: "2025-03-04")
    try desktop.click(at: point)
    try desktop.send([.pointerDown(PointerPress(at: point, clickCount: 2)), .pointerUp(point)])
    #expect(outcomes.responses.map(\.description) == ["2025-03-04"])
  }

  @Test func rightToLeftMirrorsTheDaysAndTheKeys() throws {
    desktop.show(Prompt.date("מתי?", value: leapDay))
    #expect(try place(of: "2024-02-06").x < place(of: "2024-02-05").x)
    try desktop.key(.left)
    #expect(try text == "2024-03-01")
  }

  @Test func thePopupStretchesAShortPanelAndEscapeUndoesIt() throws {
    let outcomes = desktop.showForm(.date("date", value: leapDay))
    let closed = try desktop.picture()
    try desktop.key(.space)
    let grid = try desktop.panelControl("date-calendar").frame
    #expect(try grid.y > desktop.panelControl("date").frame.maxY)
    desktop.clock.advance(by: .seconds(1))
    #expect(try desktop.picture().color(at: Point(x: grid.x, y: grid.maxY)).alpha == 1)
    try desktop.key(.down)
    #expect(try text == "2024-03-07")
    try desktop.key(.escape)
    desktop.clock.advance(by: .seconds(1))
    #expect(try outcomes.all.isEmpty && desktop.picture() == closed)
  }

  @Test func thePopupClosesOnAClickOnReturnAndOnTyping() throws {
    let outcomes = desktop.showForm(.date("date", value: leapDay), .date("empty"))
    let box = try desktop.panelControl("date").frame
    try desktop.click(at: Point(x: box.maxX - 20, y: box.center.y))
    try desktop.click(at: place(of: "2024-02-05"))
    try desktop.key(.down, .alt)
    try desktop.key(.right)
    try desktop.key(.return)
    try desktop.key(.up)
    #expect(try text == "2024-02-07" && outcomes.all.isEmpty)
    try desktop.key(.space)
    try desktop.type("20240101")
    try desktop.key(.return)
    #expect(outcomes.responses.first?.fields == ["date": .text("2024-01-01")])
  }

  @Test func thePopupStaysInAPanelThatCannotGrow() throws {
    let small = FakeDesktop.make(size: Size(width: 320, height: 320))
    small.showForm(.date("date", value: leapDay))
    try small.key(.space)
    let grid = try small.panelControl("date-calendar").frame
    #expect(grid.x > 0 && grid.y > 0 && grid.maxX < 256 && grid.maxY < 256)
  }

  @Test func anUpdateKeepsTheChosenDayAndJudgesItAgain() throws {
    var alert = Alert("When?")
    alert.fields = [.date("date", value: leapDay, isInline: true)]
    let handle = desktop.presenter.enqueue(alert)
    try desktop.key(.right)
    alert.fields = [.date("date", value: AlertDate("2020-01-01"), max: leapDay, isInline: true)]
    #expect(handle.update(alert))
    desktop.clock.advance(by: .seconds(2))
    try desktop.key(.return)
    #expect(try text == "2024-03-01")
    #expect(try desktop.panelControl("date").error == "Not after 2024-02-29")
  }
}
