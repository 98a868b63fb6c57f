import Testing
import XAlertPanels
import XAlertTestSupport

@MainActor
struct FuzzyTests {
  let desktop = FakeDesktop.make()

  @Test(
    arguments: [
      ("fb", ["xfxb", "foobar", "foo-bar", "nothing"], ["foo-bar", "foobar", "xfxb"]),
      ("abc", ["axbxc", "abcxx"], ["abcxx", "axbxc"]),
      (
        "main", ["src/main.swift", "src/main.c", "domain"],
        ["src/main.c", "src/main.swift", "domain"]
      ),
      ("gu", ["argument", "getUser"], ["getUser", "argument"]),
      ("Read", ["readme", "README", "Readme"], ["Readme"]),
      ("read", ["readme", "README"], ["readme", "README"]),
      ("two one", ["one two", "one", "two"], ["one two"]),
      ("zrch", ["Zürich", "Bern"], ["Zürich"]), ("zu\u{308}r", ["Zürich"], ["Zürich"]),
      ("мва", ["МОСКВА", "Киев"], ["МОСКВА"]), ("Мо", ["москва", "Москва"], ["Москва"]),
      ("東都", ["東京都", "京都"], ["東京都"]), ("31", ["\u{1B}[31mred"], []),
      (" ", ["bb", "a"], ["bb", "a"]),
    ] as [(String, [String], [String])])
  func theBestComeFirst(query: String, items: [String], ranked: [String]) {
    let matches = FuzzyQuery(query).matches(among: items.indices) { items[$0] }
    #expect(matches.map { items[$0.row] } == ranked)
  }

  @Test func theBestLettersAreMarked() {
    #expect(FuzzyQuery("bar").marks(in: "abacus/bar") == [7..<10])
    #expect(FuzzyQuery("zu h").marks(in: "Zürich") == [0..<3, 6..<7])
  }

  @Test func aHugeRowThatRepeatsTheTermStillMatches() {
    let row = String(repeating: "a", count: 200_000) + "b"
    let query = FuzzyQuery(String(repeating: "a", count: 5000) + "b")
    #expect(query.matches(among: 0..<1) { _ in row }.count == 1)
  }

  @Test func returnTakesTheBestMatch() throws {
    let outcomes = desktop.show(
      Prompt.chooseIndex("Pick", from: ["xfxb", "foo-bar"], isFuzzy: true))
    try desktop.type("fb")
    try desktop.key(.return)
    #expect(outcomes.responses == [1])
  }

  @Test(arguments: [
    ("new", false, "new"), ("sta", false, "staging"), ("sta", true, "sta"),
    ("staging", true, "staging"),
  ])
  func typedTextCanBeChosen(query: String, goesUp: Bool, answer: String) throws {
    let outcomes = desktop.show(Prompt.choose("Pick", from: ["staging"], allowsNew: true))
    try desktop.type(query)
    if goesUp { try desktop.key(.up) }
    try desktop.key(.return)
    #expect(outcomes.responses == [answer])
  }

  @Test func shiftReturnTakesTheTypedText() throws {
    let outcomes = desktop.show(Prompt.choose("Pick", from: ["staging"], allowsNew: true))
    try desktop.type("sta")
    try desktop.key(.return, .shift)
    #expect(outcomes.responses == ["sta"])
  }

  @Test func aTickedNewItemOutlivesItsFilter() throws {
    let outcomes = desktop.show(Prompt.chooseSeveral("Pick", from: ["a"], allowsNew: true))
    for text in ["x", "y", "a"] {
      try desktop.fill(text)
      try desktop.key(.space, .control)
    }
    try desktop.press("OK")
    #expect(outcomes.responses == [["a", "x", "y"]])
  }

  @Test(arguments: ["light", "dark"]) func picture(theme: String) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    let files = [
      "Sources/Lists/ListRows.swift", "docs/library.md", "Sources/Lists/ListState.swift",
      "Tests/UnitTests/Panels/and/a/long/way/further/down/than/fits/ListRowTests.swift",
    ]
    desktop.show(Prompt.choose("Open", from: files, isFuzzy: true, allowsNew: true))
    try desktop.type("lisr")
    try desktop.picture().assertMatches("fuzzy-\(theme)", tolerance: 8)
  }
}
