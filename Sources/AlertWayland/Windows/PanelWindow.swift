import AlertCairo
import AlertCore
import AlertSharing
import AlertWindowing

/// What every kind of alert window has: an output, a rendered panel, input and a life cycle.
@MainActor
class PanelWindow: ComposingWindow {
  /// How long the compositor has to give a new window the keyboard.
  static let focusPatience: Duration = .milliseconds(500)

  let session: Session
  let request: WindowRequest
  let probe: FrameProbe
  /// The output that the settings name.
  let namedOutput: Output?
  private(set) var view: View
  private(set) var screen: AlertScreen
  private(set) var picture: PanelPicture?
  private(set) var title: String
  private(set) var life: WindowLifeCycle = WindowLifeCycle()
  var onConsumedKey: (@MainActor (String) -> Void)?
  var isHovered: Bool = false
  /// Whether a button is down whose release content is not told of.
  var isOtherButtonDown: Bool = false
  private let onEvent: @MainActor (WindowEvent) -> Void
  private var reported: WindowStatus?
  private var timer: AlertTimer?
  private var arrival: AlertTimer?
  private var takesText: Bool = false
  private var takesPassword: Bool = false
  /// When the key or button that is being delivered was used.
  private var eventTime: Duration?

  init(
    _ request: WindowRequest, in session: Session,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    (self.session, self.request, self.onEvent, title) = (session, request, onEvent, request.title)
    probe = FrameProbe(on: session.connection)
    let settings = request.options.settings
    namedOutput = settings.monitor.flatMap(session.output)
    view = session.view(of: namedOutput ?? session.outputs.first, settings: settings)
    screen = session.screen(for: view)
    screen.titleBar = titleBar
    session.add(self)
  }

  var connection: Connection { session.connection }
  var serial: Int { request.serial }
  var settings: AlertSettings { request.options.settings }
  var isAnimated: Bool { settings.isAnimated ?? screen.isAnimated }

  // MARK: What each kind of window decides

  /// The facts that differ by kind. `status` adds the rest.
  var ownStatus: WindowStatus { WindowStatus() }
  /// The surface that the panel is on, while there is one.
  var surface: Surface? { nil }
  /// The surface whose frames show that the panel is drawn, once it has a picture.
  var pictureSurface: Surface? { nil }
  /// The output that it is on, if that is known.
  var output: Output? { nil }
  /// The panel's place at rest and its place now, in the compositor's coordinates.
  var restingFrame: Rect { .zero }
  var currentFrame: Rect { restingFrame }
  var pictureFrame: PanelPicture.Frame { .shadowed }
  /// The size in units that the content has to fit.
  var imposedSize: Size? { nil }
  var titleBar: TitleBar { .absent }
  var hasPlace: Bool { !session.outputs.isEmpty }
  /// Whether it must stay off the screen, where it would take no input if the services were wrong.
  /// While a lock may yet fail to come, an overlay stays and keeps its keys from other windows.
  var isBarred: Bool {
    request.mode != .window && session.state.hidesWindows && session.state != .locking
  }

  /// Called once, as soon as it has been made.
  func start() {}
  func show(_ pose: Pose) {}
  func setTop(_ isTop: Bool) {}
  /// Takes what a window's frame shows of a panel that is being painted.
  func dress(for panel: PanelDrawing) {}
  func didPaint() {}

  // The steps of its life. The first four come again whenever a ticket, an output or the keyboard
  // changes, and do nothing where all is as it should be.

  func prepare() {}
  func putOnScreen() {}
  func takeOffScreen() {}
  func linger() {}
  /// It has been answered. Keys may still be down.
  func beginClosing() {}
  /// The keys are up. Returns for how long the window should stay all the same.
  func beginLingering() -> Duration { .zero }

  // MARK: What they share

  /// The keyboard whose focus it has.
  final var keyboard: Keyboard? { session.keyboards.first { $0.focus?.window === self } }
  /// The way to the compositor's input method, while that serves this window.
  final var textInput: TextInput? {
    session.seats.lazy.map(\.textInput).first { $0.focus?.window === self }
  }
  /// Whether there is any keyboard. With none, the compositor says nothing of the focus.
  final var canBeFocused: Bool { session.keyboards.contains(where: \.isKnown) }
  /// Whether the compositor may be about to give it the keyboard.
  final var isArriving: Bool { arrival != nil }

  /// See ``WindowStatus/isDrawn``.
  var isDrawn: Bool? { probe.proof.verdict }

