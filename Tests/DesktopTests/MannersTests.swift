import Glibc
import Testing
import XAlertTestSupport

/// Alerts among window managers, compositors and lockers.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct MannersTests {
  let desktop: XvfbDesktop
  let neighbour: Neighbour
  let yellow = Color(hex: 0xFFCC00)
  let green = Color(hex: 0x00FF00)
  let magenta = Color(hex: 0xFF00FF)
  let corner = Point(x: 60, y: 60)

  init() throws {
    desktop = try XvfbDesktop.make(width: 800, height: 600)
    neighbour = try Neighbour(on: desktop)
  }

  @Test func aCompositorMayStartAndDieDuringAnAlert() throws {
    let window = neighbour.openWindow(Rect(x: 0, y: 0, width: 200, height: 200), color: 0xFFCC00)
    let confirm = try desktop.xalert("confirm", "Go?")
    let panel = try desktop.waitForAlert().frame.origin.offsetBy(x: 20, y: 20)
    let picom = try desktop.startCompositor()
    neighbour.recolor(window, 0x00FF00)
    try desktop.waitForColor(green.dimmed, at: corner)
    neighbour.recolor(window, 0xFF00FF)
    try desktop.waitForColor(magenta.dimmed, at: corner)
    try desktop.waitForColor(.white, at: panel)

    picom.signal(SIGKILL)
    try picom.wait()
    try waitUntil("a snapshot replaced the translucent window") {
      try desktop.run(["sh", "-c", "xwininfo -id $(xdotool search --class XAlert)"]).output
        .contains("Depth: 24")
    }
    try desktop.waitForColor(magenta.dimmed, at: corner)
    try desktop.click("OK")
    #expect(try confirm.wait().status == 0)
  }

  @Test(arguments: [false, true]) func theScreenLocksOverAnAlertWhichThenComesBack(
    isComposited: Bool
  ) throws {
    neighbour.openWindow(Rect(x: 0, y: 0, width: 200, height: 200), color: 0xFFCC00)
    if isComposited { try desktop.startCompositor() }
    let shown = try desktop.xalert("confirm", "Before")
    let centre = try desktop.waitForAlert().frame.center
    let locker = try desktop.startLocker()
    try desktop.waitForColor(magenta, at: centre)

    // This one's whole timeout passes behind the lock, while a third waits that long.
    let timed = try desktop.xalert(
      "confirm", "During", "--level=critical", "--timeout=1.5", "--json")
    try desktop.waitForStates(.covered, .covered)
    #expect(
      try desktop.xalert("message", "Unseen", "--now", "--max-wait=2", "--json").wait().output
        .contains(#""shown":false"#))
    let screen = try desktop.screenshot()
    #expect([centre, corner].map(screen.color) == [magenta, magenta])
    #expect(locker.status == nil && timed.status == nil)

    locker.signal(SIGTERM)
    #expect(try timed.wait().output == #"{"outcome":"timeout","shown":true}"# + "\n")
    try desktop.waitForAlert()
    try desktop.waitForColor(yellow.dimmed, at: corner)
    try desktop.key("Return")
    #expect(try shown.wait().status == 0)
  }

  @Test func withTheKeyboardHeldElsewhereItDrawsAtOnceAndKeepsTrying() throws {
    #expect(neighbour.grabKeyboard())
    let confirm = try desktop.xalert("confirm", "Go?")
    let frame = try desktop.waitForStates(.opening)[0].frame
    try desktop.waitForColor(.white, at: frame.origin.offsetBy(x: 20, y: 20))
    neighbour.releaseKeyboard()
    try desktop.waitForAlert()
    try desktop.key("Return")
    #expect(try confirm.wait().status == 0)
  }

  @Test func aFullScreenWindowThatHoldsNoGrabIsNoLock() throws {
    neighbour.openWindow(
      Rect(x: 0, y: 0, width: 800, height: 600), color: 0xFFCC00, isOverrideRedirect: true)
    try desktop.xalert("confirm", "Lower")
    try desktop.waitForAlert()
    let higher = try desktop.xalert("confirm", "Higher", "--level=critical", "--id=higher")
    try desktop.waitForAlert(id: "higher")
    try desktop.key("Return")
    #expect(try higher.wait().status == 0)
    #expect(try desktop.waitForAlert().title == "Lower")
  }

  @Test(arguments: ["openbox", "i3"]) func theFocusReturnsAndTheAnsweringKeyDoesNotLeak(
    manager: String
  ) throws {
    let window = try desktop.startWindowManager(manager, with: neighbour)
    let first = try desktop.xalert("confirm", "First")
    try desktop.waitForAlert()
    let second = try desktop.xalert("confirm", "Second", "--id=second")
    try desktop.waitForStates(.ready, .waiting)
    try desktop.key("Return")
    try desktop.waitForAlert(id: "second")

    // Hold the key until the server has certainly begun to repeat it.
    try desktop.run(["xset", "r", "rate", "10", "100"])
    try desktop.setKey("Return", down: true)
    try desktop.waitForStates(.closing)
    #expect(try desktop.xalert("wait", "--gone", "--timeout=0.3").wait().status == 5)
    try desktop.setKey("Return", down: false)
    #expect(try [first, second].map { try $0.wait().status } == [0, 0])
    #expect(neighbour.focus == window && neighbour.takeKeyCount() == 0)
    try desktop.key("a")
    #expect(neighbour.takeKeyCount() > 0)
  }

  @Test(arguments: ["openbox", "i3", "none"]) func aNewWindowStaysBelow(manager: String) throws {
    let first = manager == "none" ? nil : try desktop.startWindowManager(manager, with: neighbour)
    let confirm = try desktop.xalert("confirm", "Go?")
    try desktop.waitForAlert()
    let before = try desktop.screenshot()
    let window = neighbour.openWindow(
      Rect(x: 100, y: 100, width: 600, height: 400), color: 0x00FF00)
    try waitUntil("it was mapped") { neighbour.isViewable(window) }
    try desktop.waitForAlert()
    try desktop.waitForScreen(before)
    try desktop.key("Return")
    #expect(try confirm.wait().status == 0 && neighbour.takeKeyCount() == 0)
    if let first { try waitUntil("the focus returned") { neighbour.focus == first } }
  }

  @Test(arguments: [["message", "--mode=window"], ["notify", "--button=OK"]])
  func beingDrawnAndMappedDoesNotCountAsWaiting(words: [String]) throws {
    let message = try desktop.start([Project.program()] + words + ["Hi", "--max-wait=0"])
    try desktop.click("OK")
    #expect(try message.wait().status == 0)
  }

  @Test func aWindowIsManagedOutsideTheQueueAndItsCloseButtonCancels() throws {
    _ = try desktop.startWindowManager("openbox", with: neighbour)
    let overlay = try desktop.xalert("message", "Overlay")
    try desktop.waitForAlert()
    let dialog = try desktop.xalert("confirm", "Window", "--mode=window")
    #expect(try desktop.waitForStates(.ready, .covered).map(\.title) == ["Overlay", "Window"])
    try desktop.key("Return")
    try overlay.wait()

    let frame = try desktop.waitForAlert().frame
    try desktop.waitForColor(.white, at: frame.origin)
    #expect(neighbour.grabKeyboard())
    neighbour.releaseKeyboard()
    let windows = try desktop.windows("--class", "XAlert")
    try #require(windows.count == 1)
    let window = windows[0]
    let properties = try desktop.run(["xprop", "-id", "\(window)"]).output
    #expect(
      ["_NET_WM_WINDOW_TYPE_DIALOG", "WM_DELETE_WINDOW", "window state: Normal"].allSatisfy {
        properties.contains($0)
      })
    neighbour.requestClose(window)
    #expect(try dialog.wait().status == 1)
  }

  @Test(arguments: ["openbox", "i3", "none"])
  func underWaylandTheDefaultIsAWindowThatTakesKeysAndClicks(manager: String) throws {
    if manager != "none" { _ = try desktop.startWindowManager(manager, with: neighbour) }
    for usesKeys in [true, false] {
      let confirm = try desktop.xalert(
        "confirm", "Go?", variables: ["WAYLAND_DISPLAY": "wayland-0"])
      try desktop.waitForAlert()
      #expect(try desktop.xalert("list", "--json").wait().output.contains(#""mode":"window""#))
      if usesKeys { try desktop.key("Return") } else { try desktop.click("OK") }
      #expect(try confirm.wait().status == 0)
    }
  }
}
