import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// What every kind of alert window has on Wayland: an output, a rendered panel and input.
@MainActor
class PanelWindow: WindowSurface {
  /// How long the compositor has to give a new window the keyboard.
  static let focusPatience: Duration = .milliseconds(500)

  let session: Session
  let life: WindowLife
  let probe: FrameProbe
  /// The output that the settings name.
  let namedOutput: Output?
  private(set) var view: View
  private(set) var screen: AlertScreen
  private(set) var picture: PanelPicture?
  var isHovered: Bool = false
  /// Whether a button is down whose release content is not told of.
  var isOtherButtonDown: Bool = false
  private var arrival: AlertTimer?

  init(
    _ request: WindowRequest, in session: Session,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    self.session = session
    life = WindowLife(request, on: session.connection, relay: session.relay, onEvent: onEvent)
    probe = FrameProbe(on: session.connection)
    let settings = request.options.settings
    namedOutput = settings.monitor.flatMap(session.output)
    view = session.view(of: namedOutput ?? session.outputs.first, settings: settings)
    screen = session.screen(for: view)
    screen.titleBar = titleBar
    life.surface = self
    session.add(self)
  }

  var connection: Connection { session.connection }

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
  /// If the services were wrong, it would be on the screen and take no input.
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

  func comeToRest() {}

  func prepare() {}
  func putOnScreen() {}
  func takeOffScreen() {}
  func beginClosing() {}
  func beginLingering() -> Duration { .zero }
  func linger() {}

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
    var status = life.limiting(ownStatus)
    (status.isDrawn, status.needsAudits) = (session.outputs.isEmpty ? false : isDrawn, true)
    if surface != nil, picture != nil {
      let panel = restingFrame.divided(by: view.zoom)
      status.placement = Placement(panel: panel, monitors: [panel], covers: [])
    }
    status.isCapsLockOn = keyboard?.modifiers.isCapsLockOn ?? false
    status.keyboardLayout = life.takesPassword ? keyboard?.layoutName : nil
    status.hasInputMethod = textInput != nil
    status.holdsTime = status.holdsTime || isOtherButtonDown
    return status
  }

  final var holdsKeys: Bool { keyboard?.held.isKeyDown ?? false }

  final func catchUp(_ done: @escaping @MainActor () -> Void) {
    askWhetherDrawn(doubt: false) { [session] in
      session.connection.whenCaughtUp { session.relay.inTurn(done) }
    }
  }

  final func paint(_ panel: PanelDrawing) {
    guard connection.isAlive else { return }
    picture = PanelPicture(panel, scale: view.scale, frame: pictureFrame)
    life.note(panel)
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
    // Any letter stands for the key, so that it counts as typing.
    life.sendInTurn(.consumedKey(typing: "a"))
    for edit in edits { sendInTurn(edit) }
  }

  final func open(link: String) { Browser.open(link, token: session.makeActivationToken()) }

  /// Called after each batch of events.
  final func settle(isStale: Bool) {
    if isStale, followOutput() { life.send(.screenChanged) }
    if isStale || life.phase == .releasing { life.advance() }
    life.reportStatus()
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
    life.reportStatus()
  }

  final func handle(
    _ stroke: KeyStroke, madeAt moment: Duration, translator: KeyTranslator, layouts: [UInt32]
  ) {
    life.reportStatus()
    life.pass(
      stroke, madeAt: { moment }, isInSequence: { translator.isInSequence },
      read: { translator.read(stroke) { layouts } })
  }

  /// Call when a frame has been sent.
  final func didShow(_ pose: Pose) {
    life.didShow(pose) { [session] in
      for keyboard in session.keyboards { keyboard.prepare() }
    }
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
    // The compositor reads its clients in any order, and others restack in answer to a rise.
    let hasRisen = layer != nil && layer?.revision != record.layer?.revision
    if hasRisen { connection.roundTrip() } else { connection.flush() }
    session.board.edit(serial) { ($0.layer, $0.slot) = (layer, slot) }
  }

  /// The other overlays that are on the screen.
  final var otherOverlays: [TicketRecord] {
    let id = session.board[serial]?.ticket.id
    return session.board.records.filter {
      $0.notice.mode == .overlay && $0.layer != nil && $0.ticket.id != id
    }
  }

  final func end() {
    arrival?.cancel()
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
