import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// The choice of a display and the commands that drive alerts, under sway with XWayland.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithWaylandSharing {
  let desktop: XvfbDesktop
  let sway: RunningProgram
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    sway = try desktop.startSway(xWayland: true)
  }

  @Test func theDoctorSaysWhichSystemWasChosenAndWhy() throws {
    let cases: [([String: String], String)] = [
      ([:], "Wayland, because WAYLAND_DISPLAY names a compositor"),
      (["DISPLAY": ""], "Wayland, because WAYLAND_DISPLAY names a compositor"),
      (["DISPLAY": desktop.name], "X11, because DISPLAY names an X server that is not XWayland"),
      (["WAYLAND_DISPLAY": ""], "X11, because WAYLAND_DISPLAY is not set"),
      (["WAYLAND_DISPLAY": scratch["none"]], "X11, because Wayland will not do: cannot reach"),
      (["XALERT_DISPLAY_SYSTEM": "x11"], "X11, because display-system is x11"),
    ]
    for (variables, line) in cases {
      let report = try desktop.xalert("doctor", variables: variables).wait()
      #expect(report.output.hasPrefix("ok       system: " + line), "\(report.output)")
    }
    let lost = try desktop.xalert(
      "doctor", "--display-system=wayland", variables: ["WAYLAND_DISPLAY": scratch["none"]]
    ).wait()
    #expect(lost.status == 69 && lost.output.hasPrefix("PROBLEM  display: cannot reach"))
  }

  @Test func anXvfbInsideTheSessionKeepsItsAlerts() throws {
    let other = try XvfbDesktop.make()
    let variables = ["DISPLAY": other.name]
    let alert = try desktop.xalert("confirm", "Here", variables: variables)
    #expect(try other.waitForAlert().title == "Here" && desktop.alerts().isEmpty)
    try desktop.xalert("press", "OK", variables: variables).wait()
    #expect(try alert.wait().status == 0)
  }

  @Test func aPanelsPictureIsWhatTheScreenShows() throws {
    try desktop.xalert("confirm", "Go?", "--icon=warning")
    #expect(try desktop.xalert("screenshot", "--panel", scratch["a.png"]).wait().status == 0)
    let (frame, picture) = (
      try desktop.waitForAlert().frame, try Picture(contentsOf: scratch["a.png"])
    )
    let inner = Rect(x: 20, y: 20, width: frame.width - 40, height: frame.height - 40)
    try waitUntil("the screen showed the same") {
      try desktop.screenshot().cropped(to: frame).cropped(to: inner) == picture.cropped(to: inner)
    }
    let whole = try desktop.xalert("screenshot", scratch["b.png"]).wait()
    #expect(whole.status == 64 && whole.errors.contains("--panel"))
  }

  @Test func anUnmaskedPasswordIsNotPhotographed() throws {
    try desktop.xalert("password", "Key")
    #expect(try desktop.xalert("screenshot", "--panel", scratch["a.png"]).wait().status == 0)
    try desktop.type("abc")
    try desktop.key("ctrl+r")
    try waitUntil("it refused") {
      try desktop.xalert("screenshot", "--panel", scratch["a.png"]).wait().status == 64
    }
  }

  @Test func aKilledAlertGivesUpItsTurnAndADeadCompositorEndsAWait() throws {
    let first = try desktop.xalert("message", "First")
    try desktop.waitForAlert()
    let second = try desktop.xalert("message", "Second", "--id=second")
    let waiting = try desktop.xalert("wait", "--id=never", "--timeout=60")
    try desktop.waitForStates(.ready, .waiting)
    first.signal(SIGKILL)
    try desktop.waitForAlert(id: "second")
    sway.signal(SIGTERM)
    #expect(try [second, waiting].map { try $0.wait().status } == [69, 69])
  }
}
