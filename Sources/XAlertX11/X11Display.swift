import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertSupport
import XAlertWindowing

/// An X server as a presenter's display. It connects when first needed, and again after a loss.
@MainActor
package final class X11Display: AlertDisplay {
  private static let lost: AlertError = AlertError(
    .displayLost, "the connection to the display was lost; start the X server again")

  package let hooks: DisplayHooks
  /// Lets a program wrap the step that opens the connection.
  package var aroundConnecting: (() throws(AlertError) -> Void) throws(AlertError) -> Void = {
    (connect) throws(AlertError) in try connect()
  }

  private let name: String?
  private var state: SessionState = .unknown
  private var session: Session?

  /// A display such as `:1`, or the one that `DISPLAY` names at the time of connecting.
  package init(name: String? = nil, hooks: DisplayHooks = DisplayHooks()) {
    (self.name, self.hooks) = (name, hooks)
  }

  isolated deinit {
    session?.connection.close()
  }

  package var defaultMode: AlertSettings.Mode {
    session.map { $0.kind.defaultMode(isUnderShell: $0.isUnderShell) } ?? .overlay
  }
  package var allowsOverlays: Bool { session?.kind != .xWayland || session?.isUnderShell == true }
  package var server: DisplayServer? { session.map { $0.connection.server(of: $0.kind) } }

  package func follow(_ state: SessionState) {
    self.state = state
    session?.state = state
    session?.connection.flush()
  }

  /// Where the desktop says that its screen reader is, which a program under `sudo` can read too.
  package var accessibilityBusAddress: String? {
    guard let connection = session?.connection, connection.isAlive else { return nil }
    return connection.property(connection.atoms[.accessibilityBus], of: connection.root)?.text
  }

  package func prepare(_ styles: [TextStyle], settings: AlertSettings) throws(AlertError) {
    let session = try connect()
    let openWindows = session.watchDesktop()
    let (screen, _) = openWindows.screen(on: openWindows.desktop.monitors[0], settings: settings)
    screen.resources.loadFonts(of: styles)
    _ = Surface(.alpha, size: PixelRect(.zero), on: session.connection)
    session.connection.flush()
  }

  package func join(as member: any SharedQueueMember) throws(AlertError) -> (any SharedQueue)? {
    try connect().commons.join(as: member)
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    guard let session, session.connection.isAlive else { throw X11Display.lost }
    try session.commons.queue.admit(request)
    let window: any WindowSurface =
      switch request.mode {
      case .overlay where session.managesOverlays:
        ManagedOverlayWindow(request, in: session, onEvent: onEvent)
      case .overlay: OverlayWindow(request, in: session, onEvent: onEvent)
      case .window: ManagedWindow(request, in: session, onEvent: onEvent)
      case .toast, .quiet: ToastWindow(request, in: session, onEvent: onEvent)
      }
    return window.life.start(on: window)
  }

  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?
  {
    // XWayland sees no input that goes to native windows, and would call a busy user away.
    guard let session, session.kind != .xWayland else { return nil }
    let watch = IdleWatch(after: time, on: session.connection, onChange: onChange)
    return AlertTimer { watch.stop() }
  }

  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer? {
    guard let session else { return nil }
    let watch = FullScreenWatch(on: session.connection, onChange: onChange)
    return AlertTimer { watch.stop() }
  }

  package func makeActivationToken() -> String? { session?.makeStartupID() }

  package func sync() { session?.connection.sync() }

  package func makeHangUp() -> HangUp? { session?.connection.makeSocketEnd().hangUp }

  /// Connects to find out.
  package func isXWayland() throws(AlertError) -> Bool { try connect().kind == .xWayland }

  /// Leaves the server, until it is needed again.
  package func disconnect() {
    session.take()?.connection.close()
  }

  private func connect() throws(AlertError) -> Session {
    if let session { return session }
    FontLibrary.warmUp()
    try aroundConnecting { () throws(AlertError) in
      let connection = try Connection(name: name ?? Environment.variable("DISPLAY"))
      connection.pinnedLook = hooks.pinnedLook
      connection.onLoss = { [weak self] in self?.session.take()?.commons.fail(with: $0) }
      session = Session(on: connection, trustsEnvironment: name == nil, hooks: hooks)
    }
    guard let session else { throw X11Display.lost }
    FontLibrary.expectDrawing()
    session.state = state
    return session
  }
}
