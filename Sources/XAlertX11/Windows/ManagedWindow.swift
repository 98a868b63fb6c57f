import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertWindowing

/// An ordinary dialog that the window manager frames, moves and focuses.
final class ManagedWindow: PanelWindow, WindowSurface {
  /// How long a window manager has to focus a new window, or to show it at all.
  private static let focusPatience: Duration = .milliseconds(500)
  private static let mapPatience: Duration = .seconds(2)
  private static let iconSide: Int = 64

  private var id: Window?
  private lazy var pane: WindowPane = WindowPane(connection: connection, anchor: anchor)
  private var managed: ManagedState?
  /// Whether we have asked for it to be on the screen.
  private var isOffered: Bool = false
  private var isMapped: Bool = false
  /// Runs until a new window has been focused, or the window manager has chosen not to.
  private var arrival: AlertTimer?
  private var isFocused: Bool = false
  /// On GNOME's XWayland, the focus alone does not show that the keys come here.
  private var shellFocus: ManagedFocus?
  private var wasFocused: Bool = false
  private var lastKeyElsewhere: Duration?
  private var needsFrame: Bool = false
  private var titleBar: TitleBar = .absent
  private var icon: Bitmap?
  /// The focus to give back where there is no window manager to do it.
  private var previousFocus: Window?

  override var window: Window? { id }
  override var hasPlace: Bool { id != nil }
  override var hasKeyboard: Bool { isFocused }
  override var panelOrigin: Point { pane.place.origin }
  override var zoom: Double { pane.zoom }
  /// Under XWayland, the stack also holds the windows of other workspaces.
  override var trustsStack: Bool { session.kind != .xWayland || !isFocused }

  override var panelFrame: PixelRect {
    (id.flatMap { connection.frame(of: $0) } ?? centred).shifted(by: panelOrigin, scale: 1)
  }

  override var position: (topLevel: Window, panel: PixelRect)? {
    guard let managed, let outer = openWindows.stack[managed.topLevel], outer.isViewable else {
      return nil
    }
    return (managed.topLevel, managed.frame.offsetBy(x: outer.frame.x, y: outer.frame.y))
  }

  override func describe(in status: inout WindowStatus) {
    let isShown = isMapped && position != nil && managed?.isPutAway == false
    let isComing = arrival != nil && managed?.isPutAway != true
    status.visibility = isShown && arrival == nil ? .visible : isComing ? .waiting : .hidden
    status.lastKeyElsewhere = lastKeyElsewhere
    // Behind a Wayland compositor's lock, all that a window notices is that it has no keyboard.
    if !isFocused, session.kind != .native || openWindows.lock.isKeyboardTaken {
      status.certainty = wasFocused || session.kind == .native ? .likely : .unproven
    }
    if isFocused, shellFocus?.hasKeys == false { status.certainty = .likely }
  }

  override func catchUp(_ done: @escaping @MainActor () -> Void) {
    guard let shellFocus else { return super.catchUp(done) }
    shellFocus.check { super.catchUp(done) }
  }

  /// Until the window has been framed, a manager that tells of frames is taken to draw titles.
  func start() {
    let supported = connection.property(atoms[.supported], of: root)?.numbers ?? []
    let drawsFrames = supported.contains { Atom($0) == atoms[.frameExtents] }
    titleBar = drawsFrames && connection.hasWindowManager ? .shown : .absent
    screen.titleBar = titleBar
    openWindows.lock.check()
  }

  override func didPaint(_ panel: PanelDrawing) {
    needsFrame = true
    guard id == nil else { return }
    icon = icon ?? request.icon(of: panel, side: ManagedWindow.iconSide, on: screen)
  }

  func show(_ pose: Pose) {
    guard connection.isAlive, needsFrame, let uploaded else { return }
    needsFrame = false
    let place = anchor.place(centred.rect.size, on: monitor.frame)
    let window = id ?? makeWindow(at: place)
    pane.fit(window, to: place, isNew: id == nil, on: desktop, scale: scale)
    pane.show(uploaded, in: window)
    id = window
    life.advance()
    didShow(pose)
  }

  func putOnScreen() {
    guard let id, !isOffered else { return }
    isOffered = true
    // A window manager takes the state away from a window that is withdrawn.
    if request.options.window.isModal {
      connection.set(atoms[.windowState], of: id, numbers: [atoms[.modal]], type: .atom)
    }
    XMapRaised(display, id)
    awaitArrival(for: ManagedWindow.mapPatience)
  }

  /// Beneath the lock it stays, so that it keeps its place and its workspace.
  func takeOffScreen() {
    guard let id, isOffered, let topLevel = position?.topLevel,
      openWindows.lock.suspects.isDisjoint(with: openWindows.stack.above(topLevel).map(\.id))
    else { return }
    isOffered = false
    XWithdrawWindow(display, id, connection.screen)
  }

