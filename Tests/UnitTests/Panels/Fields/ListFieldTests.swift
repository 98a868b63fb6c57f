import Testing
import XAlertTestSupport

@MainActor
struct ListFieldTests {
  static let targets = ["Development", "Staging two", "Staging", "Production", "Zürich", "МОСКВА"]
  let desktop = FakeDesktop.make()

  private func row(_ place: Int) throws -> Point {
    try desktop.panelControl("items").frame.origin.offsetBy(x: 80, y: Double(place) * 36 + 18)
  }

  @Test(arguments: [
    ("", "Development"), ("PROD", "Production"), ("staging", "Staging"), ("two sta", "Staging two"),
    ("zur", "Zürich"), ("zu\u{308}r", "Zürich"), ("моск", "МОСКВА"),
  ])
  func theFilterFinds(query: String, item: String) throws {
    let outcomes = desktop.show(Prompt.choose("Pick", from: Self.targets))
    try desktop.type(query)
    try desktop.key(.return)
    #expect(outcomes.responses == [item])
  }

  @Test(arguments: [
    ("x", 1, "cab"), ("a", 0, "cab"), ("ax", 1, "cab"), ("b", 1, "cab"), ("b", 0, "b"),
  ])
  func theCursorKeepsItsRow(query: String, erased: Int, item: String) throws {
    desktop.showForm(.list("l", AlertList(["axe", "b", "cab"], selected: [2], hasFilter: true)))
    try desktop.type(query)
    for _ in 0..<erased { try desktop.key(.backspace) }
    #expect(try desktop.panelControl("l").value == item)
  }

  @Test func everyLatinLetterFindsItself() {
    let letters = (0xC0..<0x180).compactMap(Unicode.Scalar.init).map(String.init)
    let index = ListIndex(AlertList(letters))
    for (row, letter) in letters.enumerated() {
      let rows = index.rows(matching: letter).rows
      #expect(rows.contains(row))
    }
    let zeds = index.rows(matching: "z").rows.map { letters[$0] }
    #expect(zeds.joined() == "ŹźŻżŽž")
  }

  @Test func returnDoesNothingWhileNothingMatches() throws {
    let outcomes = desktop.show(Prompt.choose("Pick", from: Self.targets))
    try desktop.type("q")
    for key in [KeyPress.Key.down, .return, .backspace, .down] { try desktop.key(key) }
    #expect(outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.responses == ["Staging two"])
  }

  @Test func ticksOutliveTheFilterAndComeInOrder() throws {
    let outcomes = desktop.show(Prompt.chooseSeveral("Pick", from: Self.targets))
    try desktop.key(.return)
    #expect(try desktop.panelControl("OK").value == "Choose an item")
    try desktop.type("prod")
    try desktop.key(.space, .control)
    try desktop.shortcut("u")
    try desktop.key(.space)
    try desktop.click(at: row(2))
    try desktop.key(.return)
    #expect(outcomes.responses == [["Development", "Staging", "Production"]])
  }

  @Test func theWheelScrollsAndADoubleClickAnswers() throws {
    let outcomes = desktop.show(Prompt.choose("Pick", from: (0..<100_000).map(String.init)))
    let point = try row(1)
    try desktop.send([.scroll(at: point, steps: 2)])
    try desktop.click(at: point)
    #expect(outcomes.all.isEmpty)
    try desktop.send([.pointerDown(PointerPress(at: point, clickCount: 2)), .pointerUp(point)])
    #expect(outcomes.responses == ["7"])
  }

  @Test func pickTakesOnlyWhatIsOffered() throws {
    let outcomes = desktop.show(Prompt.choose("Pick", from: Self.targets))
    try desktop.fill("dev")
    #expect(throws: TestFailure.self) { try desktop.pick("Mars") }
    #expect(throws: TestFailure.self) { try desktop.pick("Staging", "Production") }
    try desktop.pick("Production")
    try desktop.press("OK")
    #expect(outcomes.responses == ["Production"])
  }

  @Test(arguments: [
    (AlertList.Style.single, [3]), (.multiple, [2, 3]), (.radio, [2]), (.check, [0, 2, 3]),
  ])
  func eachStyleFollowsTheKeys(style: AlertList.Style, rows: [Int]) throws {
    let outcomes = desktop.showForm(
      .list("l", AlertList(Self.targets, style: style, selected: [0])))
    for key in [KeyPress.Key.down, .down, .space] { try desktop.key(key) }
    try desktop.key(.down, .shift)
    try desktop.key(.return)
    #expect(outcomes.responses.first?.fields["l"]?.selection?.rows == rows)
  }

  @Test func aHiddenColumnIsAnsweredButNotSearched() throws {
    var list = AlertList(
      ["b1", "alpha", "a2", "beta", "c3"], columns: ["Id", "Name"], hasFilter: true)
    list.hiddenColumns = [0]
    let outcomes = desktop.showForm(.list("l", list))
    try desktop.type("b")
    try desktop.key(.return)
    #expect(outcomes.responses.first?.fields["l"]?.selection?.items == ["a2"])
  }

  @Test func typingJumpsWhereThereIsNoFilter() throws {
    desktop.showForm(.list("l", AlertList(Self.targets)))
    try desktop.type("pr")
    #expect(try desktop.panelControl("l").value == "Production")
  }

  @Test(arguments: [AlertList.Style.single, .multiple, .radio, .check])
  func anyKeysLeaveAValidChoice(style: AlertList.Style) throws {
    var random = SeededRandom(seed: 7)
    let keys: [KeyPress.Key] = [
      .up, .down, .pageUp, .pageDown, .home, .end, .space, .backspace, .character("a"),
    ]
    for count in [0, 1, 30] {
      let list = AlertList((0..<count).map(String.init), style: style, hasFilter: count != 1)
      let outcomes = desktop.showForm(.list("l", list))
      try desktop.send(
        (0..<300).map { _ in
          random.below(8) == 0
            ? .key(KeyPress(.other, text: String(random.below(10))))
            : .key(KeyPress(random.pick(keys), modifiers: random.pick([[], .shift, .control])))
        })
      _ = try desktop.picture()
      try desktop.press("OK")
      let chosen = try #require(outcomes.responses.first?.fields["l"]?.selection)
      #expect(chosen.items == chosen.rows.map(String.init))
      #expect(list.allowsSeveral || chosen.rows.count <= 1)
    }
  }
}
