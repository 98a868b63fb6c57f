import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct ResultTests {
  let desktop = FakeDesktop.make()

  @Test(
    arguments: [
      ("1.5", 1.5), ("90s", 90), ("5m", 300), ("2h", 7200), ("1d", 86_400), ("1h30m", 5400),
      ("1.5h", 5400), ("1d 2h 3min 4s", 93_784), ("250ms", 0.25), ("365d", 31_536_000),
      ("366d", nil), ("1h30", nil), ("1:30", nil), ("30m1h", nil), ("1m1m", nil), ("-5m", nil),
      ("m", nil), ("", nil), ("1,5h", nil), ("5 months", nil), ("1..5m", nil),
    ] as [(String, Double?)])
  func aDurationIsReadWholeOrRefused(text: String, seconds: Double?) {
    #expect((try? ValueText.seconds(text)) == seconds.map { .seconds($0) })
  }

  @Test(arguments: [
    (1, "1 second", "1 s"), (99, "99 seconds", "99 s"), (300, "5 minutes", "5 min"),
    (3599, "59 minutes 59 seconds", "59 min 59 s"), (5399, "1 hour 30 minutes", "1 h 30 min"),
    (86_400, "1 day", "1 d"), (129_600, "1 day 12 hours", "1 d 12 h"), (172_799, "2 days", "2 d"),
  ])
  func aTimeIsToldInItsLargestUnits(seconds: Int, words: String, short: String) {
    let left = TimeLeft(.seconds(seconds))
    #expect(left.words == words && left.shortWords == short)
    let change = Duration.seconds(seconds) - left.untilChange
    #expect(TimeLeft(change).words != words && TimeLeft(change + .milliseconds(1)).words == words)
  }

  @Test(arguments: [
    (["confirm", "Go", "--ok", "Weiter"], "Weiter", "ok"), (["confirm", "Go"], "Cancel", "cancel"),
    (["message", "Go"], "ok", "ok"), (["ask", "Go", "--button", "Save"], "Save", "Save"),
  ])
  func aResultNamesItsButton(words: [String], press: String, id: String) throws {
    let ending = try desktop.start(words + ["--json"])
    try desktop.press(press)
    #expect(ending.exit?.output.contains(#""button-id":"\#(id)""#) == true)
  }

  @Test func aButtonGoesByItsID() throws {
    let ending = try desktop.showFile(
      #"{"title": "A", "buttons": ["Nein", {"label": "Ja", "id": "yes"}], "default": "yes"}"#)
    try desktop.update { $0.buttons = ["yes": false] }
    #expect(try !desktop.panelControl("Ja").isEnabled)
    try desktop.update { $0.buttons = ["yes": true] }
    try desktop.press("yes")
    #expect(ending.exit?.output.contains(#""button":"Ja","button-id":"yes""#) == true)
  }

  @Test(arguments: [#"{"label": "B", "id": "a"}"#, #""a""#, #"{"label": "B", "id": " "}"#])
  func anIDNamesOneButton(other: String) {
    #expect(throws: AlertError.self) {
      try desktop.showFile(#"{"title": "A", "buttons": [{"label": "A", "id": "a"}, \#(other)]}"#)
    }
  }

  @Test(arguments: [true, false]) func onlyTypingASecretStopsATimeout(isSecret: Bool) throws {
    let ending = try desktop.start(isSecret ? "password" : "input", "Key", "--timeout", "1m")
    try desktop.type("a")
    desktop.clock.advance(by: .seconds(3600))
    #expect(ending.exit?.status == (isSecret ? nil : 5))
  }

  @Test(arguments: ["OK", "Cancel"]) func noCountdownPressesAButtonOnASecret(label: String) throws {
    let ending = try desktop.start("password", "Key", "--timeout", "5", "--on-timeout", label)
    try desktop.send([.pasted("a")])
    desktop.clock.advance(by: .seconds(60))
    #expect(ending.exit == nil)
  }

  @Test func theLongestWaitLetsASecretBeTyped() throws {
    let ending = try desktop.start("password", "Key", "--max-wait", "0")
    try desktop.type("a")
    desktop.presenter.present(Alert("Above"), options: AlertOptions(level: .critical))
    desktop.clock.advance(by: .seconds(3))
    #expect(ending.exit == nil)
    desktop.clock.advance(by: .seconds(4))
    #expect(ending.exit?.status == 5)
  }

  @Test func workThatCannotBeCancelledTakesEscapeOnlyOnceItHasEnded() throws {
    let progress = AlertProgress("Upgrading")
    progress.isCancellable = false
    let outcomes = desktop.show(progress)
    try desktop.send([.key(KeyPress(.escape)), .closeRequested])
    #expect(outcomes.all.isEmpty && desktop.buttonLabels.isEmpty)
    progress.hold(saying: "Done", as: .success)
    desktop.clock.advance(by: .seconds(1))
    try desktop.key(.escape)
    #expect(outcomes.all.count == 1)
  }

  @Test func theEndOfAPipeClaimsNothing() throws {
    let progress = AlertProgress("Upgrading")
    let feed = ProgressFeed(progress)
    (feed.hold, progress.fraction, progress.steps) = (
      .always, 0.3, [AlertStep("A", state: .running)]
    )
    desktop.show(progress)
    feed.end(status: nil)
    let bar = try desktop.panelControl("progress")
    #expect(bar.label == "Ended" && bar.value == "30" && progress.steps[0].state == .running)
  }
}
