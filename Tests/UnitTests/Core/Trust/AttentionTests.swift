import Testing
import XAlertCore
import XAlertTestSupport

/// The rules on typing and timeouts, with real panels and exact times.
@MainActor
struct AttentionTests {
  let desktop: LaggingDesktop
  let outcomes = Outcomes<AlertAnswer>()

  init() throws {
    desktop = try LaggingDesktop()
    desktop.status.lastKeyElsewhere = .zero
  }

  func show(field: Bool, timeout: Double? = nil, guardTime: Duration? = nil) {
    var alert = Alert("Go?", buttons: [.cancel(), .ok()])
    (alert.fields, alert.timeoutButton) = (field ? [.text("name")] : [], "OK")
    let options = AlertOptions(
      timeout: timeout.map { .seconds($0) }, settings: AlertSettings(inputGuard: guardTime))
    desktop.presenter.enqueue(alert, options: options, completion: outcomes.record)
  }

  func type(_ text: String, after pause: Double = 0.09, every gap: Double = 0.09) {
    for (index, letter) in text.enumerated() {
      desktop.advance(by: .seconds(index == 0 ? pause : gap))
      let named: [Character: KeyPress] = ["\n": KeyPress(.return), "\t": KeyPress(.tab)]
      desktop.input(.key(named[letter] ?? KeyPress(.character(letter), text: String(letter))))
    }
  }

  func answers(after seconds: Double = 0.3) -> [String] {
    desktop.advance(by: .seconds(seconds))
    return outcomes.responses.map { $0.button + ($0.fields["name"]?.text ?? "") }
  }

  @Test(arguments: [false, true]) func strayTypingOutlastsAShortPause(hasField: Bool) {
    if hasField { desktop.status.lastKeyElsewhere = desktop.now - .milliseconds(50) }
    show(field: hasField)
    type("words")
    type(hasField ? "all\n" : "\t\n", after: 0.55)
    #expect(answers(after: 1.4).isEmpty)
    type("\n", after: 0.15)
    #expect(answers() == [hasField ? "OKwordsall" : "OK"])
  }

  @Test func typingAfterAGapIsMeantEvenInsideTheGuard() {
    show(field: true)
    type("ab\n", after: 0.3)
    #expect(answers() == ["OKab"])
  }

  @Test func withNoGuardNoTypingIsStray() {
    desktop.status.lastKeyElsewhere = desktop.now
    show(field: false, guardTime: .zero)
    type("words\n", after: 0)
    #expect(answers() == ["OK"])
  }

  @Test func theTimeoutStandsStillForTyping() {
    show(field: true, timeout: 1.5)
    type("0123456789\n", after: 0.2, every: 0.2)
    #expect(answers() == ["OK0123456789"])
  }

  @Test func theTimeoutGoesOnOnceTheTypingStops() {
    show(field: true, timeout: 1.5)
    type("a", after: 1)
    #expect(answers(after: 1.9).isEmpty && outcomes.all.isEmpty)
    desktop.advance(by: .seconds(0.4))
    #expect(outcomes.all == [.dismissed(.timeout)])
  }

  @Test func aToastThatIsNotToldOfALockKeepsTheTimeThatItHadLeft() {
    desktop.status.needsAudits = true
    desktop.presenter.enqueue(
      Alert("Hi"),
      options: AlertOptions(timeout: .seconds(5), settings: AlertSettings(mode: .toast)),
      completion: outcomes.record)
    desktop.advance(by: .seconds(2.5))
    desktop.onCatchUp = { [unowned desktop] in desktop.status.visibility = .hidden }
    desktop.advance(by: .seconds(60))
    desktop.onCatchUp = {}
    desktop.change { $0.visibility = .visible }
    #expect(answers(after: 2.9).isEmpty && outcomes.all.isEmpty)
    desktop.advance(by: .seconds(1))
    #expect(outcomes.all == [.dismissed(.timeout)])
  }

  @Test func theTimeoutStandsStillWhileAButtonIsHeld() throws {
    show(field: false, timeout: 1.5)
    desktop.advance(by: .seconds(0.5))
    let cancel = try #require(desktop.drawing?.summary.controls.first).frame.center
    desktop.input(.pointerDown(PointerPress(at: cancel)))
    desktop.advance(by: .seconds(60))
    desktop.input(.pointerUp(cancel))
    #expect(answers() == ["Cancel"])
  }

  @Test(arguments: [0.1, 0.25, 1]) func aCountdownNeverWinsAgainstAHeldBackEscape(gap: Double) {
    show(field: false, timeout: 1.5)
    type("a")
    for _ in 0..<40 {
      desktop.advance(by: .seconds(gap))
      desktop.input(.key(KeyPress(.escape)))
    }
    #expect(answers() == (gap == 1 ? ["Cancel"] : []))
  }

  @Test func editingKeysAreStrayWhereThereIsNoField() {
    show(field: false)
    desktop.advance(by: .seconds(1))
    desktop.input(.key(KeyPress(.backspace)))
    type("\n")
    #expect(answers().isEmpty)
  }

  @Test(arguments: [false, true]) func typingStaysMeantOnlyIfNoKeyWentElsewhere(didLeave: Bool) {
    show(field: true)
    type("ab", after: 1)
    let own = desktop.now
    desktop.change { $0.hasKeyboard = false }
    desktop.advance(by: .seconds(0.3))
    desktop.change { [now = desktop.now] in
      ($0.hasKeyboard, $0.lastKeyElsewhere) = (true, didLeave ? now : own)
    }
    type("cdefg\n", after: 0.05)
    #expect(answers() == (didLeave ? [] : ["OKabcdefg"]))
  }

  @Test(arguments: ["OK", "Cancel", "Escape"]) func aQuestionThatKeepsChangingCanOnlyBeCancelled(
    act: String
  ) throws {
    var alert = Alert("0", buttons: [.cancel(), .ok()])
    let panel = try Panel(alert)
    desktop.presenter.enqueue(panel, completion: outcomes.record)
    for count in 1...10 {
      alert.title = "\(count)"
      try panel.update(to: alert)
      desktop.advance(by: .seconds(0.1))
    }
    if let spot = panel.summary.controls.first(where: { $0.label == act })?.frame.center {
      desktop.input(.pointerDown(PointerPress(at: spot)), .pointerUp(spot))
    } else {
      desktop.input(.key(KeyPress(.escape)))
    }
    #expect(!answers().contains("OK") && outcomes.all.count == (act == "OK" ? 0 : 1))
  }

  @Test func aCloseInTheGuardPressesOnlyCancel() {
    var alert = Alert("Done", buttons: [.ok()])
    alert.escapeButton = "OK"
    desktop.presenter.enqueue(alert, completion: outcomes.record)
    desktop.input(.closeRequested)
    #expect(answers().isEmpty && outcomes.all == [.dismissed(.cancelled)])
  }
}
