import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertSupport
import XAlertWindowing

/// One connection to a Wayland compositor as a presenter's display, and all that its windows share.
@MainActor
package final class WaylandDisplay: AlertDisplay {
  private static let inhibitor: String = "zwlr_input_inhibit_manager_v1"

  let connection: Connection
  let registry: Registry
  let commons: Commons
  /// What the desktop's services say.
  private(set) var state: SessionState = .unknown { didSet { connection.noteChange() } }
  /// The seat that was last used.
  weak var activeSeat: Seat?
  private(set) lazy var cursor: Cursor = Cursor(registry: registry)
  private(set) var seats: [Seat] = []
  private var allOutputs: [Output] = []
  private var look: DesktopLook?
  private var resources: CairoResources?

  /// Connects to the socket at `path`. Where a layer shell is neither needed nor there, overlays
  /// are windows and toasts fail.
  package init(
    at path: String, transport: any SharingTransport, hooks: DisplayHooks, needsLayerShell: Bool
  ) throws(AlertError) {
    let connection = try Connection(path: path)
    (self.connection, registry) = (connection, Registry(on: connection))
    if let flaw = registry.flaw(needsLayerShell: needsLayerShell) {
      connection.close()
      throw AlertError(.noDisplay, flaw)
    }
    commons = Commons(on: connection, transport: transport, hooks: hooks)
    registry.onChange = { [weak self] in self?.followGlobals() }
    followGlobals()
    connection.flush()
    FontLibrary.expectDrawing()
    connection.roundTrip()
    connection.onSettle = { [weak self] in self?.settle(isStale: $0) }
    connection.onLoss = { [weak commons] in commons?.fail(with: $0) }
    commons.queue.didChange = { [weak connection] in connection?.noteChange() }
  }

  isolated deinit {
    connection.close()
  }

  package var defaultMode: AlertSettings.Mode { allowsOverlays ? .overlay : .window }

  package var server: DisplayServer? {
    DisplayServer(xName: nil, isWayland: true, process: connection.process)
  }

  package func follow(_ state: SessionState) { self.state = state }

  /// Whether an overlay would be drawn now, as a clear stand-in shows. `nil` with no layer shell.
  package func probeOverlay() -> Bool? {
    guard hasLayerShell, !outputs.isEmpty else { return nil }
    let probe = FrameProbe(on: connection)
    let layer = LayerSurface(.column(.topLeft), on: nil, isRaised: true, in: self)
    defer { layer.destroy() }
    layer.limitInput(to: PixelRect(.zero))
    connection.roundTrip()
    layer.tint(.clear)
    probe.ask(layer.surface)
    connection.clock.run { probe.proof.isDrawn != nil || !connection.isAlive }
    return probe.proof.isDrawn
  }

  /// Frames are in the compositor's coordinates, of which `scale` gives the pixels.
  package var monitors: [(name: String, frame: PixelRect, scale: Double)] {
    outputs.map { ($0.name, $0.frame, $0.scale) }
  }

  package func prepare(_ styles: [TextStyle], settings: AlertSettings) throws(AlertError) {
    try connection.checkAlive()
    screen(for: view(of: outputs.first, settings: settings)).resources.loadFonts(of: styles)
  }

  package func join(as member: any SharedQueueMember) throws(AlertError) -> (any SharedQueue)? {
    try connection.checkAlive()
    return commons.join(as: member)
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    try connection.checkAlive()
    if request.mode == .toast, let flaw = registry.flaw(needsLayerShell: true) {
      throw AlertError(.noDisplay, flaw)
    }
    try commons.queue.admit(request)
    let window: any WindowSurface =
      switch request.mode {
      case .overlay: OverlayWindow(request, in: self, onEvent: onEvent)
      case .window: ManagedWindow(request, in: self, onEvent: onEvent)
      case .toast, .quiet: ToastWindow(request, in: self, onEvent: onEvent)
      }
    return window.life.start(on: window)
  }

  /// Lets in a toast that another program will show, and gives what it needs in place of a window.
  package func admitElsewhere(_ request: WindowRequest) throws(AlertError)
    -> (screen: AlertScreen, board: TicketBoard)
  {
    try connection.checkAlive()
    try commons.queue.admit(request)
    let first = view(of: outputs.first, settings: request.options.settings)
    return (screen(for: first), commons.queue.board)
  }

  package func rereadSettings() {
    look = nil
    connection.noteChange()
  }

  package func sync() { connection.roundTrip() }
  package func makeHangUp() -> HangUp? { connection.makeSocketEnd().hangUp }

  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?
  {
    guard let seat = seats.first else { return nil }
    let milliseconds = Int((time.inSeconds * 1000).clamped(1, 2e9))
    let notification: AnyProxy =
      registry.has(ExtIdleNotifierV1.name)
      ? registry[ExtIdleNotifierV1.self].getIdleNotification(milliseconds, seat.proxy)
      : registry[OrgKdeKwinIdle.self].getIdleTimeout(seat.proxy, milliseconds)
    notification.listen { onChange($0.name != "resumed") }
    connection.flush()
    return AlertTimer { notification.destroy() }
  }

  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer? {
    let watch = FullScreenWatch(registry: registry, onChange: onChange)
    connection.roundTrip()
    if watch.isFullScreen { onChange(true) }
    return AlertTimer { watch.stop() }
  }

  // MARK: For its windows

  /// The outputs that have been described.
  var outputs: [Output] { allOutputs.filter { $0.frame.area > 0 } }
  var keyboards: [Keyboard] { seats.compactMap(\.keyboard) }

  package var hasLayerShell: Bool { registry.has(ZwlrLayerShellV1.name) }
  /// Without a layer shell, only Mutter is known to show the desktop through a maximised window.
  package var allowsOverlays: Bool { hasLayerShell || registry.has("gtk_shell1") }

  /// Whether a screen lock is a surface like ours here. One of ours in the same layer could lie
  /// over it, and take its keys.
  var locksWithLayers: Bool {
    registry.has(WaylandDisplay.inhibitor) && !registry.has("ext_session_lock_manager_v1")
  }

  /// Whether a surface that enters a layer goes beneath the others there, and not over them. No
  /// protocol says so, but sway does it in the versions that have the input inhibitor.
  var stacksNewestLowest: Bool {
    locksWithLayers
      || (registry.has(WaylandDisplay.inhibitor) && Environment.variable("SWAYSOCK") != nil)
  }

  /// The output that the `monitor` setting names.
  func output(named name: String) -> Output? {
    MonitorName.find(name, among: outputs.map(\.name), primary: 0).map { outputs[$0] }
  }

  /// The desktop's settings are read again for an alert that comes after a pause.
  func view(of output: Output?, preferredScale: Double? = nil, settings: AlertSettings) -> View {
    let look = look ?? DesktopLook(preferences: Preferences(environment: .current))
    self.look = look
    return View(of: output, preferredScale: preferredScale, look: look, settings: settings)
  }

  func screen(for view: View) -> AlertScreen {
    let size = view.frame.rect(atScale: view.zoom).size
    return view.look.screen(size: size, rendering: view.rendering, resources: &resources)
  }

  private func followGlobals() {
    let (outputIDs, seatIDs) = (registry.ids(of: "wl_output"), registry.ids(of: "wl_seat"))
    allOutputs = outputIDs.map { id in
      allOutputs.first { $0.id == id } ?? Output(id: id, registry: registry)
    }
    seats = seatIDs.map { id in seats.first { $0.id == id } ?? Seat(id: id, in: self) }
    connection.noteChange()
  }

  private func settle(isStale: Bool) {
    let windows = commons.windows
    if windows.isEmpty { look = nil }
    for case let window as PanelWindow in windows { window.settle(isStale: isStale) }
  }
}
