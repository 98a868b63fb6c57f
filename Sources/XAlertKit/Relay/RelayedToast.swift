import XAlertCairo
import XAlertSharing
import XAlertSupport

/// Stands in for a toast's window where we can make none. The desktop's notification server shows
/// the toast, and what the user does there comes back as input.
@MainActor
final class RelayedToast: AlertWindow {
  /// GNOME lets us replace another process's notification only once that has ended.
  private static let handoverTime: Duration = .milliseconds(600)
  private static let retryTime: Duration = .milliseconds(30)
  /// A frozen bus never even greets us.
  private static let patience: Duration = .seconds(10)

  let screen: AlertScreen
  private(set) var status: WindowStatus = WindowStatus()
  private let card: ToastCard
  private let request: WindowRequest
  private let board: TicketBoard
  private weak var presenter: AlertPresenter?
  private let onEvent: @MainActor (WindowEvent) -> Void
  private let clock: DispatchClock = .main
  private let start: Duration
  private var server: NotificationServer?
  /// The wait for the server, and then the watch on it.
  private var watch: AlertTimer?
  /// The server's number for the notification, which may still be that of the toast before.
  private var id: UInt32?
  private var posted: ToastNotice?
  private var isPosting: Bool = false
  /// Whether the last action left the toast open, since the input guard held it back.
  private var wasHeldBack: Bool = false
  private var manner: WindowClosing?
  private var isPainted: Bool = false

  init(
    _ card: ToastCard, request: WindowRequest, screen: AlertScreen, board: TicketBoard,
    presenter: AlertPresenter, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    (self.card, self.request, self.board) = (card, request, board)
    (self.presenter, self.onEvent, start) = (presenter, onEvent, clock.now)
    var still = screen
    still.isAnimated = false
    self.screen = still
    card.isRelayed = true
    (status.visibility, status.certainty, status.isTakenOnTrust) = (.waiting, .likely, true)
    clock.schedule(after: .zero) {
      NotificationServer.find { [weak self] in self?.didFind($0) }
    }
    watch = clock.schedule(after: RelayedToast.patience) { [weak self] in self?.didFind(nil) }
  }

  func paint(_ panel: PanelDrawing) {
    isPainted = true
    post()
  }

  func close(_ manner: WindowClosing) {
    self.manner = manner
    watch?.cancel()
    // The id is needed to take it down, so a notification that is on its way is waited for. A
    // process that is ending cannot wait, and makes do with the id of the one before.
    if !isPosting || manner == .immediately { takeDown() }
  }

  // MARK: To the server

  private func didFind(_ found: NotificationServer?) {
    guard manner == nil else { return }
    watch?.cancel()
    guard let found else {
      return fail(.noDisplay, "no notification server answers; start one, or use XWayland")
    }
    guard card.toast.buttons.isEmpty || found.capabilities.contains("actions") else {
      return fail(.noDisplay, "the notification server has no buttons; use 'xalert ask'")
    }
    server = found
    watch = found.watch { [weak self] id, news in
      if let self, id == self.id, status.visibility == .visible { take(news) }
    } onEnd: { [weak self] in
      self?.fail(.displayLost, "the notification server has gone; start it again")
    }
    board.scan()
    id = neighbours?.predecessors.first?.layer.flatMap { UInt32(exactly: $0.window) }
    publish()
    post()
  }

  private var neighbours: ToastNeighbours? { ToastNeighbours(of: request.serial, on: board) }

  /// A slot makes an earlier toast with the same id give way, and a later one finds the number.
  private func publish() {
    board.edit(request.serial) { record in
      record.slot = .elsewhere
      record.layer = id.map { Layer(window: UInt($0), cover: PixelRect(.zero)) }
    }
  }

  private func post() {
    guard let server, isPainted, !isPosting, manner == nil else { return }
    let options = request.options
    var notice = ToastNotice(
      card.toast, timeout: options.timeout, isCritical: options.level >= .critical,
      capabilities: server.capabilities)
    if card.toast.icon != nil {
      let square = Bitmap(width: ToastNotice.iconSide, height: ToastNotice.iconSide)
      square.paint(scale: 1) { card.drawIcon(in: square.bounds.rect, on: $0) }
      notice.icon = square.straightPixels
    }
    guard notice != posted else { return }
    isPosting = true
    server.post(notice, replacing: id) { [self] in didPost(notice, as: $0) }
  }

  private func didPost(_ notice: ToastNotice, as given: UInt32?) {
    isPosting = false
    if let given { (id, posted) = (given, notice) }
    guard manner == nil else { return takeDown() }
    guard given != nil else {
      guard id != nil, posted == nil else {
        return fail(.noDisplay, "the notification server refuses the toast; use XWayland")
      }
      if clock.now - start > RelayedToast.handoverTime { id = nil }
      clock.schedule(after: RelayedToast.retryTime) { [weak self] in self?.post() }
      return
    }
    publish()
    post()
    status.visibility = .visible
    onEvent(.statusChanged)
  }

  private func takeDown() {
    if manner != .immediately { clock.schedule(after: .zero) { [self] in onEvent(.closed) } }
    // A server may still be keeping a short toast for a user who is away.
    guard let server, let id, !(card.hasExpired && posted?.expiry != nil) else { return }
    guard neighbours?.hasSuccessor == true else { return server.close(id) }
    clock.schedule(after: RelayedToast.handoverTime * 2) { [board] in
      board.scan()
      if !board.records.contains(where: { $0.layer?.window == UInt(id) }) { server.close(id) }
    }
  }

  private func fail(_ kind: AlertError.Kind, _ cause: String) {
    guard manner == nil else { return }
    onEvent(.failed(AlertError(kind, "the compositor has no layer shell for toasts, and " + cause)))
  }

  // MARK: From the server

  private var isOpen: Bool { manner == nil && presenter?.content(of: request.serial) != nil }

  private func take(_ news: NotificationServer.News) {
    switch news {
    case .invoked(let key):
      noteSeen()
      press(key)
      wasHeldBack = isOpen
    case .dismissed where wasHeldBack, .removed where wasHeldBack:
      (id, posted, wasHeldBack) = (nil, nil, false)
      post()
    case .dismissed:
      noteSeen()
      end(with: .closeRequested)
    case .expired: end(with: .timeout)
    case .removed: end(with: .closeRequested)
    }
  }

  private func noteSeen() {
    status.isTakenOnTrust = false
    onEvent(.statusChanged)
  }

  private func press(_ key: String) {
    guard key != ToastNotice.clickKey else {
      // The card's padding is no other part's.
      let corner = Point(x: 1, y: 1)
      onEvent(.input(.pointerDown(PointerPress(at: corner))))
      return onEvent(.input(.pointerUp(corner)))
    }
    let buttons = card.summary.controls.filter { $0.role == .button }
    guard let place = Int(key), buttons.indices.contains(place) else { return }
    onEvent(.input(.activate(control: buttons[place].id)))
  }

  /// The notification has gone, and the toast goes too even if the guard holds `event` back.
  private func end(with event: AlertEvent) {
    id = nil
    onEvent(.input(event))
    if isOpen { onEvent(.input(.closeRequested)) }
  }
}
