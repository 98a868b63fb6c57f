import Testing
import XAlertCommand
import XAlertTestSupport

@MainActor
struct ProgressStoryTests {
  let desktop = FakeDesktop.make()
  let progress = AlertProgress("Installing")
  let feed: ProgressFeed

  init() {
    feed = ProgressFeed(progress)
    (feed.readsSteps, progress.showsLog) = (true, true)
  }

  private func write(_ text: String, to stream: ProgressLog.Stream = .output) throws {
    var splitter = LineSplitter()
    try splitter.cut(Array(text.utf8)[...]) {
      feed.take($0.text, before: $1, from: stream)
    }
    feed.pause(at: splitter.unfinished, from: stream)
  }

  private func states() -> [String?] {
    desktop.settle()
    return desktop.top?.controls.filter { $0.role == .step }.map(\.value) ?? []
  }

  @Test func marksAddAndChangeStepsAndOtherLinesGoToTheLog() throws {
    desktop.show(progress)
    try write("[ ] A\n[ ] B\r\n  [X] C \n[!] D\n[-] E\n[>] B\n[?] F\n[x]\n42\r\n# Label\n\nend")
    #expect(states() == ["waiting", "running", "done", "failed", "skipped"])
    #expect(progress.log == "[?] F\n[x]\n\nend")
    #expect(try desktop.panelControl("Label").value == "42")
  }

  @Test func stderrGivesNoInstructionsAndBreaksIntoNoLine() throws {
    try write("Copying\r")
    try write("# note\n42\n[x] A\n", to: .errors)
    try write("Copied \n")
    #expect(progress.log == "# note\n42\n[x] A\nCopied ")
    #expect(progress.fraction == nil && progress.steps.isEmpty && progress.label.isEmpty)
  }

  @Test func aFullChecklistTakesNoNewStepButStillChanges() throws {
    for number in 1...AlertProgress.stepLimit { try progress.setStep("\(number)", to: .waiting) }
    #expect(throws: AlertError.self) { try progress.setStep("More", to: .done) }
    try progress.setStep("1", to: .done)
    #expect(progress.steps.count == AlertProgress.stepLimit && progress.steps[0].state == .done)
  }

  @Test(arguments: [1, 60, 100]) func theRunningStepStaysInView(running: Int) throws {
    progress.steps = (1...100).map { AlertStep("Step \($0)") }
    desktop.show(progress)
    try desktop.key(.pageDown)
    try progress.setStep("Step 50", to: .running)
    desktop.settle()
    try progress.setStep("Step \(running)", to: .running)
    let row = try desktop.panelControl("Step \(running)").frame
    let bar = try desktop.panelControl("progress").frame
    #expect(row.maxY < bar.y && row.y >= bar.y - 16 - 10 * row.height)
  }

  @Test(arguments: [
    ("abcdef\rXY\n", "XYcdef"), ("abcdef\r\u{1B}[KXY\n", "XY"), ("one\r\ntwo\r", "one\ntwo"),
    ("\u{1B}[31mred\u{1B}[0m", "red"), ("wait -\u{8}|\u{8}ok", "wait ok"), ("éé\rx", "xé"),
  ])
  func theLogIsWhatATerminalWouldShow(output: String, shown: String) {
    for scalar in output.unicodeScalars { progress.appendToLog(String(scalar)) }
    #expect(progress.log == shown)
  }

  @Test func theLogKeepsOnlyItsEnd() {
    for number in 1...25_000 { progress.appendToLog("\(number)\n") }
    #expect(progress.log.hasPrefix("15001\n") && progress.log.hasSuffix("\n25000"))
    let long = String(repeating: "é", count: 3000)
    for _ in 1...300 { progress.appendToLog(long + "\n") }
    let text = progress.log
    #expect(text.utf8.count < ProgressLog.byteLimit + 300 && text.hasSuffix("é…"))
  }

  @Test func theLogFollowsItsEndUnlessTheUserHasLeftIt() throws {
    (progress.unfoldsLog, progress.fraction) = (true, 0.5)
    desktop.show(progress)
    let frame = try desktop.panelControl("log").frame
    // The scroll bar's thumb changes with every line, so the log is kept full.
    try write((1...ProgressLog.lineLimit).map { "line \($0)\n" }.joined())
    let before = try desktop.picture()
    try write(String(repeating: "wide ", count: 100) + "\n")
    #expect(try desktop.picture() != before)
    #expect(try desktop.panelControl("log").frame == frame)
    try desktop.key(.pageUp)
    try desktop.key(.pageUp)
    let away = try desktop.picture()
    try write("more\n")
    #expect(try desktop.picture() == away)
    try desktop.key(.end)
    let end = try desktop.picture()
    try write("last\n")
    #expect(try desktop.picture() != end)
  }

