import Testing
import XAlertTestSupport

/// A run of alerts in one window.
@MainActor
struct StageTests {
  let desktop = FakeDesktop(settings: AlertSettings(isAnimated: true))
  let question = Alert("First?", buttons: [.cancel(), .ok()])

  init() { Project.prepare }

  var shared: OffscreenWindow { get throws { try #require(desktop.display.stack.last) } }
  var states: [AlertState] { desktop.presenter.listings.map(\.notice.state) }

  func pressReturn() throws { try shared.send(.input(.key(KeyPress(.return)))) }

  @Test func onePanelEasesIntoTheNextInTheSameWindow() throws {
    let session = desktop.presenter.beginSession()
    let first = desktop.show(question)
    desktop.settle()
    let (window, start) = (try shared, try #require(try shared.drawing?.size.height))
    try desktop.press("OK")
    let second = desktop.showForm(.text("a", label: "A"), .text("b", label: "B"))
    var heights: [Double] = [start]
    for _ in 0..<20 {
      desktop.clock.advance(by: .milliseconds(16))
      heights.append(try #require(window.drawing?.size.height))
    }
    #expect(heights == heights.sorted() && Set(heights).count > 6)
    try desktop.type("hi")
    try desktop.press("OK")
    #expect(first.responses.count == 1 && second.responses.first?.fields["a"]?.text == "hi")
    #expect(desktop.display.stack.count == 1 && !window.isClosed && window.request.mode == .window)
    session.end()
    desktop.settle()
    #expect(window.isClosed && desktop.clock.isIdle)
  }

  @Test func eachQuestionStartsTheGuardAndNoKeyCrossesTheGap() throws {
    _ = desktop.presenter.beginSession()
    desktop.show(question)
    try desktop.key(.return)
    desktop.clock.advance(by: .seconds(5))
    try pressReturn()
    #expect(desktop.top == nil && states.isEmpty)
    let next = desktop.show(Alert("Second?", buttons: [.cancel(), .ok()]))
    desktop.clock.advance(by: .milliseconds(250))
    try pressReturn()
    desktop.clock.advance(by: .seconds(3))
    #expect(next.all.isEmpty && states == [.ready])
    try desktop.key(.return)
    #expect(next.responses.map(\.button) == ["OK"])
  }

  @Test func aLongGapShowsWorkAndClosingItOnlyHidesIt() throws {
    _ = desktop.presenter.beginSession(title: "Setup")
    desktop.show(question)
    try desktop.press("OK")
    let window = try shared
    let (last, size) = (window.render()?.bitmap.straightPixels, window.drawing?.size)
    desktop.clock.advance(by: .milliseconds(100))
    #expect(window.render()?.bitmap.straightPixels == last)
    desktop.clock.advance(by: .seconds(1))
    #expect(window.render()?.bitmap.straightPixels != last && window.drawing?.size == size)
    #expect(window.drawing?.summary.title == "Setup")
    window.send(.input(.closeRequested))
    desktop.clock.advance(by: .seconds(1))
    #expect(window.status.visibility == .hidden && desktop.clock.isIdle)
    let next = desktop.show(question)
    try desktop.key(.return)
    #expect(next.responses.count == 1 && window.status.visibility == .visible && !window.isClosed)
  }

  @Test(arguments: [true, false])
  func aQuestionCoversProgressWhicheverCameFirst(isQuestionFirst: Bool) throws {
    _ = desktop.presenter.beginSession()
    if isQuestionFirst { desktop.show(question) }
    desktop.settle()
    let work = desktop.show(AlertProgress("Copying"))
    desktop.settle()
    if !isQuestionFirst { desktop.show(question) }
    desktop.settle()
    #expect(desktop.top?.title == "First?" && states.first == .ready && states.last != .ready)
    try desktop.key(.escape)
    #expect(desktop.top?.title == "Copying" && states == [.ready] && work.all.isEmpty)
  }

  @Test func enqueuedAlertsKeepTheirOrderAndTheirTimeWaits() throws {
    _ = desktop.presenter.beginSession()
    desktop.show(question)
    let timed = desktop.show(Alert("Second"), options: AlertOptions(timeout: .seconds(2)))
    let limited = desktop.show(Alert("Third"), options: AlertOptions(maxWait: .seconds(2)))
    desktop.clock.advance(by: .seconds(9))
    #expect(timed.all.isEmpty && limited.all == [.dismissed(.waitedTooLong)])
    desktop.presenter.present(Alert("Urgent"))
    desktop.settle()
    for title in ["Urgent", "First?"] {
      #expect(desktop.top?.title == title)
      try desktop.press("OK")
    }
    desktop.clock.advance(by: .seconds(3))
    #expect(timed.all == [.dismissed(.timeout)])
  }

  @Test func anOverlayKeepsItsTurnForASecond() throws {
    let session = desktop.presenter.beginSession(mode: .overlay)
    desktop.show(question)
    try desktop.press("OK")
    let window = try shared
    desktop.clock.advance(by: .milliseconds(800))
    desktop.show(question)
    try desktop.press("OK")
    // This one stands for another program's.
    desktop.presenter.lender = nil
    desktop.show(Alert("Stranger"))
    desktop.clock.advance(by: .milliseconds(800))
    #expect(!window.isClosed && window.pose == Pose() && states == [.waiting])
    desktop.clock.advance(by: .seconds(1))
    #expect(window.isClosed && desktop.top?.title == "Stranger")
    session.end()
  }

  @Test(arguments: [AlertSettings.Mode.window, .overlay])
  func aPasswordHasAnOverlayOfItsOwnAndSaysWhoAsks(mode: AlertSettings.Mode) throws {
    _ = desktop.presenter.beginSession(mode: mode)
    desktop.show(AlertProgress("Installing"))
    desktop.settle()
    let secret = desktop.showForm(.password("key"))
    let own = try desktop.readyWindow()
    #expect(own.request.mode == .overlay && own.request.options.loan == nil)
    #expect(desktop.top?.text.hasPrefix("Requested by ") == true)
    try desktop.type("abc")
    try desktop.key(.return)
    #expect(secret.responses.first?.fields["key"]?.secret?.string == "abc")
    #expect(desktop.top?.title == "Installing")
  }

  @Test func anApprovalSharesTheWindowAndStillRefusesScripts() throws {
    _ = desktop.presenter.beginSession()
    var approval = question
    approval.isSensitive = true
    let outcomes = desktop.show(approval)
    #expect(try desktop.readyWindow().request.options.loan != nil)
    #expect(throws: RemoteRefusal.self) {
      try desktop.presenter.perform(.press(label: "OK"), on: 1, isTrusted: false)
    }
    #expect(outcomes.all.isEmpty)
  }

  @Test func aHiddenWindowTakesNoAnswerAndALostOneFailsAll() throws {
    _ = desktop.presenter.beginSession()
    let (first, second) = (desktop.show(question), desktop.show(question))
    let window = try desktop.readyWindow()
    window.status.visibility = .hidden
    window.send(.statusChanged)
    try pressReturn()
    #expect(states == [.covered, .waiting] && first.all.isEmpty)
    desktop.display.disconnect()
    desktop.settle()
    for outcome in [first.all.first, second.all.first] {
      guard case .failed(let error) = outcome else { throw TestFailure("it did not fail") }
      #expect(error.kind == .displayLost)
    }
  }

  @Test func aProgramWithNoRunLoopGetsItsValueOnceTheWindowHasGone() {
    let timed = AlertOptions(timeout: .seconds(1))
    let outcomes = desktop.presenter.withSession {
      (0..<2).map { _ in desktop.presenter.runModal(question, options: timed) }
    }
    #expect(outcomes == [.dismissed(.timeout), .dismissed(.timeout)])
    #expect(
      desktop.display.stack.isEmpty && desktop.display.history.map(\.title) == ["First?", "First?"])
  }

  @Test func onATerminalEachAnswerLeavesALineButNoPassword() {
    let terminal = FakeTerminal()
    var options = AlertOptions()
    options.isInSession = true
    terminal.open(.asking(.text("name"), .password("key")), options: options)
    terminal.type("Ada", "\t", "hunter2", "\r")
    terminal.open(question, options: options)
    terminal.type(Keys.escape, pause: .seconds(2))
    #expect(
      StyledText(terminal.transcript).printable.string == "✓ Title · Ada\n✗ First? · Cancel\n")
  }

  @Test func onATerminalAnApprovalsLineNamesItsCommand() throws {
    let terminal = FakeTerminal()
    var options = AlertOptions()
    options.isInSession = true
    let long = String(repeating: "word ", count: 40)
    for (title, argument, keys) in [
      (nil, "a\u{1B}[2K", [Keys.right, "\r"]), (long, "b", ["\r"]), ("Go?", long, ["\r"]),
    ] {
      terminal.presenter.enqueue(
        try Approval(["/bin/sh", argument], title: title), options: options)
      terminal.clock.advance(by: .seconds(2))
      for key in keys { terminal.type(key) }
    }
    let lines = StyledText(terminal.transcript).printable.string.split(separator: "\n")
    try #require(lines.count == 3)
    #expect(lines[0] == "✓ Run this command? · /bin/sh 'a‹ESC›[2K' · Run")
    #expect(lines[1].hasPrefix("✗ word") && lines[1].hasSuffix("… · /bin/sh b · Deny"))
    #expect(lines[2].hasPrefix("✗ Go? · /bin/sh 'word") && lines[2].hasSuffix("… · Deny"))
    #expect(lines[1].count == lines[2].count && lines[1].count < 80)
  }
}
