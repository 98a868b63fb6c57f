import Testing
import XAlertCommand
import XAlertTestSupport

@MainActor
struct WizardTests {
  /// This pins a stored format. Every later release must read it in the same way.
  static let sample = """
    {"title": "Provision", "pages": [
      {"title": "Machine", "text": "How large should it be?", "fields": [
        {"id": "size", "label": "Size", "type": "dropdown",
         "items": [{"label": "Small", "value": "s"}, {"label": "Large", "value": "l"}, {"label": "Huge", "value": 64}]},
        {"id": "cores", "label": "Cores", "type": "number", "min": 1, "max": 8, "step": 1, "value": 2,
         "visible-if": {"size": "l"}}]},
      {"title": "Extras", "fields": [
        {"id": "gpu", "type": "checkbox", "visible-if": {"cores": [7, 8]}}]},
      {"title": "Name", "fields": [
        {"id": "host", "label": "Host", "pattern": "[a-z0-9-]+", "error": "Lower case only", "help": "On the network"},
        {"id": "note", "label": "Note", "type": "lines"}]}]}
    """

  let desktop = FakeDesktop.make()

  @Test func onePassGivesOneResult() throws {
    let ending = try desktop.showFile(Self.sample)
    #expect(desktop.buttonLabels == ["Cancel", "Next"])
    try desktop.pick("Large", in: "size")
    try desktop.fill("4", in: "cores")
    try desktop.press("Next")
    #expect(desktop.buttonLabels == ["Cancel", "Back", "OK"] && desktop.focus == "host")
    #expect(try desktop.panelControl("page").value == "2/2")
    try desktop.type("web-1")
    try desktop.press("Back")
    #expect(try desktop.panelControl("cores").value == "4")
    try desktop.key(.return)
    try desktop.fill("a\nb", in: "note")
    try desktop.press("OK")
    #expect(ending.fields == #"{"size":"l","cores":4,"host":"web-1","note":"a\nb"}"#)
  }

  @Test func whatDependsOnAHiddenFieldIsLeftOutToo() throws {
    let ending = try desktop.showFile(Self.sample)
    try desktop.pick("Large")
    try desktop.fill("8", in: "cores")
    #expect(try desktop.panelControl("page").value == "1/3")
    try desktop.pick("Huge")
    try desktop.press("Next")
    try desktop.fill("a", in: "host")
    try desktop.press("OK")
    #expect(ending.fields == #"{"size":64,"host":"a","note":""}"#)
  }

  @Test func aSecondReturnDoesNotAnswerTheNextPage() throws {
    let ending = try desktop.showFile(#"{"pages":[{"title":"One"},{"title":"Two"}]}"#)
    try desktop.send([.key(KeyPress(.return)), .key(KeyPress(.return))])
    #expect(try ending.exit == nil && desktop.panelControl("page").value == "2/2")
    try desktop.press("Back")
    try desktop.send([.key(KeyPress(.return, isRepeat: true))])
    #expect(try desktop.panelControl("page").value == "1/2")
    try desktop.key(.escape)
    #expect(ending.exit?.status == 1)
  }

  @Test func aDoubleClickOnBackDoesNotCancel() throws {
    let ending = try desktop.showFile(#"{"pages":[{"title":"One"},{"title":"Two"}]}"#)
    try desktop.press("Next")
    let (point, window) = (try desktop.panelControl("Back").frame.center, try desktop.readyWindow())
    for _ in 1...2 {
      window.send(.input(.pointerDown(PointerPress(at: point))))
      window.send(.input(.pointerUp(point)))
      desktop.clock.advance(by: .milliseconds(150))
    }
    desktop.settle()
    #expect(try ending.exit == nil && desktop.panelControl("Cancel").frame.contains(point))
    try desktop.click(at: point)
    #expect(ending.exit?.status == 1)
  }

  @Test func aCountdownNeverSubmitsAnUnfinishedOrWrongForm() throws {
    for form in [Self.sample, #"{"fields":[{"id":"a","pattern":"x"}]}"#] {
      let ending = try desktop.showFile(form, "--timeout=2", "--on-timeout=OK")
      desktop.clock.advance(by: .seconds(4))
      #expect(ending.exit?.status == 5)
    }
  }

  @Test(arguments: ["light", "dark"]) func pictures(theme: String) throws {
    try desktop.showFile(Self.sample, "--theme", theme)
    try desktop.key(.space)
    try desktop.picture().assertMatches("wizard-menu-\(theme)", tolerance: 8)
    try desktop.pick("Small")
    try desktop.press("Next")
    try desktop.type("No")
    try desktop.press("OK")
    try desktop.picture().assertMatches("wizard-error-\(theme)", tolerance: 8)
  }

  @Test func aLongFormScrollsAsOneAndKeepsItsButtonsInView() throws {
    let items = (1...30).map { "\"\($0)\"" }.joined(separator: ",")
    let fields = (1...12).map { #"{"id":"f\#($0)","label":"Field \#($0)"}"# }.joined(separator: ",")
    try desktop.showFile(
      #"{"title":"Long","icon":"info","fields":[{"id":"c","label":"Choice","type":"choice","items":[\#(items)]},\#(fields)]}"#
    )
    try desktop.picture().assertMatches("long-form", tolerance: 8)
    while desktop.focus != "f12" { try desktop.key(.tab) }
    let (last, ok) = (try desktop.panelControl("f12").frame, try desktop.panelControl("OK").frame)
    #expect(last.y > 0 && last.maxY < ok.y && ok.maxY <= 720 && ok.width < 120)
  }

  @Test(arguments: [
    (
      #"{"fields":[{"id":"a","pattern":"("}]}"#,
      #""pattern" in field 1 must be a regular expression"#
    ),
    (#"{"fields":[{"id":"a","pattern":"a)|(b"}]}"#, "must be a regular expression"),
    (#"{"fields":[{"id":"a","error":"x"}]}"#, "is the message for a pattern"),
    (#"{"fields":[{"id":"a","visible-if":{"b":1}}]}"#, "'b', which is no field's id"),
    (#"{"fields":[{"id":"a","visible-if":{"a":1}}]}"#, "cycle, 'a' to 'a'"),
    (
      #"{"fields":[{"id":"a","visible-if":{"b":1}},{"id":"b","visible-if":{"a":1}}]}"#,
      "cycle, 'a' to 'b' to 'a'"
    ),
    (
      #"{"fields":[{"id":"a","type":"password"},{"id":"b","visible-if":{"a":1}}]}"#,
      "the password 'a'"
    ),
    (#"{"fields":[{"id":"a","visible-if":"b"}]}"#, "must be an object"),
    (
      #"{"fields":[{"id":"a","type":"number","min":2,"value":1}]}"#,
      #""value" in field 1 must be a number from 2"#
    ),
    (
      #"{"fields":[{"id":"a","type":"dropdown","items":[{"name":"x"}]}]}"#,
      #"unknown key "name" in item 1"#
    ),
    (#"{"pages":[{"fields":[{"id":"a"}]},{"fields":[{"id":"a"}]}]}"#, "two fields have the id 'a'"),
    (#"{"pages":[{},{"fields":[{"lable":"a"}]}]}"#, "in field 1 of page 2"),
    (#"{"pages":[{}],"fields":[{"id":"a"}]}"#, "both pages and fields"),
    (#"{"title":"a","validate":"rm"}"#, "never runs a program"),
  ]) func mistakes(file: String, part: String) throws {
    let error = try #require(#expect(throws: AlertError.self) { try desktop.showFile(file) })
    #expect(error.kind == .invalid && error.description.mentions(part), "\(error)")
  }
}
