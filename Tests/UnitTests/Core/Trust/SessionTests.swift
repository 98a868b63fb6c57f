import Testing
import XAlertCore
import XAlertTestSupport

/// What an alert does with the word of the desktop's services, and with a keyboard that goes.
@MainActor
struct SessionTests {
  let desktop: LaggingDesktop
  let outcomes = Outcomes<AlertAnswer>()

  init() throws {
    desktop = try LaggingDesktop()
    desktop.status.lastKeyElsewhere = .zero
  }

  @discardableResult
  func show(timeout: Double? = nil, maxWait: Duration? = nil, mode: AlertSettings.Mode = .overlay)
    -> AlertHandle
  {
    var alert = Alert("Go?", buttons: [.cancel(), .ok()])
    (alert.fields, alert.timeoutButton) = (timeout == nil ? [.text("name")] : [], "OK")
    var options = AlertOptions(
      timeout: timeout.map { .seconds($0) }, settings: AlertSettings(mode: mode))
    options.maxWait = maxWait
    defer { desktop.advance(by: .zero) }
    return desktop.presenter.enqueue(alert, options: options, completion: outcomes.record)
  }

  func type(_ text: String, after pause: Double = 0.5) {
    desktop.advance(by: .seconds(pause))
    for letter in text {
      let press = KeyPress(.character(letter), text: String(letter))
      desktop.input(.key(letter == "\n" ? KeyPress(.return) : press))
      desktop.advance(by: .milliseconds(50))
    }
  }

  func answers(after seconds: Double = 0.3) -> [String] {
    desktop.advance(by: .seconds(seconds))
    return outcomes.responses.map { $0.button + ($0.fields["name"]?.text ?? "") }
  }

  var notice: String? { desktop.presenter.listings.first?.footnote }

  @Test func thePictureDoesNotWaitForTheServicesButTheAnswerDoes() {
    desktop.state = .unknown
    let handle = show()
    type("ab\n")
    #expect(desktop.drawing != nil && answers().isEmpty)
    #expect(handle.state == .opening && !handle.wasShown)
    desktop.say(.open)
    #expect(answers() == ["OKab"] && handle.wasShown)
  }

  @Test(arguments: [SessionState.locked, .behindShell])
  func keysFromBeforeTheServicesSayLockedAreNotKept(state: SessionState) {
    desktop.state = .unknown
    let handle = show()
    type("sesame\n")
    desktop.say(state)
    type("sesame\n")
    #expect(answers().isEmpty && handle.state == .covered && !handle.wasShown)
    desktop.say(.open)
    type("mine\n")
    #expect(answers() == ["OKmine"])
  }

  @Test func keysThatALockWhichNeverCameCostAreTold() {
    show()
    type("sec")
    desktop.say(.locking)
    type("ret")
    desktop.say(.open)
    #expect(notice == "Some keys may have gone to another window")
  }

  @Test func aProofAfterAStallDoesNotVouchForKeysFromDuringIt() {
    show()
    type("mi")
    desktop.stall()
    desktop.change { $0.isDrawn = nil }
    type("sesame\n")
    desktop.advance(by: .seconds(2))
    desktop.resume()
    desktop.change { $0.isDrawn = true }
    #expect(notice == "Some keys may have gone to another window")
    type("ne\n")
    #expect(answers() == ["OKmine"])
  }

  @Test func keysThatReachAPanelWhichProvesNotToBeDrawnAreNotKept() {
    show()
    type("mi")
    desktop.change { $0.isDrawn = nil }
    type("ses")
    desktop.change { $0.isDrawn = false }
    type("ame\n")
    desktop.change { $0.isDrawn = true }
    type("ne\n")
    #expect(answers() == ["OKmine"])
  }

  @Test(arguments: [AlertSettings.Mode.overlay, .window, .toast])
  func noCountdownRunsUnlessTheServicesSayOpen(mode: AlertSettings.Mode) {
    desktop.state = .unknown
    show(timeout: 2, mode: mode)
    #expect(answers(after: 5).isEmpty)
    desktop.say(.locked)
    #expect(answers(after: 5).isEmpty)
    desktop.say(.open)
    #expect(answers(after: 1.9).isEmpty && answers(after: 0.5) == ["OK"])
  }

  @Test func aCountdownAsksTheServicesOnceMoreBeforeItAnswers() {
    show(timeout: 2)
    desktop.unheardState = .locked
    #expect(answers(after: 10).isEmpty)
  }

  @Test func onlyALockCountsAsWaiting() {
    desktop.state = .unknown
    show(maxWait: .milliseconds(100))
    #expect(answers(after: 1).isEmpty && outcomes.all.isEmpty)
    desktop.say(.locked)
    #expect(answers().isEmpty && outcomes.all.count == 1)
  }

  @Test func anOverlayThatLacksTheKeyboardSaysSoButNotForAHotkey() {
    show()
    desktop.change { $0.hasKeyboard = false }
    desktop.advance(by: .milliseconds(400))
    #expect(notice == nil)
    desktop.advance(by: .milliseconds(200))
    #expect(notice == "Another program holds the keyboard")
    desktop.change { $0.hasKeyboard = true }
    #expect(notice == nil)
  }

  @Test(arguments: [(0.1, 5.0, true), (5, 0.1, true), (5, 5, false)])
  func aGapInTheKeyboardIsToldOnlyNearTyping(before: Double, after: Double, isTold: Bool) {
    show()
    type("sec")
    desktop.advance(by: .seconds(before))
    desktop.change { [now = desktop.now] in $0.keyboardGap = now - .milliseconds(30)...now }
    type("ret", after: after)
    #expect(notice == (isTold ? "Some keys may have gone to another window" : nil))
    #expect(answers(after: 11).isEmpty && notice == nil)
  }

  @Test(arguments: [(0.05, true), (5, false)])
  func aGapIsToldThroughABriefCoverButNotThroughALock(hidden: Double, isTold: Bool) {
    show()
    type("sec")
    let start = desktop.now
    desktop.change { ($0.visibility, $0.hasKeyboard) = (.hidden, false) }
    desktop.advance(by: .seconds(hidden))
    desktop.change { [now = desktop.now] in
      ($0.visibility, $0.hasKeyboard, $0.keyboardGap) = (.visible, true, start...now)
    }
    type("ret")
    #expect(notice == (isTold ? "Some keys may have gone to another window" : nil))
  }
}
