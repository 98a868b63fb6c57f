import Testing
import XAlertAccess
import XAlertSupport
import XAlertTestSupport

@testable import XAlertPanels

/// What all long text has in common.
@MainActor
struct DocumentTests {
  enum Kind: CaseIterable {
    case message, markdown, details, code, diff

    /// It has 300 lines, and a needle in the 100th and the 290th.
    var alert: Alert {
      let lines = (1...300).map { [100, 290].contains($0) ? "a Nèedle \($0)" : "line \($0)" }
      var alert = Alert("Title", buttons: [.cancel(), .ok()])
      let text = lines.joined(separator: "\n")
      switch self {
      case .message: alert.message = StyledText(text)
      case .markdown: alert.message = StyledText(markdown: lines.map { "- \($0)\n" }.joined())
      case .details: (alert.details, alert.foldsDetails) = (text, false)
      case .code: alert.code = ExactText(text)
      case .diff: alert.diff = ExactText("@@ -0,0 +1,300 @@\n" + lines.map { "+\($0)\n" }.joined())
      }
      return alert
    }
  }

  let desktop = FakeDesktop.make()

  func show(_ alert: Alert) throws -> (view: DocumentBlock, outcomes: Outcomes<AlertAnswer>) {
    let panel = try Panel(alert)
    let outcomes = desktop.show(panel)
    desktop.settle()
    return (try #require(panel.documents.first), outcomes)
  }

  func shows(_ text: String, in view: DocumentBlock) -> Bool {
    view.visible.contains { _, top, shape in
      guard let range = shape.text.firstRange(of: text) else { return false }
      let y = top + shape.caret(at: shape.text[..<range.lowerBound].utf8.count).center.y
      return y > 0 && y < view.frame.height
    }
  }

  var focus: String? { desktop.top?.controls.first(where: \.isFocused)?.label }

  func copied() throws -> String? {
    try desktop.shortcut("c")
    return try desktop.readyWindow().clipboards[.standard]
  }

  @Test(arguments: Kind.allCases) func itTakesTheRoomAndScrollsByKeys(kind: Kind) throws {
    let (view, _) = try show(kind.alert)
    let screen = try desktop.readyWindow().screen.size.height
    #expect(try desktop.panelControl("OK").frame.maxY + 24 == screen - 80)
    try desktop.key(.end)
    #expect(shows("line 300", in: view))
    try desktop.key(.home)
    #expect(shows("line 1", in: view) && !shows("line 300", in: view))
  }

  @Test(arguments: Kind.allCases) func aSearchFindsAndAnswersNothing(kind: Kind) throws {
    var alert = kind.alert
    alert.buttons[1].keys = ["n"]
    let (view, outcomes) = try show(alert)
    try desktop.shortcut("f")
    try desktop.type("needle")
    #expect(shows("dle 100", in: view))
    try desktop.key(.return)
    #expect(shows("dle 290", in: view))
    try desktop.key(.return, .control)
    #expect(shows("dle 100", in: view))
    try desktop.key(.escape)
    #expect(outcomes.all.isEmpty && focus == "OK")
    try desktop.key(.escape)
    #expect(outcomes.responses.first?.button == "Cancel")
  }

  @Test(arguments: Kind.allCases) func itIsSelectedAndCopied(kind: Kind) throws {
    let (view, _) = try show(kind.alert)
    func point(_ word: String, past: Int) throws -> Point {
      let (_, top, shape) = try #require(view.visible.first { $0.shape.text.mentions(word) })
      let start = try #require(shape.text.firstRange(of: word)).lowerBound
      let caret = shape.caret(at: shape.text[..<start].utf8.count + past)
      return caret.center.offsetBy(x: view.frame.x, y: view.frame.y + top)
    }
    let (start, end) = (try point("line 2", past: 2), try point("line 3", past: 4))
    try desktop.send([.pointerDown(PointerPress(at: start)), .pointerMoved(end), .pointerUp(end)])
    let lead = [.markdown: "• ", .diff: "+"][kind] ?? ""
    #expect(try copied() == "ne 2\n\(lead)line")
    #expect(try desktop.readyWindow().clipboards[.primary] == copied())
    try desktop.send([.pointerDown(PointerPress(at: start, clickCount: 2)), .pointerUp(start)])
    #expect(try copied() == "line" && focus == "OK")
    try desktop.shortcut("a")
    let lastBreak = kind == .diff ? "\n" : ""
    #expect(try copied()?.hasSuffix("line 299\n\(lead)line 300\(lastBreak)") == true)
  }

  @Test func withTheFocusItTakesShiftAndArrowsButNoAnswer() throws {
    let (_, outcomes) = try show(Kind.code.alert)
    try desktop.key(.tab)
    #expect(desktop.focus == "code")
    for key in [KeyPress.Key.down, .right, .right] { try desktop.key(key, .shift) }
    #expect(try copied() == "line 1\nli")
    try desktop.key(.return)
    #expect(outcomes.all.isEmpty)
  }

  @Test func tabReachesEveryLink() throws {
    let filler = String(repeating: "A paragraph.\n\n", count: 200)
    var alert = Alert("Notes")
    alert.message = StyledText(
      markdown: "[a](https://a.org) [x](file:///x)\n\n\(filler)<mailto:b@b.org>")
    let (view, outcomes) = try show(alert)
    try desktop.key(.tab)
    for _ in 1...2 {
      try desktop.key(.tab)
      try desktop.key(.return)
    }
    #expect(try desktop.readyWindow().openedLinks == ["https://a.org", "mailto:b@b.org"])
    #expect(shows("b@b.org", in: view) && outcomes.all.isEmpty)
    try desktop.key(.tab)
    #expect(focus == "OK")
  }

  @Test func longMarkdownOpensWithItsStartAndIsThenReadWhole() throws {
    var alert = Alert("Notes")
    alert.setMessage(
      markdown: "[a][z]\n\n" + String(repeating: "- item\n", count: 5000) + "\n[z]: https://z.org")
    #expect(alert.message.string.utf8.count < 20_000)
    desktop.show(alert)
    #expect(try desktop.panelControl("a").value == "https://z.org")
    #expect(desktop.top?.text.split(separator: "\n").count == 5001)
  }

  @Test func detailsAndTheLogKeepTheirColours() throws {
    let output = "\u{1B}[1;31mred\nstill\u{1B}[m plain \u{1B}[38;2;0;0;255mblue"
    func spans(_ text: StyledText) -> [String] {
      text.spans.map { text.string.slice($0.range) + ($0.attribute == .bold ? " bold" : "") }
    }
    var alert = Alert("Failed")
    (alert.details, alert.foldsDetails) = (output, false)
    let details = try #require(try Panel(alert).documents.first { $0.isLong })
    #expect(
      spans(details.document.outline(of: 0).text) == ["red\nstill bold", "red\nstill", "blue"])
    let log = ProgressLog()
    log.write("50%\r" + output)
    #expect(spans(log.styled(0)) == ["red bold", "red"])
    #expect(spans(log.styled(1)) == ["still bold", "still", "blue"])
    #expect(log.styled(1).spans.last?.attribute == .color(Color(hex: 0x0000FF)))
  }

