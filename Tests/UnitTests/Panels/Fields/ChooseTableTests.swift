import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

/// What makes `choose` a launcher: tables, more buttons, and the filter's keys.
@MainActor
struct ChooseTableTests {
  let desktop = FakeDesktop.make()
  let lines = ["Id\tHost\tLoad", "17\tweb-1\t0.4", "23\tdb-1", "42\tweb-17\t7.9\tnew", "99\tdb-1"]

  private var rows: [String] {
    get throws { try desktop.panelControl("items").children.map(\.label) }
  }
  private var filter: String? { get throws { try desktop.panelControl("items-filter").value } }

  @Test(arguments: [[], ["--fuzzy"]])
  func aHiddenColumnIsPrintedButNotSearched(flags: [String]) throws {
    let ending = try desktop.start(
      ["choose", "T", "--table", "--header", "--hide=1"] + flags + lines)
    #expect(try rows == ["web-1\t0.4\t", "db-1\t\t", "web-17\t7.9\tnew", "db-1\t\t"])
    try desktop.type("17")
    #expect(try rows.count == 1)
    try desktop.key(.return)
    #expect(ending.exit == Exit(output: lines[3] + "\n"))
  }

  @Test func theRowWithTheTypedCellTakesTheCursor() throws {
    let ending = try desktop.start("choose", "T", "--table", "web-17\ta", "web-1\tb")
    try desktop.type("web-1")
    try desktop.key(.return)
    #expect(ending.exit == Exit(output: "web-1\tb\n"))
  }

  @Test(arguments: [("a", "a"), ("b", "b\tc"), ("c", "b\tc"), ("a\tb", "a\tb")])
  func aScriptNamesARowByItsLineOrACell(name: String, line: String) throws {
    let ending = try desktop.start("choose", "T", "--table", "x", "a\tb", "b\tc", "a")
    try desktop.pick(name)
    try desktop.press("OK")
    #expect(ending.exit == Exit(output: line + "\n"))
  }

  @Test func aScriptThatWaitsHasEachRowSearchedOnce() throws {
    let feed = ListFeed(isComplete: false)
    var (list, looks) = (AlertList([], hasFilter: true), 0)
    // Only a cell that has lost bytes is looked up.
    feed.rawCell = { row, _, _ in
      looks += 1
      return SystemText("row \(row)")
    }
    list.feed = feed
    desktop.showForm(.list("items", list))
    for _ in 0..<20 {
      #expect(throws: (any Error).self) { try desktop.pick("row 19") }
      feed.append(["\u{FFFD}"])
      desktop.clock.advance(by: .seconds(1))
    }
    try desktop.pick("row 19")
    #expect(looks == 20)
  }

  @Test func tooManyColumnsLeaveTheFirstReadable() throws {
    let lines = (0..<3).map { row in (0..<300).map { "c\($0 + row)" }.joined(separator: "\t") }
    try desktop.start(["choose", "T", "--theme=light", "--table"] + lines)
    try desktop.picture().assertMatches("table-crowded", tolerance: 2)
  }

  @Test func aTerminalLeavesOutColumnsToo() {
    let (terminal, cells) = (FakeTerminal(), (10..<40).map { "c\($0)" })
    terminal.open(Alert.asking(.list("items", AlertList(cells, columns: cells))))
    #expect(terminal.lines.contains { $0.mentions("c10  c11  c12") })
  }

  @Test func aFilesChoiceMayBeATable() throws {
    let ending = try desktop.showFile(
      #"""
      {"fields":[{"id":"items","type":"choice","table":true,"header":true,"hide":[2],"value":"b",
        "items":["A\tB\tC","a\t1\tx",{"label":"b\t2\ty","value":"b"}]}]}
      """#)
    #expect(try rows == ["a\tx", "b\ty"])
    try desktop.press("OK")
    #expect(ending.fields == #"{"items":"b"}"#)
  }

  @Test(arguments: [("OK", 0), ("Edit", 10), ("Drop", 11)])
  func eachButtonHasItsStatusAndNeedsAnItem(label: String, status: Int32) throws {
    let ending = try desktop.start("choose", "T", "a", "b", "--button=Edit", "--button=Drop")
    try desktop.type("z")
    #expect(try !desktop.panelControl(label).isEnabled)
    try desktop.key(.backspace)
    try desktop.press(label)
    #expect(ending.exit == Exit(status: status, output: "a\n"))
  }

  @Test func anotherButtonLeavesCancelAndOKInTheirPlaces() throws {
    let ending = try desktop.start("choose", "T", "a", "b", "--button=Edit")
    let places = try ["Edit", "Cancel", "OK"].map { try desktop.panelControl($0).frame.x }
    #expect(places[0] < places[1] && places[1] < places[2])
    try desktop.key(.return)
    #expect(ending.exit == Exit(output: "a\n"))
  }

  @Test func tabCompletesAndKeepsTheRow() throws {
    let ending = try desktop.start(
      ["choose", "T", "--table", "--header", "--hide=1", "--index"] + lines)
    for letter in "jjjjkj" { try desktop.shortcut(letter) }
    try desktop.key(.tab)
    #expect(try filter == "db-1" && desktop.focus == "items-filter")
    try desktop.key(.tab)
    #expect(try desktop.panelControl("OK").isFocused)
    try desktop.key(.return)
    #expect(ending.exit == Exit(output: "4\n"))
  }

  @Test func tabNeverLandsOnCancelButShiftTabReachesIt() throws {
    try desktop.start("choose", "T", "a")
    try desktop.type("z")
    try desktop.key(.tab)
    #expect(desktop.focus == "items-filter")
    try desktop.key(.tab, .shift)
    #expect(try desktop.panelControl("Cancel").isFocused)
  }

  @Test func tabPassesThroughAFormsEmptyFilter() throws {
    desktop.showForm(.list("items", AlertList(["a"], hasFilter: true)), .text("next"))
    try desktop.key(.tab)
    #expect(try desktop.focus == "next" && filter == "")
  }

  @Test func anItemOfSeveralLinesComesBackWhole() throws {
    let ending = try desktop.start("choose", "T", "--null", "one", "two\r\nlines\n")
    #expect(try rows == ["one", "two\nlines\n"])
    try desktop.type("lin")
    try desktop.key(.tab)
    try desktop.key(.return)
    #expect(ending.exit == Exit(output: "two\r\nlines\n\0"))
  }

  @Test(arguments: [
    ("--table --hide 3", "--hide names column 3, but the table has 2"),
    ("--table --icon-column 3", "--icon-column names column 3"),
    ("--table --hide 0", "from 1, not '0'"),
    ("--table --hide 1 --icon-column 2", "leaves no column"), ("--header", "add --table"),
    ("--table --header", "nothing to choose"), ("--button OK", "two buttons"),
  ])
  func aMistakeIsRefused(flags: String, cause: String) {
    let words = ["choose", "T", "a\tb"] + flags.split(separator: " ").map(String.init)
    let error = #expect(throws: AlertError.self) { _ = try Parser().plan(words, environment: [:]) }
    #expect(error?.kind == .invalid && error?.description.mentions(cause) == true)
  }

  @Test func iconsStandBetweenTheMarksAndTheText() throws {
    try desktop.start(
      "choose", "Restart which hosts?", "--theme=light", "--multiple", "--table", "--header",
      "--icon-column=1", "\tHost\tLoad", "success\tweb-1\t0.4", "warning\tdb-1\t7.9", "\tspare")
    try desktop.picture().assertMatches("table-icons", tolerance: 2)
  }
}
