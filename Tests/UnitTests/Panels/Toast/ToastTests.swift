import Testing
import XAlertSharing
import XAlertTestSupport

@MainActor
struct ToastTests {
  let desktop = FakeDesktop.make()
  let outcomes = Outcomes<ToastAnswer>()

  static let battery = Toast(
    "Battery at 7%", message: "About 15 minutes remain.", icon: .warning,
    buttons: [AlertButton("Suspend"), AlertButton("Save power")])

  @discardableResult
  func notify(_ toast: Toast, settings: AlertSettings = AlertSettings()) -> AlertRequest<
    ToastAnswer
  > {
    defer { desktop.settle() }
    return desktop.presenter.notify(toast, settings: settings, completion: outcomes.record)
  }

  @Test func pictures() throws {
    let cases: [(String, Toast, AlertSettings.ThemeChoice)] = [
      ("buttons", Self.battery, .dark),
      ("progress", Toast("Volume", icon: .info, progress: 0.64), .light),
    ]
    for (name, toast, theme) in cases {
      let handle = notify(toast, settings: AlertSettings(theme: theme))
      try desktop.picture().assertMatches("toast-\(name)", tolerance: 8)
      handle.dismiss()
    }
  }

  @Test func eachUrgencyHasItsLookAndAGroupItsSections() throws {
    var toast = Toast("Ada", message: "Lunch at one?", icon: .info)
    toast.sender = Toast.Sender(name: "Mail")
    var (low, group) = (toast, toast)
    low.isMinor = true
    group.sections = [
      Toast.Section(id: "2", title: "Grace", message: "The build is green.", icon: .info),
      Toast.Section(id: "3", title: "Linus", message: "", icon: .success),
    ]
    let cases: [(String, Toast, AlertLevel)] = [
      ("critical", toast, .critical), ("low", low, .statusBar), ("group", group, .statusBar),
    ]
    for (name, toast, level) in cases {
      let options = AlertOptions(level: level, settings: AlertSettings(mode: .toast))
      let handle = desktop.presenter.enqueue(toast, options: options) { _ in }
      desktop.settle()
      try desktop.picture().assertMatches("toast-\(name)", tolerance: 8)
      handle.dismiss()
    }
  }

  @Test func aButtonRunsItsActionAndAnswers() throws {
    var toast = Self.battery
    var hasRun = false
    toast.buttons[1].action = { hasRun = true }
    notify(toast)
    desktop.clock.advance(by: .seconds(3600))
    #expect(desktop.clock.isIdle)
    try desktop.click(at: #require(desktop.top?.controls.last).frame.center)
    #expect(outcomes.all == [.answered(.button(1))])
    #expect(hasRun)
  }

  @Test func aPressThatSlidesOffItsButtonDoesNothing() throws {
    notify(Self.battery)
    let centres = try #require(desktop.top).controls.map(\.frame.center)
    for end in [centres[1], Point(x: 100, y: 20), Point(x: -5, y: 20)] {
      try desktop.send([.pointerDown(PointerPress(at: centres[0])), .pointerUp(end)])
    }
    #expect(outcomes.all.isEmpty)
  }

  @Test func onlyAClickOnAClickableCardAnswers() throws {
    var clickable = Toast("Mail")
    clickable.isClickable = true
    notify(clickable)
    try desktop.click(at: Point(x: 100, y: 20))
    notify(clickable)
    try desktop.click(at: Point(x: 360, y: 20))
    notify(clickable)
    try desktop.send([.pointerDown(PointerPress(at: Point(x: 100, y: 20), button: .secondary))])
    notify(Toast("Plain"))
    try desktop.click(at: Point(x: 100, y: 20))
    #expect(
      outcomes.all == [.answered(.click)] + Array(repeating: .dismissed(.cancelled), count: 3))
  }

