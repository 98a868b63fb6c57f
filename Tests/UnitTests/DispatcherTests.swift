import AlertBus
import AlertNotifications
import AlertSupport
import TestSupport
import Testing

@MainActor
final class DispatcherTests {
  let desktop = FakeDesktop.make()
  var signals: [Dispatcher.Signal] = []
  lazy var dispatcher = Dispatcher(presenter: desktop.presenter) { [weak self] in
    self?.signals.append($0)
  }

  let critical: [String: BusValue] = ["urgency": .number(2)]
  var titles: [String] { desktop.display.showing.map(\.title).sorted() }
  var history: [String] { dispatcher.history.json.array?.compactMap { $0["title"]?.string } ?? [] }

  @discardableResult
  func post(_ notification: Notification, settles: Bool = true) -> UInt32 {
    var id: UInt32 = 0
    dispatcher.post(notification) { id = $0 }
    if settles { desktop.settle() }
    return id
  }

  @Test func whatAPauseRecalledReturnsAheadOfWhatCameLater() {
    post(Notification("A"))
    dispatcher.setPaused(true)
    for _ in 0..<Dispatcher.backlogLimit { post(Notification("Later"), settles: false) }
    desktop.settle()
    #expect(signals == [.closed(1, .other)])
  }

  @Test func anEmptyTagReplacesNothing() {
    for title in ["A", "B"] { post(Notification(title, hints: ["x-dunst-stack-tag": .text("")])) }
    #expect(titles == ["A", "B"])
  }

  @Test func itRepliesBeforeItDraws() {
    #expect(post(Notification("A"), settles: false) == 1)
    #expect(titles.isEmpty)
    desktop.settle()
    #expect(titles == ["A"])
  }

  @Test func eachEndingHasItsReason() throws {
    post(Notification("Expires", timeout: 1000))
    desktop.clock.advance(by: .seconds(2))
    post(Notification("Clicked"))
    try desktop.click(at: Point(x: 99, y: 20))
    for id in [post(Notification("Closed")), 3, 77] { dispatcher.close(id, reason: .called) }
    post(Notification("Answered", actions: ["default", "Open"]))
    try desktop.press("Open")
    #expect(
      signals == [
        .closed(1, .expired), .closed(2, .dismissed), .closed(3, .called),
        .invoked(4, key: "default"), .closed(4, .dismissed),
      ])
    #expect(desktop.clock.isIdle)
  }

  @Test func aReplacementStaysInItsWindowAndSendsNoSignal() {
    let id = post(Notification("10%"))
    #expect(post(Notification("20%", replaces: id, timeout: 0)) == id)
    desktop.clock.advance(by: .seconds(60))
    #expect(titles == ["20%"] && history == ["20%"])
    #expect(desktop.display.history.count == 1 && signals.isEmpty)
  }

  @Test func unknownIdsAreTakenAndNotIssuedAgain() {
    #expect(post(Notification("A", replaces: 2)) == 2)
    #expect([post(Notification("B")), post(Notification("C"))] == [1, 3])
  }

  @Test func aReplacementLosesNeitherItselfNorTheAnswerThatItRaces() throws {
    let id = post(Notification("Old", actions: ["old", "Go"]))
    try desktop.readyWindow().send(.input(.activate(control: "button-0")))
    post(Notification("New", replaces: id, actions: ["new", "Go"]))
    desktop.settle()
    #expect(signals == [.invoked(id, key: "old")])
    #expect(titles == ["New"])
  }

  @Test func aTagReplacesWithinOneApp() {
    let tag: [String: BusValue] = ["x-canonical-private-synchronous": .text("volume")]
    post(Notification("1", hints: tag))
    post(Notification("2", hints: tag))
    post(Notification("3", app: "other", hints: tag))
    #expect(titles == ["2", "3"] && history == ["3", "2"])
    #expect(signals == [.closed(1, .other)])
  }

  @Test func aResidentNotificationOutlastsItsActions() throws {
    post(Notification("Song", actions: ["next", "Next"], hints: ["resident": .number(1)]))
    for _ in 0..<2 { try desktop.press("Next") }
    #expect(signals == [.invoked(1, key: "next"), .invoked(1, key: "next")])
    #expect(titles == ["Song"])
  }

  @Test func aPauseHoldsAllButTheCritical() {
    post(Notification("Before"))
    dispatcher.setPaused(true)
    post(Notification("During"))
    post(Notification("Fleeting", hints: ["transient": .number(1)]))
    post(Notification("Fire", hints: critical))
    desktop.clock.advance(by: .seconds(600))
    #expect(titles == ["Fire"] && desktop.clock.isIdle)
    dispatcher.setPaused(false)
    desktop.settle()
    #expect(titles == ["Before", "During", "Fire"])
    #expect(history == ["Fire", "During", "Before"])
    #expect(signals == [.closed(3, .other)])
  }

  @Test func aFloodIsBoundedAndKeepsWhatIsCritical() {
    for number in 1...300 { post(Notification("\(number)", timeout: 0), settles: false) }
    desktop.settle()
    post(Notification("Fire", hints: critical), settles: false)
    for number in 1...300 { post(Notification("\(number)", timeout: 0), settles: false) }
    desktop.settle()
    #expect(titles.contains("Fire") && titles.count == Dispatcher.toastLimit + 1)
    #expect(dispatcher.openCount <= Dispatcher.toastLimit + 1 + Dispatcher.backlogLimit)
    #expect(history.count == History.limit)
    dispatcher.closeAll(reason: .other)
    desktop.settle()
    #expect(signals.count == 601 && (1...601).allSatisfy { signals.contains(.closed($0, .other)) })
  }
}
