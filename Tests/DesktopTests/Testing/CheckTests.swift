import Glibc
import Testing
import XAlertSharing
import XAlertSupport
import XAlertTestSupport
import XAlertWindowing
import XAlertX11

/// `check`, `wait --until` and `--text`, and pictures of panels that change.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct CheckTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(width: 1280, height: 800), try Scratch())
    desktop.environment["XALERT_REFERENCES"] = scratch["References"]
    for name in ["CI", "XALERT_RECORD"] { desktop.environment[name] = nil }
  }

  @discardableResult
  func run(_ words: String..., variables: [String: String] = [:]) throws -> RunningProgram.Result {
    try desktop.run([Project.program(), "--timeout=25"] + words, variables: variables)
  }

  /// Shows an alert in place of the last one.
  func show(_ words: String..., variables: [String: String] = [:]) throws {
    try run("dismiss", "--all")
    try desktop.start([Project.program()] + words, variables: variables)
    try desktop.waitForAlert()
  }

  @Test func itRecordsComparesAndSharesItsFilesWithSwift() throws {
    try show("confirm", "Go?")
    #expect(try run("check", "a/go", variables: ["CI": "1", "XALERT_RECORD": "all"]).status == 1)
    #expect(!Files.exists(scratch["References"]))
    #expect(try [run("check", "a/go").status, run("check", "a/go").status] == [1, 0])
    try desktop.panelPicture().assertMatches("a/go", record: .never, file: scratch["Test.swift"])

    try show("confirm", "Stop?")
    let mismatch = try run("check", "a/go")
    #expect(mismatch.status == 1 && mismatch.errors.contains(/^xalert: a.go: \d+ pixels differ/))
    let actual = scratch["References/Failures/a/go.actual.png"]
    #expect(try Picture(contentsOf: actual) == desktop.panelPicture())
    #expect(try run("check", "a/go", "--tolerance=255").status == 0 && !Files.exists(actual))
    #expect(try run("check", "a/go", "--mask=title").status == 0)
    #expect(try run("check", "../go").status == 64)
  }

  @Test func aMaskHidesACountdownEvenInAPlainPNG() throws {
    try show("confirm", "Go?", "--timeout=500")
    mkdir(scratch["References"], 0o700)
    try run("screenshot", scratch["References/old.png"])
    try show("confirm", "Go?", "--timeout=9000")
    #expect(try run("check", "old", "--screen", "--mask=countdown").status == 0)
    let unknown = try run("check", "old", "--mask=clock")
    #expect(unknown.status == 64 && unknown.errors.contains("'countdown'"))
  }

  @Test func aMismatchFirstSaysThatTheFontsDiffer() throws {
    try show("confirm", "Go?")
    try run("check", "go")
    // Another font under the name of ours stands for another release of it.
    let other = try Files.read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", limit: 1 << 24)
    try scratch.write("fonts/Inter-SemiBold.otf", bytes: other)
    let rules = try scratch.write(
      "fonts.conf",
      "<fontconfig><dir>\(scratch["fonts"])</dir><cachedir>\(scratch["index"])</cachedir></fontconfig>"
    )
    try show(
      "confirm", "Go?", variables: ["FONTCONFIG_FILE": rules, "XDG_CACHE_HOME": scratch.path])
    #expect(
      try run("check", "go").errors.hasPrefix(
        "xalert: go: the fonts differ from the reference's: it has another release of Inter-SemiBold.otf;"
      ))
  }

  @Test func aFontThatOtherTextNeededIsNotBlamed() throws {
    let result = try Tester().run(
      """
      xalert confirm Go? --code make & XALERT_RECORD=all xalert check go --timeout 60
      xalert dismiss --timeout 60
      xalert confirm Go? & xalert check go --timeout 60
      """)
    #expect(result.status == 1 && result.errors.hasPrefix("xalert: go: "))
    #expect(!result.errors.contains("fonts differ"))
  }

  @Test func itWaitsForAValidator() throws {
    let form = try scratch.write(
      "form.json", #"{"title":"T","pages":[{"fields":[{"id":"a"}]},{"fields":[{"id":"b"}]}]}"#)
    let slow = try scratch.write("slow", "#!/bin/sh\nsleep 1\n", executable: true)
    try show("show", form, "--validate", slow)
    try run("click", "Next")
    try run("check", "second")
    #expect(try desktop.waitForAlert().control("page").value == "2/2")
    #expect(try Picture(contentsOf: scratch["References/second.png"]) == desktop.panelPicture())
  }

  @Test func aWaitEndsWithItsValueOrSaysWhatWasThere() throws {
    try desktop.start([
      "sh", "-c", "(echo '[>] a=b'; exec sleep 600) | xalert progress Copy --steps",
    ])
    let done = try desktop.xalert("wait", "--until=a=b=done", "--text=Almost", "--timeout=60")
    #expect(try run("wait", "--until=step-1=running", "--until=Cancel=enabled").status == 0)
    for (flag, finding) in [
      ("--until=a=b=done", "'a=b' is 'running', not 'done'"), ("--until=c=1", "'a=b=running'"),
      ("--text=Almost", "does not say 'Almost', but 'Copy'"), ("--id=other", "only 'Copy'"),
    ] {
      let late = try run("wait", flag, "--timeout=0")
      #expect(late.status == 5 && late.errors.contains(finding))
    }
    #expect(done.status == nil)
    try run("update", "--step=a=b=done", "--text=Almost there")
    #expect(try done.wait().status == 0)
    #expect(
      try [run("wait", "--until=a"), run("wait", "--gone", "--text=a")].map(\.status) == [64, 64])
  }

  /// A busy server may serve the watcher between an alert's making its window and filling it in.
  @Test func aTicketIsFoundWhoseWindowWasMadeJustBeforeTheWatch() throws {
    try show("message", "Late")
    let ticket = try #require(try desktop.display().alerts.list().first).record.text
    try run("dismiss")
    let neighbour = try Neighbour(on: desktop)
    let window = neighbour.openWindow(Rect(x: -2417, y: -2417, width: 1, height: 1), color: 0)
    let watcher = try RemoteDisplay(name: desktop.name)
    watcher.alerts.refresh()
    let name = "_XALERT_TICKET"
    try desktop.run(["xprop", "-id", "\(window)", "-f", name, "8u", "-set", name, ticket])
    try waitUntil("it was found") { watcher.alerts.tickets.map(\.notice.title) == ["Late"] }
    neighbour.close(window)
  }

  /// Each line makes the panel taller or shorter, so a stale picture has its button elsewhere.
  @Test func aPictureOfAChangingPanelIsWhatItsEntrySays() throws {
    try show("message", "Changing")
    try desktop.start([
      "sh", "-c", "while xalert update --text \"$(seq ${n:-0})\"; do n=$(((n + 3) % 7)); done",
    ])
    var (heights, count): (Set<Int>, Int) = ([], 0)
    try waitUntil("it had changed often", timeout: .seconds(120)) {
      let display = try desktop.display()
      let driver = AlertDriver(on: display.alerts, id: nil, timeout: .seconds(30))
      let shot = try #require(try display.shot(with: driver, panelOnly: true))
      let button = shot.place(of: try #require(shot.sight.entry.controls.first)).rect
      let picture = Picture(shot.bitmap)
      for y in [button.y + 2, button.maxY - 3] {
        #expect(picture.color(at: Point(x: button.center.x, y: y)) == Theme.light.accent)
      }
      heights.insert(picture.height)
      count += 1
      return count >= 40 && heights.count >= 5
    }
  }

  @Test(arguments: [
    ["confirm", "Go?", "--icon=warning", "--backdrop=#ff000080"],
    ["input", "Name", "--mode=window"],
    ["notify", "Hi", "--wait", "--timeout=0"], ["message", String(repeating: "Long\n", count: 99)],
  ])
  func renderDrawsThePanelThatTheScreenShows(words: [String]) throws {
    try desktop.start([Project.program()] + words)
    try desktop.run([Project.program()] + words + ["--panel", "--render", scratch["drawn.png"]])
    #expect(try Picture(contentsOf: scratch["drawn.png"]) == desktop.panelPicture())
  }
}
