import Testing
import XAlertTestSupport

@testable import XAlertCore

/// Someone at the keyboard of a ``LaggingDesktop``, with a real panel before them.
@MainActor
final class Hands {
  static let reboot = Alert("Reboot?", buttons: [.cancel("No"), .ok("Yes")])
  static let quit = Alert("Quit?", buttons: [.cancel(), .ok("Save"), AlertButton("Discard")])

  let desktop: LaggingDesktop
  let outcomes = Outcomes<AlertAnswer>()

  init() throws {
    desktop = try LaggingDesktop()
    desktop.status.lastKeyElsewhere = .zero
  }

  static func menu(_ items: [String] = ["lock", "sleep", "suspend"]) -> Alert {
    var (alert, list) = (Alert("Power", buttons: [.cancel(), .ok()]), AlertList(items))
    list.hasFilter = true
    alert.fields = [.list("items", list)]
    return alert
  }

  @discardableResult
  func show(_ alert: Alert, byHotkey: Bool = false) throws -> Panel<AlertAnswer> {
    if byHotkey {
      (desktop.status.isCalledFor, desktop.status.lastKeyElsewhere) = (true, desktop.now)
    }
    let panel = try Panel(alert)
    desktop.presenter.enqueue(panel, completion: outcomes.record)
    return panel
  }

  func wait(_ milliseconds: Int) { desktop.advance(by: .milliseconds(milliseconds)) }

  func type(_ text: String, after pause: Int, every gap: Int = 80) {
    let named: [Character: KeyPress] = [
      "\n": KeyPress(.return), "\t": KeyPress(.tab), "\u{1B}": KeyPress(.escape),
      " ": KeyPress(.space, text: " "), "↓": KeyPress(.down), "⌫": KeyPress(.backspace),
      "т": KeyPress(.character("т"), text: "т", alternatives: ["n"]),
    ]
    for (index, letter) in text.enumerated() {
      wait(index == 0 ? pause : gap)
      desktop.input(.key(named[letter] ?? KeyPress(.character(letter), text: String(letter))))
    }
  }

  var isOpen: Bool { desktop.presenter.listings.contains { $0.notice.state != .closing } }
  var focus: String? {
    desktop.presenter.listings.first?.summary.controls.first(where: \.isFocused)?.label
  }
  var isToldToWait: Bool { desktop.drawing?.notice?.hasPrefix("Too soon. Wait") == true }

  /// The chosen item, or else the button.
  var answer: String? {
    wait(300)
    guard let answer = outcomes.responses.first else { return nil }
    return answer.button == "OK"
      ? answer.fields["items"]?.selection?.items.first ?? "OK" : answer.button
  }
}

@MainActor
struct FastHandsTests {
  let hands: Hands

  init() throws { hands = try Hands() }

  // MARK: Summoned panels

  @Test(arguments: [("sl\n", "sleep"), ("↓↓\n", "suspend"), ("\n", "lock")])
  func aHotkeysListTakesKeysAtOnce(keys: String, item: String) throws {
    try hands.show(Hands.menu(), byHotkey: true)
    hands.type(keys, after: 100)
    // It does not fade out either.
    hands.wait(1)
    #expect(hands.outcomes.all.count == 1 && hands.answer == item)
  }

  @Test(arguments: [
    "no hotkey", "password", "destructive", "word", "no field", "queued", "covered",
  ])
  func otherPanelsAreNeverSummoned(kind: String) throws {
    var alert = kind == "no field" ? Hands.reboot : Hands.menu()
    if kind == "password" { alert.fields = [.password("secret")] }
    if kind == "word" { alert.confirmationWord = "a" }
    if kind == "destructive" {
      alert.buttons.insert(AlertButton("Wipe", role: .destructive), at: 0)
    }
    let first = kind == "queued" ? hands.desktop.presenter.enqueue(Hands.reboot) : nil
    try hands.show(alert, byHotkey: kind != "no hotkey")
    first?.dismiss()
    for visibility in kind == "covered" ? [WindowStatus.Visibility.hidden, .visible] : [] {
      hands.desktop.change { $0.visibility = visibility }
    }
    hands.type(kind == "word" ? "\ta\n" : "\n", after: 300, every: 30)
    #expect(hands.answer == nil)
  }

