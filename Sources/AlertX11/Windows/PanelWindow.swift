import AlertCairo
import AlertCore
import AlertWindowing
import CX11

/// What every kind of alert window has: a monitor, a rendered panel, input and a life cycle.
class PanelWindow: EventListener, FilteredWindow {
  let session: Session
  let request: WindowRequest
  let openWindows: OpenWindows
  let anchor: Anchor
  var screen: AlertScreen
  private(set) var uploaded: UploadedPanel?
  private(set) var monitor: Desktop.Monitor
  private(set) var scale: Double = 1
  private(set) var title: String
  private var shownName: String
  private(set) var life: WindowLifeCycle = WindowLifeCycle()
  lazy var stacker: Stacker = Stacker(
    serial: serial, board: session.board, connection: connection, candidates: openWindows.candidates
  )
  var onConsumedKey: (@MainActor (String) -> Void)?
  private let onEvent: @MainActor (WindowEvent) -> Void
  private var pointer: PointerReader = PointerReader()
  private var reported: WindowStatus?
  private var timer: AlertTimer?
  private var takesText: Bool = false
  private var wasLabelled: Bool = false
  private var takesPassword: Bool = false
  /// The window, if another program has unmapped it.
  private var unmapped: Window?
  /// The server's time of the key or button that is being delivered.
  private var eventTime: EventTime?

  init(
    _ request: WindowRequest, in session: Session,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    self.session = session
    self.request = request
    self.onEvent = onEvent
    (title, shownName) = (request.title, request.title)
    openWindows = session.watchDesktop()
    anchor = Anchor(for: request.options, on: session.connection, desktop: openWindows.desktop)
    monitor =
      anchor.monitor(on: openWindows.desktop)
      ?? openWindows.desktop.monitor(named: request.options.settings.monitor, in: session)
    (screen, scale) = openWindows.screen(on: monitor, settings: request.options.settings)
    super.init(on: session.connection)
  }

  var desktop: Desktop { openWindows.desktop }
  var serial: Int { request.serial }
  var settings: AlertSettings { request.options.settings }
  var isAnimated: Bool { settings.isAnimated ?? screen.isAnimated }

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

  /// Whether it knows where on the screen it belongs.
  var hasPlace: Bool { true }
  /// Whether it must stay off the screen. An ordinary window is the shell's to hide.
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

  // The steps of its life. The first three come again whenever a ticket, the lock or the keyboard
  // changes, and do nothing where all is as it should be.

  /// Claims what it needs before it may show.
  func prepare() {}
  func putOnScreen() {}
  func takeOffScreen() {}
  /// It has been answered. Keys may still be down.
  func beginClosing() {}
  /// The keys are up. Returns for how long the window should stay all the same.
  func beginLingering() -> Duration { .zero }
  func destroy() {}

  // MARK: What they share

  final var status: WindowStatus {
    var status = ownStatus
    if life.phase != .shown
      || (status.visibility == .visible && window != nil && window == unmapped)
    {
      status.visibility = life.phase == .waiting ? .waiting : .hidden
    }
    status.placement = position.flatMap {
      openWindows.placement(of: $0.panel, in: $0.topLevel, scale: scale, trustsStack: trustsStack)
    }
    status.isDrawn = !openWindows.lock.isLocked
    if openWindows.lock.isShellInFront { status.certainty = .unproven }
    status.isCapsLockOn = status.hasKeyboard && session.keys.isCapsLockOn
    status.keyboardLayout = takesPassword ? session.layout.name : nil
    status.holdsTime = status.holdsTime || pointer.isOtherButtonDown
    return status
  }

  final var inputTime: Duration {
    eventTime.map(connection.serverClock.moment) ?? connection.clock.now
  }

  /// Which windows lie above has changed, or may have.
  func stackDidChange() { reportStatus() }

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
    takesText = panel.summary.controls.contains { [.text, .password].contains($0.role) }
    takesPassword = panel.summary.controls.contains { $0.role == .password }
    if (panel.summary.title, panel.windowName) != (title, shownName) {
      (title, shownName) = (panel.summary.title, panel.windowName)
      if let window { connection.name(window, shownName, title: title) }
    }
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

  /// Takes the next steps of its life. They are taken from the event loop once it is closing.
  final func advance() {
    guard connection.isAlive, life.phase != .closed else { return }
    let (before, now) = (life.phase, connection.clock.now)
    if life.isOpen { prepare() }
    // A key that is still down would reach another window if this one went now.
    let holdsKeys = ownStatus.hasKeyboard && session.keys.isKeyDown
    life.follow(hasPlace: hasPlace, isBarred: isBarred, holdsKeys: holdsKeys, at: now)
    switch life.phase {
    case .shown: putOnScreen()
    case .waiting, .hidden: takeOffScreen()
    case .lingering where before != .lingering:
      life.pause(until: now + beginLingering())
      return advance()
    case .closed:
      end()
      return onEvent(.closed)
    case .releasing, .lingering: break
    }
    connection.reset(&timer, to: life.deadline) { [weak self] in self?.advance() }
  }

