import Testing
import XAlertTestSupport

@MainActor
struct PresenterTests {
  let desktop = FakeDesktop.make()
  var alerts: AlertPresenter { desktop.presenter }

  @Test func aLevelIsFirstInFirstOut() throws {
    let outcomes = Outcomes<String>()
    for name in ["a", "b", "c"] { alerts.enqueue(Probe(name), completion: outcomes.record) }
    for name in ["a", "b", "c"] {
      #expect(desktop.titles == [name])
      try desktop.key(.return)
    }
    #expect(outcomes.responses == ["a", "b", "c"])
    #expect(desktop.clock.isIdle)
  }

  @Test func aHigherLevelOpensOverALowerOneAndAloneTakesInput() throws {
    let low = Probe("low")
    let lowOutcomes = desktop.show(low)
    desktop.show(Probe("lowest"), options: AlertOptions(level: .normal))
    let high = desktop.show(Probe("high"), options: AlertOptions(level: 2025))
    desktop.settle()
    #expect(desktop.titles == ["high", "low"])
    let accent = try #require(low.theme?.accent)
    #expect(accent.red == accent.blue)

    desktop.display.stack[1].send(.input(.returnKey))
    try desktop.key(.return)
    #expect(high.responses == ["high"])
    #expect(lowOutcomes.all.isEmpty)
    #expect(desktop.titles == ["low"])
    #expect(low.theme == .light)
  }

  @Test func presentOpensAtOnceAtItsLevelsPlace() {
    alerts.enqueue(Probe("critical"), options: AlertOptions(level: .critical))
    alerts.enqueue(Probe("waits"))
    alerts.present(Probe("first"))
    alerts.present(Probe("second"))
    alerts.present(Probe("under"), options: AlertOptions(level: .normal))
    #expect(desktop.titles == ["critical", "second", "first", "under"])
    #expect(desktop.display.stack.map(\.status.hasKeyboard) == [true, false, false, false])
  }

  @Test func dismissingWhileWaitingWhileOpeningOrTwiceEndsOnce() {
    let outcomes = Outcomes<String>()
    let opening = alerts.enqueue(Probe("opening"), completion: outcomes.record)
    let waiting = alerts.enqueue(Probe("waiting"), completion: outcomes.record)
    desktop.clock.advance(by: .milliseconds(50))
    #expect([opening.state, waiting.state] == [.opening, .waiting])
    for handle in [waiting, waiting, opening, opening] { handle.dismiss() }
    #expect(outcomes.all.isEmpty, "a handler never runs inside the call that caused it")
    desktop.settle()
    opening.dismiss()
    desktop.settle()
    #expect(outcomes.all == [.dismissed(.withdrawn), .dismissed(.withdrawn)])
    #expect([opening.wasShown, waiting.wasShown] == [true, false])
    #expect(desktop.display.history.map(\.title) == ["opening"])
  }

  @Test func anAnswerStandsAgainstALaterDismissalOrLostDisplay() {
    let outcomes = Outcomes<String>()
    let handle = alerts.enqueue(Probe("a"), completion: outcomes.record)
    desktop.settle()
    desktop.inject(.returnKey)
    handle.dismiss()
    desktop.display.disconnect()
    desktop.settle()
    #expect(outcomes.all == [.answered("a")])
  }

  @Test func dismissTopAndDismissAll() {
    let outcomes = Outcomes<String>()
    for level: AlertLevel in [1, 2, 2, 0] {
      alerts.enqueue(
        Probe("\(level.rawValue)"), options: AlertOptions(level: level), completion: outcomes.record
      )
    }
    alerts.dismissTop()
    desktop.settle()
    #expect(outcomes.all.count == 1)
    #expect(desktop.titles == ["2", "1"])
    alerts.dismissAll()
    desktop.settle()
    #expect(outcomes.all.count == 4)
    #expect(desktop.display.history.count == 3)
  }

  @Test func aHandlerRunsWithTheScreenClearAndMayAskAgain() throws {
    var seen: [[String]] = []
    alerts.enqueue(Probe("a")) { _ in
      seen.append(desktop.titles)
      alerts.enqueue(Probe("again"))
    }
    alerts.enqueue(Probe("b"))
    try desktop.key(.return)
    try desktop.key(.return)
    #expect(seen == [[]])
    #expect(desktop.display.history.map(\.title) == ["a", "b", "again"])
  }

  @Test func aDroppedPresenterStillEndsItsRequestsAndIsThenFreed() {
    let outcomes = Outcomes<String>()
    weak var dropped: AlertPresenter?
    do {
      let presenter = AlertPresenter(display: desktop.display, clock: desktop.clock)
      presenter.enqueue(
        Probe("a"), options: AlertOptions(timeout: .seconds(1)), completion: outcomes.record)
      dropped = presenter
    }
    desktop.clock.advance(by: .seconds(2))
    #expect(outcomes.all == [.dismissed(.timeout)])
    #expect(dropped == nil)
  }

