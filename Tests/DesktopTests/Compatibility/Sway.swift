import Glibc
import XAlertSupport
import XAlertTestSupport

/// A headless sway with a keyboard, a mouse, and a terminal that keeps whatever is typed into it.
@MainActor
final class Sway {
  let user: Unprivileged
  var environment: [String: String]
  /// That of all outputs together, which lie side by side.
  var size: Size
  private(set) var server: RunningProgram?
  private var attached: VirtualDevices?
  private var programs: [RunningProgram] = []

  /// With no `layouts` there are no devices, and no terminal.
  /// On a `host`, its outputs are windows there, and closing one unplugs it.
  /// If it `logsMessages`, the server's errors hold every request and event.
  init(
    xWayland: Bool = true, outputs: Int = 1, layouts: String? = "us", host: XvfbDesktop? = nil,
    logsMessages: Bool = false
  )
    throws
  {
    (user, size) = (try Unprivileged(), Size(width: 1280 * Double(outputs), height: 800))
    let home = user.home
    environment = user.variables.merging([
      "PATH": home.path + ":" + (Environment.current["PATH"] ?? ""), "LC_ALL": "C.UTF-8",
      "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1",
      "WLR_HEADLESS_OUTPUTS": String(outputs), "NO_AT_BRIDGE": "1",
    ]) { $1 }
    if logsMessages { environment["WAYLAND_DEBUG"] = "server" }
    if let host {
      environment.merge([
        "WLR_BACKENDS": "x11", "WLR_X11_OUTPUTS": String(outputs), "DISPLAY": host.name,
      ]) { $1 }
    }
    try install("xalert")
    let kind = host == nil ? "HEADLESS" : "X11"
    let places = (0..<outputs).map { "output \(kind)-\($0 + 1) position \(1280 * $0) 0" }
    let configuration = try home.write(
      "config",
      """
      output * mode 1280x800
      \(places.joined(separator: "\n"))
      xwayland \(xWayland ? "force" : "disable")
      default_border none
      exec env > \(home["new"]) && mv \(home["new"]) \(home["variables"])
      """)
    let sway = try start("sway", "-c", configuration)
    server = sway
    try waitUntil("sway started: \(sway.errors)") { (try? home.read("variables")) != nil }
    for line in String(decoding: try home.read("variables"), as: UTF8.self).split(separator: "\n") {
      let name = line.prefix { $0 != "=" }
      environment[String(name)] = String(line.dropFirst(name.count + 1))
    }
    if !xWayland { environment["DISPLAY"] = nil }
    guard let layouts else { return }
    attached = try VirtualDevices(
      socketPath: home[environment["WAYLAND_DISPLAY"] ?? ""], layouts: layouts)
    try start(
      "foot", "--override=colors.background=4080c0", "sh", "-c", #"stty -icanon; cat > "$0""#,
      home["typed"])
    try waitUntil("the terminal took keys") {
      try type("x")
      return !typedInTerminal.isEmpty
    }
  }

  isolated deinit {
    for program in programs where program.status == nil { kill(-program.id, SIGKILL) }
  }

  var devices: VirtualDevices {
    get throws {
      guard let attached else { throw TestFailure("this sway has no devices") }
      return attached
    }
  }

  /// The test that the terminal is ready types an x or two.
  var typedInTerminal: String {
    String(decoding: (try? user.home.read("typed")) ?? [], as: UTF8.self)
  }

  /// Puts one of our programs where the user can run it.
  func install(_ name: String) throws {
    try RunningProgram(["cp", Project.program(name), user.home.path], environment: environment)
      .wait()
  }

  /// Gives later programs a session bus, which can start no service.
  func startBus() throws {
    let words = try XvfbDesktop.busCommand(in: user.home)
    let bus = try start(words)
    try waitUntil("the bus started: \(bus.errors)") { !bus.output.isEmpty }
    environment["DBUS_SESSION_BUS_ADDRESS"] = "unix:path=" + user.home["bus"]
  }

  @discardableResult
  func start(_ words: String...) throws -> RunningProgram { try start(words) }

  @discardableResult
  func start(_ words: [String]) throws -> RunningProgram {
    let program = try RunningProgram(user.command(words), environment: environment)
    programs.append(program)
    return program
  }

  @discardableResult
  func run(_ words: String...) throws -> RunningProgram.Result { try start(words).wait() }

  /// Each wtype brings a keymap of its own, which clients need a moment to load.
  func type(_ text: String) throws {
    try run("wtype", "-s", "150", "-d", "10", text)
  }

  /// Presses a key by its keysym's name, such as `Return` or `ctrl+v`.
  func key(_ chord: String) throws {
    let parts = chord.split(separator: "+").map(String.init)
    let modifiers = parts.dropLast().flatMap { ["-M", $0] }
    try start(["wtype", "-s", "150"] + modifiers + ["-k", parts.last ?? ""]).wait()
  }

  func move(to point: Point) throws { try devices.move(to: point, within: size) }

  func click(at point: Point, button: PointerPress.Button = .primary) throws {
    try move(to: point)
    for isDown in [true, false] { try devices.setButton(button, isDown: isDown) }
  }

  /// All outputs, or the one with this name.
  func screenshot(of output: String? = nil) throws -> Picture {
    let path = user.home["screen.png"]
    let result = try start(["grim", "-l", "0"] + (output.map { ["-o", $0] } ?? []) + [path]).wait()
    guard result.status == 0 else { throw TestFailure("grim failed: \(result.errors)") }
    return try Picture(contentsOf: path)
  }

  /// Locks the screen with magenta. SIGUSR1 unlocks it.
  func startLocker() throws -> RunningProgram {
    let locker = try start("swaylock", "--color=ff00ff", "--no-unlock-indicator")
    try waitForColor(Color(hex: 0xFF00FF), at: Point(x: 640, y: 400))
    return locker
  }

  func waitForColor(_ color: Color, at point: Point) throws {
    var seen = Color.clear
    try waitUntil("the pixel at \(point) was \(color), not \(seen)") {
      seen = try screenshot().color(at: point)
      return seen.isClose(to: color)
    }
  }

  /// Waits until `xalert list --json` has `text` in it.
  func waitForListing(_ text: String) throws {
    var listing = ""
    try waitUntil("\(listing) had \(text)") {
      listing = try run("xalert", "list", "--json").output
      return listing.contains(text)
    }
  }

  func stays(for seconds: Double) throws -> Bool {
    try run("xalert", "wait", "--gone", "--timeout=\(seconds)").status == 5
  }
}