  @Test func aLinkOpensAndTheToastStays() throws {
    var toast = Toast("")
    toast.message = StyledText(markup: #"<a href="https://example.org/">The report</a>"#)
    notify(toast)
    try desktop.click(at: Point(x: 30, y: 25))
    #expect(try desktop.readyWindow().openedLinks == ["https://example.org/"])
  }

  @Test(arguments: [(nil, 5), (2, 2), (0, nil)] as [(Int?, Int?)])
  func theDefaultTimeIsASetting(setting: Int?, expected: Int?) {
    let handle = notify(
      Toast("Hello"), settings: AlertSettings(toastTimeout: setting.map { .seconds($0) }))
    desktop.clock.advance(by: .seconds((expected ?? 1000) - 1))
    #expect(handle.state == .ready)
    desktop.clock.advance(by: .seconds(1))
    #expect(outcomes.all == (expected == nil ? [] : [.dismissed(.timeout)]))
  }

  @Test func anUpdateKeepsTheWindowAndTheClickAndRestartsTheTime() throws {
    var toast = Toast("Copying", buttons: [.cancel()], progress: 0.1, lifetime: .standard)
    let handle = notify(toast)
    let (window, button) = (try desktop.readyWindow(), try #require(desktop.top?.controls.first))
    desktop.clock.advance(by: .seconds(4))
    try desktop.send([.pointerDown(PointerPress(at: button.frame.center))])
    toast.progress = 0.9
    #expect(handle.update(toast))
    desktop.clock.advance(by: .seconds(4))
    #expect(try desktop.readyWindow() === window)
    #expect(desktop.top?.controls.last?.value == "90")
    try desktop.send([.pointerUp(button.frame.center)])
    #expect(outcomes.all == [.answered(.button(0))])
    #expect(!handle.update(toast))
  }

  @Test func aButtonThatChangesUnderThePointerIsNotPressed() throws {
    let handle = notify(Toast("Update", buttons: [AlertButton("Later")]))
    let (window, point) = (
      try desktop.readyWindow(), try #require(desktop.top).controls[0].frame.center
    )
    let click: [AlertEvent] = [.pointerDown(PointerPress(at: point)), .pointerUp(point)]
    window.send(.input(click[0]))
    handle.update(Toast("Update", buttons: [AlertButton("Restart")]))
    desktop.clock.advance(by: .milliseconds(50))
    for event in [click[1]] + click { window.send(.input(event)) }
    desktop.settle()
    #expect(outcomes.all.isEmpty)
  }

  @Test func aToastHoldsUpNoDialog() {
    notify(Self.battery)
    desktop.show(Alert("Low"), options: AlertOptions(level: .normal))
    desktop.settle()
    #expect(desktop.display.showing.map(\.title) == ["Low", "Battery at 7%"])
  }

  @Test func longTextAndManyButtonsFitASmallScreen() throws {
    let small = FakeDesktop.make(size: Size(width: 400, height: 320))
    let words = String(repeating: "word ", count: 100_000)
    small.presenter.notify(
      Toast(words, message: words, icon: .info, buttons: (1...8).map { AlertButton("No. \($0)") }))
    let card = Rect(size: try #require(small.readyWindow().drawing).size)
    #expect(card.height <= 256 && card.width <= 320)
    #expect(try #require(small.top).controls.allSatisfy { card.contains($0.frame.center) })
  }

  @Test func tooManyButtonsFail() {
    notify(Toast("Pick", buttons: (1...9).map { AlertButton("\($0)") }))
    let error = AlertError(.invalid, "9 buttons are past a toast's limit of 8; use a dialog")
    #expect(outcomes.all == [.failed(error)])
  }

  @Test func slotsFollowWhereTheOthersAre() {
    func slot(_ length: Int, at offset: Int? = nil) -> ToastSlot {
      let area = ToastArea(monitor: PixelRect(.zero), workArea: nil, corner: .topRight, scale: 1)
      var slot = area.slot(height: 0, order: 1, isUrgent: false)
      (slot.length, slot.offset) = (length, offset)
      return slot
    }
    #expect(slot(900).place(behind: [], room: 300) == 0)
    #expect(slot(100).place(behind: [slot(80, at: 0), slot(120, at: 80)], room: 300) == 200)
    #expect(slot(101).place(behind: [slot(80, at: 0), slot(120, at: 80)], room: 300) == nil)
    // A stopped process that has not closed ranks, and one that has not taken its turn.
    #expect(slot(50).place(behind: [slot(80, at: 100)], room: 300) == 180)
    #expect(slot(50).place(behind: [slot(80)], room: 300) == 80)
    // A small toast does not jump a large one that waits.
    #expect(slot(10).place(behind: [slot(200, at: 0), slot(200)], room: 300) == nil)
  }

  @Test func onlySlotsWithALimitCountTowardsIt() {
    func slot(limit: Int?, at offset: Int? = nil) -> ToastSlot {
      var slot = ToastSlot.elsewhere
      (slot.length, slot.offset, slot.limit) = (10, offset, limit)
      return slot
    }
    let ahead = [slot(limit: nil, at: 0), slot(limit: 2, at: 10)]
    #expect(slot(limit: 2).place(behind: ahead, room: 300) == 20)
    #expect(slot(limit: 2).place(behind: ahead + [slot(limit: 2)], room: 300) == nil)
    #expect(slot(limit: nil).place(behind: ahead + [slot(limit: 2)], room: 300) == 30)
  }
}