  /// Brings `probe` up to date. With `doubt`, input and time wait for that.
  final func askWhetherDrawn(doubt: Bool = false, done: @escaping @MainActor () -> Void = {}) {
    guard let pictureSurface else { return done() }
    probe.ask(
      pictureSurface, on: pictureSurface === surface ? nil : surface, doubt: doubt, done: done)
  }

  final var status: WindowStatus {
    var status = ownStatus
    (status.isDrawn, status.needsAudits) = (session.outputs.isEmpty ? false : isDrawn, true)
    if life.phase != .shown { status.visibility = life.phase == .waiting ? .waiting : .hidden }
    if surface != nil, picture != nil {
      let panel = restingFrame.divided(by: view.zoom)
      status.placement = Placement(panel: panel, monitors: [panel], covers: [])
    }
    status.isCapsLockOn = keyboard?.modifiers.isCapsLockOn ?? false
    status.keyboardLayout = takesPassword ? keyboard?.layoutName : nil
    status.hasInputMethod = textInput != nil
    status.holdsTime = status.holdsTime || isOtherButtonDown
    return status
  }

  final var inputTime: Duration { eventTime ?? connection.clock.now }

  final func catchUp(_ done: @escaping @MainActor () -> Void) {
    askWhetherDrawn(doubt: false) { [session] in
      session.connection.whenCaughtUp { session.relay.inTurn(done) }
    }
  }

  final func paint(_ panel: PanelDrawing) {
    guard connection.isAlive else { return }
    picture = PanelPicture(panel, scale: view.scale, frame: pictureFrame)
    takesText = panel.summary.controls.contains { [.text, .password].contains($0.role) }
    takesPassword = panel.summary.controls.contains { $0.role == .password }
    title = panel.windowName
    dress(for: panel)
    didPaint()
  }

  /// Coordinates to a unit of the panel as it shows.
  var zoom: Double { view.zoom }

  func screenFrame(of rect: Rect) -> Rect {
    let (frame, part) = (currentFrame, rect.divided(by: 1 / zoom))
    return PixelRect(part.offsetBy(x: frame.x, y: frame.y)).rect
  }

  /// A point in the compositor's coordinates, as content knows it.
  final func onPanel(_ point: Point) -> Point {
    let frame = pointerFrame
    return Point(x: (point.x - frame.x) / zoom, y: (point.y - frame.y) / zoom)
  }

  /// The place that pointer events are counted from.
  var pointerFrame: Rect { currentFrame }

  final func copy(_ text: String, to clipboard: Clipboard) {
    if let seat = session.activeSeat { seat[clipboard]?.copy(text, serial: seat.serial) }
    connection.flush()
  }

  final func paste(from clipboard: Clipboard) {
    session.activeSeat?[clipboard]?.paste { [weak self] in self?.sendInTurn(.pasted($0)) }
    connection.flush()
  }

  final func setCaret(_ caret: Rect?) {
    let origin = surface?.origin ?? .zero
    textInput?.setCaret(
      caret.map { PixelRect(screenFrame(of: $0).offsetBy(x: -origin.x, y: -origin.y)) })
  }

  final func forgetComposition() { textInput?.restart() }

  /// Sends what the compositor's input method has made of keys that we never saw.
  final func compose(_ edits: [AlertEvent]) {
    session.relay.inTurn { [weak self] in
      // Any letter stands for the key, so that it counts as typing.
      self?.onConsumedKey?("a")
      for edit in edits { self?.send(.input(edit)) }
    }
  }

  final func open(link: String) { Browser.open(link, token: session.makeActivationToken()) }

  /// Takes the next steps of its life. They are taken from the event loop once it is closing.
  final func advance() {
    guard connection.isAlive, life.phase != .closed else { return }
    let (before, now) = (life.phase, connection.clock.now)
    if life.isOpen { prepare() }
    if before == .lingering { linger() }
    // A key that is still down would reach another window if this one went now.
    let holdsKeys = keyboard?.held.isKeyDown ?? false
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
    timer?.cancel()
    timer = life.deadline.map { connection.after($0 - now) { [weak self] in self?.advance() } }
  }

  /// From its next step, an open window is off the screen for `time`, and one that lingers goes
  /// after it.
  final func pause(for time: Duration) { life.pause(until: connection.clock.now + time) }

  final func close(_ manner: WindowClosing) {
    life.close(manner, at: connection.clock.now)
    life.phase == .closed ? end() : beginClosing()
    connection.flush()
  }