  @Test func aLostDisplayFailsEveryRequestOnce() {
    let outcomes = Outcomes<String>()
    for name in ["a", "b", "c"] { alerts.enqueue(Probe(name), completion: outcomes.record) }
    desktop.display.disconnect()
    desktop.settle()
    #expect(outcomes.all.count == 3)
    #expect(
      outcomes.all.allSatisfy {
        if case .failed(let error) = $0 { error.kind == .displayLost } else { false }
      })
  }

  @Test func aCoveredOrLockedAlertsTimeoutStandsStill() throws {
    let outcomes = desktop.show(Probe("timed"), options: AlertOptions(timeout: .seconds(10)))
    desktop.clock.advance(by: .seconds(4))
    let cover = alerts.enqueue(
      Probe("cover"),
      options: AlertOptions(level: .critical, settings: AlertSettings(isAnimated: false)))
    desktop.clock.advance(by: .seconds(100))
    cover.dismiss()
    desktop.clock.advance(by: .seconds(2))
    let window = try #require(desktop.display.stack.first)
    for (visibility, time) in [(WindowStatus.Visibility.hidden, 100.0), (.visible, 3.9)] {
      window.status.visibility = visibility
      window.send(.statusChanged)
      desktop.clock.advance(by: .seconds(time))
    }
    #expect(desktop.presenter.listings.map(\.notice.state) == [.ready])
    desktop.clock.advance(by: .milliseconds(400))
    #expect(outcomes.all == [.dismissed(.timeout)])
  }

  @Test func maxWaitCountsOnlyTimeUnseen() {
    let options = AlertOptions(maxWait: .seconds(5))
    let (shown, queued) = (
      desktop.show(Probe("a"), options: options), desktop.show(Probe("b"), options: options)
    )
    desktop.clock.advance(by: .seconds(60))
    #expect(shown.all.isEmpty)
    #expect(queued.all == [.dismissed(.waitedTooLong)])
  }

  @Test func escapeEndsContentThatForgetsIt() throws {
    let outcomes = desktop.show(Probe("a"))
    try desktop.key(.escape)
    #expect(outcomes.all == [.dismissed(.cancelled)])
  }

  @Test(arguments: [false, true]) func theBackdropAnswersOnlyOnRequest(isAllowed: Bool) throws {
    let outcomes = desktop.show(
      Probe("a"), options: AlertOptions(dismissesOnBackdropClick: isAllowed))
    try desktop.send([
      .pointerDown(PointerPress(at: Point(x: 150, y: 80))), .pointerUp(Point(x: -50, y: -50)),
    ])
    #expect(outcomes.all.isEmpty)
    try desktop.click(at: Point(x: -50, y: -50))
    #expect(outcomes.all == (isAllowed ? [.dismissed(.backdropClick)] : []))
  }

  @Test func theHelperCallsOnOKOnlyForOK() throws {
    var log: [String] = []
    func ask() {
      alerts.confirm(
        "Delete?", ok: "Delete", cancel: "Keep", onOK: { log.append("ok") },
        onCancel: { log.append("no") })
    }
    ask()
    try desktop.press("Delete")
    ask()
    try desktop.press("Keep")
    ask()
    try desktop.key(.escape)
    desktop.display.disconnect()
    ask()
    desktop.settle()
    #expect(log == ["ok", "no", "no", "no"])
  }

  @Test func aButtonsHandlerRunsBeforeTheCompletionAndNotOnEscape() throws {
    var log: [String] = []
    let alert = Alert("Offline", buttons: [.init("Retry") { log.append("retry") }])
    for _ in 0..<2 { alerts.enqueue(alert) { log.append($0.response?.button ?? "none") } }
    try desktop.press("Retry")
    try desktop.key(.escape)
    #expect(log == ["retry", "Retry", "none"])
  }

  @Test func cancellingATaskWithdrawsItsAlert() async {
    let task = Task { await alerts.response(to: Probe("a")) }
    while desktop.top == nil { await Task.yield() }
    task.cancel()
    while desktop.top != nil {
      await Task.yield()
      desktop.settle()
    }
    #expect(await task.value == .dismissed(.withdrawn))
  }

  @Test func theBlockingCallWorksInsideAHandler() throws {
    var inner: AlertOutcome<String>?
    alerts.enqueue(Probe("outer")) { _ in
      inner = alerts.runModal(Probe("inner"), options: AlertOptions(timeout: .seconds(3)))
    }
    try desktop.key(.return)
    #expect(inner == .dismissed(.timeout))
  }

  @Test func suspendingClearsTheScreenAndKeepsOrderAndTime() throws {
    let timed = desktop.show(Probe("a"), options: AlertOptions(timeout: .seconds(5)))
    desktop.show(Probe("b"))
    alerts.suspend()
    desktop.clock.advance(by: .seconds(60))
    #expect(desktop.titles.isEmpty)
    alerts.resume()
    try desktop.key(.return)
    #expect(timed.responses == ["a"])
    #expect(desktop.titles == ["b"])
  }

  @Test func onlyWebAndMailLinksOpen() throws {
    let probe = Probe("a")
    desktop.show(probe)
    for link in ["https://example.org", "file:///etc/passwd", "--help", "MAILTO:a@example.org"] {
      probe.context?.open(link: link)
    }
    #expect(
      try desktop.readyWindow().openedLinks == ["https://example.org", "MAILTO:a@example.org"])
  }
}
