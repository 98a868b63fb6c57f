import XAlertCairo
import XAlertSharing
import XAlertSupport
import XAlertWayland
import XAlertWindowing
import XAlertX11

/// The user's desktop: X11 or Wayland, as ``DisplayChoice`` decides when an alert is due.
///
/// A presenter has one queue, so an alert that comes while it has others goes where they are.
@MainActor
package final class DesktopDisplay: AlertDisplay {
  private struct Wish: Equatable {
    var system: AlertSettings.DisplaySystem?
    var needsXWindow: Bool = false
  }

  package var onLoss: (@MainActor (AlertError) -> Void)?
  package let hooks: DisplayHooks = DisplayHooks()
  package let x11: X11Display

  private var wish: Wish = Wish()
  private var session: SessionState = .unknown
  private var chosen: (display: any AlertDisplay, wish: Wish)?
  /// On Wayland, tickets do not go with the connection.
  private weak var transport: FolderTransport?
  private weak var presenter: AlertPresenter?

  package init() {
    x11 = X11Display(hooks: hooks)
    hooks.onLoss = { [weak self] error in
      self?.chosen = nil
      self?.onLoss?(error)
    }
  }

  /// Whether toasts go to the desktop's notification server, for want of a place of our own.
  package var relaysToasts: Bool { toastlessDisplay != nil }

  package var defaultMode: AlertSettings.Mode { current.defaultMode }
  package var allowsOverlays: Bool { current.allowsOverlays }

  package var server: DisplayServer? { current.server }

  package func follow(_ session: SessionState) {
    self.session = session
    current.follow(session)
  }

  package func expect(_ options: AlertOptions) {
    FontLibrary.expectText()
    wish = Wish(
      system: options.settings.displaySystem,
      needsXWindow: options.parentWindow != nil || options.window.onWindow != nil)
  }

  package func prepare(_ styles: [TextStyle], settings: AlertSettings) throws(AlertError) {
    expect(AlertOptions(settings: settings))
    try connect { (display) throws(AlertError) in try display.prepare(styles, settings: settings) }
  }

  package func join(as member: any SharedQueueMember) throws(AlertError) -> (any SharedQueue)? {
    presenter = member as? AlertPresenter
    return try connect { (display) throws(AlertError) in try display.join(as: member) }
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    guard request.mode == .toast, let wayland = toastlessDisplay,
      let presenter, let card = presenter.content(of: request.serial) as? ToastCard
    else { return try current.makeWindow(for: request, onEvent: onEvent) }
    let (screen, board) = try wayland.admitElsewhere(request)
    return RelayedToast(
      card, request: request, screen: screen, board: board, presenter: presenter, onEvent: onEvent)
  }

  package func rereadSettings() { current.rereadSettings() }

  package func sync() { current.sync() }

  package func makeHangUp() -> HangUp? {
    guard let socket = current.makeHangUp() else { return nil }
    let tickets = current is WaylandDisplay ? transport?.makeHangUp() : nil
    return {
      socket()
      tickets?()
    }
  }

  private var current: any AlertDisplay { chosen?.display ?? x11 }

  private var toastlessDisplay: WaylandDisplay? {
    (current as? WaylandDisplay).flatMap { $0.hasLayerShell ? nil : $0 }
  }

  /// A choice stands only once it has worked, and until its desktop goes.
  private func connect<Value>(_ use: (any AlertDisplay) throws(AlertError) -> Value)
    throws(AlertError) -> Value
  {
    if let chosen, chosen.wish == wish { return try use(chosen.display) }
    let display = try choose()
    let value = try use(display)
    chosen = (display, wish)
    return value
  }

  /// The X server is asked over the connection that alerts then use, since one that loses its last
  /// client may reset or end.
  private func choose() throws(AlertError) -> any AlertDisplay {
    let environment = Environment.current
    x11.follow(session)
    let probe = DesktopProbe(environment, hooks: hooks) { [x11] in try? x11.isXWayland() }
    let choice = try DisplayChoice(
      wish.system, needsXWindow: wish.needsXWindow, environment: environment, probe: probe)
    guard choice.isWayland, let wayland = probe.wayland else { return x11 }
    x11.disconnect()
    transport = probe.transport
    wayland.follow(session)
    return wayland
  }

}

extension DesktopDisplay {
  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?
  {
    current.watchIdleness(after: time, onChange: onChange)
  }

  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer? {
    current.watchFullScreen(onChange: onChange)
  }

  package func makeActivationToken() -> String? { current.makeActivationToken() }
}
