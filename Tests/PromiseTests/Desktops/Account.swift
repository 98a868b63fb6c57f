import Glibc
import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// The root's user, logged in with a fresh home, both buses and a logind, at a screen of their own.
@MainActor
final class Account {
  static let name: String = "tester"
  static let password: String = "sesame"

  /// Every desktop is shown on this Xvfb, which gives all of them the same keys and screenshots.
  let screen: XvfbDesktop
  let home: Scratch
  let bus: BusConnection
  let logind: MockLogind

  init(on desktop: Desktop) throws {
    guard getuid() == 0, let user = getpwnam(Account.name)?.pointee else {
      throw TestFailure("the promises need the Debian 13 root; run make test-debian13")
    }
    let size = Picture.monitorSize
    let screen = try XvfbDesktop.bare(
      width: Int(size.width) * desktop.monitorCount, height: Int(size.height))
    let home = try Scratch()
    chown(home.path, user.pw_uid, user.pw_gid)
    screen.environment = [
      "PATH": "/usr/local/bin:/usr/bin", "HOME": home.path, "XDG_RUNTIME_DIR": home.path,
      "USER": Account.name, "LOGNAME": Account.name, "LANG": "C.UTF-8", "DISPLAY": screen.name,
      "XDG_CURRENT_DESKTOP": desktop.identity, "XDG_SESSION_ID": MockLogind.sessionID,
      "XDG_SESSION_TYPE": desktop.isWayland ? "wayland" : "x11", "XDG_SEAT": "seat0",
      "DBUS_SESSION_BUS_ADDRESS": "unix:path=" + home["bus"],
      "DBUS_SYSTEM_BUS_ADDRESS": "unix:path=" + home["system-bus"],
      // There is no GPU, and no screen reader.
      "LIBGL_ALWAYS_SOFTWARE": "1", "GSK_RENDERER": "cairo", "QT_QUICK_BACKEND": "software",
      "NO_AT_BRIDGE": "1", "GTK_A11Y": "none",
    ]
    let configuration = try home.write(
      "bus.conf",
      """
      <busconfig><include>/usr/share/dbus-1/session.conf</include>
      <policy context="default"><allow user="root"/></policy></busconfig>
      """)
    for socket in ["system-bus", "bus"] {
      let daemon = try screen.start(
        Account.command(
          [
            "dbus-daemon", "--config-file", configuration, "--nofork", "--print-address",
            "--address=unix:path=" + home[socket],
          ], in: home))
      try waitUntil("the bus started: \(daemon.errors)") { !daemon.output.isEmpty }
    }
    (self.screen, self.home) = (screen, home)
    bus = try BusConnection(address: "unix:path=" + home["bus"])
    logind = try MockLogind(address: "unix:path=" + home["system-bus"])
    logind.seated = (user.pw_uid, desktop.isWayland ? "" : screen.name)
    try prepareSystem()
  }

  @discardableResult
  func start(_ words: [String], variables: [String: String] = [:], input: String = "") throws
    -> RunningProgram
  {
    try screen.start(Account.command(words, in: home), variables: variables, input: input)
  }

  /// Runs a command that has to succeed, and returns its output.
  @discardableResult
  func run(_ words: String..., input: String = "") throws -> String {
    let result = try start(words, input: input).wait()
    guard result.status == 0 else { throw TestFailure("\(words) failed: \(result)") }
    return result.output
  }

  /// Writes a file in the home, as the user.
  func write(_ name: String, _ text: String) throws {
    try run("sh", "-c", #"mkdir -p "$(dirname "$0")" && cat > "$0""#, name, input: text)
  }

  /// The text of a file in the home, if it is there.
  func read(_ name: String) -> String? {
    (try? home.read(name)).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Sets variables, or removes them, for later programs and for the services that the bus starts.
  func export(_ variables: [String: String?]) {
    for (name, value) in variables { screen.environment[name] = value }
    let entries = variables.map { BusArgument.entry(.text($0), .text($1 ?? "")) }
    _ = bus.callAndWait("UpdateActivationEnvironment", [.array(entries, of: "{ss}")], at: .driver)
  }

  func waitForService(_ name: String) throws {
    try eventually("\(name) was on the bus", timeout: .seconds(90)) { bus.owner(of: name) != nil }
  }

  private static func command(_ words: [String], in home: Scratch) -> [String] {
    ["setpriv", "--reuid", name, "--regid", name, "--clear-groups", "env", "-C", home.path] + words
  }

  /// The root is a copy that ends with this process, so it can be changed freely.
  private func prepareSystem() throws {
    let script = """
      mkdir -p /run/systemd/seats && cd /usr/local/bin && install "$0" xalert && install "$1" . &&
      ln -sf xalert xalert-askpass && ln -sf xalert pinentry-xalert
      """
    let program = Environment.current["XALERT_TEST_PROGRAM"] ?? Project.program()
    let result = try screen.run([
      "sh", "-c", script, program, Project.program("XAlertConfirmExample"),
    ])
    guard result.status == 0 else { throw TestFailure("cannot install xalert: \(result.errors)") }
  }
}