  @Test func aLabelOfSeveralLinesGrowsThePanelAndKeepsItsRoom() throws {
    desktop.show(progress)
    let one = try desktop.panelControl("progress").frame.height
    try write(#"# One\nTwo \\n C:\temp"# + "\n")
    #expect(progress.label == "One\nTwo \\n C:\\temp")
    let two = try desktop.panelControl("progress").frame.height
    progress.label = "One"
    #expect(try two > one && desktop.panelControl("progress").frame.height == two)
  }

  @Test func changesToTheAlertShowWhileItIsOpen() {
    desktop.show(progress)
    progress.alert.title = "Nearly there"
    progress.fraction = 0.9
    desktop.settle()
    #expect(desktop.top?.title == "Nearly there")
  }

  @Test func aFailureHoldsThePanelStillAndOnlyAMeantPressClosesIt() throws {
    feed.hold = .failure
    let outcomes = desktop.show(progress)
    try write("[x] A\n[>] B\n[ ] C\nno space left\n")
    let window = try desktop.readyWindow()
    feed.end(status: 3)
    desktop.clock.advance(by: .milliseconds(50))
    #expect(desktop.presenter.listings.first?.notice.state == .opening)
    #expect(states() == ["done", "failed", "waiting"])
    #expect(try desktop.panelControl("progress").label == "Failed with status 3")
    #expect(try desktop.panelControl("log").value == "no space left")
    _ = window.render()
    #expect(desktop.clock.isIdle && outcomes.all.isEmpty)
    try desktop.key(.return)
    #expect(outcomes.all.count == 1)
  }

  @Test(
    arguments: [
      (.never, 1, "", false), (.failure, 0, "[!] A\n", true), (.failure, nil, "", false),
      (.failure, nil, "[!] A\n", true), (.always, 0, "", true),
    ] as [(ProgressFeed.Hold, Int32?, String, Bool)])
  func holdsOnlyWhenAsked(hold: ProgressFeed.Hold, status: Int32?, lines: String, stays: Bool)
    throws
  {
    feed.hold = hold
    try write(lines)
    feed.end(status: status)
    #expect(progress.isHeld == stays && progress.isFinished != stays)
  }

  @Test(
    arguments: [
      ("     32,768  45%   1.20MB/s    0:00:07 (xfr#1, to-chk=3/9)", 45), ("######   45.5%", 45.5),
      ("  50K .......... ..........100% 1.2M=3s", 100), ("50% off.pdf  12%[=>   ]", 12),
      ("12,5 % fertig", 12.5), ("\u{1B}[32m7%\u{1B}[0m", 7), ("GET /a1%20b", nil), ("250%", nil),
      ("x86% idle", nil), ("%", nil), ("45 10M 45 4M 0 0 1M 0 0:00:09", nil),
    ] as [(String, Double?)])
  func scansALine(line: String, percent: Double?) {
    var scanner = PercentScanner()
    #expect(scanner.fraction(in: line) == percent.map { $0 / 100 })
  }

  @Test func scansCurlAndPvAndLinesWithNoEnd() throws {
    feed.scans = true
    try write("  % Total    % Received % Xferd  Average Speed   Time\n", to: .errors)
    try write("\r100 4608k    0 4608k    0     0  1M      0 --:--:--", to: .errors)
    #expect(progress.fraction == nil)
    try write("\r 45 10.0M   45 4608k    0     0  1M      0  0:00:09", to: .errors)
    #expect(progress.fraction == 0.45)
    try write("50\n", to: .errors)
    #expect(progress.fraction == 0.5)
    try write("##################           60.0%\r")
    #expect(progress.fraction == 0.6 && progress.label.isEmpty)
  }

  @Test(arguments: ["light", "dark"]) func looks(theme: String) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    desktop.show(progress)
    try write("[x] Check the disk\n[-] Back up\n[!] Find a mirror\n[>] Download\n[ ] Install\n")
    try write("42\n# Fetching the packages\\nfrom the main server\nGet:1 studio-data\n")
    try desktop.picture().assertMatches("steps-\(theme)", tolerance: 8)
    try write("E: No space left on device\n", to: .errors)
    feed.hold = .failure
    feed.end(status: 100)
    try desktop.picture().assertMatches("held-\(theme)", tolerance: 8)
  }
}
