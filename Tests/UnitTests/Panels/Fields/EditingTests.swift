import Testing
import XAlertCairo
import XAlertTestSupport

/// The field of several lines, and lists whose rows can be edited or have pictures.
@MainActor
struct EditingTests {
  let desktop = FakeDesktop.make()

  func show(_ field: AlertField) -> Outcomes<AlertAnswer> {
    var alert = Alert("Edit", buttons: [.cancel(), .ok()])
    alert.fields = [field]
    return desktop.show(alert)
  }

  @Test func keysMoveByLinesAndReturnStartsOne() throws {
    let outcomes = show(.lines("text", value: "oné\ntwo\n"))
    for key: KeyPress.Key in [.down, .end, .return] { try desktop.key(key) }
    try desktop.type("three")
    for key: KeyPress.Key in [.up, .up, .end, .backspace, .home, .delete] { try desktop.key(key) }
    try desktop.key(.down, .shift)
    try desktop.picture().assertMatches("lines", tolerance: 8)
    try desktop.press("OK")
    #expect(outcomes.responses.map { $0.fields["text"]?.text } == ["n\ntwo\nthree\n"])
  }

  @Test func aLongTextFollowsItsCaretAndTakesAClickThere() throws {
    let lines = (1...500).map { "line \($0)" }
    let outcomes = show(.lines("text", value: lines.joined(separator: "\n")))
    try desktop.key(.end, .control)
    let frame = try #require(desktop.top?.controls.first?.frame)
    try desktop.click(at: Point(x: frame.maxX - 20, y: frame.maxY - 12 - 30))
    try desktop.type("!")
    try desktop.press("OK")
    #expect(
      outcomes.responses.first?.fields["text"]?.text?.hasSuffix("line 498\nline 499!\nline 500")
        == true)
  }

  @Test func fieldsEditTheRowUnderTheCursor() throws {
    let scratch = try Scratch()
    for (name, color): (String, UInt32) in [("red", 0xFFD9_2D20), ("green", 0xFF16_A34A)] {
      let dot = Bitmap(width: 1, height: 1)
      dot.pixels[0] = color
      dot.markChanged()
      try dot.writePNG(to: scratch[name])
    }
    var list = AlertList(
      [scratch["red"], "a", "one", scratch["green"], "b"], columns: ["", "Id", "Name"])
    (list.isEditable, list.iconColumn, list.hiddenColumns) = (true, 0, [0])
    let outcomes = show(.list("items", list))
    for key: KeyPress.Key in [.down, .tab, .tab] { try desktop.key(key) }
    try desktop.type("two")
    try desktop.picture().assertMatches("list-editable", tolerance: 8)
    try desktop.key(.return)
    let cells = outcomes.responses.map { $0.fields["items"]?.selection?.cells }
    #expect(cells == [[[scratch["green"], "b", "two"]]])
  }
}
