import Testing
import XAlertPanels
import XAlertSupport
import XAlertTerminal
import XAlertTestSupport

@MainActor
struct DumbTerminalTests {
  let terminal = FakeTerminal(["TERM": "dumb"])
  let question = Alert("Sync?", buttons: [.cancel(), .ok()])

  @Test func buttonsAreNumbered() {
    terminal.open(question)
    #expect(terminal.transcript == "Sync?\n  1) Cancel\n  2) OK\nItem number [2]: ")
    terminal.type("3\n", "-9223372036854775808\n")
    #expect(terminal.transcript.mentions("Type a number from 1 to 2"))
    terminal.type("1\n")
    #expect(terminal.outcome?.response?.button == "Cancel")
  }

  @Test func cancelIsTheFirstOfAPair() {
    terminal.open(Alert("Go?", buttons: [AlertButton("Yes"), .cancel("No")]))
    #expect(terminal.transcript == "Go?\n  1) No\n  2) Yes\nItem number [2]: ")
    terminal.type("1\n")
    #expect(terminal.outcome?.response?.button == "No")
  }

  @Test func invalidBytesComeOutAsTheyWentIn() {
    terminal.open(.asking(.password("a"), .lines("b")))
    for line: [UInt8] in [[0x61, 0xE9, 0x62], [0xE8], [0xFC, 0x63], [0x2E], []] {
      terminal.send(.input(line + [0x0A]))
    }
    #expect(terminal.fields["a"]?.secret?.bytes(in: .utf8) == [0x61, 0xE9, 0x62])
    #expect(terminal.outcome?.response?.entries.text(of: "b").bytes == [0xE8, 0x0A, 0xFC, 0x63])
  }

  @Test func aReplyToAQuestionThatHasJustChangedIsRefused() throws {
    terminal.open(question)
    var change = AlertChange()
    change.title = "Another"
    try terminal.presenter.perform(.update(change), on: 1, isTrusted: true)
    terminal.type("\n")
    #expect(terminal.outcome == nil && terminal.transcript.mentions("press again"))
    terminal.type("\n")
    #expect(terminal.outcome?.response?.button == "OK")
  }

  @Test func halfASecretStopsTheTimeoutAndOneThatIsTooLongIsRefused() {
    terminal.open(.asking(.password("a")), options: AlertOptions(timeout: .seconds(4)))
    terminal.send(.typing, pause: .seconds(60))
    terminal.type(String(repeating: "x", count: 20_000) + "\n")
    #expect(terminal.outcome == nil && terminal.transcript.mentions("too long"))
    terminal.type("key\n")
    #expect(terminal.fields["a"]?.secret?.string == "key")
  }

  @Test func theEndOfInputCancels() {
    terminal.open(.asking(.text("a", value: "kept")))
    terminal.send(.endOfInput)
    #expect(terminal.outcome?.response?.role == .cancel)
  }

  @Test func linesTypedAheadNeverAnswer() {
    terminal.access = .taken(hadTypeAhead: true)
    terminal.open(question, wait: .milliseconds(500))
    terminal.type("\n", "y\n", "2\n", "\n", "\n")
    #expect(terminal.outcome == nil)
    terminal.clock.advance(by: .seconds(2))
    terminal.type("\n")
    #expect(terminal.outcome?.response?.button == "OK")
  }

  @Test func aFormIsAskedUntilEachFieldIsRight() {
    terminal.open(
      .asking(
        .text("a", label: "Name", isRequired: true), .password("b"), .number("c", max: 9),
        .list("d", AlertList(["x", "y", "z"], style: .check, selected: [1])),
        .dropdown("e", items: ["p", "q"]), .lines("f"), .checkbox("g", label: "Sure")))
    terminal.type("\n")
    #expect(terminal.echoes)
    terminal.type("Ada\n")
    #expect(!terminal.echoes)
    terminal.type("xyzzy\n", "12\n", "7\n", "1, 3\n", "2\n", "one\n", "two\n", ".\n", "y\n", "\n")
    #expect(terminal.transcript.mentions("At most 9") && !terminal.transcript.mentions("xyzzy"))
    #expect(terminal.fields["a"]?.text == "Ada")
    #expect(terminal.fields["c"] == .number(7))
    #expect(terminal.fields["d"]?.selection?.items == ["x", "z"])
    #expect(terminal.fields["e"]?.selection?.items == ["q"])
    #expect(terminal.fields["f"]?.text == "one\ntwo")
    #expect(terminal.fields["g"] == .checkbox(true))
  }

