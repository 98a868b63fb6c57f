import Testing
import XAlertSupport
import XAlertTestSupport

/// The frame that a window draws itself, the desktop's own defaults, and handing the focus on.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithSwayFrames {
  let sway: Sway

  init() throws {
    sway = try Sway(xWayland: false)
  }

  /// Where sway has the floating window.
  func place() throws -> Rect {
    func find(in node: JSON) -> JSON? {
      if node["app_id"]?.string == "xalert" { return node["rect"] }
      return ["nodes", "floating_nodes"].flatMap { node[$0]?.array ?? [] }.compactMap(find).first
    }
    let tree = try JSONParser.parse(sway.run("swaymsg", "-t", "get_tree").output)
    return find(in: tree).flatMap { PixelRect($0) }?.rect ?? .zero
  }

  /// The window follows only once sway has heard that the drag is for it.
  func drag(from start: Point, until isDone: (Rect) -> Bool) throws {
    try sway.move(to: start)
    try sway.devices.setButton(.primary, isDown: true)
    var step = 0.0
    try waitUntil("the window followed the drag from \(start)") {
      step = (step + 5).truncatingRemainder(dividingBy: 150)
      try sway.move(to: start.offsetBy(x: step, y: step))
      return try isDone(place())
    }
    try sway.devices.setButton(.primary, isDown: false)
    try sway.move(to: .zero)
  }

  /// Waits until the window has drawn the frame that sway expects, and returns its place.
  func waitForFrame(in theme: Theme = .light) throws -> Rect {
    var (window, content) = (Rect.zero, Rect.zero)
    try waitUntil("\(content) had a title bar within \(window)") {
      (window, content) = (try place(), try sway.wait(for: "Go?").frame)
      let picture = try sway.screenshot()
      let disc = picture.color(at: Point(x: window.maxX - 22, y: window.y + 13))
      return window.height >= content.height + 44 && disc.isClose(to: theme.button)
    }
    return window
  }

  @Test(arguments: [true, false]) func aFrameOfOurOwnMovesResizesAndCloses(closes: Bool) throws {
    let alert = try sway.start("xalert", "confirm", "Go?", "--mode=window")
    try sway.wait(for: "Go?")
    try sway.command("[app_id=xalert] border csd, resize set 500 300")
    try waitUntil("it had its size") { try place().width == 500 }
    let first = try waitForFrame()
    let shadow = try sway.screenshot().color(at: Point(x: first.center.x, y: first.maxY + 6))
    #expect(shadow.blue < Sway.ground.blue - 0.05)

    try drag(from: first.origin.offsetBy(x: 100, y: 20)) { $0.x > first.x + 40 }
    let moved = try waitForFrame()
    #expect(moved.size == first.size)
    try drag(from: Point(x: moved.maxX - 2, y: moved.maxY - 2)) { $0.width > moved.width + 40 }
    let window = try waitForFrame()

    let button = try sway.wait(for: "Go?").frame(of: "OK").center
    try sway.click(
      at: closes
        ? Point(x: window.maxX - 22, y: window.y + 22)
        : button.offsetBy(x: window.x, y: window.y + 44))
    #expect(try alert.wait().status == (closes ? 1 : 0) && alert.errors.isEmpty)
  }

  @Test func aSessionsWindowDoesNotGrowOffTheScreen() throws {
    let fields = (1...12).map { #"{"label": "Field \#($0)"}"# }.joined(separator: ",")
    let form = #"{"title": "Tall", "fields": [\#(fields)]}"#
    try sway.start(
      "xalert", "session", "--", "sh", "-c", "xalert confirm Go; echo '\(form)' | xalert show -")
    let short = try sway.wait(for: "Go").frame
    try sway.run("xalert", "press", "OK")
    let tall = try sway.wait(for: "Tall").frame
    #expect(try tall.height > 2 * short.height && place().y + tall.height <= sway.size.height)
  }

  @Test func aFrameOfOurOwnHasThePanelsTheme() throws {
    try sway.start("xalert", "confirm", "Go?", "--mode=window", "--theme=dark")
    try sway.wait(for: "Go?")
    try sway.command("[app_id=xalert] border csd, resize set 500 300")
    try waitUntil("it had its size") { try place().width == 500 }
    let window = try waitForFrame(in: .dark)
    let bar = try sway.screenshot().color(at: Point(x: window.x + 60, y: window.y + 8))
    #expect(bar.isClose(to: Theme.dark.panel))
  }

  @Test func gnomesDefaultFontCountsOnGNOMEAlone() throws {
    let home = sway.user.home
    try home.write(
      "schemas/interface.gschema.xml",
      """
      <schemalist><schema id="org.gnome.desktop.interface" path="/org/gnome/desktop/interface/">
      <key name="font-name" type="s"><default>'Sans 30'</default></key></schema></schemalist>
      """)
    try RunningProgram(["glib-compile-schemas", home["schemas"]], environment: sway.environment)
      .wait()
    sway.environment["GSETTINGS_SCHEMA_DIR"] = home["schemas"]
    sway.environment["GSETTINGS_BACKEND"] = "memory"
    let heights = try ["sway", "ubuntu:GNOME"].map { desktop in
      sway.environment["XDG_CURRENT_DESKTOP"] = desktop
      try sway.start("xalert", "notify", desktop, "Text", "--wait", "--timeout=0")
      return try sway.wait(for: desktop).frame.height
    }
    #expect(heights[1] > heights[0] + 30)
  }

  /// Checks a program's trace: `token` was asked for by the surface that then had the keyboard.
  func expectTheFocusAsked(for token: String, in trace: String) throws {
    let lines = trace.split(separator: "\n")
    let place = try #require(lines.firstIndex { $0.contains(".set_surface(") })
    let surface = try #require(lines[place].firstMatch(of: #/wl_surface.\d+/#)).output
    let focus = lines[..<place].last { $0.contains(#/wl_keyboard.\d+\.(enter|leave)/#) }
    #expect(focus?.contains(".enter(") == true && focus?.contains(surface + ",") == true)
    #expect(trace.contains(".set_serial(") && trace.contains(#".done("\#(token)")"#))
  }

  func expectTheTerminalHasTheKeys() throws {
    try sway.type("y")
    try waitUntil("the terminal had the key") { sway.typedInTerminal.hasSuffix("y") }
  }

  @Test(arguments: ["message", "notify"]) func aLinkGetsATokenFromTheFocus(command: String) throws {
    let home = sway.user.home
    try home.write(
      "xdg-open", "#!/bin/sh\nprintf %s $XDG_ACTIVATION_TOKEN >\"$0.log\"\n", executable: true)
    let text = "<a href='https://example.org'>the notes on this release of the program</a>"
    let program = try sway.start(
      ["env", "WAYLAND_DEBUG=1", "xalert", command, "", text, "--markup", "--timeout=60"]
        + (command == "notify" ? ["--wait"] : []))
    var frame = Rect.zero
    try waitUntil("it was ready") {
      let entry = try JSONParser.parse(sway.run("xalert", "list", "--json").output).array?.first
      frame = entry.map { Listed(json: $0).frame } ?? .zero
      return entry?["state"]?.string == "ready"
    }
    try sway.click(at: Point(x: frame.center.x - 40, y: frame.y + (command == "notify" ? 25 : 34)))
    try waitUntil("the link was opened") { (try? home.read("xdg-open.log"))?.isEmpty == false }
    try expectTheFocusAsked(
      for: String(decoding: home.read("xdg-open.log"), as: UTF8.self), in: program.errors)
    if command == "notify" { try expectTheTerminalHasTheKeys() }
  }

  @Test func anActionGetsATokenThoughItsToastHasGone() throws {
    try sway.install("xalert-notifyd")
    try sway.startBus()
    let server = try sway.start("env", "WAYLAND_DEBUG=1", "xalert-notifyd")
    let monitor = try sway.start("gdbus", "monitor", "--session", "--dest", PrivateBus.name)
    try waitUntil("the server started") { monitor.output.contains("is owned by") }
    let sender = try sway.start("notify-send", "-t", "0", "-A", "open=Open", "Mail")
    try sway.click(at: sway.wait(for: "Mail").frame(of: "Open").center)
    #expect(try sender.wait().output == "open\n")
    try waitUntil("the action was invoked") { monitor.output.contains("ActionInvoked") }
    let token = try #require(monitor.output.firstMatch(of: #/ActivationToken .*'(\w+)'/#)).1
    try expectTheFocusAsked(for: String(token), in: server.errors)
    try expectTheTerminalHasTheKeys()
  }
}
