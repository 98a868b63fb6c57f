import Testing
import XAlertTestSupport

/// Sizes, hints and startup notification.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ManagedWindowTests {
  private let asWindow = AlertOptions(settings: AlertSettings(mode: .window))

  private func window(on desktop: XvfbDesktop) throws -> String {
    try desktop.waitForAlert()
    return String(try #require(desktop.windows("--onlyvisible", "--classname", "^xalert$").last))
  }

  private func property(_ name: String, on desktop: XvfbDesktop) throws -> String {
    try desktop.run(["xprop", "-id", window(on: desktop), name]).output
  }

  private func fieldIsFirst(on desktop: XvfbDesktop) throws -> Bool {
    let alert = try desktop.waitForAlert()
    return try alert.control("text").frame.y - alert.frame.y == 24
  }

  @Test func aQuestionFloatsUnderI3AndIsOnePanelOnTheWholeScreen() throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    _ = try desktop.startWindowManager("i3", with: neighbour)
    let confirm = try desktop.xalert("confirm", "Go?", "--mode=window")
    #expect(try desktop.waitForAlert().frame.width == 400)
    let hints = try property("WM_NORMAL_HINTS", on: desktop)
    #expect(hints.contains("minimum size: 240 by") && !hints.contains("maximum"))

    try Peer(on: desktop).makeFullScreen(#require(UInt(window(on: desktop))))
    try desktop.waitForColor(Theme.light.panel, at: Point(x: 1023, y: 767))
    try waitUntil("it was laid out in the middle") {
      try abs(desktop.waitForAlert().frame.center.y - 384) <= 1
    }
    let button = try desktop.waitForAlert().control("OK").frame
    try desktop.waitForColor(Theme.light.accent, at: button.origin.offsetBy(x: 12, y: 12))
    let screen = try desktop.screenshot()
    let column = stride(from: 0.0, to: 768, by: 4).map { Point(x: button.x + 12, y: $0) }
    #expect(
      column.allSatisfy {
        button.contains($0) || !screen.color(at: $0).isClose(to: Theme.light.accent)
      })
    try desktop.click("OK")
    #expect(try confirm.wait().status == 0)
  }

  @Test(arguments: [(700, 500), (100, 80)])
  func contentThatIgnoresTheSizeIsCentredOrScaledDown(width: Int, height: Int) throws {
    let desktop = try XvfbDesktop.make()
    var answer: String?
    desktop.presenter.enqueue(Probe("own"), options: asWindow) { answer = $0.response }
    try desktop.run(["xdotool", "windowmove", window(on: desktop), "0", "0"])
    try desktop.run(["xdotool", "windowsize", window(on: desktop), "\(width)", "\(height)"])
    let expected =
      width == 700
      ? Rect(x: 260, y: 210, width: 80, height: 30) : Rect(x: 5, y: 20, width: 40, height: 15)
    try waitUntil("the button moved") {
      try desktop.waitForAlert().control("Done").frame == expected
    }
    try desktop.waitForColor(
      Theme.light.panel, at: Point(x: Double(width - 1), y: Double(height - 1)))
    try desktop.click("Done")
    try waitUntil("it was answered") { answer == "own" }
  }

  @Test(arguments: ["none", "openbox", "i3"])
  func aWindowThatGrowsStaysOnTheScreen(manager: String) throws {
    let desktop = try XvfbDesktop.make(width: 800, height: 560)
    let neighbour = try Neighbour(on: desktop)
    if manager != "none" { _ = try desktop.startWindowManager(manager, with: neighbour) }
    let scratch = try Scratch()
    let log = try scratch.write("log", (1...50).map(String.init).joined(separator: "\n"))
    try desktop.xalert("confirm", "Go?", "--mode=window", "--details", log)
    try desktop.run(["xdotool", "windowmove", window(on: desktop), "220", "350"])
    try waitUntil("it was moved") { try desktop.waitForAlert().frame.y >= 300 }
    try desktop.click("Details")
    try waitUntil("it grew within the screen") {
      let frame = try desktop.waitForAlert().frame
      return frame.height > 400 && frame.y >= 0 && frame.maxY <= 560 && frame.maxX <= 800
    }
  }

  @Test(arguments: ["none", "openbox", "i3"])
  func theTitleShowsOnceAndTheWindowHasAnIcon(manager: String) throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    let hasBar = manager != "none"
    if hasBar { _ = try desktop.startWindowManager(manager, with: neighbour) }
    let question = try desktop.xalert("confirm", "Go?", "--mode=window", "--icon=error")
    try waitUntil("the bar named the kind") {
      try property("_NET_WM_NAME", on: desktop).contains(hasBar ? #""Error""# : #""Go?""#)
    }
    #expect(try property("WM_NAME", on: desktop).contains(#""Go?""#))
    // The fourth pixel of the middle row, after the width and the height.
    let icon = try desktop.run([
      "xprop", "-id", window(on: desktop), "-f", "_NET_WM_ICON", "32x", " $0 $2053", "_NET_WM_ICON",
    ])
    #expect(icon.output.hasSuffix("0x40 0xffd92d20"))
    try desktop.xalert("dismiss").wait()
    try question.wait()

    try desktop.xalert("input", "Name", "--mode=window")
    try waitUntil("the title was in one place") { try fieldIsFirst(on: desktop) == hasBar }
    #expect(try property("_NET_WM_NAME", on: desktop).contains(#""Name""#))
  }

  @Test func aFrameWithNoTitleLeavesItInThePanel() throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    _ = try desktop.startWindowManager("i3", with: neighbour)
    try desktop.xalert("input", "Name", "--mode=window")
    try waitUntil("the title was in the bar") { try fieldIsFirst(on: desktop) }
    try desktop.run(["xdotool", "key", "super+b"])
    try waitUntil("the title came back") { try !fieldIsFirst(on: desktop) }
  }

  @Test func aLaunchIsCompletedAndTheUserTimeFollowsInput() throws {
    let desktop = try XvfbDesktop.make()
    let launcher = try Peer(on: desktop)
    let id = #"the "menu"\1_TIME4242"#
    try desktop.xalert("input", "Name", "--mode=window", variables: ["DESKTOP_STARTUP_ID": id])
    #expect(try property("_NET_WM_USER_TIME", on: desktop).hasSuffix("= 4242\n"))
    #expect(try property("_NET_STARTUP_ID", on: desktop).contains("_TIME4242"))
    try desktop.key("a")
    try waitUntil("the time moved on") {
      try !property("_NET_WM_USER_TIME", on: desktop).hasSuffix("= 4242\n")
    }
    #expect(launcher.startupMessages == [#"remove: ID="the \"menu\"\\1_TIME4242""#])
  }

  @Test(arguments: ["", "menu", "menu_TIME0", "menu_TIME99999999999"])
  func withNoLaunchTimeAWindowStillAsksForTheFocus(id: String) throws {
    let desktop = try XvfbDesktop.make()
    try desktop.xalert("message", "Hi", "--mode=window", variables: ["DESKTOP_STARTUP_ID": id])
    let time = try property("_NET_WM_USER_TIME", on: desktop).split(whereSeparator: \.isWhitespace)
    #expect(time.last.flatMap { UInt32($0) } ?? 0 > 0)
  }

  @Test(arguments: ["overlay", "window"]) func aChildDoesNotInheritTheLaunch(mode: String) throws {
    let desktop = try XvfbDesktop.make()
    let (launcher, scratch) = (try Peer(on: desktop), try Scratch())
    let script = "echo \"${DESKTOP_STARTUP_ID-none}\" > \(scratch["seen"]); exec sleep 60"
    let progress = try desktop.xalert(
      "progress", "Copy", "--mode", mode, "--", "sh", "-c", script,
      variables: ["DESKTOP_STARTUP_ID": "menu"])
    try waitUntil("the launch was completed") {
      launcher.startupMessages == [#"remove: ID="menu""#]
    }
    try waitUntil("the child ran") { (try? scratch.read("seen"))?.isEmpty == false }
    #expect(try scratch.read("seen") == Array("none\n".utf8))
    try desktop.click("Cancel")
    try progress.wait()
  }
}
