import AlertSupport
import Glibc
import TestSupport

/// A headless sway with XWayland, and a terminal that keeps whatever is typed into it.
@MainActor
final class Sway {
  private let user: Unprivileged
  private var environment: [String: String]
  private var programs: [RunningProgram] = []

  init() throws {
    user = try Unprivileged()
    let home = user.home
    environment = user.variables.merging([
      "PATH": home.path + ":" + (Environment.current["PATH"] ?? ""), "LC_ALL": "C.UTF-8",
      "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1",
    ]) { $1 }
    try RunningProgram(["cp", Project.program(), home.path], environment: environment).wait()
    let configuration = try home.write(
      "config",
      """
      output * mode 1280x800
      xwayland force
      exec env > \(home["new"]) && mv \(home["new"]) \(home["variables"])
      """)
    let sway = try start("sway", "-c", configuration)
    try waitUntil("sway started: \(sway.errors)") { (try? home.read("variables")) != nil }
    for line in String(decoding: try home.read("variables"), as: UTF8.self).split(separator: "\n") {
      let name = line.prefix { $0 != "=" }
      environment[String(name)] = String(line.dropFirst(name.count + 1))
    }
    // A seat with no keyboard tells no window of the focus.
    try start("wtype", "-s", "3600000", "-k", "Shift_L")
    try start("foot", "sh", "-c", #"stty -icanon; cat > "$0""#, home["typed"])
    try waitUntil("the terminal took keys") {
      try type("x")
      return !typedInTerminal.isEmpty
    }
  }

  isolated deinit {
    for program in programs where program.status == nil { kill(-program.id, SIGKILL) }
  }

  /// The test that the terminal is ready types an x or two.
  var typedInTerminal: String {
    String(decoding: (try? user.home.read("typed")) ?? [], as: UTF8.self)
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
