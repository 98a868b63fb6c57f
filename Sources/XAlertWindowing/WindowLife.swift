import XAlertCore
import XAlertSharing

/// Runs a window's ``WindowLifeCycle``, and brings its input and its status to the presenter.
@MainActor
package final class WindowLife {
  /// When an input was made. X11 may need a round trip to tell, so it is asked only if it matters.
  package typealias Moment = @MainActor () -> Duration

  package let request: WindowRequest
  /// See ``WindowStatus/inheritsBackdrop``.
  package private(set) var inheritsBackdrop: Bool = false
  /// See ``AlertWindow/setHidden(_:)``.
  package var isHidden: Bool = false
  package var buttons: PointerButtons = PointerButtons()
  package private(set) weak var surface: (any WindowSurface)?
  /// The alert's title, and what a title bar says in its place.
  package private(set) var names: (title: String, shown: String)
  package private(set) var takesPassword: Bool = false
  private(set) var inputTime: Moment?
  let link: any DisplayLink
  private let commons: Commons
  private let onEvent: @MainActor (WindowEvent) -> Void
  private var cycle: WindowLifeCycle = WindowLifeCycle()
  private var reported: WindowStatus?
  private var timer: AlertTimer?
  private var needsKeyTables: Bool = false
  private var isCalledFor: Bool = false
  /// The hotkey's modifiers that have yet to come up. They are no part of what is typed meanwhile.
  private var hotkey: UInt32 = 0

  package init(
    _ request: WindowRequest, in commons: Commons,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    (self.request, self.commons, link, self.onEvent) = (request, commons, commons.link, onEvent)
    names = (request.title, request.title)
  }

  package var phase: WindowLifeCycle.Phase { cycle.phase }
  package var manner: WindowClosing? { cycle.manner }
  package var isOpen: Bool { cycle.isOpen }
  package var board: TicketBoard { commons.queue.board }
  /// The alert's own ticket.
  package var record: TicketRecord? { board[request.serial] }

  // MARK: Its steps

  package func start(on surface: any WindowSurface) -> any AlertWindow {
    self.surface = surface
    inheritsBackdrop = request.mode == .overlay && commons.hasBackdrop
    commons.add(surface)
    surface.start()
    return surface
  }

  /// Takes the next steps. They are taken from the event loop once it is closing.
  package func advance() {
    guard let surface, link.isAlive, phase != .closed else { return }
    let (before, now) = (phase, link.clock.now)
    if isOpen { surface.prepare() }
    if before == .lingering { surface.linger() }
    cycle.follow(
      hasPlace: surface.hasPlace, isBarred: isHidden || surface.isBarred,
      holdsKeys: surface.holdsKeys, at: now)
    switch phase {
    case .shown: surface.putOnScreen()
    case .waiting, .hidden: surface.takeOffScreen()
    case .lingering where before != .lingering:
      cycle.pause(until: now + surface.beginLingering())
      return advance()
    case .closed:
      timer?.cancel()
      surface.destroy()
      surface.end()
      return onEvent(.closed)
    case .releasing, .lingering: break
    }
    link.reset(&timer, to: cycle.deadline) { [weak self] in self?.advance() }
  }

  /// From its next step, an open window is off the screen for `time`, and one that lingers goes
  /// after it.
  package func pause(for time: Duration) { cycle.pause(until: link.clock.now + time) }

  func close(_ manner: WindowClosing) {
    cycle.close(manner, at: link.clock.now)
    timer?.cancel()
    guard link.isAlive else { return }
    surface?.beginClosing()
    if phase == .closed, let surface {
      surface.destroy()
      surface.end()
    }
    link.flush()
  }

  // MARK: Who called for it

  /// Uses up a launcher's id. `now` is the display's time in milliseconds.
  package func noteLaunch(_ id: StartupID?, now: () -> UInt32?) {
    guard let id, id.time != nil, id.claim(in: .current), request.mayBeSummoned else { return }
    isCalledFor = now().map(id.isFresh) ?? false
  }

  /// Takes the modifiers that are down as it opens, as X's mask.
  package func noteModifiers(_ mask: () -> UInt32?) {
    let (controlAndAlt, superKey): (UInt32, UInt32) = (0x0C, 0x40)
    guard request.mayBeSummoned, hotkey == 0, let mask = mask(),
      mask & superKey != 0 || mask & controlAndAlt == controlAndAlt
    else { return }
    (isCalledFor, hotkey) = (true, mask & (superKey | controlAndAlt))
  }

  // MARK: Its panel

  /// Call with each panel that is painted. Returns whether `names` have changed.
  @discardableResult
  package func note(_ panel: PanelDrawing) -> Bool {
    let (roles, old) = (panel.summary.controls.map(\.role), names)
    takesPassword = roles.contains(.password)
    needsKeyTables = takesPassword || roles.contains(.text)
    let program = CommandLine.arguments.first?.split(separator: "/").last ?? "xalert"
    // Our own name would tell the user nothing.
    let standIn = program == "xalert" ? panel.kindName ?? panel.summary.title : String(program)
    names = (panel.summary.title, panel.repeatsTitle ? standIn : panel.summary.title)
    return names != old
  }

  /// Call when a frame has been sent. Loading the keyboard's tables would hold up the opening.
  package func didShow(_ pose: Pose, loadKeyTables: @escaping @MainActor () -> Void) {
    if needsKeyTables, pose.opacity == 1 {
      needsKeyTables = false
      _ = link.after(.zero, loadKeyTables)
    }
    link.flush()
  }

  /// Changes what its ticket tells the other alerts.
  package func publish(_ change: (inout TicketRecord) -> Void) {
    board.edit(request.serial, change)
  }

  // MARK: To the presenter

  /// What a kind of window says of itself, as far as this life has got.
  package func status(as describe: (inout WindowStatus) -> Void) -> WindowStatus {
    var status = WindowStatus()
    describe(&status)
    if phase != .shown { status.visibility = phase == .waiting ? .waiting : .hidden }
    if buttons.isOtherDown { status.holdsTime = true }
    (status.inheritsBackdrop, status.isCalledFor) = (inheritsBackdrop, isCalledFor)
    return status
  }

  package func send(_ event: WindowEvent) {
    if isOpen { onEvent(event) }
  }

  package func reportStatus() {
    guard let status = surface?.status, status != reported else { return }
    reported = status
    send(.statusChanged)
  }

  /// Sends a key through the filters, and then as the press that `keys` make of it.
  package func pass(_ stroke: KeyStroke?, from keys: KeyTranslator, madeAt moment: Moment?) {
    reportStatus()
    guard var typed = stroke else { return }
    hotkey &= typed.raw.state
    typed.raw.state &= ~hotkey
    let stroke = typed
    commons.relay.pass(stroke.raw) { [weak self] in
      keys.isInSequence || self?.surface?.status.hasKeyboard != true
    } finish: { [weak self] isConsumed in
      guard let self, link.isAlive else { return }
      let event: WindowEvent? =
        isConsumed
        ? .consumedKey(typing: stroke.raw.text) : keys.read(stroke).map { .input(.key($0)) }
      if let event { deliver(event, madeAt: moment) }
    }
  }

  /// Sends what no filter sees, once the keys from before it have been sent.
  package func sendInTurn(_ event: WindowEvent, madeAt moment: Moment? = nil) {
    commons.relay.inTurn { [weak self] in self?.deliver(event, madeAt: moment) }
  }

  private func deliver(_ event: WindowEvent, madeAt moment: Moment?) {
    inputTime = moment
    send(event)
    inputTime = nil
    // A filter's reply comes outside the connection's own turn.
    if commons.relay.isRunning { link.flush() }
  }
}
