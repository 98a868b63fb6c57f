import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertSupport
import XAlertWindowing

/// Everything that lives as long as one connection, and that its windows share.
@MainActor
final class Session {
  private struct WindowReference {
    weak var window: PanelWindow?
  }

  private static let inhibitor: String = "zwlr_input_inhibit_manager_v1"

  let connection: Connection
  let registry: Registry
  let board: TicketBoard
  let queue: TurnTaker
  let handover: Handover
  /// All input takes its turn here, behind any key that a filter is still looking at.
  var relay: RelayRunner
  /// What the desktop's services say.
  var state: SessionState = .unknown { didSet { connection.noteChange() } }
  /// The seat that was last used.
  weak var activeSeat: Seat?
  private(set) lazy var cursor: Cursor = Cursor(registry: registry)
  private(set) var seats: [Seat] = []
  private var allOutputs: [Output] = []
  private var references: [WindowReference] = []
  private var look: DesktopLook?
  private var resources: CairoResources?

  init(on connection: Connection, transport: any SharingTransport, needsLayerShell: Bool)
    throws(WaylandError)
  {
    self.connection = connection
    registry = try Registry(on: connection)
    guard !needsLayerShell || registry.has(LayerSurface.shell) else { throw .noLayerShell }
    board = TicketBoard(on: transport)
    queue = TurnTaker(board: board, clock: connection.clock)
    handover = Handover(on: connection, board: board)
    relay = RelayRunner(filters: [], clock: connection.clock)
    registry.onChange = { [weak self] in self?.followGlobals() }
    followGlobals()
    connection.flush()
    FontLibrary.warmUp()
    connection.roundTrip()
    connection.onSettle = { [weak self] in self?.settle(isStale: $0) }
    queue.didChange = { [weak connection] in connection?.noteChange() }
    queue.onIdle = { [weak self] in self?.handover.drop() }
  }

  /// The outputs that have been described.
  var outputs: [Output] { allOutputs.filter { $0.frame.area > 0 } }
  var keyboards: [Keyboard] { seats.compactMap(\.keyboard) }

  var hasLayerShell: Bool { registry.has(LayerSurface.shell) }
  /// Without a layer shell, only Mutter is known to show the desktop through a maximised window.
  var allowsOverlays: Bool { hasLayerShell || registry.has("gtk_shell1") }

  /// Whether a screen lock is a surface like ours here. One of ours in the same layer could lie
  /// over it, and take its keys.
  var locksWithLayers: Bool {
    registry.has(Session.inhibitor) && !registry.has("ext_session_lock_manager_v1")
  }

  /// Whether a surface that enters a layer goes beneath the others there, and not over them. No
  /// protocol says so, but sway does it in the versions that have the input inhibitor.
  var stacksNewestLowest: Bool {
    locksWithLayers || (registry.has(Session.inhibitor) && Environment.variable("SWAYSOCK") != nil)
  }

  func add(_ window: PanelWindow) {
    references.removeAll { $0.window == nil || $0.window?.life.phase == .closed }
    references.append(WindowReference(window: window))
  }

  /// The output that the `monitor` setting names.
  func output(named name: String) -> Output? {
    let outputs = outputs
    return MonitorName.find(name, among: outputs.map(\.name), primary: 0).map { outputs[$0] }
  }

  /// The desktop's settings are read again for an alert that comes after a pause.
  func view(of output: Output?, preferredScale: Double? = nil, settings: AlertSettings) -> View {
    let look = look ?? DesktopLook(preferences: Preferences(environment: .current))
    self.look = look
    return View(of: output, preferredScale: preferredScale, look: look, settings: settings)
  }

  func forgetLook() {
    look = nil
    connection.noteChange()
  }

  func screen(for view: View) -> AlertScreen {
    let resources =
      self.resources.flatMap { $0.settings == view.rendering ? $0 : nil }
      ?? CairoResources(view.rendering)
    self.resources = resources
    return AlertScreen(
      size: view.frame.rect(atScale: view.zoom).size, resources: resources, theme: view.look.theme,
      isAnimated: view.look.isAnimated)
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
    let windows = references.compactMap(\.window).filter { $0.life.phase != .closed }
    if windows.isEmpty { look = nil }
    for window in windows { window.settle(isStale: isStale) }
  }
}
