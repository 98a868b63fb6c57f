import Glibc
import XAlertCairo
import XAlertHarness
import XAlertSharing
import XAlertSupport
import XAlertWindowing
import XAlertWords
import XAlertX11

/// A private desktop for one test, pinned as that of `xalert xvfb` is. It ends with this object, or
/// with the test's process however that ends, and takes the programs that it started along.
@MainActor
public final class XvfbDesktop {
  /// The display's name, such as `:3`.
  public let name: String
  /// The variables that programs are started with.
  package var environment: [String: String]
  /// A presenter whose alerts show on this desktop, with its fonts, and no motion or guard.
  public private(set) lazy var presenter: AlertPresenter = {
    let hooks = DisplayHooks()
    hooks.pinnedLook = look
    let presenter = AlertPresenter(
      display: X11Display(name: name, hooks: hooks), clock: DispatchClock.main, settings: settings)
    presenter.makeCard = ToastCard.quiet
    MainLoop.joinGLib
    return presenter
  }()

  package let server: RunningProgram
  /// A compositor that runs inside this desktop, its alerts, and what has to last as long.
  package var guest: (compositor: RunningProgram, alerts: RemoteAlerts, home: AnyObject)?
  private let desktop: PrivateDesktop
  private let settings: AlertSettings
  private var look: RenderSettings = RenderSettings()
  private var connections: (remote: RemoteDisplay, device: InputDevice)?
  private var programs: [RunningProgram] = []

  /// Starts Xvfb and a session bus, with the pointer in the top left corner. From then on, this
  /// process's stock labels are English, its time zone is UTC, and it has this desktop's remembered
  /// answers.
  /// - Parameters:
  ///   - width: The screen's width in pixels.
  ///   - height: Its height.
  ///   - depth: Its bits per pixel.
  ///   - scale: Pixels per unit.
  ///   - theme: A theme's name or file.
  ///   - fonts: A folder with the only fonts to use. Without it they are those of `FONTCONFIG_FILE`
  ///     if that is set, and else the system's Inter.
  ///   - file: The file to name in a failure.
  ///   - line: The line to name in it.
  /// - Throws: If Xvfb, dbus-daemon or the font is not installed. It names the package.
  public convenience init(
    width: Int = 1280, height: Int = 800, depth: Int = 24, scale: Double? = nil,
    theme: String? = nil, fonts: String? = nil, file: String = #filePath, line: Int = #line
  ) throws {
    var plan = DesktopPlan()
    (plan.size, plan.depth) = (Size(width: Double(width), height: Double(height)), depth)
    (plan.scale, plan.theme) = (scale, theme.map(DesktopPlan.portable))
    // The test's own process has to get in, and Xlib would look for the cookie in its variables.
    (plan.guests, plan.hasGLX) = (.ownUser, true)
    if fonts != nil || Environment.variable("FONTCONFIG_FILE") == nil {
      plan.fonts = try TestFailure.wrapping(file, line) {
        try PinnedFonts(in: fonts.map(SystemText.init(reference:)), environment: .current)
      }
    }
    try self.init(plan, file: file, line: line)
  }

  package init(_ plan: DesktopPlan, file: String = #filePath, line: Int = #line) throws {
    RunningProgram.recentEndings.withLock { $0 = [] }
    desktop = try TestFailure.wrapping(file, line) {
      try PrivateDesktop(plan, environment: .current)
    }
    (name, environment) = (desktop.name, desktop.environment.variables)
    let pinned = UserSettings(desktop.environment)
    guard pinned.mistakes.isEmpty, let process = desktop.server.take() else {
      throw TestFailure(pinned.mistakes.map(\.description).joined(), file: file, line: line)
    }
    settings = pinned.settings
    server = try RunningProgram(process, name: "Xvfb")
    (look.fontRules, look.iconTheme) = (plan.fonts?.rules, "hicolor")
    for name in ["LC_ALL", "TZ"] where Environment.variable(name) != environment[name] {
      setenv(name, environment[name] ?? "", 1)
    }
    tzset()
    Environment.setForUser(DesktopPlan.usersFiles(in: desktop.folder, home: environment["HOME"]))
    if Language.current != .english { Language.current = .english }
    connections = try TestFailure.wrapping(file, line) { [name] in
      try (RemoteDisplay(name: name), InputDevice(displayName: name))
    }
    try input().prepareKeys()
  }

  isolated deinit {
    for program in programs { program.kill() }
    stopServer()
    desktop.close()
  }

  /// The calls for an `async` test.
  public var user: TestUser { TestUser(of: self) }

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
  public func start(
    _ arguments: [String], variables: [String: String] = [:], input: String = "",
    file: String = #filePath, line: Int = #line
  )
    throws -> RunningProgram
  {
    let all = environment.merging(variables) { $1 }.merging(desktop.keeper.mark) { $1 }
    let program = try TestFailure.wrapping(file, line) {
      try RunningProgram(arguments, environment: all, input: Array(input.utf8))
    }
    programs = programs.filter { $0.status == nil } + [program]
    return program
  }