  @Test func aReturnFromBeforeASummonedPanelShowedDoesNotAnswer() throws {
    hands.desktop.status.visibility = .waiting
    try hands.show(Hands.menu(), byHotkey: true)
    hands.type("s\n", after: 10, every: 10)
    hands.desktop.change { $0.visibility = .visible }
    #expect(hands.answer == nil)
    hands.type("l\n", after: 100)
    #expect(hands.answer == "sleep")
  }

  // MARK: Letters

  @Test(arguments: [100, 1000]) func aLetterChoosesCancelWhichAnswersAtOnce(start: Int) throws {
    try hands.show(Hands.reboot)
    hands.type("n\n", after: start)
    if start < 400 { hands.type("\n", after: 500) }
    #expect(hands.answer == "No")
  }

  @Test(arguments: ["\n", " "]) func anyOtherButtonWaitsForTheGuardTime(key: String) throws {
    try hands.show(Hands.quit)
    hands.type("D" + key, after: 1000)
    #expect(hands.answer == nil && hands.focus == "Discard")
    hands.type(key, after: 110)
    #expect(hands.answer == "Discard")
  }

  @Test(arguments: ["yes", "now", "y y", "any"]) func aRunOfTypingLeavesTheFocus(text: String)
    throws
  {
    try hands.show(Alert("Quit?", buttons: ["Never", "Yield", "Stay"].map { AlertButton($0) }))
    hands.wait(1000)
    let before = hands.focus
    hands.type(text + "\n", after: 0)
    #expect(hands.answer == nil && hands.focus == before)
  }

  @Test(arguments: [("no", 80), ("nn", 80), ("yn", 250), ("ynnn", 300), ("xn", 450), ("т", 0)])
  func whoeverEndsOnNoIsNotSentBackToYes(text: String, gap: Int) throws {
    try hands.show(Hands.reboot)
    hands.type(text, after: 1000, every: gap)
    hands.type("\n", after: 1600)
    #expect(hands.answer == "No")
  }

  @Test(arguments: ["c\t\n", "n\t ", "c↓\n", "d⌫", "dd", "d\t", "yn\n"])
  func typingAtAShellNeitherPressesNorArmsDelete(keys: String) throws {
    try hands.show(PanelPictureTests.delete)
    hands.type(keys, after: 1000)
    #expect(hands.answer == nil)
    hands.type("\n", after: 2000)
    #expect(hands.answer == "Cancel")
  }

  @Test func laterTypingTakesAChoiceBackUnlessThatBacksOut() throws {
    try hands.show(Hands.quit)
    for (letter, focus) in [("d", "Save"), ("c", "Cancel")] {
      hands.type(letter, after: 2000)
      hands.type("hello", after: 2000)
      #expect(hands.focus == focus)
    }
  }

  @Test func cancelCanBeSpelledOutThoughItSharesItsLetter() throws {
    try hands.show(Alert("Go on?", buttons: [.ok("Continue"), .cancel()]))
    hands.type("cancel\n", after: 1000)
    hands.type("\n", after: 1500)
    #expect(hands.answer == "Cancel")
  }

  @Test func aSharedLetterGoesOnToTheNextButton() throws {
    try hands.show(Alert("Quit?", buttons: [.cancel(), AlertButton("Skip"), .ok("Save")]))
    let stops = (0..<3).map { _ in
      hands.type("s", after: 500)
      return hands.focus
    }
    #expect(stops == ["Skip", "Save", "Skip"])
  }

  @Test func lettersChooseNothingBesideAField() throws {
    var alert = Hands.reboot
    alert.fields = [.text("name")]
    try hands.show(alert)
    hands.type("\t\t", after: 1000)
    let before = hands.focus
    for letter in ["y", "n"] {
      hands.type(letter, after: 2000)
      #expect(hands.focus == before)
    }
  }

  // MARK: Trying again