  @Test(arguments: [nil, "2030-05-17"])
  func aWrongReplyIsNotWhatAnEmptyLineKeeps(start: String?) {
    terminal.open(.asking(.date("a", value: start.flatMap { AlertDate($0) })))
    terminal.type("soon\n", "\n")
    #expect(terminal.transcript.mentions("Enter a date") && !terminal.transcript.mentions("soon"))
    #expect(terminal.outcome?.response?.button == "OK")
    #expect(terminal.fields["a"]?.text ?? "" == start ?? "")
  }

  @Test func textFiltersALongList() {
    terminal.open(.asking(.list("a", AlertList((1...100).map { "n\($0)" }, hasFilter: true))))
    #expect(terminal.transcript.mentions("Not shown: 60"))
    terminal.type("n9\n", "3\n")
    #expect(terminal.fields["a"]?.selection?.items == ["n91"])
  }

  @Test(
    arguments: [
      ("4", "Enter 3) or 4)", "8"), ("2", nil, "2"), ("8", nil, "8"), ("0", nil, "0"),
      ("03", nil, "03"), ("1,2", nil, "1,2"), ("3)", nil, "4"), ("3", nil, "4"),
    ] as [(String, String?, String)], ["list", "dropdown", "buttons"])
  func aNumberThatIsAlsoAnItem(_ sample: (String, String?, String), kind: String) {
    let ((reply, refusal, item), items) = (sample, ["1", "2", "4", "8", "0", "03", "1,2"])
    let field: AlertField =
      kind == "list"
      ? .list("a", AlertList(items)) : .dropdown("a", items: items.map { AlertItem($0) })
    terminal.open(
      kind == "buttons" ? Alert("Jobs", buttons: items.map { AlertButton($0) }) : .asking(field))
    terminal.type(reply + "\n")
    if let refusal {
      #expect(terminal.outcome == nil && terminal.transcript.mentions(refusal))
      terminal.type(reply + ")\n")
    }
    #expect(
      terminal.fields["a"]?.selection?.items.first ?? terminal.outcome?.response?.button == item)
  }

  @Test func amongSeveralNumbersEachMustBeClear() {
    terminal.open(.asking(.list("a", AlertList(["0", "1", "2028"], style: .check))))
    terminal.type("0\n", "1 2028\n")
    #expect(terminal.transcript.mentions("1) or 0)") && terminal.transcript.mentions("2) or 1)"))
    terminal.type("2) 2028\n")
    #expect(terminal.fields["a"]?.selection?.items == ["1", "2028"])
  }

  @Test(arguments: [
    (["summary", ""], "summary.pdf"), (["summary", "summary"], "summary"), (["a.txt"], "a.txt"),
    (["a", "Recipes/b", ""], "Recipes/b.pdf"), (["Recipes", "c.pdf"], "Recipes/c.pdf"),
  ])
  func savingOffersTheFiltersExtension(replies: [String], name: String) {
    var (request, paths): (FileRequest, [String]?) = (FileRequest(.save), nil)
    request.filters = [FileFilter("PDF", patterns: ["*.pdf"])]
    let files = FakeFiles()
    terminal.presenter.enqueue(Prompt(request, files: { files }) { $0.map(\.text) }) {
      paths = $0.response
    }
    terminal.clock.advance(by: .seconds(2))
    for reply in replies {
      #expect(paths == nil)
      terminal.type(reply + "\n")
    }
    #expect(paths == ["/home/ada/Documents/" + name])
  }

  @Test func aDisabledButtonSaysWhy() {
    var alert = question
    alert.delay = .seconds(10)
    terminal.open(alert)
    terminal.type("2\n")
    #expect(terminal.outcome == nil)
    #expect(terminal.transcript.mentions("Available in 8 s"))
  }
}
