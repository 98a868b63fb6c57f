import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertWindowing

/// What every kind of alert window has on X11: a monitor, a rendered panel and input. Each kind
/// adds the steps that make it a `WindowSurface`.
class PanelWindow: EventListener {
  let session: Session
  let life: WindowLife
  let openWindows: OpenWindows
  let anchor: Anchor
  var screen: AlertScreen
  private(set) var uploaded: UploadedPanel?
  private(set) var monitor: Desktop.Monitor
  private(set) var scale: Double = 1
  lazy var stacker: Stacker = Stacker(life: life, stack: openWindows.stack)
  private var wasLabelled: Bool = false
  private var hasHadKeyboard: Bool = false
  /// The window, if another program has unmapped it.
  private var unmapped: Window?

  init(
    _ request: WindowRequest, in session: Session,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    self.session = session
    life = WindowLife(request, in: session.commons, onEvent: onEvent)
    openWindows = session.watchDesktop()
    anchor = Anchor(for: request.options, on: session.connection, desktop: openWindows.desktop)
    monitor =
      anchor.monitor(on: openWindows.desktop)
      ?? openWindows.desktop.monitor(named: request.options.settings.monitor, in: session)
    (screen, scale) = openWindows.screen(on: monitor, settings: request.options.settings)
    super.init(on: session.connection)
    life.noteLaunch(session.startup.id) { connection.serverClock.now.map(UInt32.init) }
    life.noteModifiers { connection.askModifiers()() }
  }

  var desktop: Desktop { openWindows.desktop }

  // MARK: What each kind of window decides

  /// The facts that differ by kind. `status` adds the rest.
  func describe(in status: inout WindowStatus) {}
  var hasKeyboard: Bool { false }
  /// The child of the root that shows the panel, and the panel's place on the screen.
  var position: (topLevel: Window, panel: PixelRect)? { window.map { ($0, panelFrame) } }
  /// Whether the windows above it in the stack really lie above it.
  var trustsStack: Bool { true }
  /// The X window, while there is one.
  var window: Window? { nil }
  /// The panel's place at rest, in the screen's pixels.
  var panelFrame: PixelRect { centred }
  /// The same, in the window's pixels.
  var panelOrigin: Point { .zero }
  /// How much the panel is scaled down to fit its window.
  var zoom: Double { 1 }
  var pictureFrame: PanelPicture.Frame { .plain }
  /// Whether it rises when a managed window comes over it.
  var staysOnTop: Bool { false }

  var hasPlace: Bool { true }
  /// An ordinary window is the shell's to hide.
  var isBarred: Bool {
    openWindows.lock.isLocked || (session.state.hidesWindows && life.request.mode != .window)
  }

  /// The panel's pixels have changed.
  func didPaint(_ panel: PanelDrawing) {}
  /// The monitors, the compositor or the settings have changed.
  func desktopDidChange() {}

  // MARK: What they share

  final var status: WindowStatus {
    var status = life.status(as: describe)
    status.hasKeyboard = hasKeyboard
    if status.visibility == .visible, window != nil, window == unmapped {
      status.visibility = .hidden
    }
    status.placement = position.flatMap {
      openWindows.placement(of: $0.panel, in: $0.topLevel, scale: scale, trustsStack: trustsStack)
    }
    status.isDrawn = !openWindows.lock.isLocked
    if openWindows.lock.isShellInFront { status.certainty = .unproven }
    status.isCapsLockOn = status.hasKeyboard && session.keys.isCapsLockOn
    status.keyboardLayout = life.takesPassword ? session.keys.layoutName : nil
    return status
  }

  final var holdsKeys: Bool { hasKeyboard && session.keys.translator.isKeyDown }

  /// Which windows lie above has changed, or may have.
  func stackDidChange() { life.reportStatus() }

  func catchUp(_ done: @escaping @MainActor () -> Void) {
    connection.sync()
    _ = connection.after(.zero) { [weak self, relay = session.commons.relay] in
      if self?.hasKeyboard == false { self?.openWindows.lock.reread() }
      relay.inTurn(done)
    }
  }

