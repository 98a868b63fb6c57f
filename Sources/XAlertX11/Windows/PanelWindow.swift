import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertWindowing

/// What every kind of alert window has on X11: a monitor, a rendered panel and input.
class PanelWindow: EventListener, WindowSurface {
  let session: Session
  let life: WindowLife
  let openWindows: OpenWindows
  let anchor: Anchor
  var screen: AlertScreen
  private(set) var uploaded: UploadedPanel?
  private(set) var monitor: Desktop.Monitor
  private(set) var scale: Double = 1
  lazy var stacker: Stacker = Stacker(
    serial: serial, board: session.board, connection: connection, candidates: openWindows.candidates
  )
  private var pointer: PointerReader = PointerReader()
  private var wasLabelled: Bool = false
  /// The window, if another program has unmapped it.
  private var unmapped: Window?

  init(
    _ request: WindowRequest, in session: Session,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    self.session = session
    life = WindowLife(request, on: session.connection, relay: session.relay, onEvent: onEvent)
    openWindows = session.watchDesktop()
    anchor = Anchor(for: request.options, on: session.connection, desktop: openWindows.desktop)
    monitor =
      anchor.monitor(on: openWindows.desktop)
      ?? openWindows.desktop.monitor(named: request.options.settings.monitor, in: session)
    (screen, scale) = openWindows.screen(on: monitor, settings: request.options.settings)
    super.init(on: session.connection)
    life.surface = self
  }

  var desktop: Desktop { openWindows.desktop }

  // MARK: What each kind of window decides

  /// The facts that differ by kind. `status` adds the rest.
  var ownStatus: WindowStatus { WindowStatus() }
  /// The child of the root that shows the panel, and the panel's place on the screen.
  var position: (topLevel: Window, panel: PixelRect)? { window.map { ($0, panelFrame) } }
  /// Whether the windows above it in the stack really lie above it.
  var trustsStack: Bool { true }
  /// The X window, while there is one.
  var window: Window? { nil }
  /// The panel's place at rest, in the screen's pixels.
  var panelFrame: PixelRect { centred }
  /// The same, in the window's pixels.
  var panelOrigin: (x: Int, y: Int) { (0, 0) }
  var pictureFrame: PanelPicture.Frame { .plain }
  /// Whether it rises when a managed window comes over it.
  var staysOnTop: Bool { false }

  var hasPlace: Bool { true }
  /// An ordinary window is the shell's to hide.
  var isBarred: Bool {
    openWindows.lock.isLocked || (session.state.hidesWindows && request.mode != .window)
  }

  /// Called once, as soon as it has been made.
  func start() { openWindows.lock.check() }
  func show(_ pose: Pose) {}
  func setTop(_ isTop: Bool) {}
  /// The panel has been rendered.
  func dress(for panel: PanelDrawing) {}
  /// The panel's pixels have changed.
  func didPaint() {}
  /// The monitors, the compositor or the settings have changed.
  func desktopDidChange() {}

  func comeToRest() {}
  func setReader(isListening: Bool) {}

  func prepare() {}
  func putOnScreen() {}
  func takeOffScreen() {}
  func beginClosing() {}
  func beginLingering() -> Duration { .zero }
  func linger() {}
  func destroy() {}

  // MARK: What they share

  final var status: WindowStatus {
    var status = life.limiting(ownStatus)
    if status.visibility == .visible, window != nil, window == unmapped {
      status.visibility = .hidden
    }
    status.placement = position.flatMap {
      openWindows.placement(of: $0.panel, in: $0.topLevel, scale: scale, trustsStack: trustsStack)
    }
    status.isDrawn = !openWindows.lock.isLocked
    if openWindows.lock.isShellInFront { status.certainty = .unproven }
    status.isCapsLockOn = status.hasKeyboard && session.keys.isCapsLockOn
    status.keyboardLayout = life.takesPassword ? session.layout.name : nil
    status.holdsTime = status.holdsTime || pointer.isOtherButtonDown
    return status
  }

  final var holdsKeys: Bool { ownStatus.hasKeyboard && session.keys.isKeyDown }

  /// Which windows lie above has changed, or may have.
  func stackDidChange() { life.reportStatus() }

  func catchUp(_ done: @escaping @MainActor () -> Void) {
    connection.sync()
    _ = connection.after(.zero) { [weak self, relay = session.relay] in
      if self?.status.hasKeyboard == false { self?.openWindows.lock.refresh() }
      relay.inTurn(done)
    }
  }

