import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// What every kind of alert window has on Wayland: an output, a rendered panel and input. Each
/// kind adds the steps that make it a `WindowSurface`.
@MainActor
class PanelWindow {
  /// How long the compositor has to give a new window the keyboard.
  static let focusPatience: Duration = .milliseconds(500)

  let display: WaylandDisplay
  let life: WindowLife
  let probe: FrameProbe
  /// The output that the settings name.
  let namedOutput: Output?
  private(set) var view: View
  private(set) var screen: AlertScreen
  private(set) var picture: PanelPicture?
  private var arrival: AlertTimer?
  /// How often each of some other alerts had risen, at the last look.
  private var rises: [Ticket.ID: Int] = [:]

  init(
    _ request: WindowRequest, in display: WaylandDisplay,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    self.display = display
    life = WindowLife(request, in: display.commons, onEvent: onEvent)
    probe = FrameProbe(on: display.connection)
    let settings = request.options.settings
    namedOutput = settings.monitor.flatMap(display.output)
    view = display.view(of: namedOutput ?? display.outputs.first, settings: settings)
    screen = display.screen(for: view)
    screen.titleBar = titleBar
    life.noteLaunch(display.launchID) {
      UInt32(truncatingIfNeeded: Int(connection.clock.now / .milliseconds(1)))
    }
  }

  var connection: Connection { display.connection }

  // MARK: What each kind of window decides

  /// The facts that differ by kind. `status` adds the rest.
  func describe(in status: inout WindowStatus) {}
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
  var hasPlace: Bool { !display.outputs.isEmpty }
  /// If the services were wrong, it would be on the screen and take no input.
  /// While a lock may yet fail to come, an overlay stays and keeps its keys from other windows.
  var isBarred: Bool {
    life.request.mode != .window && display.state.hidesWindows && display.state != .locking
  }

  func didPaint(_ panel: PanelDrawing) {}
  /// The size that content is told its `monitor` has, in units.
  func room(on monitor: Size) -> Size { monitor }

  // MARK: What they share