  @Test(arguments: [("\n", "Yes"), ("\u{1B}", "No"), (" ", "Yes")])
  func aRefusedPressDoesNotLengthenTheWait(key: String, button: String) throws {
    try hands.show(Hands.reboot)
    hands.type("words" + key, after: 1000)
    hands.type(key + key, after: 500, every: 500)
    #expect(hands.isOpen && hands.isToldToWait)
    hands.type(key, after: 500)
    #expect(hands.answer == button)
  }

  @Test func anyKeyCountsOnceTheNoticeSaysSo() throws {
    try hands.show(Hands.reboot)
    hands.type("ab\n", after: 1000)
    hands.type(" ", after: 1430)
    #expect(hands.answer == "Yes")
  }

  @Test func pressesInQuickSuccessionDo() throws {
    try hands.show(Hands.reboot)
    hands.type(String(repeating: "\n", count: 20), after: 100, every: 390)
    #expect(hands.answer == nil)
  }

  @Test func theNoticeHangsBelowThePanelAndSaysWhenTheWaitIsOver() throws {
    try hands.show(Hands.reboot)
    let size = try #require(hands.desktop.drawing).size
    hands.type("x\n", after: 1000)
    hands.wait(1350)
    let drawing = try #require(hands.desktop.drawing)
    #expect(hands.isToldToWait && drawing.foot >= 30)
    #expect(drawing.size == Size(width: size.width, height: size.height + drawing.foot))
    hands.wait(110)
    #expect(hands.desktop.drawing?.notice == "Too soon. You can press again now")
    hands.wait(3100)
    #expect(hands.desktop.drawing?.size == size)
  }

  @Test(arguments: [(20, "OK"), (1000, nil)])
  func aBlinkOfTheFocusIsNothing(gap: Int, button: String?) throws {
    var alert = Alert("Unlock", buttons: [.cancel(), .ok()])
    alert.fields = [.password("secret")]
    hands.desktop.status.lastKeyElsewhere = nil
    try hands.show(alert)
    hands.wait(1000)
    hands.desktop.change { $0.hasKeyboard = false }
    hands.wait(gap)
    hands.desktop.change { $0.hasKeyboard = true }
    hands.type("abc\n", after: 50)
    #expect(hands.answer == button)
  }

  // MARK: Rows that come by themselves

  @Test(arguments: [("\n", nil), ("u\n", nil), ("\u{1B}", "Cancel")])
  func aRowThatArrivesUnderTheCursorIsANewQuestion(keys: String, answer: String?) throws {
    let panel = try hands.show(Hands.menu(["test"]))
    hands.type("prod", after: 1000)
    try panel.update(to: Hands.menu(["test", "production"]))
    hands.type(keys, after: 30, every: 30)
    #expect(hands.answer == answer)
    hands.type("\n", after: 110)
    #expect(hands.answer == answer ?? "production")
  }

  @Test func typingPicksAmongRowsThatCameBeforeIt() throws {
    let panel = try hands.show(Hands.menu(["none"]), byHotkey: true)
    try panel.update(to: Hands.menu())
    hands.type("lo\n", after: 150)
    #expect(hands.answer == "lock")
  }

  @Test func theEndOfAListsInputIsNoNewQuestion() {
    let list = Control(.list, label: "", frame: .zero)
    let (filling, full) = (
      AlertSummary(title: "Pick", controls: [list, Control(.progress, label: "", frame: .zero)]),
      AlertSummary(title: "Pick", controls: [list])
    )
    #expect(Question(filling) == Question(full))
  }

  @Test(arguments: [(1, nil), (0, "a")]) func soIsOneThatMovesUnderThePointer(
    place: Int, answer: String?
  ) throws {
    let panel = try hands.show(Hands.menu(["a", "b", "c"]))
    hands.wait(1000)
    try panel.update(to: Hands.menu(["a", "c", "b"]))
    hands.wait(50)
    let list = try #require(panel.summary.controls.first { $0.role == .list })
    let spot = list.children[place].frame.center
    for count in 1...2 {
      hands.desktop.input(.pointerDown(PointerPress(at: spot, clickCount: count)), .pointerUp(spot))
    }
    #expect(hands.answer == answer)
  }
}
