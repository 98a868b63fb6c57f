import CXAlertX11
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// Everything that lives as long as one connection, and that its windows share.
final class Session: EventListener {
  /// The hidden window that holds the grab, the focus and the selections, and takes requests.
  let controlWindow: Window
  let commons: Commons
  let kind: ServerKind
  /// See ``Connection/askIfUnderShell()``.
  private(set) lazy var isUnderShell: Bool = askedForShell()
  /// What the desktop's services say.
  var state: SessionState = .unknown {
    didSet {
      if state.hidesWindows { keyboard.report(.rival) }
      if state.hidesWindows != oldValue.hidesWindows { openWindows?.surroundingsDidChange() }
    }
  }
  let keys: KeyReader
  let keyboard: KeyboardGrab
  let clipboard: ClipboardOwner
  let paster: Paster
  let snapshots: SnapshotSource
  let startup: StartupNotification
  private(set) weak var openWindows: OpenWindows?
  private(set) weak var keyHolder: PanelWindow?
  /// Keys that come between two alerts were typed into this one.
  private weak var lastKeyHolder: PanelWindow?
  /// The answer comes with the first look at the queue.
  private let askedForShell: Connection.Pending<Bool>
  private var hasWatched: Bool = false

  init(on connection: Connection, trustsEnvironment: Bool, hooks: DisplayHooks) {
    controlWindow = connection.makeHiddenWindow(
      events: KeyReader.eventMask | StructureNotifyMask)
    askedForShell = connection.askIfUnderShell()
    kind = ServerKind(of: connection, trustsEnvironment: trustsEnvironment)
    let transport = X11Transport(on: connection, controlWindow: controlWindow)
    commons = Commons(on: connection, transport: transport, hooks: hooks)
    let (queue, board) = (commons.queue, commons.queue.board)
    keys = KeyReader(on: connection)
    let focus = FocusKeeper(connection: connection, window: controlWindow, board: board)
    keyboard = KeyboardGrab(on: connection, keys: keys, focus: focus)
    clipboard = ClipboardOwner(on: connection, window: controlWindow)
    paster = Paster(on: connection)
    snapshots = SnapshotSource(on: connection, board: board)
    startup = StartupNotification(on: connection)
    super.init(on: connection)
    queue.willChange = { [weak self] in self?.snapshots.follow() }
    queue.didChange = { [weak self] in self?.openWindows?.surroundingsDidChange() }
    keyboard.onChange = { [weak self] in self?.keyboardDidChange() }
    keyboard.onRival = { [weak self] in self?.openWindows?.lock.alarm() }
  }

  private var board: TicketBoard { commons.queue.board }
  /// Whether overlays are ``ManagedOverlayWindow``s.
  var managesOverlays: Bool { kind == .xWayland && isUnderShell }

  func watchDesktop() -> OpenWindows {
    if let openWindows { return openWindows }
    // A program that runs for long may have started before the shell.
    if hasWatched { isUnderShell = connection.askIfUnderShell()() }
    (hasWatched, keyboard.isUnderShell) = (true, isUnderShell)
    connection.serverClock.prepare()
    let openWindows = OpenWindows(on: connection, commons: commons, keys: keys)
    openWindows.lock.isUnderShell = isUnderShell
    openWindows.lock.onRival = { [weak self] in self?.keyboard.report(.rival) }
    self.openWindows = openWindows
    return openWindows
  }

  /// The top alert also owns a selection. Whoever loses it reads the tickets again and, if still
  /// on top, takes it back, so two processes never go on believing that they are both on top.
  func giveKeyboard(to window: PanelWindow, isInView: Bool) {
    if keyHolder !== window { claimTop() }
    (keyHolder, lastKeyHolder) = (window, window)
    keyboard.want(isInView: isInView, allowsHotkeys: window.life.request.options.allowsHotkeys)
  }

  func releaseKeyboard(from window: PanelWindow) {
    guard keyHolder === window else { return }
    keyHolder = nil
    keyboard.release()
  }

  /// Removes a backdrop that was kept up, and with it the hold on the focus, unless an alert has come.
  func remove(backdrop: CompositedWindow) {
    backdrop.destroy()
    if keyHolder == nil { keyboard.focus.restore() }
  }

  /// Takes down the backdrop that was kept up for an alert which has just mapped its own.
  /// Doing that ourselves, in the same batch of requests, leaves no frame with both or neither.
  func endHandover() {
    commons.dropBackdrop()
    for record in board.records where record.isLeaving {
      if let window = record.layer?.window { XUnmapWindow(display, window) }
    }
  }

  override func handle(_ event: XEvent) {
    switch event.type {
    case CXAlertX11.KeyPress where event.xany.window == controlWindow:
      keyboard.report(.key)
      fallthrough
    case KeyRelease where event.xany.window == controlWindow:
      guard let lastKeyHolder else { return _ = keys.note(event) }
      lastKeyHolder.handleKey(event)
    case SelectionClear where event.xselectionclear.selection == atoms[.top] && keyHolder != nil:
      board.scan()
      isStale = true
    default: break
    }
  }

  override func reread() {
    guard keyHolder != nil else { return }
    // Each screen has a queue of its own, but all share the selection.
    let owner = connection.owner(of: atoms[.top])
    if board.records.contains(where: { $0.owner == Int(owner) }) { claimTop() }
  }

  private func claimTop() {
    XSetSelectionOwner(display, atoms[.top], controlWindow, Time(CurrentTime))
  }

  private func keyboardDidChange() {
    if !keyboard.hasKeys { openWindows?.lock.check() }
    openWindows?.surroundingsDidChange()
  }
}
