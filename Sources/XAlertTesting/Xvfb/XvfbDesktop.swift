import Glibc
import XAlertSharing
import XAlertSupport
import XAlertX11

/// A private X server for one test, on a free display. It ends with this object, or with the
/// test's process if that crashes, and takes the programs that it started along.
@MainActor
public final class XvfbDesktop {
  /// The display's name, such as `:3`.
  public let name: String
  /// The variables that programs are started with: this process's, with `DISPLAY` set, and with
  /// none of the user's xalert settings, session bus, screen reader or Wayland display.
  package var environment: [String: String]
  /// A presenter whose alerts show on this desktop.
  public private(set) lazy var presenter: AlertPresenter = {
    let presenter = AlertPresenter(displayName: name)
    // A test may block for as long as it likes on a desktop of its own.
    presenter.loopWatch = nil
    return presenter
  }()

  package let server: RunningProgram
  /// A compositor that runs inside this desktop, its alerts, and what has to last as long.
  package var guest: (compositor: RunningProgram, alerts: RemoteAlerts, home: AnyObject)?
  private var connections: (remote: RemoteDisplay, device: InputDevice)?
  private var programs: [RunningProgram] = []

  /// Starts Xvfb, with the pointer in the top left corner.
  /// - Throws: If Xvfb is not installed, or does not start.
  public init(width: Int = 1280, height: Int = 800, depth: Int = 24) throws {
    let unwanted = [
      "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "GTK_THEME", "XAUTHORITY",
      "XDG_SESSION_ID",
    ]
    environment = Environment.current.variables.filter {
      !unwanted.contains($0.key) && !$0.key.hasPrefix("XALERT_")
    }
    for name in ["XDG_CONFIG_HOME", "XDG_CONFIG_DIRS"] { environment[name] = "/nonexistent" }
    environment["NO_AT_BRIDGE"] = "1"
    RunningProgram.recentEndings.withLock { $0 = [] }
    let server = try RunningProgram(
      [
        "Xvfb", "-displayfd", "1", "-screen", "0", "\(width)x\(height)x\(depth)", "-nolisten",
        "tcp", "-terminate",
      ],
      environment: environment)
    try waitUntil("Xvfb started") { server.output.hasSuffix("\n") || server.status != nil }
    guard server.status == nil else { throw TestFailure("Xvfb did not start: \(server.errors)") }
    self.server = server
    name = ":" + server.output.trimmed
    environment["DISPLAY"] = name
    connections = try (RemoteDisplay(name: name), InputDevice(displayName: name))
    try move(to: .zero)
  }

  isolated deinit {
    for program in programs { program.kill() }
    stopServer()
  }

  /// Ends the X server, as a logout does, and waits until it has gone.
  package func stopServer() {
    connections = nil
    // A current sway outlives the X server that it is shown on.
    guest?.compositor.signal(SIGTERM)
    server.signal(SIGTERM)
    _ = try? server.wait()
  }

  /// Starts a program on this desktop. It gets this process's variables, without the user's
  /// settings and session, and then `variables`.
  @discardableResult
  public func start(_ arguments: [String], variables: [String: String] = [:], input: String = "")
    throws -> RunningProgram
  {
    let program = try RunningProgram(
      arguments, environment: environment.merging(variables) { $1 }, input: Array(input.utf8))
    programs = programs.filter { $0.status == nil } + [program]
    return program
  }

  /// Runs a program on this desktop to its end.
  @discardableResult
  public func run(_ arguments: [String], variables: [String: String] = [:], input: String = "")
    throws -> RunningProgram.Result
  {
    try start(arguments, variables: variables, input: input).wait()
  }

  /// The alerts of every process, the top one first.
  public func alerts() throws -> [ListedAlert] {
    try remoteAlerts().list().map(ListedAlert.init)
  }

  /// Waits until the alert with this id, or the top one, takes answers.
  @discardableResult
  public func waitForAlert(id: String? = nil, timeout: Duration = .seconds(30)) throws
    -> ListedAlert
  {
    let driver = AlertDriver(on: try remoteAlerts(), id: id, timeout: timeout)
    guard let entry = try driver.readyEntry() else { throw TestFailure(driver.obstacle) }
    return ListedAlert(entry)
  }

  /// The screen as it is now.
  public func screenshot() throws -> Picture {
    Picture(try display().capture())
  }

  /// Waits for the alert with this id, or the top one, and photographs its panel.
  public func panelPicture(id: String? = nil) throws -> Picture {
    let driver = AlertDriver(on: try remoteAlerts(), id: id, timeout: .seconds(30))
    guard let bitmap = try display().screenshot(with: driver, panelOnly: true) else {
      throw TestFailure(driver.obstacle)
    }
    return Picture(bitmap)
  }

  func input() throws(TestFailure) -> InputDevice { try connected().device }
  package func display() throws(TestFailure) -> RemoteDisplay { try connected().remote }

  private func remoteAlerts() throws(TestFailure) -> RemoteAlerts {
    if let guest { guest.alerts } else { try display().alerts }
  }

  private func connected() throws(TestFailure) -> (remote: RemoteDisplay, device: InputDevice) {
    guard let connections else { throw TestFailure("the X server has been stopped") }
    return connections
  }
}
