import Testing
import XAlertBus
import XAlertCommand
import XAlertNotifications
import XAlertSupport
import XAlertTestSupport

@MainActor
final class GroupTests {
  let desktop = FakeDesktop.make()
  var signals: [Dispatcher.Signal] = []
  lazy var dispatcher = Dispatcher(presenter: desktop.presenter) { [weak self] in
    self?.signals.append($0)
  }

  /// Each toast's title, and after that the lines of its text.
  var toasts: [String] {
    desktop.display.showing.map {
      ([$0.title] + $0.text.split(separator: "\n").map(String.init)).joined(separator: " ")
    }.sorted()
  }

  func post(_ notifications: Notification...) {
    for notification in notifications {
      dispatcher.post(notification) { _ in }
      desktop.settle()
    }
  }

  func postSticky(_ titles: String..., actions: [String] = []) {
    for title in titles { post(Notification(title, actions: actions, timeout: 0)) }
    desktop.clock.advance(by: .seconds(1))
  }

  @Test func aProgramsNotificationsShareAToastOfFiveAtMost() {
    post(Notification("Other", app: "other", timeout: 0))
    postSticky("A", "B", "C", "D", "E", "F", "G")
    #expect(toasts == ["A B C D E", "F G", "Other"])
    #expect((dispatcher.shownCount, dispatcher.waitingCount) == (8, 0) && signals.isEmpty)
  }

  @Test func whatAGroupCouldNotShowWholeStaysApart() {
    desktop.presenter.settings.toastTimeout = .zero
    let long = String(repeating: "word ", count: 80)
    for title in ["A", "B", "C"] { post(Notification(title, body: long, app: "long")) }
    #expect(desktop.display.showing.count == 2)
    dispatcher.closeAll(reason: .other)
    for title in ["1", "2"] {
      post(
        Notification("Fire" + title, hints: ["urgency": .number(2)]),
        Notification("Ask" + title, actions: ["y", "Yes"]),
        Notification("Copy" + title, hints: ["value": .number(5)]),
        Notification("Script" + title, app: "notify-send"),
        Notification("Time" + title, timeout: title == "1" ? 0 : 60_000))
      let request = ToastRequest(Toast("Own" + title), options: AlertOptions(), wait: .placing)
      post(Notification(from: Caller(request) { _ in }))
    }
    #expect(toasts.count == 12)
  }

  @Test func theSettingTurnsItOff() {
    desktop.presenter.settings.groupsToasts = false
    postSticky("A", "B")
    #expect(toasts == ["A", "B"])
  }

  @Test func theLastToComeGetsItsWholeTime() {
    post(Notification("A", timeout: 4000))
    desktop.clock.advance(by: .seconds(3))
    post(Notification("B", timeout: 4000))
    desktop.clock.advance(by: .seconds(3))
    #expect(toasts == ["A B"])
    desktop.clock.advance(by: .seconds(2))
    #expect(signals == [.closed(1, .expired), .closed(2, .expired)] && desktop.clock.isIdle)
  }

  @Test func aClickIsOnlyForTheOneBeneathIt() throws {
    postSticky("A", "B", "C", actions: ["default", "Open"])
    let second = try #require(desktop.top?.controls.first { $0.label == "B" })
    try desktop.click(at: second.frame.center)
    desktop.clock.advance(by: .seconds(1))
    #expect(toasts == ["A C"])
    try desktop.click(at: Point(x: 99, y: 40))
    desktop.clock.advance(by: .seconds(1))
    #expect(toasts == ["C"])
    #expect(
      signals == [
        .invoked(2, key: "default"), .closed(2, .dismissed), .invoked(1, key: "default"),
        .closed(1, .dismissed),
      ])
  }

  @Test func closingAGroupSparesWhatHasOnlyJustCome() throws {
    postSticky("A", "B")
    let window = try desktop.readyWindow()
    dispatcher.post(Notification("C", timeout: 0)) { _ in }
    desktop.clock.advance(by: .milliseconds(20))
    window.send(.input(.pointerDown(PointerPress(at: Point(x: 99, y: 20), button: .secondary))))
    desktop.clock.advance(by: .seconds(1))
    #expect(toasts == ["C"] && signals == [.closed(1, .dismissed), .closed(2, .dismissed)])
  }

  @Test func aSenderClosesAndReplacesOnlyItsOwn() {
    postSticky("A", "B", "C", "D")
    dispatcher.close(1, reason: .called)
    post(
      Notification("Changed", replaces: 3, timeout: 0),
      Notification("Fire", replaces: 4, hints: ["urgency": .number(2)]))
    #expect(toasts == ["B Changed", "Fire"] && signals == [.closed(1, .called)])
  }

  @Test func aPauseTakesAGroupAwayAndBringsItBack() {
    postSticky("A", "B")
    dispatcher.isPaused = true
    postSticky("C")
    #expect(toasts.isEmpty && dispatcher.waitingCount == 3)
    dispatcher.isPaused = false
    desktop.settle()
    #expect(toasts == ["A B C"] && signals.isEmpty)
  }

  @Test func oneThatBecomesCriticalRisesOverQuestions() {
    postSticky("Battery")
    post(Notification("Battery", replaces: 1, hints: ["urgency": .number(2)]))
    #expect(desktop.presenter.listings.map(\.notice.ticket.level) == [.critical])
  }

  @Test(arguments: ["", "Speakers"]) func aVolumeBarLiesOverQuestions(body: String) throws {
    let tag: [String: BusValue] = body.isEmpty ? [:] : ["x-dunst-stack-tag": .text("volume")]
    post(Notification("Volume", body: body, hints: tag.merging(["value": .number(5)]) { $1 }))
    #expect(try #require(desktop.presenter.listings.first).notice.ticket.level > .alert)
  }

  @Test(arguments: 1...20 as ClosedRange<UInt64>)
  func whateverHappensAllThatIsOpenShowsAndEachIDClosesOnce(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    var open: [UInt32: String] = [:]
    var (issued, closings) = (0, 0)
    for step in 1...20 {
      let known = open.keys.sorted().randomElement(using: &random) ?? 0
      switch Int.random(in: 0..<8, using: &random) {
      case 0: dispatcher.close(known, reason: .called)
      case 1: dispatcher.isPaused.toggle()
      case 2: desktop.clock.advance(by: .milliseconds(Int.random(in: 0...900, using: &random)))
      case let kind:
        let (title, replaces) = ("N\(step)", kind == 3 ? known : 0)
        let notification = Notification(
          title, app: kind == 4 ? "a" : "b", replaces: replaces,
          timeout: Bool.random(using: &random) ? 0 : 700)
        dispatcher.post(notification) { open[$0] = title }
        if replaces == 0 { issued += 1 }
      }
      desktop.clock.advance(by: .milliseconds(Int.random(in: 0...200, using: &random)))
      for case .closed(let id, _) in signals.dropFirst(closings) {
        #expect(open.removeValue(forKey: id) != nil)
      }
      closings = signals.count
    }
    dispatcher.isPaused = false
    desktop.clock.advance(by: .seconds(10))
    for case .closed(let id, _) in signals.dropFirst(closings) { open[id] = nil }
    #expect(
      toasts.flatMap { $0.split(separator: " ") }.map(String.init).sorted() == open.values.sorted())
    #expect(signals.count + open.count == issued)
  }
}