  /// The panel in the middle of its monitor, on whole pixels.
  var centred: PixelRect { monitor.frame.resized(to: uploaded?.picture.panel.rect.size ?? .zero) }

  final func paint(_ panel: PanelDrawing) {
    guard connection.isAlive else { return }
    let picture = PanelPicture(panel, scale: scale, frame: pictureFrame)
    let hasChanged = uploaded?.update(to: picture) ?? true
    if uploaded == nil { uploaded = UploadedPanel(picture, on: connection) }
    if life.note(panel), let window { connection.name(window, life.names) }
    dress(for: panel)
    if hasChanged { didPaint() }
  }

  func screenFrame(of rect: Rect) -> Rect {
    let frame = panelFrame
    return PixelRect(rect, scale: scale).offsetBy(x: frame.x, y: frame.y).rect
  }

  final func copy(_ text: String, to clipboard: Clipboard) {
    if connection.isAlive { session.clipboard.copy(text, to: clipboard) }
    connection.flush()
  }

  final func paste(from clipboard: Clipboard) {
    guard connection.isAlive else { return }
    session.paster.paste(from: clipboard) { [weak self] in self?.sendInTurn(.pasted($0)) }
    connection.flush()
  }

  final func open(link: String) { Browser.open(link, token: session.makeStartupID()) }

  /// An open window leaves the screen for `time`, and one that lingers goes after it.
  final func pause(for time: Duration) {
    life.pause(for: time)
    life.advance()
  }

  override func handle(_ event: XEvent) {
    guard event.xany.window == window else { return }
    if event.type == DestroyNotify, life.isOpen {
      return life.send(
        .failed(AlertError(.displayLost, "another program destroyed the alert's window; ask again"))
      )
    }
    if event.type == ButtonPress { connection.lastEventTime = event.xbutton.time }
    if event.type == MapNotify || event.type == UnmapNotify {
      unmapped = event.type == UnmapNotify ? window : nil
      life.reportStatus()
    }
    let (origin, scale) = (panelOrigin, scale)
    let input = pointer.read(event) { x, y in
      Point(
        x: (Double(Int(x) - origin.x) + 0.5) / scale, y: (Double(Int(y) - origin.y) + 0.5) / scale)
    }
    let isButton = event.type == ButtonPress || event.type == ButtonRelease
    guard let input else { return }
    sendInTurn(input, madeAt: isButton ? moment(of: event, at: event.xbutton.time) : nil)
  }

  override func eventsDidSettle() {
    if staysOnTop, life.isOpen { stacker.raiseIfNeeded() }
    if life.phase == .releasing { life.advance() }
    life.reportStatus()
  }

  final func handleKey(_ event: XEvent) {
    let keys = session.keys
    let stroke = keys.note(event)
    life.reportStatus()
    guard let stroke else { return }
    life.pass(
      stroke, madeAt: moment(of: event, at: event.xkey.time), isInSequence: { keys.isInSequence },
      read: { keys.read(stroke) })
  }

  /// Call when a frame has been sent.
  final func didShow(_ pose: Pose) {
    session.startup.complete()
    life.didShow(pose) { [session, takesPassword = life.takesPassword] in
      if takesPassword { session.layout.start() }
      session.keys.prepare()
    }
  }

  /// Follows the desktop, and stays on the same monitor if that is still there.
  final func refreshScreen(movingTo other: Desktop.Monitor? = nil) {
    monitor =
      other ?? desktop.monitors.first { $0.name == monitor.name }
      ?? desktop.monitor(named: nil, in: session)
    (screen, scale) = openWindows.screen(on: monitor, settings: request.options.settings)
    desktopDidChange()
    life.send(.screenChanged)
  }

  final func label(_ window: Window) {
    connection.label(window, as: request.mode, hints: request.options.window)
    connection.name(window, life.names)
    if !wasLabelled { request.options.window.onWindow?(UInt32(window)) }
    wasLabelled = true
  }

  final func end() {
    destroy()
    connection.sync()
    // This may block, so it comes after the keyboard is free.
    session.clipboard.save()
  }

  /// An event that another program made up has no real time.
  private func moment(of event: XEvent, at time: Time) -> WindowLife.Moment? {
    guard event.xany.send_event == 0 else { return nil }
    return { [connection, serial = event.xany.serial] in
      connection.serverClock.moment(of: (time, serial))
    }
  }
}
