import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

/// Times, lists that the user adds to, headings and notes.
@MainActor
struct ScriptFieldTests {
  let desktop = FakeDesktop.make()

  @Test func timesAreReadAsPeopleTypeThem() {
    let good = [
      "2:30": "02:30", " 02.30 ": "02:30", "230": "02:30", "1745": "17:45", "7": "07:00",
      "14h30": "14:30", "14 h": "14:00", "2:30 PM": "14:30", "12am": "00:00", "12 p.m.": "12:00",
      "０９：０５": "09:05", "٠٩:٠٥": "09:05", "23:59:00": "23:59",
    ]
    for (text, time) in good { #expect(AlertTime(text)?.description == time, "\(text)") }
    let bad = [
      "", "24:00", "12:60", "2:3", "13pm", "0am", "1:02:03", "-1:00", "12345", "1 30", "noon",
      ":30",
      "½", "2:",
    ]
    for text in bad { #expect(AlertTime(text) == nil, "\(text)") }
  }

  @Test func aTimeIsSteppedCheckedAndComparedByValue() throws {
    let ending = try desktop.showFile(
      """
      {"fields": [{"id": "at", "type": "time", "value": "23:59"}, {"id": "end", "type": "time"},
        {"id": "night", "visible-if": {"at": "1:00"}}]}
      """)
    for key: KeyPress.Key in [.up, .home, .up] { try desktop.key(key) }
    #expect(try desktop.panelControl("at").value == "01:00")
    try desktop.fill("25:00", in: "end")
    try desktop.press("OK")
    #expect(desktop.errors == ["end": "Enter a time, such as 17:30"])
    try desktop.fill("", in: "end")
    try desktop.press("OK")
    #expect(ending.fields == #"{"at":"01:00","end":null,"night":""}"#)
  }

  @Test func itemsAreAddedAndRemovedAndWhatIsTypedIsNotLost() throws {
    let ending = try desktop.showFile(
      #"{"fields": [{"id": "hosts", "type": "list", "value": ["a", "b", "c"], "pattern": "[a-z]+"}]}"#
    )
    try desktop.type("D")
    try desktop.key(.return)
    #expect(desktop.errors["hosts-new"] == "That is not in the expected form")
    try desktop.key(.backspace)
    try desktop.type("d")
    try desktop.key(.return)
    #expect(try desktop.panelControl("hosts").value == "a\nb\nc\nd" && desktop.errors.isEmpty)
    let second = try desktop.panelControl("hosts").children[1].frame
    try desktop.click(at: Point(x: second.maxX - 16, y: second.center.y))
    try desktop.key(.home)
    try desktop.key(.delete)
    try desktop.fill("e", in: "hosts")
    #expect(ending.exit == nil)
    try desktop.press("OK")
    #expect(ending.fields == #"{"hosts":["c","d","e"]}"#)
  }

  @Test func aScriptSetsAListAndPathsBecomeAbsolute() throws {
    let ending = try desktop.showFile(
      """
      {"fields": [{"id": "dirs", "type": "list", "of": "folder", "required": true},
        {"id": "tags", "type": "list", "pattern": "[a-z]+", "error": "Letters"},
        {"id": "none", "type": "list"}]}
      """)
    #expect(try !desktop.panelControl("OK").isEnabled)
    try desktop.pick("/tmp/./a b", "/etc", in: "dirs")
    try desktop.pick("x", "7", in: "tags")
    try desktop.press("OK")
    #expect(ending.exit == nil && desktop.errors["tags-new"] == "7: Letters")
    try desktop.pick("x", in: "tags")
    try desktop.press("OK")
    #expect(ending.fields == #"{"dirs":["/tmp/a b","/etc"],"tags":["x"],"none":[]}"#)
  }

  @Test func headingsAndNotesNeedNoIDTakeNoFocusAndGiveNoValue() throws {
    let ending = try desktop.showFile(
      """
      {"fields": [{"type": "heading", "label": "Name"}, {"type": "note", "text": "Be **brief**"},
        {"label": "Name"}]}
      """)
    #expect(
      desktop.focus == "Name" && desktop.top?.controls.prefix(2).map(\.role) == [.heading, .note])
    #expect(desktop.top?.controls[1].value == "Be brief")
    try desktop.key(.return)
    #expect(ending.fields == #"{"Name":""}"#)
  }

  @Test(arguments: [
    (#""type": "time", "value": "25:00""#, "must be a time of day"),
    (#""type": "list", "of": "date""#, "text"), (#""type": "heading""#, #"has no "label""#),
    (#""type": "note""#, #"has no "text""#),
    (#""type": "list", "filter": "*.png""#, "is for files"),
    (#""type": "note", "text": "a", "required": true"#, "does not go with"),
  ])
  func mistakesAreNamed(keys: String, words: String) {
    let error = #expect(throws: AlertError.self) {
      try desktop.showFile(#"{"fields": [{"id": "a", \#(keys)}]}"#)
    }
    #expect(error?.description.mentions(words) == true)
  }

  var form: Alert {
    .asking(
      .heading("h", label: "Backup"), .note("n", text: "Runs *daily*"), .time("at", label: "Start"),
      .items("dirs", label: "Folders", value: ["a", "b"]))
  }

  @Test func theyWorkOnATerminal() {
    let terminal = FakeTerminal()
    terminal.open(form)
    #expect(
      ["Backup", "Runs daily"].allSatisfy { word in terminal.lines.contains { $0.mentions(word) } })
    terminal.type("7pm", "\t", "c", "\r", "\t", "\u{1B}[3~", "\u{1B}[Z", "\r")
    #expect(terminal.fields["at"]?.time == AlertTime(hour: 19, minute: 0))
    #expect(terminal.fields["dirs"]?.items == ["b", "c"])
  }

  @Test func aTerminalsArrowsStepATime() {
    let terminal = FakeTerminal()
    terminal.open(.asking(.time("at", value: AlertTime("02:30")), .text("name")))
    terminal.type("\u{1B}[A", "\r")
    #expect(terminal.fields["at"]?.text == "02:31")
  }

  @Test func aTimesBoxIsNoWiderThanANumbers() throws {
    desktop.showForm(.time("at"), .number("count"), .text("name"))
    let widths = try ["at", "count", "name"].map { try desktop.panelControl($0).frame.width }
    #expect(widths == widths.sorted() && widths[0] < widths[2])
  }

  @Test func aDumbTerminalPrintsANoteOnce() {
    let terminal = FakeTerminal(["TERM": "dumb"])
    terminal.open(.asking(.note("n", text: "Careful"), .items("dirs")))
    terminal.type("a\n", "b\n")
    #expect(terminal.transcript.split(separator: "\n").count { $0 == "Careful" } == 1)
  }

  @Test func andOnADumbOne() {
    let terminal = FakeTerminal(["TERM": "dumb"])
    terminal.open(form)
    #expect(terminal.transcript == "Title\nBackup\nRuns daily\nStart (HH:MM): ")
    terminal.type("7pm\n", "c\n", "-1\n", "\n", "\n")
    #expect(terminal.fields["at"]?.text == "19:00" && terminal.fields["dirs"]?.items == ["b", "c"])
  }
}
