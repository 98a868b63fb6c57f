import AlertCairo
import AlertCore
import AlertSupport
import CX11

/// An X server as a presenter's display. It connects when first needed, and again after a loss.
@MainActor
package final class X11Display: SharedDisplay {
  /// How many processes may have waiting overlays, waiting toasts or windows on the display (each
  /// counted apart) before this one's fail instead.
  package var processLimit: Int?
  /// Lets a program wrap the step that opens the connection.
  package var aroundConnecting: (() throws(AlertError) -> Void) throws(AlertError) -> Void = {
    (connect) throws(AlertError) in try connect()
  }

  /// Called when the server goes away, after every alert has been failed.
  package var onLoss: (@MainActor (AlertError) -> Void)?

  private let name: String?
  private var session: Session?
  private var server: RequestServer?
  private weak var member: (any SharedQueueMember)?
  /// A window that comes back after Ctrl-Z is not counted as a newcomer.
  private var hasHadWindow: Bool = false
  private var lastOthers: Set<Ticket> = []

  /// A display such as `:1`, or the one that `DISPLAY` names at the time of connecting.
  package init(name: String? = nil) {
    self.name = name
  }

  isolated deinit {
    session?.connection.close()
  }

  package var defaultMode: AlertSettings.Mode {
    session?.kind ?? .native == .native ? .overlay : .window
  }
  package var allowsOverlays: Bool { session?.kind != .xWayland }

  private func connect() throws(AlertError) {
    FontLibrary.warmUp()
    let connection = try Connection(name: name ?? Environment.current["DISPLAY"])
    let session = Session(on: connection, trustsEnvironment: name == nil)
    self.session = session
    server = RequestServer(on: connection, desk: session.desk) { [weak self] in self?.member }
    session.board.onChange = { [weak self] in self?.boardDidChange() }
    connection.onLoss = { [weak self] error in
      self?.session = nil
      self?.server = nil
      self?.member?.failAll(with: error)
      self?.onLoss?(error)
    }
  }

  /// Connects and loads the fonts of these `styles` now, so that the first alert need not.
  package func prepare(_ styles: [TextStyle], settings: AlertSettings) throws(AlertError) {
    if session == nil { try aroundConnecting(connect) }
    guard let session else { return }
    let scene = session.openScene()
    let (screen, _) = scene.screen(on: scene.desktop.monitors[0], settings: settings)
    let sample = StyledText(String(decoding: UInt8(0x20)...0x7E, as: UTF8.self))
    for style in styles { _ = screen.resources.layout(sample, style: style, width: nil) }
    _ = Surface(.alpha, width: 1, height: 1, on: session.connection)
    session.connection.flush()
  }

  package func join(as member: any SharedQueueMember) throws(AlertError) -> Int {
    self.member = member
    if session == nil { try aroundConnecting(connect) }
    return Int(session?.desk ?? 0)
  }

  package func readOthers() -> [Ticket] {
    session?.board.scan()
    session?.connection.flush()
    lastOthers = others
    // Windows and toasts take no turn, but the next stamp must be later than theirs too.
    let bystanders = (session?.board.foreign.values.filter { !$0.isQueued } ?? []).map { record in
      var ticket = record.ticket
      (ticket.opening, ticket.isClaim, ticket.isSkipped) = (nil, false, true)
      return ticket
    }
    return lastOthers + bystanders
  }

  package func publish(_ notice: TicketNotice) {
    guard let session else { return }
    let wasWaiting = session.board[notice.ticket.id.serial].map { $0.ticket.opening == nil }
    session.board.publish(notice)
    if processLimit != nil, notice.ticket.opening == nil, wasWaiting != true {
      _ = session.connection.after(.zero) { [weak self] in
        self?.enforceLimit(on: notice.ticket.id.serial)
      }
    }
    session.connection.flush()
  }

  package func withdraw(serial: Int) {
    guard let session else { return }
    session.board.withdraw(serial)
    if session.board.isIdle { session.dropBridge() }
    session.connection.flush()
  }

  package func markSkipped(_ id: Ticket.ID) {
    session?.board.markSkipped(id)
    session?.connection.flush()
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    guard let session, session.connection.isAlive else {
      throw AlertError(
        .displayLost, "the connection to the display was lost; start the X server again")
    }
    if request.mode == .toast { try checkRoom(forToast: request.options.id, on: session.board) }
    if request.mode == .window { try checkRoomForWindow(on: session.board) }
    return switch request.mode {
    case .overlay: OverlayWindow(request, in: session, onEvent: onEvent)
    case .window: ManagedWindow(request, in: session, onEvent: onEvent)
    case .toast: ToastWindow(request, in: session, onEvent: onEvent)
    }
  }

  /// Waits until the server has carried out every request, as a process must before it stops.
  package func sync() {
    session?.connection.sync()
  }

  private var others: Set<Ticket> {
    Set(session?.board.foreign.values.filter(\.isQueued).map(\.ticket) ?? [])
  }

  private func boardDidChange() {
    guard let session else { return }
    session.snapshots.follow()
    if session.board.isIdle { session.board.forget() }
    if others != lastOthers {
      lastOthers = others
      member?.othersChanged(to: Array(lastOthers))
    }
    session.scene?.surroundingsDidChange()
    for case let toast as ToastWindow in session.scene?.windows ?? [] where toast.isReplaced {
      try? member?.perform(.dismiss, on: toast.serial)
    }
  }

  /// Only tickets older than ours count, so processes that arrive together agree on who is late.
  private func checkRoomForWindow(on board: TicketBoard) throws(AlertError) {
    guard let processLimit, !hasHadWindow else { return }
    guard Set(board.scan().filter { $0.notice.mode == .window }.map(\.owner)).count < processLimit
    else {
      throw AlertError(
        .queueFull,
        "\(processLimit) alert windows are already open on this display; answer some, or run 'xalert dismiss --all'"
      )
    }
    hasHadWindow = true
  }

  /// A toast that replaces another frees as much as it takes.
  private func checkRoom(forToast name: String?, on board: TicketBoard) throws(AlertError) {
    let toasts = board.foreign.values.filter { $0.notice.mode == .toast }
    guard let processLimit, name == nil || !toasts.contains(where: { $0.notice.name == name }),
      Set(toasts.filter { $0.notice.state == .waiting }.map(\.owner)).count >= processLimit
    else { return }
    throw AlertError(
      .queueFull,
      "\(processLimit) toasts are already waiting on this display; reuse one with --id, or run 'xalert dismiss --all'"
    )
  }

  /// Windows are listed in the order that they were made, so processes that arrive together
  /// agree on which of them came too late.
  private func enforceLimit(on serial: Int) {
    guard let board = session?.board, let processLimit, board[serial]?.ticket.opening == nil else {
      return
    }
    let earlier = board.scan().filter { $0.notice.mode == .overlay && !$0.isLeaving }
    let waiting = Set(earlier.filter { !$0.ticket.isOpen }.map(\.owner))
    let isOneOpening = !board.records.contains { $0.isQueued && $0.ticket.isOpen }
    guard waiting.count - (isOneOpening ? 1 : 0) >= processLimit else { return }
    member?.failAll(
      with: AlertError(
        .queueFull,
        "\(processLimit) alerts are already waiting on this display; answer some, or run 'xalert dismiss --all'"
      ))
  }
}