  /// An open window leaves the screen for `time`, and one that lingers goes after it.
  final func pause(for time: Duration) {
    life.pause(until: connection.clock.now + time)
    advance()
  }

  final func close(_ manner: WindowClosing) {
    life.close(manner, at: connection.clock.now)
    timer?.cancel()
    guard connection.isAlive else { return }
    beginClosing()
    if life.phase == .closed { end() }
    connection.flush()
  }

  override func handle(_ event: XEvent) {
    guard event.xany.window == window else { return }
    if event.type == DestroyNotify, life.isOpen {
      return send(
        .failed(AlertError(.displayLost, "another program destroyed the alert's window; ask again"))
      )
    }
    if event.type == ButtonPress { connection.lastEventTime = event.xbutton.time }
    if event.type == MapNotify || event.type == UnmapNotify {
      unmapped = event.type == UnmapNotify ? window : nil
      reportStatus()
    }
    let (origin, scale) = (panelOrigin, scale)
    let input = pointer.read(event) { x, y in
      Point(
        x: (Double(Int(x) - origin.x) + 0.5) / scale, y: (Double(Int(y) - origin.y) + 0.5) / scale)
    }
    let isButton = event.type == ButtonPress || event.type == ButtonRelease
    if let input { sendInTurn(input, madeAt: isButton ? event.time(event.xbutton.time) : nil) }
  }

  override func eventsDidSettle() {
    if staysOnTop, life.isOpen { stacker.raiseIfNeeded() }
    if life.phase == .releasing { advance() }
    reportStatus()
  }

  final func handleKey(_ event: XEvent) {
    let (keys, time) = (session.keys, event.time(event.xkey.time))
    let stroke = keys.note(event)
    reportStatus()
    guard let stroke else { return }
    session.relay.pass(stroke.raw) { [weak self] in
      keys.isInSequence || self?.ownStatus.hasKeyboard != true
    } finish: { [weak self] isConsumed in
      guard let self, connection.isAlive else { return }
      if isConsumed {
        deliver(madeAt: time) { onConsumedKey?(stroke.text) }
      } else if let press = keys.read(stroke) {
        deliver(madeAt: time) { send(.input(.key(press))) }
      }
    }
  }

  /// Call when a frame has been sent.
  final func didShow(_ pose: Pose) {
    session.startup.complete()
    if takesText, pose.opacity == 1 {
      takesText = false
      _ = connection.after(.zero) { [session, takesPassword] in
        if takesPassword { session.layout.start() }
        session.keys.prepare()
      }
    }
    connection.flush()
  }

  /// Follows the desktop, and stays on the same monitor if that is still there.
  final func refreshScreen(movingTo other: Desktop.Monitor? = nil) {
    monitor =
      other ?? desktop.monitors.first { $0.name == monitor.name }
      ?? desktop.monitor(named: nil, in: session)
    (screen, scale) = openWindows.screen(on: monitor, settings: request.options.settings)
    desktopDidChange()
    send(.screenChanged)
  }

  final func send(_ event: WindowEvent) {
    if life.isOpen { onEvent(event) }
  }

  final func label(_ window: Window) {
    connection.label(window, as: request.mode, hints: request.options.window)
    connection.name(window, shownName, title: title)
    if !wasLabelled { request.options.window.onWindow?(UInt32(window)) }
    wasLabelled = true
  }

  /// Sends input that no filter sees, once the keys from before it have been sent.
  final func sendInTurn(_ input: AlertEvent, madeAt time: EventTime? = nil) {
    session.relay.inTurn { [weak self] in
      self?.deliver(madeAt: time) { self?.send(.input(input)) }
    }
  }

  private func deliver(madeAt time: EventTime?, _ body: () -> Void) {
    guard connection.isAlive else { return }
    eventTime = time
    body()
    eventTime = nil
    // A filter's reply comes outside the connection's own turn.
    if session.relay.isRunning { connection.flush() }
  }

  final func reportStatus() {
    let status = status
    guard status != reported else { return }
    reported = status
    send(.statusChanged)
  }

  private func end() {
    timer?.cancel()
    destroy()
    connection.sync()
    // This may block, so it comes after the keyboard is free.
    session.clipboard.save()
  }
}

/// When the server saw an input, and how many of our requests it had seen by then.
typealias EventTime = (time: Time, serial: UInt)

extension XEvent {
  /// An event that another program made up has no real time.
  fileprivate func time(_ time: Time) -> EventTime? {
    xany.send_event == 0 ? (time, xany.serial) : nil
  }
}
