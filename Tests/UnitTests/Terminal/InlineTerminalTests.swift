import Testing
import XAlertSupport
import XAlertTerminal
import XAlertTestSupport

@MainActor
struct InlineTerminalTests {
  let terminal = FakeTerminal()
  let question = Alert(
    "Sync?", message: "It is late.", icon: .question, buttons: [.cancel(), .ok()])

  @Test func drawsAQuestionAndThenRests() {
    terminal.open(question)
    #expect(
      terminal.lines == [
        "", "? Sync?", "  It is late.", "", "    Cancel      OK", "",
        "  ←→ move · enter confirm · esc cancel",
      ])
    #expect(terminal.clock.isIdle)
    terminal.type(Keys.left, "\r")
    #expect(terminal.outcome?.response?.button == "Cancel")
    #expect(!terminal.isTaken)
  }

  @Test func aPairReadsCancelAndThenOKInWhicheverOrderItWasGiven() {
    terminal.open(Alert("Go?", buttons: [AlertButton("Yes"), .cancel("No")]))
    #expect(terminal.lines.contains("    No      Yes"))
    terminal.type(Keys.left, "\r")
    #expect(terminal.outcome?.response?.button == "No")
  }

  @Test func aListsItemWrapsBesideItsMarker() {
    terminal.size.columns = 24
    let words = "one two three four five six"
    terminal.open(Alert("Title", message: "- \(words)\n10. \(words)\n-\(words)"))
    #expect(
      Array(terminal.lines[2..<8]) == [
        "  - one two three four", "    five six", "  10. one two three", "      four five six",
        "  -one two three four", "  five six",
      ])
  }

  @Test(arguments: [("y", "Wipe"), ("yes", "Wipe"), ("wi", "Wipe"), ("no", "Cancel")])
  func aNameMovesTheFocusAndOnlyReturnAnswers(typed: String, button: String) {
    terminal.open(Alert("Wipe?", buttons: [.cancel(), AlertButton("Wipe", role: .destructive)]))
    terminal.type(typed)
    #expect(terminal.outcome == nil)
    terminal.type("\r")
    #expect(terminal.outcome?.response?.button == button)
  }

  @Test func typingThatWasGoingOnNeverAnswers() {
    terminal.access = .taken(hadTypeAhead: true)
    terminal.open(question, wait: .milliseconds(100))
    for key in "yes\ry\r\r" { terminal.type(String(key), pause: .milliseconds(300)) }
    #expect(terminal.outcome == nil)
    #expect(terminal.lines.last?.mentions("Too soon") == true)
  }

  @Test func aReturnThatIsStillHeldNeverAnswers() {
    terminal.open(question, wait: .milliseconds(600))
    for _ in 0..<60 { terminal.type("\r", pause: .milliseconds(33)) }
    terminal.clock.advance(by: .seconds(1))
    #expect(terminal.outcome == nil)
    terminal.type("\r")
    #expect(terminal.outcome?.response?.button == "OK")
  }

  @Test func aPasteNeverAnswers() {
    terminal.open(.asking(.text("a")))
    terminal.type("\u{1B}[200~one\rtwo\r\u{1B}[2", "01~")
    #expect(terminal.outcome == nil)
    terminal.type("\r")
    #expect(terminal.fields["a"]?.text == "one two")
  }

  @Test(arguments: 2..<19) func aPasteMayStallAnywhere(place: Int) {
    terminal.open(.asking(.text("a")))
    let paste = "\u{1B}[200~one\rtwo\u{1B}[201~"
    terminal.type(String(paste.prefix(place)), String(paste.dropFirst(place)), pause: .seconds(60))
    #expect(terminal.outcome == nil)
    terminal.type("\r")
    #expect(terminal.fields["a"]?.text == "one two")
  }

  @Test func escapeLeavesAPasteThatNeverEnds() {
    terminal.open(.asking(.text("a")))
    terminal.type("\u{1B}[200~one", Keys.escape, pause: .seconds(3))
    #expect(terminal.outcome == nil)
    terminal.type(Keys.escape)
    #expect(terminal.outcome?.response?.role == .cancel)
  }

  @Test(arguments: [80, 400], ["[D", "OD"]) func anArrowKeyMayComeSlowly(gap: Int, rest: String) {
    terminal.open(.asking(.text("a")))
    for byte in "b\u{1B}\(rest)a\r".utf8 {
      terminal.send(.input([byte]), pause: .milliseconds(gap))
    }
    #expect(terminal.fields["a"]?.text == "ab")
  }

  @Test func aLetterSoonAfterEscapeIsNoShortcut() {
    terminal.open(.asking(.text("a")))
    terminal.type(Keys.escape, "o", pause: .milliseconds(150))
    #expect(terminal.outcome?.response?.role == .cancel)
  }

  @Test func aCountdownDoesNotOvertakeEscape() {
    var alert = Alert("Go?", buttons: [.cancel(), .ok()])
    alert.timeoutButton = "OK"
    terminal.open(alert, options: AlertOptions(timeout: .seconds(3)), wait: .milliseconds(2800))
    terminal.type(Keys.escape)
    #expect(terminal.outcome?.response?.role == .cancel)
  }

  @Test func keysMayArriveInPieces() {
    terminal.open(.asking(.text("a")))
    for byte in "né日\u{1B}[D\u{1B}[99;9u\u{1B}]11;rgb:0/0/0\u{7}x\u{1}<\u{5}>\r".utf8 {
      terminal.send(.input([byte]), pause: .milliseconds(5))
    }
    terminal.clock.advance(by: .seconds(1))
    #expect(terminal.fields["a"]?.text == "<néx日>")
  }

  @Test func aPasswordNeverShows() {
    terminal.open(.asking(.password("a")))
    terminal.type("xyzzy", "\u{12}")
    #expect(terminal.lines.contains("› •••••"))
    #expect(!terminal.rawFrame.mentions("xy"))
  }

  @Test(arguments: ["xterm-256color", "dumb"])
  func controlCharactersNeverReachIt(name: String) {
    let text = "a\u{1B}]0;t\u{7}b\u{1B}[2Jc\u{9B}2Jd\u{8}\u{E}\u{202E}\u{90}\re"
    let terminal = FakeTerminal(["TERM": name, "NO_COLOR": "1"])
    var alert = Alert(text, message: text, buttons: [.ok(text)])
    alert.fields = [
      .text("a", label: text, value: text), .text("b", placeholder: text),
      .list("c", AlertList([text], columns: [text])), .checkbox("d", label: text),
    ]
    terminal.open(alert)
    if name == "dumb" { terminal.type("\n", "\n", "\n", "\n") }
    let runs = (terminal.rawFrame + terminal.transcript).split(separator: "\u{1B}")
    #expect(runs.joined().mentions("abcd"))
    for (index, run) in runs.enumerated() {
      #expect(index == 0 || run.dropFirst().drop { $0.isNumber || $0 == ";" }.first == "m")
      let categories = run.unicodeScalars.filter { $0 != "\n" }.map(\.properties.generalCategory)
      #expect(!categories.contains(.control) && !categories.contains(.format))
    }
  }

  @Test(arguments: [("", ""), ("\u{1B}[200~", "\u{1B}[201~")])
  func invalidBytesComeOutAsTheyWentIn(start: String, end: String) {
    terminal.open(.asking(.password("a"), .text("b"), .password("c")))
    for last: UInt8 in [0xFC, 0xFC, 0xFD] {
      terminal.send(.input(Array(start.utf8) + [0x61, 0xE9, 0xE8, last] + Array(end.utf8)))
      // The middle one of three marks that look alike goes, and another comes before them all.
      terminal.type(Keys.left, "\u{7F}", "\u{1}")
      terminal.send(.input([0xFF]))
      terminal.type(last == 0xFD ? "\r" : "\t")
    }
    let typed: [UInt8] = [0xFF, 0x61, 0xE9, 0xFC]
    #expect(terminal.fields["a"]?.secret?.bytes(in: .utf8) == typed)
    #expect(terminal.outcome?.response?.entries.text(of: "b").bytes == typed)
    #expect(terminal.fields["a"] != terminal.fields["c"])
  }

  @Test func undoBringsBackAnInvalidByte() {
    terminal.open(.asking(.text("a")))
    terminal.send(.input([0xE9, 0xE8]))
    terminal.type(Keys.left, "\u{7F}", "\u{1A}", "\r")
    #expect(terminal.outcome?.response?.entries.text(of: "a").bytes == [0xE9, 0xE8])
  }

  @Test func aKeyThatComesTooSoonNamesNoButton() {
    terminal.open(question, wait: .milliseconds(100))
    terminal.type("n", Keys.left, pause: .milliseconds(100))
    terminal.clock.advance(by: .seconds(2))
    terminal.type("\r")
    #expect(terminal.outcome?.response?.button == "OK")
  }

  @Test func anEarlyReturnIsNotSavedByWaitingForItsRepeat() {
    terminal.open(question, wait: .milliseconds(350))
    terminal.type("\r")
    #expect(terminal.outcome == nil)
  }

  @Test func noColorLeavesOnlyEffects() {
    let plain = FakeTerminal(["TERM": "xterm-256color", "NO_COLOR": "1"])
    for terminal in [terminal, plain] { terminal.open(question) }
    #expect(terminal.rawFrame.mentions("38;5;"))
    #expect(!plain.rawFrame.mentions(";3") && !plain.rawFrame.mentions(";4"))
    #expect(plain.rawFrame.mentions("7m[ OK ]"))
  }

  @Test(arguments: [(80, 24), (31, 12), (12, 5), (3, 2), (1, 1)])
  func itFitsAnySize(columns: Int, rows: Int) {
    let wide = String(repeating: "日本語", count: 40)
    var alert = Alert.asking(
      .text("a", label: wide, value: wide), .lines("b", value: wide + "\n" + wide),
      .list("c", AlertList([wide, wide, wide, wide], columns: ["x", "y"], style: .check)),
      .slider("d", AlertSlider()), .date("e", isInline: true), .checkbox("f", label: wide))
    alert.message = StyledText(wide)
    terminal.open(alert)
    terminal.size = (columns, rows)
    terminal.send(.resized)
    for _ in 0..<9 {
      #expect(terminal.lines.count <= rows)
      for line in terminal.lines {
        #expect(line.count + line.count(where: wide.contains) <= columns)
      }
      terminal.type("\t")
    }
  }

  @Test func aListIsFilteredAndTicked() {
    let list = AlertList(["apple", "banana", "mango"], style: .check, hasFilter: true)
    terminal.open(.asking(.list("a", list)))
    terminal.type("an", Keys.down, " ")
    #expect(Array(terminal.lines[3...5]) == ["› an", "  [ ] banana", "▸ [✓] mango"])
    terminal.type("\r")
    #expect(terminal.fields["a"]?.selection?.items == ["mango"])
  }

  @Test func aFormsLabelsValuesAndHelpEachHaveTheirOwnStyle() {
    var second = AlertField.text("b", label: "Host", value: "alpha")
    second.help = "Its name"
    terminal.open(.asking(.text("a", label: "User"), second))
    let styles = ["User", "Host", "alpha", "Its name"].map {
      terminal.rawFrame.split(separator: $0)[0].split(separator: "\u{1B}").last?.prefix {
        $0 != "m"
      }
    }
    #expect(Set(styles).count == 4)
  }

  @Test func aWrongFieldSaysSoAndHoldsTheFormBack() {
    terminal.open(.asking(.text("a", label: "Name"), .number("b", max: 9)))
    terminal.type(Keys.down, "12", "\r")
    #expect(terminal.lines.contains("✗ At most 9"))
    #expect(terminal.outcome == nil)
  }

  @Test func tabCompletesDatesAndColours() {
    terminal.open(.asking(.color("a"), .date("b", value: AlertDate("2030-05-17"))))
    terminal.type("tom", "\t", "\t", "2031-", "\t", "\r")
    #expect(terminal.fields["a"]?.text == "#ff6347")
    #expect(terminal.fields["b"]?.text == "2031-05-17")
  }

  @Test func returnTakesTheCompletionThatShowsBeforeItAnswers() {
    terminal.open(.asking(.color("a")))
    terminal.type("tom", "\r")
    #expect(terminal.outcome == nil && !terminal.rawFrame.mentions("✗"))
    terminal.type("\r")
    #expect(terminal.fields["a"]?.text == "#ff6347")
  }

  @Test(arguments: [(24, 6), (18, 3), (15, 0)])
  func aTallFormGivesUpItsGapsBeforeItsHelp(rows: Int, gaps: Int) {
    terminal.size.rows = rows
    terminal.open(
      .asking(
        .text("a", label: "A"), .text("b", label: "B"), .text("c", label: "C"),
        .lines("d", label: "D", rows: 4)))
    #expect(terminal.lines.dropFirst().count(where: \.isEmpty) == gaps)
    #expect(terminal.lines.last == "  tab move · enter OK · esc cancel")
  }

  @Test func nothingIsLaidOut() throws {
    terminal.open(.asking(.text("a"), .dropdown("b", items: ["x"]), .list("c", AlertList(["y"]))))
    let controls = try #require(terminal.presenter.listings.first).summary.controls
    #expect(controls.count == 5 && controls.allSatisfy { $0.frame == .zero })
  }

  @Test(arguments: [
    ([Keys.right, Keys.right, Keys.down], "abc\nd|\nefg\nhij"),
    ([Keys.right, Keys.pageDown], "abc\nd\ne|fg\nhij"),
    ([Keys.right, Keys.up], "a|bc\nd\nefg\nhij"),
    ([Keys.pageDown, Keys.pageDown, Keys.end, Keys.up, Keys.left], "abc\nd\nef|g\nhij"),
    ([Keys.down, Keys.end, "\u{1B}[H"], "abc\n|d\nefg\nhij"),
  ])
  func keysMoveAmongTheLinesOfAText(keys: [String], result: String) {
    terminal.open(.asking(.lines("a", value: "abc\nd\nefg\nhij", rows: 2)))
    for key in keys + ["|", "\t", Keys.right, "\r"] { terminal.type(key) }
    #expect(terminal.fields["a"]?.text == result)
  }

  @Test func aPageOfAListIsTheRowsThatShow() {
    terminal.open(.asking(.list("a", AlertList((0..<30).map(String.init)))))
    terminal.type(Keys.pageDown, "\r")
    #expect(terminal.fields["a"]?.selection?.rows == [8])
  }

  @Test func longTextScrollsAboveItsButtons() {
    terminal.open(Alert("Log", message: (1...500).map { "line \($0)" }.joined(separator: "\n")))
    terminal.type(Keys.down, Keys.down)
    #expect(terminal.lines[2] == "↑ line 3")
    terminal.type(Keys.end)
    #expect(terminal.lines.contains("  line 500") && terminal.lines.contains("    OK"))
  }

  @Test func theTimeoutRunsOnlyWhileItHasTheTerminal() {
    terminal.open(question, options: AlertOptions(timeout: .seconds(5)))
    terminal.access = .busy
    terminal.send(.withdrawn, pause: .seconds(60))
    #expect(terminal.outcome == nil && terminal.frame.isEmpty)
    terminal.access = .taken(hadTypeAhead: false)
    terminal.clock.advance(by: .seconds(1))
    #expect(terminal.lines.contains("  Closes in 3 seconds"))
    terminal.clock.advance(by: .seconds(3))
    #expect(terminal.outcome == .dismissed(.timeout))
  }

  @Test func aHangUpIsAFailure() {
    terminal.open(question)
    terminal.access = .gone
    terminal.send(.withdrawn)
    guard case .failed(let error) = terminal.outcome else {
      Issue.record("it did not fail")
      return
    }
    #expect(error.kind == .displayLost)
  }

  @Test func aToastIsOneLineAndTakesNoKeys() {
    let terminal = FakeTerminal(["TERM": "dumb"])
    terminal.presenter.notify(Toast("Done", message: "All\nsaved", icon: .success))
    terminal.clock.advance(by: .seconds(1))
    #expect(terminal.transcript == "+ Done - All saved\n")
    #expect(!terminal.isTaken)
  }
}
