import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithSwayOutputs {
  /// Takes away the newest outputs of a sway that is nested in `host`.
  func unplug(_ count: Int, of total: Int, on host: XvfbDesktop) throws {
    let neighbour = try Neighbour(on: host)
    // The outputs' windows have no names, but their ids rise in the order in which they were made.
    let windows = try host.run(["xwininfo", "-root", "-children"]).output.split(separator: "\n")
      .filter { $0.contains(" 1280x800+") }
      .compactMap { UInt($0.trimmed.dropFirst(2).prefix(while: \.isHexDigit), radix: 16) }
    try #require(windows.count == total)
    for window in windows.sorted(by: >).prefix(count) { neighbour.sendDelete(to: window) }
  }

  @Test(arguments: ["overlay", "window"]) func withNoOutputNoCountdownRuns(mode: String) throws {
    let host = try XvfbDesktop.make(width: 1280, height: 800)
    let sway = try Sway(xWayland: false, outputs: 1, host: host)
    let alert = try sway.start(
      "xalert", "confirm", "Go?", "--timeout=3", "--on-timeout=OK", "--mode=" + mode)
    try sway.wait(for: "Go?")
    try unplug(1, of: 1, on: host)
    #expect(try sway.stays(for: 3.5) && alert.status == nil)
    try sway.command("create_output")
    #expect(try alert.wait().status == 0)
  }

  @Test func everyOutputIsDimmedAndThePanelOutlivesItsOwn() throws {
    let host = try XvfbDesktop.make(width: 1280, height: 800)
    let sway = try Sway(xWayland: false, outputs: 2, host: host)
    try sway.command("output * bg #4080c0 solid_color; focus output X11-2")
    try sway.start("xalert", "notify", "Hi", "--wait", "--timeout=0")
    #expect(try sway.wait(for: "Hi").frame.maxX == 2544)
    let alert = try sway.start("xalert", "confirm", "Go?")
    #expect(try abs(sway.wait(for: "Go?").frame.center.x - 1920) <= 1)
    try sway.command("create_output")
    for x in [100.0, 1400, 2700] {
      try sway.waitForColor(Sway.ground.dimmed, at: Point(x: x, y: 100))
    }
    try unplug(2, of: 3, on: host)
    try sway.wait(for: "Go?") { abs($0.frame.center.x - 640) <= 1 }
    try sway.devices.tap(KeyCode.enter)
    #expect(try alert.wait().status == 0)
    let toast = try sway.wait(for: "Hi") { $0.frame.maxX == 1264 }
    try sway.waitForColor(Theme.light.panel, at: toast.blankSpot)
  }

  /// The same pixels as at that scale on an unscaled output, so nothing has been resampled.
  @Test(arguments: [1.25, 2]) func textIsSharpAtAnOutputsScale(scale: Double) throws {
    let sway = try Sway(xWayland: false)
    let middle = Rect(x: 440, y: 340, width: 400, height: 120)
    let words = ["xalert", "confirm", "Sharp?", "--backdrop=#000000"]
    let plain = try sway.start(words + ["--scale=\(scale)"])
    try sway.wait(for: "Sharp?")
    let expected = try sway.screenshot().cropped(to: middle)
    try sway.devices.tap(KeyCode.escape)
    try plain.wait()
    let alert = try sway.start(words)
    try sway.wait(for: "Sharp?")
    try sway.command("output * scale \(scale)")
    sway.size = Size(width: 1280 / scale, height: 800 / scale)
    try waitUntil("the panel was sharp") { try sway.screenshot().cropped(to: middle) == expected }
    try sway.click(at: sway.wait(for: "Sharp?").frame(of: "OK").center)
    #expect(try alert.wait().status == 0)
  }

  @Test func aSeatWithNoKeyboardStillShowsAndTimesOut() throws {
    let sway = try Sway(xWayland: false, layouts: nil)
    for mode in ["overlay", "window"] {
      let result = try sway.run(
        "xalert", "confirm", "Go?", "--timeout=0.3", "--on-timeout=OK", "--mode=" + mode)
      #expect(result.status == 0)
    }
  }

  @Test func darkModeComesFromGSettings() throws {
    let sway = try Sway(xWayland: false, layouts: nil)
    sway.environment["GSETTINGS_BACKEND"] = "keyfile"
    try sway.user.home.write(
      ".config/glib-2.0/settings/keyfile",
      "[org/gnome/desktop/interface]\ncolor-scheme='prefer-dark'\n")
    try sway.start("xalert", "confirm", "Go?")
    let frame = try sway.wait(for: "Go?").frame
    try sway.waitForColor(Theme.dark.panel, at: Point(x: frame.center.x, y: frame.y + 5))
  }
}
