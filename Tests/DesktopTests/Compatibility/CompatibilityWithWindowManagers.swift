import Glibc
import Testing
import XAlertTestSupport

/// The window managers of the large desktops, with their own compositors, beside the small ones.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithWindowManagers {
  nonisolated static let managers = [
    ["xfwm4"], ["kwin_x11"], ["mutter", "--x11", "--sm-disable"], ["openbox"],
  ]
  let desktop: XvfbDesktop
  let neighbour: Neighbour
  let home: Scratch

  init() throws {
    desktop = try XvfbDesktop.make()
    neighbour = try Neighbour(on: desktop)
    home = try Scratch()
  }

  /// Returns a window that the manager has given the focus to.
  func start(_ manager: [String]) throws -> UInt {
    try home.write("kwinrc", "[Desktops]\nNumber=2\n[Compositing]\nOpenGLIsUnsafe=false\n")
    let names = ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME", "XDG_DATA_HOME"]
    var variables = Dictionary(uniqueKeysWithValues: names.map { ($0, home.path) })
    (variables["XDG_CONFIG_DIRS"], variables["GSETTINGS_BACKEND"]) = ("/etc/xdg", "memory")
    let program = try desktop.start(["dbus-run-session", "--"] + manager, variables: variables)
    try waitUntil("\(manager[0]) started: \(program.errors)", timeout: .seconds(60)) {
      try desktop.run(["xdotool", "get_desktop"]).status == 0
    }
    let window = neighbour.openWindow(Rect(x: 20, y: 20, width: 200, height: 150), color: 0xFFCC00)
    try waitUntil("\(manager[0]) focused a window", timeout: .seconds(60)) {
      // This also wakes Openbox, which overlooks a window that is mapped as it starts.
      try desktop.run(["xdotool", "windowactivate", "\(window)"])
      return neighbour.focus == window
    }
    return window
  }

  @Test(arguments: managers) func everyModeIsSeenAnsweredAndGivesTheFocusBack(manager: [String])
    throws
  {
    let behind = try start(manager)
    for mode in ["overlay", "window"] {
      let input = try desktop.xalert("input", "Name", "--mode=\(mode)", "--guard=400")
      let frame = try desktop.waitForAlert().frame
      try desktop.waitForColor(.white, at: frame.origin.offsetBy(x: 20, y: 12))
      try desktop.type("typed\n")
      #expect(try input.wait().output == "typed\n" && neighbour.takeKeyCount() == 0)
      try waitUntil("the focus returned") { neighbour.focus == behind }

      let clicked = try desktop.xalert("confirm", "Go?", "--mode=\(mode)", "--guard=400")
      try desktop.click("OK")
      #expect(try clicked.wait().status == 0)
      let counted = try desktop.xalert(
        "confirm", "Go?", "--mode=\(mode)", "--timeout=0.3", "--on-timeout=OK")
      #expect(try counted.wait().status == 0)
    }
    let toast = try desktop.xalert("notify", "Hi", "--button=Open", "--guard=400")
    try desktop.click("Open")
    #expect(try toast.wait().output == "Open\n")
  }

  @Test(arguments: managers) func aWindowThatIsPutAwayOrCoveredIsOutOfView(manager: [String]) throws
  {
    let behind = "\(try start(manager))"
    let confirm = try desktop.xalert("confirm", "Go?", "--mode=window")
    try desktop.waitForAlert()
    let window = "\(try desktop.alertWindow())"
    // Mutter lets no dialog be minimised by itself.
    let actions = try desktop.run(["xprop", "-id", window, "_NET_WM_ALLOWED_ACTIONS"]).output
    let firstWay = actions.contains("MINIMIZE") ? 0 : 1
    for (hide, show) in [
      (["windowminimize", window], ["windowactivate", window]),
      (["set_desktop", "1"], ["set_desktop", "0"]),
      (
        [
          "windowsize", behind, "1000", "720", "windowmove", behind, "0", "30", "windowactivate",
          behind,
        ], ["windowactivate", window]
      ),
    ][firstWay...] {
      try desktop.run(["xdotool"] + hide)
      try waitUntil("it was hidden by \(hide)") { try desktop.alerts().map(\.state) == [.covered] }
      try desktop.run(["xdotool"] + show)
      try desktop.waitForAlert()
    }
    try desktop.click("OK")
    #expect(try confirm.wait().status == 0)
  }

  @Test(arguments: managers) func theScreenLocksOverAnAlert(manager: [String]) throws {
    _ = try start(manager)
    let confirm = try desktop.xalert("confirm", "Go?")
    let centre = try desktop.waitForAlert().frame.center
    let locker = try desktop.startLocker()
    try desktop.waitForColor(Color(hex: 0xFF00FF), at: centre)
    locker.signal(SIGTERM)
    try desktop.click("OK")
    #expect(try confirm.wait().status == 0)
  }
}