  @Test func aReaderHearsTheCodeAndCanWalkTheDiff() throws {
    let reader = Listener()
    var alert = DiffTests.asking(DiffTests.plain)
    (alert.code, alert.message) = ("ls\u{200B}", StyledText(markdown: "[Notes](https://a.org)"))
    reader.desktop.show(alert)
    let said = try reader.objects.filter { $0.role == .label }.map(\.name).joined()
    #expect(said.mentions("characters are marked\nls‹U+200B›") && said.mentions("3 files, +5 -3"))
    let diff = try reader.object("diff")
    #expect(
      diff.text?.string.mentions("+⇥   port := 9090") == true && !diff.states.contains(.editable))
    #expect(try reader.objects.contains { $0.role == .link && $0.description == "https://a.org" })
    #expect(try reader.perform(.activate, on: "main.go"))
    #expect(try !reader.object("main.go").states.contains(.expanded))
    try reader.desktop.update { $0.code = Array("rm".utf8) }
    #expect(reader.takeSentences(after: 3).contains { $0.mentions("Exact text, rm") })
  }

  @Test func aReaderHearsDetailsBesideADiffAndAnotherDiffWithTheSameCounts() throws {
    let reader = Listener()
    var alert = DiffTests.asking("@@ -1 +1 @@\n-a\n+b\n")
    alert.details = "The log"
    reader.desktop.show(alert)
    _ = reader.takeSentences(after: 3)
    #expect(try reader.perform(.activate, on: "details"))
    #expect(reader.takeSentences(after: 3) == ["The log"])
    try reader.desktop.update { $0.diff = Array("@@ -1 +1 @@\n-a\n+c\n".utf8) }
    #expect(reader.takeSentences(after: 3).contains { $0.mentions("+1 -1") })
  }

  @Test func aTerminalKeepsCodeAndItsWarningInSight() {
    let terminal = FakeTerminal()
    var alert = ExactTextTests.asking("rm old\u{200B}")
    alert.fields = (1...30).map { .text("f\($0)", label: "Field \($0)") }
    terminal.open(alert)
    for _ in 1...29 { terminal.type("\t") }
    for words in ["rm old‹U+200B›", "characters are marked", "Field 30", "Cancel"] {
      #expect(terminal.lines.contains { $0.mentions(words) }, "\(terminal.lines)")
    }
    #expect(terminal.lines.count <= terminal.size.rows)
  }

  @Test func aShortTerminalShowsSomeOfEachText() {
    let terminal = FakeTerminal()
    terminal.size.rows = 8
    var alert = Kind.code.alert
    alert.diff = Kind.diff.alert.diff
    terminal.open(alert)
    terminal.type(Keys.end, Keys.end)
    #expect(terminal.lines.count { $0.hasSuffix("line 300") } == 2, "\(terminal.lines)")
  }

  @Test func aTerminalScrollsEachOfSeveralCodes() throws {
    let terminal = FakeTerminal()
    let long = try #require(Kind.code.alert.code)
    let alert = CustomAlert<Int>("Title") {
      AlertCode(exact: long)
      AlertCode("make clean")
      ValueButton("OK", 1)
    }
    terminal.presenter.enqueue(alert) { _ in }
    terminal.clock.advance(by: .seconds(2))
    terminal.type(Keys.end)
    #expect(terminal.lines.contains { $0.hasSuffix("line 300") }, "\(terminal.lines)")
  }

  @Test func aTerminalFoldsADiffToItsFilesAndOpensItAtTheTopOne() {
    let terminal = FakeTerminal()
    let files = (1...100).map {
      "--- a/f\($0)\n+++ b/f\($0)\n@@ -1 +1 @@\n-old \($0).\n+new \($0).\n"
    }
    terminal.open(DiffTests.asking(files.joined()))
    let whole = terminal.lines
    terminal.type("\u{14}")
    #expect(terminal.lines.contains { $0.mentions("f8  +1 -1") }, "\(terminal.lines)")
    #expect(!terminal.lines.contains { $0.mentions("new 1.") })
    #expect(terminal.lines.contains { $0.hasSuffix("lines out of view") })
    terminal.type("\u{14}")
    #expect(terminal.lines == whole)

    terminal.type("\u{14}", Keys.down, Keys.down, "\u{14}")
    #expect(
      terminal.lines.first { $0.mentions("new ") }?.hasSuffix("new 3.") == true, "\(terminal.lines)"
    )
    terminal.type("\u{14}", "\u{6}", "new 77.")
    #expect(terminal.lines.contains { $0.hasSuffix("+ new 77.") }, "\(terminal.lines)")
  }

  @Test func aTitleTakesNoBlocksInAnUpdate() throws {
    desktop.show(Alert("Title"))
    try desktop.update { ($0.title, $0.isMarkup) = ("<b>Use</b> <p> or <div>", true) }
    #expect(desktop.top?.title == "Use <p> or <div>")
  }

  @Test func aTerminalShowsTheSame() {
    let terminal = FakeTerminal()
    var alert = DiffTests.asking("--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\u{1B}[2J\n")
    alert.message = StyledText(markdown: "- " + String(repeating: "word ", count: 12))
    alert.code = ExactText(String(repeating: "x", count: 57) + " אב")
    terminal.open(alert)
    for line in [
      "    word", "│ " + String(repeating: "x", count: 56) + "↩", "│ x ‹U+05D0›‹U+05D1›",
      "  1 file, +1 -1", "  x  +1 -1", "   1    - a", "      1 + b‹ESC›[2J",
      "  Hidden or look-alike characters are marked",
    ] {
      #expect(terminal.lines.contains(line), "\(terminal.lines)")
    }
    let dumb = FakeTerminal(["TERM": "dumb"])
    dumb.open(alert)
    #expect(dumb.transcript.mentions("1 + b‹ESC›[2J\nHidden") && !dumb.written.contains(0x1B))
  }

  @Test func aTerminalSearchesAndSaysWhatIsOutOfView() {
    let terminal = FakeTerminal()
    var alert = Kind.code.alert
    alert.buttons[1].keys = ["n"]
    terminal.open(alert)
    #expect(terminal.lines.contains { $0.hasSuffix("lines out of view") })
    terminal.type("\u{6}", "needle", "\r")
    #expect(terminal.lines.contains { $0.hasSuffix("dle 290") }, "\(terminal.lines)")
    terminal.type(Keys.escape)
    #expect(terminal.outcome == nil && !terminal.lines.contains { $0.mentions("2 of 2") })
  }

  @Test(arguments: ["light", "dark"]) func picture(theme: String) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    var alert = Alert("Restart to update?")
    alert.message = StyledText(markdown: MarkdownTests.notes)
    desktop.show(alert)
    try desktop.picture().assertMatches("markdown-\(theme)", tolerance: 8)
  }
}