  /// Called after each batch of events.
  final func settle(isStale: Bool) {
    if isStale, followOutput() { send(.screenChanged) }
    if isStale || life.phase == .releasing { advance() }
    reportStatus()
  }

  /// Brings `view` and `screen` up to date. Returns whether they have changed.
  @discardableResult
  final func followOutput() -> Bool {
    let known = present(output) ?? present(namedOutput) ?? session.outputs.first
    let next = session.view(of: known, preferredScale: surface?.preferredScale, settings: settings)
    guard known != nil, next != view || imposedSize != screen.windowSize else { return false }
    (view, screen) = (next, session.screen(for: next))
    (screen.windowSize, screen.titleBar) = (imposedSize, titleBar)
    return true
  }

  /// `output`, unless it has gone.
  final func present(_ output: Output?) -> Output? { session.outputs.first { $0 === output } }

  /// Starts the time in which the lack of the keyboard means nothing.
  final func awaitKeyboard() {
    arrival?.cancel()
    arrival = connection.after(PanelWindow.focusPatience) { [weak self] in
      self?.connection.whenCaughtUp { [weak self] in
        self?.arrival = nil
        self?.connection.noteChange()
      }
    }
  }

  /// It has got the keyboard or lost it, and either can come of a lock. The presenter must know
  /// before the next key.
  func keyboardDidChange() {
    arrival?.cancel()
    arrival = nil
    if life.isOpen { askWhetherDrawn(doubt: true) }
    reportStatus()
  }

  final func handle(
    _ stroke: KeyStroke, madeAt moment: Duration, translator: KeyTranslator, layouts: [UInt32]
  ) {
    reportStatus()
    session.relay.pass(stroke.raw) { [weak self] in
      translator.isInSequence || self?.keyboard == nil
    } finish: { [weak self] isConsumed in
      guard let self else { return }
      if isConsumed {
        deliver(madeAt: moment) { onConsumedKey?(stroke.text) }
      } else if let press = translator.read(stroke, layouts: { layouts }) {
        deliver(madeAt: moment) { send(.input(.key(press))) }
      }
    }
  }

  /// Sends input that no filter sees, once the keys from before it have been sent.
  final func sendInTurn(_ input: AlertEvent, madeAt moment: Duration? = nil) {
    session.relay.inTurn { [weak self] in
      self?.deliver(madeAt: moment) { self?.send(.input(input)) }
    }
  }

  /// Call when a frame has been sent.
  final func didShow(_ pose: Pose) {
    if takesText, pose.opacity == 1 {
      takesText = false
      _ = connection.after(.zero) { [session] in
        for keyboard in session.keyboards { keyboard.prepare() }
      }
    }
    connection.flush()
  }

  /// Tells the other alerts which part of the screen this one hides, if any.
  final func publish(
    cover: PixelRect?, backdrop: Color = .clear, slot: ToastSlot? = nil, rises: Int = 0
  ) {
    let layer = cover.map {
      Layer(window: 1, cover: $0, backdrop: backdrop, clean: nil, panel: nil, revision: rises)
    }
    guard let record = session.board[serial], (record.layer, record.slot) != (layer, slot) else {
      return
    }
    // What they do about it must reach the compositor after what we did.
    connection.flush()
    session.board.edit(serial) { ($0.layer, $0.slot) = (layer, slot) }
  }

  /// The other overlays that are on the screen.
  final var otherOverlays: [TicketRecord] {
    let id = session.board[serial]?.ticket.id
    return session.board.records.filter {
      $0.notice.mode == .overlay && $0.layer != nil && $0.ticket.id != id
    }
  }

  private func send(_ event: WindowEvent) {
    if life.isOpen { onEvent(event) }
  }

  private func deliver(madeAt moment: Duration?, _ body: () -> Void) {
    eventTime = moment
    body()
    eventTime = nil
  }

  private func reportStatus() {
    let status = status
    guard status != reported else { return }
    reported = status
    send(.statusChanged)
  }

  private func end() {
    for timer in [timer, arrival] { timer?.cancel() }
    takeOffScreen()
    connection.roundTrip()
  }
}

extension Rect {
  func divided(by divisor: Double) -> Rect {
    Rect(x: x / divisor, y: y / divisor, width: width / divisor, height: height / divisor)
  }
}

extension PanelPicture {
  /// Where the whole picture lies when its panel's corner is at that of `frame`, all in pixels.
  func frame(around frame: PixelRect) -> PixelRect {
    bitmap.bounds.offsetBy(x: frame.x - panel.x, y: frame.y - panel.y)
  }
}
