import XAlertX11

/// The real programs of a desktop, each ready when the call returns.
extension XvfbDesktop {
  package static let wallpaper = Color(hex: 0x4080C0)

  package var report: DisplayReport {
    get throws { DisplayReport(of: try display()) }
  }

  package func paintWallpaper() throws {
    guard guest == nil else {
      let socket = environment["XALERT_TEST_SWAY"] ?? ""
      try run(["swaymsg", "--socket", socket, "output * bg #4080c0 solid_color"])
      return try waitForColor(XvfbDesktop.wallpaper, at: .zero)
    }
    guard try run(["xsetroot", "-solid", "#4080c0"]).status == 0 else {
      throw TestFailure("xsetroot failed")
    }
  }

  /// Starts `openbox` or `i3`, and returns a window that it has given the focus to.
  package func startWindowManager(_ manager: String, with neighbour: Neighbour) throws -> UInt {
    let scratch = try Scratch()
    let ready = scratch["ready"]
    let configuration = try scratch.write(
      "i3.conf",
      """
      # i3 config file (v4)
      ipc-socket \(scratch["ipc"])
      bindsym Mod4+b border pixel 2
      exec --no-startup-id touch \(ready)
      """)
    try start(
      manager == "i3" ? ["i3", "-c", configuration] : ["openbox", "--startup", "touch \(ready)"],
      variables: ["XDG_RUNTIME_DIR": scratch.path])
    try waitUntil("\(manager) started") { (try? scratch.read("ready")) != nil }
    let window = neighbour.openWindow(Rect(x: 20, y: 20, width: 300, height: 200), color: 0xFFCC00)
    try waitUntil("\(manager) focused a window") { neighbour.focus == window }
    return window
  }

  @discardableResult
  package func startCompositor() throws -> RunningProgram {
    let picom = try start(["picom", "--backend", "xrender", "--config", "/dev/null"])
    try waitUntil("picom started: \(picom.errors)") { try report.isComposited }
    return picom
  }

  /// Locks the screen with magenta. Ending the program unlocks it.
  package func startLocker() throws -> RunningProgram {
    let locker = try start(["i3lock", "--nofork", "--color", "ff00ff", "--no-unlock-indicator"])
    try waitUntil("i3lock locked: \(locker.errors)") {
      try report.isLocked && alerts().allSatisfy { $0.state != .ready }
    }
    return locker
  }

  /// Waits until the alerts are in these states, the top one first.
  @discardableResult
  package func waitForStates(_ states: AlertState...) throws -> [ListedAlert] {
    var listed: [ListedAlert] = []
    try waitUntil("the states were \(states), not \(listed.map(\.state))") {
      listed = try alerts()
      return listed.map(\.state) == states
    }
    return listed
  }

  /// The newest window of an alert that is on the screen.
  package func alertWindow() throws -> UInt {
    guard let window = try windows("--onlyvisible", "--classname", "^xalert$").max() else {
      throw TestFailure("no alert has a window")
    }
    return window
  }

  /// What `xdotool search` finds. It dies of an X error if any window goes during its search.
  package func windows(_ search: String...) throws -> [UInt] {
    var found = ""
    try waitUntil("xdotool finished a search") {
      let result = try run(["xdotool", "search"] + search)
      found = result.output
      return !result.errors.contains("X Error")
    }
    return found.split(separator: "\n").compactMap { UInt($0) }
  }

  /// Checks that the alert with this id stays for `seconds`, which outlast its timeout.
  package func stays(id: String, for seconds: Double) throws -> Bool {
    try xalert("wait", "--gone", "--id=\(id)", "--timeout=\(seconds)").wait().status == 5
  }

  package func waitForColor(_ color: Color, at point: Point) throws {
    var seen = Color.clear
    try waitUntil("the pixel at \(point) was \(color), not \(seen)") {
      seen = try screenshot().color(at: point)
      return seen.isClose(to: color)
    }
  }

  package func waitForScreen(_ picture: Picture) throws {
    try waitUntil("the screen was as expected") { try screenshot() == picture }
  }
}

extension Color {
  /// This colour under the standard backdrop.
  package var dimmed: Color { mixed(with: .black, by: 0.45) }

  /// Allows for rounding, down to the five bits a channel of a 16-bit screen.
  package func isClose(to other: Color) -> Bool {
    [red - other.red, green - other.green, blue - other.blue].allSatisfy { abs($0) < 0.04 }
  }
}
