import Testing
import XAlertTestSupport

/// Text that is too long for its place, or that was written for a terminal.
@MainActor
struct AwkwardTextTests {
  @Test(arguments: [
    ("\u{1B}[1;31mred\u{1B}[0m", "red"), ("a\u{1B}(Bb\u{1B}7c\u{9B}2Kd", "abcd"),
    ("\u{1B}]8;;http://a\u{1B}\\link\u{1B}]8;;\u{7}", "link"), ("a\u{1B}]0;open\nb", "a\nb"),
    ("a\u{0}\u{8}\u{7F}\u{85}b\tc\r\n", "ab\tc\r\n"), ("a\u{1B}é\u{1B}", "aé"),
    ("👩‍👩‍👧 ที่ e\u{301}", "👩‍👩‍👧 ที่ e\u{301}"),
  ])
  func controlsAreLeftOut(text: String, shown: String) {
    #expect(StyledText(text).printable.string == shown)
  }

  @Test func spansStayOnTheirLetters() {
    let text = StyledText(
      "\u{1B}[31mé\u{1B}[0mb", spans: [.init(.bold, range: 5..<11), .init(.code, range: 11..<12)])
    #expect(text.printable.spans.map(\.range) == [0..<2, 2..<3])
  }

  @Test func everyPartOfAPanelShowsThePrintableText() throws {
    func picture(_ text: String) throws -> Picture {
      let desktop = FakeDesktop.make()
      desktop.showForm(.text("t", label: text, placeholder: text), .list("l", AlertList([text]))) {
        ($0.title, $0.message, $0.checkbox) = (text, StyledText(text), text)
        ($0.details, $0.foldsDetails, $0.buttons) = (text, false, [AlertButton(text)])
      }
      return try desktop.picture()
    }
    func letter(marks: Int) -> String { "a" + String(repeating: "\u{301}", count: marks) }
    #expect(try picture("\u{1B}[2J" + letter(marks: 50_000)) == picture(letter(marks: 16)))
  }

  @Test func longRowsAndATimeoutsLabelLoseTheirMiddles() throws {
    let desktop = FakeDesktop.make()
    let folder = "/home/ada" + String(repeating: "/projects/archive", count: 8)
    let label =
      "Replace every file in this folder and in all the folders below it, and then restart the machine"
    var prompt = Prompt.choose("Open", from: ["a.txt", "b.txt"].map { "\(folder)/\($0)" })
    (prompt.alert.buttons, prompt.alert.timeoutButton) = ([.ok(label)], label)
    desktop.show(prompt, options: AlertOptions(timeout: .seconds(30)))
    try desktop.picture().assertMatches("shortened", tolerance: 8)
  }

  @Test func aListOnATinyScreenHasTheOnlyScrollBar() throws {
    let desktop = FakeDesktop.make(size: Size(width: 320, height: 300))
    desktop.show(Prompt.chooseSeveral("Pick", message: "x", from: (1...30).map(String.init)))
    try desktop.picture().assertMatches("one-scroll-bar", tolerance: 8)
  }

  @Test func crowdedButtonsKeepTheirLabels() throws {
    let desktop = FakeDesktop.make(size: Size(width: 426, height: 320))
    desktop.show(Alert("Pick", buttons: (1...32).map { AlertButton("Button \($0)") }))
    try desktop.picture().assertMatches("crowded-buttons", tolerance: 8)
  }
}
