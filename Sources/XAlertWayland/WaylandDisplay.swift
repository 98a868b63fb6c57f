import XAlertCore
import XAlertSharing
import XAlertSupport
import XAlertWindowing

/// One connection to a Wayland compositor, as a presenter's display.
@MainActor
package final class WaylandDisplay: SystemDisplay {
  /// See ``TurnTaker/processLimit``.
  package var processLimit: Int?
  /// Called when the compositor goes away, after every alert has been failed.
  package var onLoss: (@MainActor (AlertError) -> Void)?
  /// They are offered each key in this order, before the alert gets it.
  package var keyFilters: [any KeyFilter] = [] {
    didSet { session.relay = RelayRunner(filters: keyFilters, clock: session.connection.clock) }
  }

  private let session: Session

  /// Connects to the socket with this name or path, or to the one that `WAYLAND_DISPLAY` names.
  /// Where a layer shell is neither needed nor there, overlays are windows and toasts fail.
  package init(name: String? = nil, transport: any SharingTransport, needsLayerShell: Bool = true)
    throws(WaylandError)
  {
    let connection = try Connection(
      name: name ?? Environment.variable("WAYLAND_DISPLAY") ?? "wayland-0")
    do throws(WaylandError) {
      session = try Session(on: connection, transport: transport, needsLayerShell: needsLayerShell)
    } catch {
      connection.close()
      throw error
    }
    connection.onLoss = { [weak self] error in
      guard let self else { return }
      session.queue.member?.failAll(with: error)
      onLoss?(error)
    }
  }

  isolated deinit {
    session.connection.close()
  }

  package var hasLayerShell: Bool { session.hasLayerShell }
  package var defaultMode: AlertSettings.Mode { allowsOverlays ? .overlay : .window }
  package var allowsOverlays: Bool { session.allowsOverlays }

  package var server: DisplayServer? {
    DisplayServer(xName: nil, isWayland: true, process: session.connection.process)
  }

  package func follow(_ state: SessionState) { session.state = state }

  /// Whether an overlay would be drawn now, as a clear stand-in shows. `nil` with no layer shell.
  package func probeOverlay() -> Bool? {
    guard hasLayerShell, !session.outputs.isEmpty else { return nil }
    let (connection, probe) = (session.connection, FrameProbe(on: session.connection))
    let layer = LayerSurface(.column(isLeft: true), on: nil, isRaised: true, in: session)
    defer { layer.destroy() }
    layer.limitInput(to: PixelRect(.zero))
    connection.roundTrip()
    layer.tint(.clear)
    probe.ask(layer.surface)
    connection.clock.run { probe.proof.isDrawn != nil || !connection.isAlive }
    return probe.proof.isDrawn
  }

  /// Frames are in the compositor's coordinates, of which `scale` gives the pixels.
  package var outputs: [(name: String, frame: PixelRect, scale: Double)] {
    session.outputs.map { ($0.name, $0.frame, $0.scale) }
  }

  /// Loads the fonts of these `styles` now, so that the first alert need not.
  package func prepare(_ styles: [TextStyle], settings: AlertSettings) throws(AlertError) {
    try session.connection.checkAlive()
    let view = session.view(of: session.outputs.first, settings: settings)
    session.screen(for: view).resources.loadFonts(of: styles)
  }

  package func join(as member: any SharedQueueMember) throws(AlertError) -> (any SharedQueue)? {
    try session.connection.checkAlive()
    (session.queue.member, session.queue.processLimit) = (member, processLimit)
    return session.queue
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    try session.connection.checkAlive()
    guard request.mode != .toast || hasLayerShell else {
      throw WaylandError.noLayerShell.alertError
    }
    try session.queue.admit(request)
    let window: PanelWindow =
      switch request.mode {
      case .overlay: OverlayWindow(request, in: session, onEvent: onEvent)
      case .window: ManagedWindow(request, in: session, onEvent: onEvent)
      case .toast: ToastWindow(request, in: session, onEvent: onEvent)
      }
    window.start()
    return window
  }

  /// Lets in a toast that another program will show, and gives what it needs in place of a window.
  package func admitElsewhere(_ request: WindowRequest) throws(AlertError)
    -> (screen: AlertScreen, board: TicketBoard)
  {
    try session.connection.checkAlive()
    try session.queue.admit(request)
    let view = session.view(of: session.outputs.first, settings: request.options.settings)
    return (session.screen(for: view), session.board)
  }

  package func rereadSettings() { session.forgetLook() }

  /// Waits until the compositor has carried out every request, as a process must before it stops.
  package func sync() {
    session.connection.roundTrip()
  }
}

extension WaylandDisplay {
  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?
  {
    guard let seat = session.seats.first else { return nil }
    let (registry, milliseconds) = (session.registry, Int((time.inSeconds * 1000).clamped(1, 2e9)))
    let notification =
      registry.has("ext_idle_notifier_v1")
      ? registry["ext_idle_notifier_v1"].getIdleNotification(milliseconds, seat.proxy)
      : registry["org_kde_kwin_idle"].getIdleTimeout(seat.proxy, milliseconds)
    notification.listen { onChange($0.name != "resumed") }
    session.connection.flush()
    return AlertTimer { notification.destroy() }
  }

  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer? {
    let watch = FullScreenWatch(registry: session.registry, onChange: onChange)
    session.connection.roundTrip()
    if watch.isFullScreen { onChange(true) }
    return AlertTimer { watch.stop() }
  }

  package func makeActivationToken() -> String? { session.makeActivationToken() }
}
