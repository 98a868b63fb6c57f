import Testing
import XAlertBus
import XAlertCommand
import XAlertNotifications
import XAlertSupport
import XAlertTestSupport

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

  /// `GroupTests` has what happens otherwise.
  init() { desktop.presenter.settings.groupsToasts = false }

  @discardableResult
  func post(_ notification: Notification, settles: Bool = true) -> UInt32 {
    var id: UInt32 = 0
    dispatcher.post(notification) { id = $0 }
    if settles { desktop.settle() }
    return id
  }

  @Test func whatAPauseRecalledReturnsAheadOfWhatCameLater() {
    post(Notification("A"))
    dispatcher.isPaused = true
    for number in 0..<Dispatcher.backlogLimit { post(Notification("\(number)"), settles: false) }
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
    dispatcher.isPaused = true
    post(Notification("During"))
    post(Notification("Fleeting", hints: ["transient": .number(1)]))
    post(Notification("Fire", hints: critical))
    desktop.clock.advance(by: .seconds(600))
    #expect(titles == ["Fire"] && desktop.clock.isIdle)
    dispatcher.isPaused = false
    desktop.settle()
    #expect(titles == ["Before", "During", "Fire"])
    #expect(history == ["Fire", "During", "Before"])
    #expect(signals == [.closed(3, .other)])
  }

  func reading(_ id: String, of title: String) -> String? {
    desktop.display.showing.first { $0.title == title }?.controls.first { $0.id == id }?.label
  }

  @Test func anIDThatASenderChoseIsNeverHandedOut() {
    dispatcher.close(post(Notification("Volume", replaces: 3)), reason: .called)
    #expect(["A", "B", "C"].map { post(Notification($0)) } == [1, 2, 4])
  }

  @Test func repeatsMergeAndEachIDIsClosedOnce() throws {
    for _ in 1...4 { post(Notification("Ping", actions: ["a", "Answer"], timeout: 0)) }
    post(Notification("Ping", app: "other", timeout: 1))
    desktop.clock.advance(by: .seconds(1))
    #expect(titles == ["Ping"] && reading("count", of: "Ping") == "×4")
    dispatcher.close(4, reason: .called)
    post(Notification("Pong", replaces: 1, timeout: 1))
    desktop.clock.advance(by: .seconds(1))
    #expect(reading("count", of: "Ping") == "×2" && history == ["Pong", "Ping", "Ping"])
    try desktop.press("Answer")
    #expect(
      signals == [
        .closed(5, .expired), .closed(4, .called), .closed(1, .expired), .invoked(3, key: "a"),
        .closed(2, .dismissed), .closed(3, .dismissed),
      ])
  }

  @Test func endlessRepeatsKeepFewIDs() {
    for _ in 1...300 { post(Notification("Ping", timeout: 0), settles: false) }
    desktop.settle()
    #expect(reading("count", of: "Ping") == "×300" && dispatcher.openCount == Dispatcher.mergeLimit)
    #expect(signals == (1...200).map { .closed($0, .other) })
  }

  @Test func theLastToastSaysHowManyWaitAndItsTimeRunsOn() {
    post(Notification("First", timeout: 0))
    post(Notification("Last", timeout: 20_000))
    for number in 1...3 {
      desktop.clock.advance(by: .seconds(5))
      post(Notification("\(number)"))
      desktop.display.stack[0].status.visibility = .waiting
      desktop.display.stack[0].send(.statusChanged)
    }
    desktop.settle()
    #expect([reading("more", of: "First"), reading("more", of: "Last")] == [nil, "3 more"])
    #expect((dispatcher.shownCount, dispatcher.waitingCount) == (2, 3))
    desktop.clock.advance(by: .seconds(5))
    #expect(signals == [.closed(2, .expired)] && reading("more", of: "First") == "3 more")
  }

  @Test func timeStandsStillWhileTheUserIsAway() {
    desktop.presenter.settings.idleAfter = .seconds(60)
    post(Notification("Before", timeout: 2000))
    desktop.display.isUserAway = true
    post(Notification("During", timeout: 2000))
    desktop.clock.advance(by: .seconds(600))
    #expect(signals.isEmpty && desktop.clock.isIdle)
    desktop.display.isUserAway = false
    desktop.clock.advance(by: .seconds(3))
    #expect(signals == [.closed(1, .expired), .closed(2, .expired)])
  }

  @Test func aFullScreenWindowHoldsAllButTheCriticalIfAskedTo() {
    desktop.display.isFullScreen = true
    post(Notification("Before", timeout: 0))
    #expect(titles == ["Before"])
    desktop.presenter.settings.holdsForFullScreen = true
    post(Notification("During"))
    post(Notification("Fire", hints: critical))
    #expect(titles == ["Fire"])
    desktop.display.isFullScreen = false
    desktop.settle()
    #expect(titles == ["Before", "During", "Fire"] && signals.isEmpty)
    dispatcher.closeAll(reason: .other)
    desktop.settle()
    #expect(desktop.display.fullScreenWatcher == nil)
  }

  @Test func aSoundPlaysOnceWhenItsToastShows() {
    var sounds: [Notification.Sound] = []
    dispatcher.onSound = { sounds.append($0) }
    dispatcher.isPaused = true
    post(Notification("A", hints: ["sound-name": .text("bell"), "sound-file": .text("/missing")]))
    post(Notification("B", hints: ["sound-name": .text("bell"), "suppress-sound": .number(1)]))
    #expect(sounds.isEmpty)
    for isPaused in [false, true, false] {
      dispatcher.isPaused = isPaused
      desktop.settle()
    }
    #expect(sounds == [.named("bell")])
  }

  @Test func whatIsPoppedStaysAndSendsNoSecondSignal() {
    for title in ["A", "B"] { post(Notification(title, actions: ["a", "Go"])) }
    #expect(dispatcher.dismiss(2) && dispatcher.dismiss() && !dispatcher.dismiss())
    desktop.settle()
    #expect(dispatcher.pop() && !dispatcher.pop(1))
    desktop.clock.advance(by: .seconds(600))
    #expect(titles == ["A"] && !dispatcher.act() && dispatcher.dismiss())
    #expect(signals == [.closed(2, .dismissed), .closed(1, .dismissed)])
  }

  @Test func anActionIsTheDefaultTheOnlyOneOrAChoice() throws {
    post(Notification("A", actions: ["x", "X", "default", "Open"]))
    post(Notification("B", actions: ["only", "Only"]))
    post(Notification("C", actions: ["y", "Yes", "n", "No"], timeout: 0))
    #expect(!dispatcher.act(action: "missing"))
    for _ in 1...3 { #expect(dispatcher.act()) }
    try desktop.pick("No")
    try desktop.key(.return)
    #expect(
      signals.filter { if case .invoked = $0 { true } else { false } } == [
        .invoked(1, key: "default"), .invoked(2, key: "only"), .invoked(3, key: "n"),
      ])
  }

  @Test func aFullPauseHoldsTheCriticalAndWhatWasPoppedBefore() {
    dispatcher.dismiss(post(Notification("Old")))
    desktop.settle()
    dispatcher.pop()
    post(Notification("Fire", hints: critical))
    (dispatcher.pausesAll, dispatcher.isPaused) = (true, true)
    post(Notification("Flood", hints: critical))
    #expect(titles.isEmpty)
    dispatcher.isPaused = false
    desktop.settle()
    #expect(titles == ["Fire", "Flood", "Old"])
  }

  @Test func aBarMovesInPlaceAndAVolumeBarIsNotRemembered() {
    for value in [10, 20, 20, 30] {
      let bar: [String: BusValue] = ["value": .number(Double(value))]
      post(Notification("Volume \(value)%", icon: "v\(value)", hints: bar, timeout: 0))
      for file in ["a", "b"] { post(Notification("Copy", body: file, hints: bar, timeout: 0)) }
    }
    #expect(titles == ["Copy", "Copy", "Volume 30%"] && desktop.display.history.count == 3)
    post(Notification("Battery", hints: critical.merging(["value": .number(3)]) { $1 }))
    #expect(history == ["Battery", "Copy", "Copy"])
  }

  @Test func aVolumeBarPassesABacklogAndAFilmButIsNotKeptThroughAPause() {
    let volume = Notification("Volume", hints: ["value": .number(5)])
    for number in 1...50 { post(Notification("\(number)", hints: critical), settles: false) }
    desktop.settle()
    (desktop.display.isFullScreen, desktop.presenter.settings.holdsForFullScreen) = (true, true)
    post(volume)
    #expect(titles.contains("Volume"))
    dispatcher.isPaused = true
    desktop.settle()
    #expect(signals == [.closed(51, .other)])
  }

  @Test func withNoActionALinkIsOpened() throws {
    var opened: [String] = []
    dispatcher.onLink = { opened.append($0) }
    post(Notification("Build", body: "See https://a.example/log.", timeout: 0))
    let second = post(Notification("www.b.example", body: "<a href='http://c.example'>c</a>"))
    #expect(dispatcher.act() && dispatcher.act(on: second))
    try desktop.pick("http://c.example")
    try desktop.key(.return)
    #expect(opened == ["https://a.example/log", "http://c.example"])
  }

  var replies: [String: [ToastReply]] = [:]

  func hand(_ title: String, id: String? = nil, settles: Bool = true) {
    let toast = Toast(title, buttons: [AlertButton("Go")])
    let request = ToastRequest(
      toast, options: AlertOptions(level: .statusBar, id: id), wait: .ending)
    let caller = Caller(request) { [self] in replies[title, default: []].append($0) }
    post(Notification(from: caller), settles: settles)
  }

  @Test func anAnswerReachesItsCommandThoughAReplacementRacesIt() throws {
    hand("Old", id: "a")
    try desktop.readyWindow().send(.input(.activate(control: "button-0")))
    hand("Between", id: "a", settles: false)
    hand("New", id: "a")
    desktop.settle()
    #expect(replies["Old"]?.last == .ended(.answered(.button(0)), wasShown: true))
    #expect(replies["Between"] == [.ended(.dismissed(.withdrawn), wasShown: false)])
    #expect(replies["New"]?.count == 1 && titles == ["New"])
  }

  @Test func commandsWaitForRoomOnlyUpToTheUsualLimit() {
    let request = ToastRequest(Toast("T"), options: AlertOptions(), wait: .placing)
    for number in 1..<Dispatcher.toastLimit + 64 { hand("\(number)", settles: false) }
    desktop.settle()
    #expect(dispatcher.hasRoom(for: request))
    hand("Last")
    #expect(!dispatcher.hasRoom(for: request) && replies["Last"] == [.placed(wasShown: false)])
    dispatcher.closeAll(reason: .dismissed)
    desktop.settle()
    #expect(replies.values.allSatisfy { $0.count == 2 } && dispatcher.waitingCount == 0)
  }

  @Test func aFloodIsBoundedAndKeepsWhatIsCritical() {
    for number in 1...300 { post(Notification("\(number)", timeout: 0), settles: false) }
    desktop.settle()
    post(Notification("Fire", hints: critical), settles: false)
    for number in 301...600 { post(Notification("\(number)", timeout: 0), settles: false) }
    desktop.settle()
    #expect(titles.contains("Fire") && titles.count == Dispatcher.toastLimit + 1)
    #expect(dispatcher.openCount <= Dispatcher.toastLimit + 1 + Dispatcher.backlogLimit)
    #expect(history.count == History.limit)
    dispatcher.closeAll(reason: .other)
    desktop.settle()
    #expect(signals.count == 601 && (1...601).allSatisfy { signals.contains(.closed($0, .other)) })
  }
}