  func setHidden(_ isHidden: Bool) {
    (life.isHidden, needsFrame) = (isHidden, true)
    guard isHidden, let id else { return }
    pane.claimPlace(of: id, scale: scale)
    life.advance()
    connection.flush()
  }

  func callAttention() {
    guard let id, !isFocused else { return }
    // The first number adds the state.
    connection.askManager(atoms[.windowState], about: id, [1, Int(atoms[.demandsAttention])])
  }

  override func stackDidChange() {
    if life.phase == .hidden { takeOffScreen() }
    super.stackDidChange()
  }

  override func handle(_ event: XEvent) {
    guard let id else { return }
    if ManagedState.isChanged(by: event, of: id, on: connection) {
      managed = ManagedState(of: id, on: connection, monitorCount: desktop.monitors.count)
    }
    guard event.xany.window == id else { return }
    shellFocus?.handle(event)
    if event.type == CXAlertX11.KeyPress || event.type == ButtonPress {
      connection.set(atoms[.userTime], of: id, numbers: [event.xkey.time])
    }
    switch event.type {
    case ConfigureNotify:
      let change = event.xconfigure
      let size = Size(width: Double(change.width), height: Double(change.height))
      // To keep a window's centre, Mutter changes each side only by an even number of pixels.
      pane.sizing.note(reported: size, slack: 1)
    case CXAlertX11.KeyPress, KeyRelease: return handleKey(event)
    case MapNotify:
      isMapped = true
      // Its place must be known by the time that it gets the focus, or it would count as hidden.
      openWindows.stack.eventsDidSettle()
      if arrival != nil { awaitArrival(for: ManagedWindow.focusPatience) }
      if !connection.hasWindowManager { takeFocus() }
    case UnmapNotify: isMapped = false
    case FocusIn, FocusOut: follow(event.xfocus)
    case ClientMessage: answer(event.xclient)
    case ButtonPress where previousFocus != nil:
      XRaiseWindow(display, id)
      if !isFocused { takeFocus() }
    default: break
    }
    super.handle(event)
  }

  /// A drag sends many sizes, and only the last is laid out.
  override func eventsDidSettle() {
    if isMapped, let managed, !managed.isPutAway { titleBar = managed.titleBar }
    if (imposedSize, titleBar) != (screen.windowSize, screen.titleBar) { refreshScreen() }
    super.eventsDidSettle()
  }

  override func desktopDidChange() {
    (screen.windowSize, screen.titleBar, needsFrame) = (imposedSize, titleBar, true)
    if let id { pane.keep(id, on: desktop) }
  }

  func destroy() {
    arrival?.cancel()
    shellFocus?.follow(nil)
    if let previousFocus, isFocused { connection.focus(previousFocus) }
    id.take().map(connection.destroy)
  }

  private var imposedSize: Size? { pane.sizing.imposedSize(scale: scale) }

  private func awaitArrival(for patience: Duration) {
    arrival?.cancel()
    arrival = isFocused ? nil : connection.after(patience) { [weak self] in self?.arrival = nil }
  }

  private func follow(_ change: XFocusChangeEvent) {
    guard change.movesKeys else { return }
    isFocused = change.type == FocusIn
    if isFocused {
      (wasFocused, lastKeyElsewhere) = (true, connection.serverClock.askForLastKey()())
      awaitArrival(for: .zero)
      session.keys.reset(modifiers: connection.askModifiers()())
    } else {
      openWindows.lock.reread()
    }
    life.reportStatus()
  }

  private func takeFocus() {
    guard let id else { return }
    previousFocus = previousFocus ?? connection.inputFocus
    connection.focus(id)
  }

  private func makeWindow(at place: PixelRect) -> Window {
    let window = XCreateSimpleWindow(
      display, root, Int32(place.x), Int32(place.y), UInt32(place.width),
      UInt32(place.height), 0, 0, 0)
    XSelectInput(
      display, window,
      PointerButtons.eventMask | KeyReader.eventMask | StructureNotifyMask | PropertyChangeMask)
    label(window)
    if let parent = anchor.parent {
      connection.set(.transientFor, of: window, numbers: [parent], type: .window)
    }
    if let icon {
      let size = [UInt(icon.width), UInt(icon.height)]
      connection.set(atoms[.icon], of: window, numbers: size + icon.straightPixels.map(UInt.init))
    }
    session.startup.introduce(window)
    var protocols = [atoms[.deleteWindow], atoms[.ping]]
    if session.managesOverlays {
      protocols.append(atoms[.takeFocus])
      shellFocus = ManagedFocus(on: connection, insists: false) {}
      shellFocus?.follow(window)
      shellFocus?.isWanted = true
    }
    connection.set(atoms[.protocols], of: window, numbers: protocols, type: .atom)
    var hints = XWMHints()
    (hints.flags, hints.input, hints.initial_state) = (InputHint | StateHint, 1, NormalState)
    XSetWMHints(display, window, &hints)
    return window
  }

}