  /// The keyboard whose focus it has.
  final var keyboard: Keyboard? { display.keyboards.first { $0.focus?.window === self } }
  /// The way to the compositor's input method, while that serves this window.
  final var textInput: TextInput? {
    display.seats.lazy.map(\.textInput).first { $0.focus?.window === self }
  }
  /// Whether there is any keyboard. With none, the compositor says nothing of the focus.
  final var canBeFocused: Bool { display.keyboards.contains(where: \.isKnown) }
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
    var status = life.status(as: describe)
    (status.isDrawn, status.needsAudits) = (display.outputs.isEmpty ? false : isDrawn, true)
    if surface != nil, picture != nil {
      let panel = restingFrame.divided(by: view.zoom)
      status.placement = Placement(panel: panel, monitors: [panel], covers: [])
    }
    status.isCapsLockOn = keyboard?.modifiers.isCapsLockOn ?? false
    status.keyboardLayout = life.takesPassword ? keyboard?.layoutName : nil
    status.hasInputMethod = textInput != nil
    return status
  }

  final var holdsKeys: Bool { keyboard?.translator.isKeyDown ?? false }

  final func catchUp(_ done: @escaping @MainActor () -> Void) {
    askWhetherDrawn { [display] in
      display.connection.whenCaughtUp { display.commons.relay.inTurn(done) }
    }
  }

  final func paint(_ panel: PanelDrawing) {
    guard connection.isAlive else { return }
    picture = PanelPicture(panel, scale: view.scale, frame: pictureFrame)
    life.note(panel)
    didPaint(panel)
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

  /// Hands pointer input at `place` to the frame that we draw, or else to the content.
  final func take(_ input: AlertEvent, at place: Point, from seat: Seat?, madeAt moment: Duration) {
    if let seat, surface?.frame?.take(input, at: place, from: seat) == true { return }
    life.sendInTurn(.input(input), madeAt: { moment })
  }

  /// The place that pointer events are counted from.
  var pointerFrame: Rect { currentFrame }

  final func copy(_ text: String, to clipboard: Clipboard) {
    if let seat = display.activeSeat { seat[clipboard]?.copy(text, serial: seat.serial) }
    connection.flush()
  }

  final func paste(from clipboard: Clipboard) {
    let deliver: @MainActor (String) -> Void = { [weak self] in
      self?.life.sendInTurn(.input(.pasted($0)))
    }
    if let selection = display.activeSeat?[clipboard] {
      selection.paste(deliver: deliver)
    } else {
      connection.clock.schedule(after: .zero) { deliver("") }
    }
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
    for edit in edits { life.sendInTurn(.input(edit)) }
  }

  final func open(link: String) { Browser.open(link, token: display.makeActivationToken()) }

  /// Called after each batch of events.
  final func settle(isStale: Bool) {
    if isStale, followOutput() { life.send(.screenChanged) }
    if isStale || life.phase == .releasing { life.advance() }
    life.reportStatus()
  }

  /// Brings `view` and `screen` up to date. Returns whether they have changed.
  @discardableResult
  final func followOutput() -> Bool {
    let known = present(output) ?? present(namedOutput) ?? display.outputs.first
    let settings = life.request.options.settings
    let next = display.view(of: known, preferredScale: surface?.preferredScale, settings: settings)
    guard known != nil, next != view || imposedSize != screen.windowSize else { return false }
    (view, screen) = (next, display.screen(for: next))
    (screen.windowSize, screen.titleBar) = (imposedSize, titleBar)
    followRoom()
    return true
  }

  final func followRoom() { screen.size = room(on: view.frame.rect(atScale: view.zoom).size) }

  /// `output`, unless it has gone.
  final func present(_ output: Output?) -> Output? { display.outputs.first { $0 === output } }

  /// Starts the time in which the lack of the keyboard means nothing.
  final func awaitKeyboard() {
    arrival?.cancel()
    arrival = connection.whenCaughtUp(after: PanelWindow.focusPatience) { [weak self] in
      self?.arrival = nil
      self?.connection.noteChange()
    }
  }

  /// It has got the keyboard or lost it, and either can come of a lock. The presenter must know
  /// before the next key.
  func keyboardDidChange() {
    arrival.take()?.cancel()
    if life.isOpen { askWhetherDrawn(doubt: true) }
    life.reportStatus()
  }

  /// Call when a frame has been sent.
  final func didShow(_ pose: Pose) {
    life.didShow(pose) { [display] in
      for keyboard in display.keyboards { keyboard.prepare() }
    }
  }

  /// Tells the other alerts which part of the screen this one hides, if any.
  final func publish(
    cover: PixelRect?, backdrop: Color = .clear, slot: ToastSlot? = nil, rises: Int = 0
  ) {
    let layer = cover.map { Layer(window: 1, cover: $0, backdrop: backdrop, revision: rises) }
    guard let record = life.record, (record.layer, record.slot) != (layer, slot) else { return }
    // The compositor reads its clients in any order, and others restack in answer to a rise.
    let hasRisen = layer != nil && layer?.revision != record.layer?.revision
    if hasRisen { connection.roundTrip() } else { connection.flush() }
    life.publish { ($0.layer, $0.slot) = (layer, slot) }
  }

  /// Whether any of these alerts has come or been raised since the last call.
  final func hasAnyRisen(of others: [TicketRecord]) -> Bool {
    let before = rises
    rises = others.reduce(into: [:]) { $0[$1.ticket.id] = $1.layer?.revision }
    return rises.contains { before[$0] != $1 }
  }

  /// The other overlays that are on the screen.
  final var otherOverlays: [TicketRecord] {
    let id = life.record?.ticket.id
    return life.board.records.filter {
      $0.notice.mode == .overlay && $0.layer != nil && $0.ticket.id != id
    }
  }

  final func end() {
    arrival?.cancel()
    connection.roundTrip()
  }
}

extension Rect {
  func divided(by divisor: Double) -> Rect {
    Rect(x: x / divisor, y: y / divisor, width: width / divisor, height: height / divisor)
  }
}
