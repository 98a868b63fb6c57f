import Testing
import XAlertPanels
import XAlertTestSupport

@MainActor
struct SearchTextTests {
  let desktop = FakeDesktop.make()

  @Test(arguments: [
    ("viet", "Việt"), ("viet", "Vie\u{323}\u{302}t"), ("strasse", "Straße"), ("lodz", "Łódź"),
    ("da nang", "Đà Nẵng"), ("orsted", "Ørsted"), ("kir", "Kır"), ("istanbul", "İstanbul"),
    ("οδος", "ΟΔΌΣ"),
    ("file", "ﬁle"), ("abc", "ＡＢＣ"), ("елка", "Ёлка"), ("が", "か\u{3099}"),
    ("שלום", "שָׁלוֹם"), ("كتب", "كَتَبَ"),
    ("한", "\u{1112}\u{1161}\u{11AB}"),
  ])
  func everySearchFinds(query: String, item: String) throws {
    for isFuzzy in [false, true] {
      let desktop = FakeDesktop.make()
      let outcomes = desktop.show(Prompt.choose("Pick", from: ["zzz", item], isFuzzy: isFuzzy))
      try desktop.type(query)
      try desktop.key(.return)
      #expect(outcomes.responses == [item])
    }
    let files = FakeFiles()
    files.add(item + ".txt")
    desktop.showPicker(on: files)
    try desktop.type(query)
    #expect(desktop.fileRows == [item + ".txt"])
  }

  @Test(arguments: [("か", "が"), ("하", "한"), ("कल", "कुल")])
  func aMarkThatMakesAnotherWordIsKept(query: String, item: String) {
    #expect(ListIndex(AlertList([item])).rows(matching: query).rows.isEmpty)
  }

  @Test(arguments: [("año", "Año"), ("ano", "ano"), ("ANO", "ANO")], [false, true])
  func theSpellingThatWasTypedWins(pair: (query: String, item: String), isFuzzy: Bool) throws {
    let items = ["anó", "ANO", "ano", "Año"]
    let outcomes = desktop.show(Prompt.choose("Pick", from: items, isFuzzy: isFuzzy))
    try desktop.type(pair.query)
    try desktop.key(.return)
    #expect(outcomes.responses == [pair.item])
  }

  @Test(arguments: ["año", "ano", "an", "An"]) func itWinsInADropdownToo(typed: String) throws {
    desktop.showForm(.dropdown("d", items: ["anode", "ano", "año", "An", "an"]))
    try desktop.type(typed)
    try desktop.key(.return)
    #expect(try desktop.panelControl("d").value == typed)
  }

  @Test(arguments: [false, true]) func itWinsInATableByOneCell(isFuzzy: Bool) throws {
    var list = AlertList(["prod-2", "a", "prod", "older"], columns: ["A", "B"], hasFilter: true)
    list.isFuzzy = isFuzzy
    desktop.showForm(.list("l", list))
    try desktop.type("prod")
    #expect(try desktop.panelControl("l").value == "prod")
  }

  @Test func ofTwoWaysToWriteAnAccentTheSameBytesWin() throws {
    let outcomes = desktop.show(Prompt.chooseIndex("Pick", from: ["e\u{301}", "\u{E9}"]))
    try desktop.type("\u{E9}")
    try desktop.key(.return)
    #expect(outcomes.responses == [1])
  }

  @Test(
    arguments: [
      ("et", "Việt Nam", [2..<6]), ("e", "Vie\u{323}\u{302}t", [2..<7]), ("sse", "Maße", [2..<5]),
      ("fx", "ﬁ x", [0..<3, 4..<5]), ("が", "あか\u{3099}い", [3..<9]),
    ] as [(String, String, [Range<Int>])])
  func marksCoverWholeLetters(query: String, text: String, marks: [Range<Int>]) {
    #expect(FuzzyQuery(query).marks(in: text) == marks)
  }

  @Test func aTextMaySpellOutLongerThanItsBytes() {
    let text = String(repeating: "\u{FDFA}", count: 80) + "z"
    #expect(FuzzyQuery("z").marks(in: text) == [240..<241])
  }

  @Test func aNameThatOnlyFoldsToADotIsNotHidden() {
    let files = FakeFiles()
    files.add("…and more")
    desktop.showPicker(on: files)
    #expect(desktop.fileRows.contains("…and more"))
  }
}
