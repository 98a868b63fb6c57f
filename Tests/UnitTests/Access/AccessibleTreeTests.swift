import Synchronization
import Testing
import XAlertAccess
import XAlertTestSupport

/// What a reader finds in the tree, and the events that keep its copy right.
@MainActor
struct AccessibleTreeTests {
  let reader = Listener()
  var desktop: FakeDesktop { reader.desktop }

  static func window(_ controls: Control..., after old: AccessibleWindow? = nil) -> AccessibleWindow
  {
    AccessibleWindow(
      ReaderView(AlertSummary(title: "T", controls: controls)), number: 1, after: old)
  }

  @Test func everyFieldHasItsRoleValueAndAction() throws {
    var name = AlertField.text("name", label: "Name", value: "Ada", isRequired: true)
    name.help = "As in the passport"
    desktop.showForm(
      name, .number("age", label: "Age", value: 36, min: 0, max: 120),
      .slider("volume", label: "Volume", AlertSlider(value: 3, in: 0...11)),
      .checkbox("news", label: "News", isChecked: true),
      .dropdown("size", label: "Size", items: [AlertItem("Small", value: "s")], selected: "s"),
      .list("pets", label: "Pets", AlertList(["Cat", "Dog"]))
    ) { $0.details = "A log" }
    #expect(
      try reader.objects.map { "\($0.role.name): \($0.name) \($0.action ?? "-")" }.sorted() == [
        "check box: News toggle", "combo box: Size press", "entry: Name -", "list box: Pets -",
        "push button: Cancel click", "push button: OK click", "slider: Volume -",
        "spin button: Age -", "toggle button: Details toggle",
      ])
    let field = try reader.object("Name")
    #expect(field.description == "As in the passport" && field.text?.selection == 0..<3)
    #expect(field.states.isSuperset(of: [.focused, .required, .editable]))
    #expect(try reader.object("Age").number?.range == 0...120)
    #expect(try reader.object("Volume").number?.value == 3)
    #expect(try reader.object("News").states.contains(.checked))
    #expect(try reader.object("Size").text?.string == "Small")
    #expect(try reader.object("OK").states.contains(.isDefault))
  }

  @Test func aRoleWithNoMappingIsToldByItsFacts() {
    var control = Control(.row, label: "Colour", frame: .zero, value: "red")
    let id = Accessible.ID.application
    #expect(Accessible(id, showing: control).name == "Colour, red")
    control.editing = Control.Editing(caret: 1, length: 3)
    #expect(Accessible(id, showing: control).text == AccessibleText("red", caret: 1, anchor: 1))
  }

  @Test func pickersWithFewFactsStillRead() {
    let shade = Control(.slider, label: "Shade", frame: .zero, value: "50,100")
    #expect(Accessible(.application, showing: shade).name == "Shade, 50,100")
    var days = Control(.list, label: "May", frame: .zero, isFocused: true)
    days.children = Control.Children(count: 31) {
      Control(.row, label: "Day \($0 + 1)", frame: .zero, value: String($0 == 4))
    }
    #expect(Self.window(days).currentRow?.name == "Day 5")
  }

  @Test func typingAndSelectingAreEvents() throws {
    desktop.showForm(.text("name"))
    #expect(reader.takeEvents().suffix(2) == [.windowActivated, .state(.focused, true)])
    try desktop.type("aa")
    #expect(
      reader.takeEvents() == [
        .textInserted("a", at: 0), .caretMoved(to: 1), .textInserted("a", at: 1),
        .caretMoved(to: 2),
      ])
    try desktop.key(.left)
    try desktop.key(.backspace)
    #expect(
      reader.takeEvents() == [.caretMoved(to: 1), .textDeleted("a", at: 0), .caretMoved(to: 0)])
    try desktop.key(.end, .shift)
    #expect(reader.takeEvents() == [.caretMoved(to: 1), .textSelectionChanged])
  }

  @Test func offsetsCountCodePoints() {
    let text = AccessibleText("e\u{301}👍🏽 one two. Three\nfour", caret: 2, anchor: 1)
    #expect(text.selection == 2..<4 && text.characters(in: 2..<4) == 1..<2)
    #expect(text[text.range(of: .word, at: 6)] == "one ")
    #expect(text[text.range(of: .sentence, at: 15)] == "Three\n")
    #expect(text[text.range(of: .line, at: text.count)] == "four")
    #expect(text.range(of: .character, at: text.count).isEmpty)
    #expect(text.range(of: .line, at: -1).isEmpty && text.range(of: .word, at: 99).isEmpty)
    #expect(text.range(from: 9, to: 3).isEmpty && text.range(from: -5, to: -1) == 0..<text.count)
  }

  @Test func aPasswordIsOnlyBulletsEvenWhileItShows() throws {
    desktop.showForm(.password("word"), .text("user", label: "User", value: "ada"))
    try desktop.shortcut("r")
    _ = reader.takeEvents()
    try desktop.type("q")
    #expect(reader.takeEvents() == [.textInserted("●", at: 0), .caretMoved(to: 1)])
    #expect(try reader.object("word").text?.string == "●")
    #expect(try reader.object("User").text?.string == "ada")
    let careless = Self.window(Control(.password, label: "PIN", frame: .zero, value: "1234"))
    #expect(!String(reflecting: careless).contains("1234"))
  }

  @Test func aLongListMakesOnlyTheRowsAskedAbout() throws {
    let made = Mutex(0)
    var list = Control(
      .list, label: "Rows", frame: Rect(x: 0, y: 0, width: 99, height: 99), isFocused: true)
    list.currentChild = 7
    list.children = Control.Children(count: 100_000, isChosen: { $0 == 7 }) { place in
      made.withLock { $0 += 1 }
      return Control(
        .row, label: "r\(place)", frame: Rect(x: 0, y: Double(place) * 10, width: 99, height: 10))
    }
    let window = Self.window(list)
    let table = try #require(window.focus)
    let last = try #require(window.child(of: table, at: 99_999))
    #expect(table.role == .table && table.childCount == 100_000 && window.greeting.count == 4)
    #expect(window[try #require(Accessible.ID(name: last.id.name))]?.name == "r99999")
    #expect(window.child(of: table, at: Point(x: 5, y: 55))?.name == "r5")
    #expect(made.withLock { $0 } < 30)
  }

  @Test func aFilterMovesTheCurrentRowAndRetiresTheOldOnes() throws {
    desktop.show(Prompt.chooseSeveral("Pick", from: ["ant", "bee", "cat"]))
    let first = try #require(try reader.window.currentRow)
    try desktop.type("c")
    let row = try #require(try reader.window.currentRow)
    #expect(try row.name == "cat" && row.role == .checkBox && reader.window[first.id] == nil)
    #expect(reader.takeEvents().contains(.currentRow(row.id)))
    try desktop.key(.space, .control)
    #expect(reader.takeEvents().contains(.state(.checked, true)))
    try desktop.type("x")
    #expect(reader.takeSentences() == ["No matches"])
  }

  @Test func anOpenDropdownTellsItsRowAndGivesTheFocusBack() throws {
    desktop.showForm(.dropdown("size", items: [AlertItem("S"), AlertItem("L")], selected: "S"))
    try desktop.key(.space)
    try desktop.key(.down)
    #expect(try reader.window.currentRow?.name == "L")
    _ = reader.takeEvents()
    try desktop.key(.return)
    #expect(reader.takeEvents().last == .state(.focused, true))
    #expect(try reader.window.currentRow == nil && reader.object("size").text?.string == "L")
  }

  @Test func aToastShowsWithoutBecomingActive() throws {
    desktop.show(Toast("Mail"), options: AlertOptions(settings: AlertSettings(mode: .toast)))
    #expect(reader.takeEvents() == [.windowCreated, .state(.showing, true)])
    #expect(try reader.window.root.role == .notification)
  }

  @Test func onlyAProgramThatFollowsTheFocusIsAReader() {
    let logger = Listeners([(":1.2", "Object:TextChanged:")])
    let both = Listeners([(":1.2", "Object:TextChanged:"), (":1.3", "Object:StateChanged:")])
    #expect(!logger.isEmpty && !logger.hasReader && both.hasReader)
    #expect(both.hasNewReader(since: logger) && !logger.hasNewReader(since: both))
  }
}