  /// The panel in the middle of its monitor, on whole pixels.
  var centred: PixelRect {
    uploaded?.picture.centred(in: monitor.frame) ?? monitor.frame.resized(to: .zero)
  }

  final func paint(_ panel: PanelDrawing) {
    guard connection.isAlive else { return }
    let picture = PanelPicture(panel, scale: scale, frame: pictureFrame)
    let hasChanged = uploaded?.update(to: picture) ?? true
    if uploaded == nil { uploaded = UploadedPanel(picture, on: connection) }
    if life.note(panel), let window { connection.name(window, life.names) }
    if hasChanged { didPaint(panel) }
  }

  func screenFrame(of rect: Rect) -> Rect {
    let frame = panelFrame
    return PixelRect(rect, scale: scale * zoom).offsetBy(x: frame.x, y: frame.y).rect
  }

  final func copy(_ text: String, to clipboard: Clipboard) {
    if connection.isAlive { session.clipboard.copy(text, to: clipboard) }
    connection.flush()
  }

  final func paste(from clipboard: Clipboard) {
    guard connection.isAlive else { return }
    session.paster.paste(from: clipboard) { [weak self] in
      self?.life.sendInTurn(.input(.pasted($0)))
    }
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
    let (origin, scale) = (panelOrigin, scale * zoom)
    let input = life.buttons.read(event) {
      Point(x: ($0.x - origin.x + 0.5) / scale, y: ($0.y - origin.y + 0.5) / scale)
    }
    guard let input else { return }
    let isButton = event.type == ButtonPress || event.type == ButtonRelease
    life.sendInTurn(
      .input(input), madeAt: isButton ? moment(of: event, at: event.xbutton.time) : nil)
  }

  override func eventsDidSettle() {
    if staysOnTop, life.isOpen { stacker.raiseIfNeeded() }
    if life.phase == .releasing { life.advance() }
    // XWayland knows which keys are down only while one of its windows has the keyboard.
    if session.kind == .xWayland, hasKeyboard, !hasHadKeyboard {
      hasHadKeyboard = true
      life.noteModifiers { connection.askModifiers()() }
    }
    life.reportStatus()
  }

  final func handleKey(_ event: XEvent) {
    let keys = session.keys
    life.pass(
      keys.note(event), from: keys.translator, madeAt: moment(of: event, at: event.xkey.time))
  }

  /// Answers one of the window manager's messages.
  final func answer(_ message: XClientMessageEvent) {
    guard message.message_type == atoms[.protocols] else { return }
    let (kind, time, subject, _, _) = message.data.l
    if kind == atoms[.deleteWindow] { life.sendInTurn(.input(.closeRequested)) }
    if kind == atoms[.ping] {
      connection.askManager(atoms[.protocols], about: root, [kind, time, subject])
    }
  }

  /// Call when a frame has been sent.
  final func didShow(_ pose: Pose) {
    session.startup.complete()
    life.didShow(pose) { [session, takesPassword = life.takesPassword] in
      if takesPassword { session.keys.followLayout() }
      session.keys.prepare()
    }
  }

  /// Follows the desktop, and stays on the same monitor if that is still there.
  final func refreshScreen(movingTo other: Desktop.Monitor? = nil) {
    monitor =
      other ?? desktop.monitors.first { $0.name == monitor.name }
      ?? desktop.monitor(named: nil, in: session)
    (screen, scale) = openWindows.screen(on: monitor, settings: life.request.options.settings)
    desktopDidChange()
    life.send(.screenChanged)
  }

  final func label(_ window: Window) {
    let request = life.request
    connection.label(window, as: request.mode, hints: request.options.window)
    connection.name(window, life.names)
    if !wasLabelled { request.options.window.onWindow?(UInt32(window)) }
    wasLabelled = true
  }

  final func end() {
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
