import AlertCairo
import AlertCore
import CX11

/// An ordinary dialog that the window manager frames, moves and focuses.
final class ManagedWindow: PanelWindow {
  private var id: Window?
  private let pane: WindowPane
  private var visibility: WindowStatus.Visibility = .waiting
  private var isFocused: Bool = false
  private var focusWait: AlertTimer?
  private var needsFrame: Bool = false
  /// The focus to give back where there is no window manager to do it.
  private var previousFocus: Window?

  override init(
    _ request: WindowRequest, in session: Session,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    pane = WindowPane(on: session.connection)
    super.init(request, in: session, onEvent: onEvent)
    scene.lock.check()
  }

  override var window: Window? { id }
  override var panelFrame: PixelRect { id.flatMap(connection.screenFrame) ?? centred }

  override var status: WindowStatus {
    var status = WindowStatus()
    let isUnderOverlay = session.board.records.contains {
      $0.isQueued && ($0.layer?.backdrop.alpha ?? 0) > 0
    }
    status.visibility =
      visibility == .visible && (scene.lock.isLocked || isUnderOverlay) ? .hidden : visibility
    status.hasKeyboard = isFocused
    status.isCapsLockOn = isFocused && session.keys.isCapsLockOn
    return status
  }

  override func didPaint() {
    needsFrame = true
  }

  override func show(_ pose: Pose) {
    guard connection.isAlive, needsFrame, let sheet else { return }
    needsFrame = false
    let (display, place) = (connection.display, centred)
    let window = id ?? makeWindow(at: place)
    pane.fit(window, to: place, isNew: id == nil, on: scene.desktop, scale: scale)
    pane.show(sheet, in: window)
    if id == nil { XMapRaised(display, window) }
    id = window
    didShow(pose)
  }

  override func handle(_ event: XEvent) {
    guard event.xany.window == id else { return }
    if let id, event.type == CX11.KeyPress || event.type == ButtonPress {
      connection.set(connection.atoms[.userTime], of: id, numbers: [event.xkey.time])
    }
    switch event.type {
    case ConfigureNotify: pane.note(event.xconfigure)
    case CX11.KeyPress, KeyRelease: handleKey(event)
    case MapNotify:
      // It is not ready for keys until the window manager has focused it, or has chosen not to.
      let patience: Duration = visibility == .waiting && !isFocused ? .milliseconds(500) : .zero
      focusWait = connection.after(patience) { [weak self] in self?.visibility = .visible }
      if !connection.hasWindowManager { takeFocus() }
    case UnmapNotify:
      focusWait?.cancel()
      visibility = .hidden
    case FocusIn, FocusOut:
      guard event.xfocus.detail != NotifyPointer, event.xfocus.mode != NotifyWhileGrabbed else {
        return
      }
      isFocused = event.type == FocusIn
      guard isFocused else { return }
      focusWait?.cancel()
      visibility = .visible
      session.keys.reset()
    case ClientMessage where event.xclient.message_type == connection.atoms[.protocols]:
      answer(event)
    default:
      if event.type == ButtonPress, previousFocus != nil, !isFocused { takeFocus() }
      super.handle(pane.onPanel(event))
    }
  }

  /// A drag sends many sizes, and only the last is laid out.
  override func eventsDidSettle() {
    if pane.takeChange() { refreshScreen() }
    super.eventsDidSettle()
  }

  override func desktopDidChange() {
    screen.windowSize = pane.imposedSize(scale: scale)
    needsFrame = true
    if let id { pane.keep(id, on: scene.desktop) }
  }

  override func screenFrame(of rect: Rect) -> Rect {
    let frame = panelFrame
    return pane.place(of: rect, scale: scale).offsetBy(x: frame.x, y: frame.y).rect
  }

  override func finishClosing() {
    if let previousFocus, isFocused {
      connection.focus(previousFocus)
    }
    id.map(connection.destroy)
    id = nil
    didClose()
  }

  private func takeFocus() {
    guard let id else { return }
    previousFocus = previousFocus ?? connection.inputFocus
    connection.focus(id)
  }

  private func answer(_ message: XEvent) {
    let kind = Atom(truncatingIfNeeded: message.xclient.data.l.0)
    if kind == connection.atoms[.deleteWindow] { return send(.input(.closeRequested)) }
    guard kind == connection.atoms[.ping] else { return }
    var reply = message
    reply.xclient.window = connection.root
    XSendEvent(
      connection.display, connection.root, 0, SubstructureNotifyMask | SubstructureRedirectMask,
      &reply)
  }

  private func makeWindow(at place: PixelRect) -> Window {
    let (display, atoms) = (connection.display, connection.atoms)
    let window = XCreateSimpleWindow(
      display, connection.root, Int32(place.x), Int32(place.y), UInt32(place.width),
      UInt32(place.height), 0, 0, 0)
    XSelectInput(
      display, window,
      PointerReader.eventMask | KeyPressMask | KeyReleaseMask | StructureNotifyMask
        | FocusChangeMask)
    label(window)
    session.startup.introduce(window)
    connection.set(
      atoms[.protocols], of: window, numbers: [atoms[.deleteWindow], atoms[.ping]], type: .atom)
    var hints = XWMHints()
    (hints.flags, hints.input, hints.initial_state) = (InputHint | StateHint, 1, NormalState)
    XSetWMHints(display, window, &hints)
    return window
  }
}