  /// Runs a program on this desktop to its end.
  @discardableResult
  public func run(
    _ arguments: [String], variables: [String: String] = [:], input: String = "",
    file: String = #filePath, line: Int = #line
  )
    throws -> RunningProgram.Result
  {
    try start(arguments, variables: variables, input: input, file: file, line: line)
      .wait(file: file, line: line)
  }

  /// The alerts of every process, the top one first.
  public func alerts(file: String = #filePath, line: Int = #line) throws -> [ListedAlert] {
    try TestFailure.wrapping(file, line) { try remoteAlerts().list().map(ListedAlert.init) }
  }

  /// Blocks until the alert with this id, or the top one, takes answers.
  @discardableResult
  public func waitForAlert(
    id: String? = nil, timeout: Duration = .seconds(30), file: String = #filePath, line: Int = #line
  ) throws
    -> ListedAlert
  {
    ListedAlert(try drive(id: id, timeout: timeout, file, line) { try $0.sight()?.entry })
  }

  /// The screen as it is now.
  public func screenshot(file: String = #filePath, line: Int = #line) throws -> Picture {
    Picture(try TestFailure.wrapping(file, line) { try display().capture() })
  }

  /// Waits for the alert with this id, or the top one, and photographs its panel.
  public func panelPicture(id: String? = nil, file: String = #filePath, line: Int = #line) throws
    -> Picture
  {
    let shot = try drive(id: id, file, line) { try display().shot(with: $0, panelOnly: true) }
    return Picture(shot.bitmap, fonts: shot.sight.fonts)
  }

  /// Waits until the panel has settled, and compares it with `References/NAME.png` beside the calling
  /// test's file, as `xalert check` does. `masking` names the controls to hide.
  /// - Throws: As `assertMatches` does.
  public func check(
    _ name: String, id: String? = nil, masking: [String] = [], tolerance: Int = 0,
    record: RecordMode = .current, file: String = #filePath, line: Int = #line
  ) throws {
    let verdict = try drive(id: id, file, line) { driver in
      let display = try display()
      let reference = try Reference(name, beside: file, tolerance: tolerance, record: record)
      return try PictureCheck(reference, masking: masking).run(with: driver) {
        () throws(AlertError) in try display.shot(with: driver, panelOnly: true)
      }?.verdict
    }
    if let failure = verdict.failure { throw TestFailure(failure, file: file, line: line) }
  }

  /// What `act` gives, which is `nil` if time ran out.
  func drive<Value>(
    id: String?, timeout: Duration = .seconds(30), _ file: String, _ line: Int,
    _ act: (AlertDriver) throws -> Value?
  ) throws(TestFailure) -> Value {
    try TestFailure.wrapping(file, line) {
      let driver = AlertDriver(on: try remoteAlerts(), id: id, timeout: timeout)
      guard let value = try act(driver) else { throw TestFailure(obstacle(of: driver)) }
      return value
    }
  }

  func input() throws(TestFailure) -> InputDevice { try connected().device }
  package func display() throws(TestFailure) -> RemoteDisplay { try connected().remote }

  private func obstacle(of driver: AlertDriver) -> String {
    driver.obstacle + (driver.hasTarget ? "" : presenter.failureNote)
  }

  private func remoteAlerts() throws(TestFailure) -> RemoteAlerts {
    if let guest { guest.alerts } else { try display().alerts }
  }

  private func connected() throws(TestFailure) -> (remote: RemoteDisplay, device: InputDevice) {
    guard let connections else { throw TestFailure("the X server has been stopped") }
    return connections
  }
}

extension XvfbDesktop: UsedDesktop {
  func readySight(id: String?) throws -> Sight? { try impatientDriver(id: id).sight() }

  func attempt(_ action: RemoteAction, id: String?) throws -> Bool {
    try impatientDriver(id: id).perform(action) != nil
  }

  func obstacle(id: String?) -> String {
    do { return obstacle(of: try impatientDriver(id: id)) } catch { return "\(error)" }
  }

  func carryOn() throws -> Bool {
    let isBusy = try readySight(id: nil)?.isBusy == true
    let isLeaving = try remoteAlerts().tickets.contains { $0.notice.state == .closing }
    // A handler runs just after its alert has gone.
    try remoteAlerts().wait(timeout: .milliseconds(1), until: { false })
    return isBusy || isLeaving
  }

  /// It waits for no alert, but long for a reply, since a press that is sent again counts twice.
  private func impatientDriver(id: String?) throws -> AlertDriver {
    AlertDriver(on: try remoteAlerts(), id: id, timeout: .zero, replyTime: .seconds(30))
  }
}
