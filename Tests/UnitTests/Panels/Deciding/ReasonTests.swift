import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct ReasonTests {
  let desktop = FakeDesktop.make()
  let review = #"""
    {"title": "Merge?", "fields": [
      {"id": "tag", "label": "Tag", "value": "v1"},
      {"id": "why", "label": "Why", "required": true, "pattern": "[a-z ]+"}],
     "buttons": [{"label": "Reject", "role": "cancel", "uses": ["why"]}, "Merge"]}
    """#

  @Test(arguments: [[], .control] as [KeyModifiers], [[], ["--key", "ctrl+return=OK"]])
  func returnInAReasonRefuses(modifiers: KeyModifiers, flags: [String]) throws {
    let ending = try desktop.start(["confirm", "Deploy?", "--reason"] + flags)
    #expect(desktop.focus == "button-1")
    try desktop.type("not now")
    try desktop.key(.return, modifiers)
    #expect(ending.exit == Exit(status: 1, output: "not now\n"))
  }

  @Test func typingAtACheckboxGoesToTheReason() throws {
    let ending = try desktop.start("confirm", "Deploy?", "--reason", "--checkbox", "Logs")
    for _ in 0..<2 { try desktop.key(.tab, .shift) }
    #expect(desktop.focus == "checkbox")
    try desktop.type("late")
    try desktop.key(.return)
    #expect(ending.exit == Exit(status: 1, output: "late\n"))
  }

  @Test func aReasonThatAScriptFillsInTakesReturnToo() throws {
    let ending = try desktop.start("confirm", "Deploy?", "--reason", "--json")
    try desktop.fill("late", in: "reason")
    try desktop.key(.return)
    #expect(ending.exit?.status == 1 && ending.fields == #"{"reason":"late"}"#)
  }

  @Test func onlyARefusalPrintsIt() throws {
    let accepted = try desktop.start("input", "Name", "--value", "a", "--reason")
    try desktop.fill("late", in: "reason")
    try desktop.press("OK")
    let escaped = try desktop.start("ask", "Go?", "--button", "Go", "--cancel", "Stop", "--reason")
    try desktop.type("late")
    try desktop.key(.escape)
    let blank = try desktop.start("confirm", "Go?", "--reason")
    try desktop.press("Cancel")
    #expect(accepted.exit == Exit(output: "a\n") && blank.exit == Exit(status: 1))
    #expect(escaped.exit == Exit(status: 1, output: "late\n"))
  }

  @Test func aButtonWaitsForItsOwnFieldsAndTheirChecks() throws {
    let ending = try desktop.showFile(review)
    #expect(try !desktop.panelControl("Reject").isEnabled)
    try desktop.fill("42", in: "why")
    try desktop.press("Reject")
    #expect(ending.exit == nil && desktop.errors["why"] != nil)
    try desktop.fill("no tests", in: "why")
    try desktop.press("Reject")
    #expect(ending.exit?.status == 1 && ending.fields == #"{"why":"no tests"}"#)
  }

  @Test(arguments: ["", "42"])
  func theyHoldUpNoOtherButtonNorEscape(why: String) throws {
    let merged = try desktop.showFile(review)
    try desktop.fill(why, in: "why")
    try desktop.press("Merge")
    #expect(merged.exit?.status == 0 && merged.fields == #"{"tag":"v1"}"#)
    let escaped = try desktop.showFile(review)
    try desktop.fill(why, in: "why")
    try desktop.key(.escape)
    #expect(escaped.exit?.status == 1 && escaped.fields == nil)
  }

  @Test func returnPressesTheButtonThatUsesTheField() throws {
    let ending = try desktop.showFile(
      #"""
      {"title": "Restart?", "fields": [{"id": "hours", "type": "number", "required": true}],
       "buttons": ["Now", {"label": "Later", "uses": "hours"}]}
      """#)
    try desktop.type("3")
    try desktop.key(.return)
    #expect(ending.exit?.output.mentions(#""button":"Later""#) == true)
    #expect(ending.fields == #"{"hours":3}"#)
  }

  @Test func whatCannotWorkIsRefused() {
    #expect(throws: AlertError.self) { try desktop.start("message", "Done", "--reason") }
    #expect(throws: AlertError.self) {
      try desktop.showFile(#"{"title": "A", "buttons": [{"label": "B", "uses": ["c"]}]}"#)
    }
  }

  @Test(arguments: [
    ("dumb", ["1\n", "late\n"], "late"), ("dumb", ["\n"], nil),
    ("xterm", ["late", "\r"], "late"), ("xterm", ["\r"], nil),
    ("xterm", ["\u{1B}[200~late\u{1B}[201~", "\r"], "late"),
  ])
  func onATerminal(kind: String, keys: [String], reason: String?) {
    let terminal = FakeTerminal(["TERM": kind])
    var alert = Alert("Deploy?", buttons: [.cancel(), .ok()])
    alert.addReason()
    terminal.open(alert)
    for key in keys { terminal.type(key) }
    #expect(terminal.outcome?.response?.reason == reason)
    #expect(terminal.outcome?.response?.isAccepted == (reason == nil))
  }
}
