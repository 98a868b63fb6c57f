import Testing
import XAlertAccess
import XAlertTestSupport

/// What is said beyond the focus.
@MainActor
struct AnnouncerTests {
  let reader = Listener()
  var desktop: FakeDesktop { reader.desktop }

  func update(_ change: (inout AlertChange) -> Void) throws {
    var value = AlertChange()
    change(&value)
    try desktop.presenter.perform(
      .update(value), on: desktop.readyWindow().request.serial, isTrusted: true)
  }

  @Test func theCountdownIsSaidTwiceAndThenRunsOut() {
    let outcomes = desktop.show(Alert("Reboot?"), options: AlertOptions(timeout: .seconds(30)))
    let advice = ". Press any key to stop the countdown"
    #expect(reader.takeSentences(after: 15) == ["Closes in 30 seconds" + advice])
    #expect(reader.takeSentences(after: 20) == ["Closes in 10 seconds" + advice])
    #expect(outcomes.all.count == 1)
  }

  @Test(arguments: [true, false]) func anyKeyStopsTheCountdown(isTheReadersOwn: Bool) throws {
    let outcomes = desktop.show(Alert("Reboot?"), options: AlertOptions(timeout: .seconds(5)))
    _ = reader.takeSentences()
    if isTheReadersOwn { reader.alert?.noteKeyForReader() } else { try desktop.key(.down) }
    #expect(reader.takeSentences(after: 60) == ["Countdown stopped"])
    #expect(outcomes.all.isEmpty && desktop.clock.isIdle)
  }

  @Test func withNoReaderAKeyStopsNothing() throws {
    let outcomes = desktop.show(Alert("Reboot?"), options: AlertOptions(timeout: .seconds(5)))
    desktop.settle()
    reader.alert?.setReader(isListening: false)
    try desktop.key(.down)
    desktop.clock.advance(by: .seconds(10))
    #expect(outcomes.all.count == 1)
  }

  @Test func ofAFloodOfUpdatesOnlyTheLatestNewLinesAreSaid() throws {
    desktop.show(Alert("Copy", message: "From a"))
    #expect(reader.takeSentences(after: 2) == [])
    for count in 1...3 { try update { $0.text = "From a\nFile \(count)" } }
    #expect(reader.takeSentences(after: 5) == ["File 1", "File 3"] && desktop.clock.isIdle)
  }

  @Test func anErrorAwayFromTheFocusIsSaidWithItsField() throws {
    desktop.showForm(.text("a", label: "User"), .text("b", label: "Host"))
    _ = reader.takeEvents()
    try update { $0.errors = ["a": "Too short", "b": "Unknown"] }
    #expect(reader.takeSentences() == ["Host. Unknown"])
    #expect(
      reader.takeEvents().prefix(2) == [.description("Too short"), .state(.invalidEntry, true)])
  }

  @Test func aNewPageIsSaid() throws {
    desktop.showForm { $0.pages = ["Disk", "Network"].map { AlertPage($0, fields: [.text($0)]) } }
    #expect(try reader.objects.map(\.name).contains("Step 1 of 2, Disk"))
    try desktop.press("Next")
    #expect(reader.takeSentences() == ["Step 2 of 2, Network"])
  }

  @Test func aHeadingIsSaidAsTheFocusPassesItAndANoteAsItAppears() throws {
    desktop.showForm {
      let hosts = ["From", "To"].flatMap { side -> [AlertField] in
        [.heading(side, label: side), .text(side + "-host", label: "Host")]
      }
      $0.pages = [
        AlertPage("Hosts", fields: hosts),
        AlertPage("Disk", fields: [.note("n", text: "This **erases** it"), .text("disk")]),
      ]
    }
    _ = reader.takeSentences()
    try desktop.key(.tab)
    #expect(reader.takeSentences() == ["To"])
    try desktop.press("Next")
    #expect(reader.takeSentences() == ["Step 2 of 2, Disk", "This erases it"])
  }

  @Test func aStepIsSaidWhenItStartsAndEnds() {
    var announcer = Announcer()
    let said = ["waiting", "running", "failed"].map { state in
      let step = Control(.step, label: "Build", frame: .zero, value: state)
      return announcer.follow(AccessibleTreeTests.window(step), at: .zero)
    }
    #expect(said == [[], ["Build, running"], ["Build, failed"]])
  }

  @Test func aHeldBackAnswerAndCapsLockAreSaid() throws {
    desktop.show(Prompt.password("Login"))
    desktop.clock.advance(by: .milliseconds(100))
    desktop.inject(.returnKey)
    #expect(reader.takeSentences() == [Phrase.pressAgain.text()])
    let window = try desktop.readyWindow()
    window.status.isCapsLockOn = true
    window.send(.statusChanged)
    #expect(reader.takeSentences() == ["Caps Lock is on"])
  }

  @Test func anAlertWithoutTheKeyboardIsStillSaid() {
    var view = ReaderView(AlertSummary(title: "Disk full", text: "Free some space"))
    view.hasKeyboard = false
    var announcer = Announcer()
    let window = AccessibleWindow(view, number: 1)
    #expect(announcer.follow(window, at: .zero) == [] && announcer.deadline == .seconds(1))
    #expect(announcer.follow(window, at: .seconds(1)) == ["Disk full. Free some space"])
  }
}
