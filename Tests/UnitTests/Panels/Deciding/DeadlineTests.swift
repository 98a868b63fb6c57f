import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct DeadlineTests {
  let desktop = FakeDesktop.make()
  let question = Alert("Restart?", buttons: [.cancel(), .ok()])

  @Test func itEndsAnAlertInViewOrNotAndPressesNothing() throws {
    var timed = question
    timed.timeoutButton = "OK"
    let limit = AlertDeadline.after(.seconds(60))
    let shown = desktop.show(timed, options: AlertOptions(timeout: .seconds(60), deadline: limit))
    let queued = desktop.show(question, options: AlertOptions(deadline: .after(.seconds(30))))
    #expect(try desktop.panelControl("deadline").label.hasPrefix("Answer by "))
    desktop.clock.advance(by: .seconds(31))
    #expect(queued.all == [.dismissed(.timeout)] && shown.all.isEmpty)
    desktop.clock.advance(by: .seconds(30))
    #expect(shown.all == [.dismissed(.timeout)])
    #expect(desktop.display.history.count == 1)
  }

  @Test(arguments: [false, true])
  func itRunsDuringASuspend(isWokenByReturn: Bool) throws {
    let outcomes = desktop.show(question, options: AlertOptions(deadline: .after(.seconds(3600))))
    let window = try desktop.readyWindow()
    desktop.clock.sleep(for: .seconds(7200))
    if isWokenByReturn { window.send(.input(.key(KeyPress(.return)))) }
    desktop.settle()
    #expect(outcomes.all == [.dismissed(.timeout)])
  }

  @Test func itShowsTheMinuteThatWasGiven() throws {
    for minute in 10..<30 {
      try desktop.start("confirm", "Go?", "--deadline", "2100-01-01T17:\(minute)")
      #expect(try desktop.panelControl("deadline").label.hasSuffix(" 17:\(minute)"))
      try desktop.press("OK")
    }
  }

  @Test func oneThatHasPassedShowsNothing() throws {
    let ending = try desktop.start("confirm", "Go?", "--deadline", "2020-01-01T00:00")
    #expect(ending.exit?.status == 5 && desktop.display.history.isEmpty)
  }

  @Test func itWaitsForAPauseInASecret() throws {
    let outcomes = desktop.show(
      Alert.asking(.password("a")), options: AlertOptions(deadline: .after(.seconds(2))))
    for _ in 0..<5 {
      try desktop.type("x")
      desktop.clock.advance(by: .seconds(2))
    }
    #expect(outcomes.all.isEmpty)
    desktop.clock.advance(by: .seconds(4))
    #expect(outcomes.all == [.dismissed(.timeout)])
  }

  @Test(
    arguments: [
      ("90", 90), ("1h30m", 5400), ("17:30Z", 19_800), ("9:05Z", 75_900), ("12:00:01Z", 1),
      ("12:00Z", 86_400), ("2030-01-02T12:00Z", 86_400), ("2030-01-01 14:00:30+01:00", 3630),
      ("20300101T130000Z", 3600), ("2029-12-31t12:00z", -86_400), ("2030-01-02", nil),
      ("25:00", nil), ("17:3", nil), ("5:30pm", nil), ("2030-02-30T12:00", nil), ("", nil),
      (":", nil), ("-5m", nil),
    ] as [(String, Int?)])
  func aTimeIsReadWholeOrRefused(text: String, seconds: Int?) {
    let noon = Duration.seconds(1_893_499_200)
    #expect((try? ValueText.moment(after: noon)(text)) == seconds.map { noon + .seconds($0) })
  }

  @Test(arguments: ["dumb", "xterm"])
  func aTerminalShowsIt(kind: String) {
    let terminal = FakeTerminal(["TERM": kind])
    terminal.open(question, options: AlertOptions(deadline: .after(.seconds(600))))
    #expect((terminal.transcript + terminal.rawFrame).mentions("10 min left"))
    terminal.clock.advance(by: .seconds(600))
    #expect(terminal.outcome == .dismissed(.timeout))
  }
}
