import XAlertCore

/// One presenter's part in the queue that a desktop's processes share.
@MainActor
package final class TurnTaker: SharedQueue {
  /// The presenter. It is told of the others' tickets, and takes their requests.
  package weak var member: (any SharedQueueMember)?
  /// How many processes may have waiting overlays, waiting toasts or windows (each counted apart)
  /// before this one's fail instead.
  package var processLimit: Int?
  /// Called from the event loop after any ticket has changed, before and after the presenter knows.
  package var willChange: (@MainActor () -> Void)?
  package var didChange: (@MainActor () -> Void)?
  /// Called as this process's last ticket goes.
  package var onIdle: (@MainActor () -> Void)?

  package let board: TicketBoard
  private let clock: any AlertClock
  private var lastOthers: Set<Ticket> = []
  /// A window that comes back after Ctrl-Z is not counted as a newcomer.
  private var hasHadWindow: Bool = false

  package init(board: TicketBoard, clock: any AlertClock) {
    (self.board, self.clock) = (board, clock)
    board.onChange = { [weak self] in self?.boardDidChange() }
    board.transport.onRequest = { [weak self, owner] in self?.member?.reply(to: $0, for: owner) }
  }

  package var owner: Int { board.transport.address }

  package var isHeldBySession: Bool {
    board.records.contains { $0.notice.part == .host && $0.isQueued && $0.ticket.opening != nil }
  }

  package func readOthers() -> [Ticket] {
    board.scan()
    board.transport.flush()
    lastOthers = others
    // Windows and toasts take no turn, but the next stamp must be later than theirs too.
    let bystanders = board.foreign.values.filter { !$0.isQueued }.map { record in
      var ticket = record.ticket
      (ticket.opening, ticket.isClaim, ticket.isSkipped) = (nil, false, true)
      return ticket
    }
    return lastOthers + bystanders
  }

  package func publish(_ notice: TicketNotice) {
    let serial = notice.ticket.id.serial
    let wasWaiting = board[serial].map { $0.ticket.opening == nil }
    board.publish(notice)
    if processLimit != nil, notice.ticket.opening == nil, wasWaiting != true {
      clock.schedule(after: .zero) { [weak self] in self?.limitWaiting(serial) }
    }
    board.transport.flush()
  }

  package func withdraw(serial: Int) {
    board.withdraw(serial)
    if board.own.isEmpty { onIdle?() }
    board.transport.flush()
  }

  package func vacate(serial: Int) {
    board.edit(serial) { ($0.slot, $0.layer) = (nil, nil) }
    board.transport.flush()
  }

  package func markSkipped(_ id: Ticket.ID) {
    board.markSkipped(id)
    board.transport.flush()
  }

  /// Fails if a window or a toast would be past the limit.
  package func admit(_ request: WindowRequest) throws(AlertError) {
    guard let processLimit else { return }
    if request.mode == .window, !hasHadWindow {
      guard !isFull(board.scan().filter { $0.notice.mode == .window }) else {
        throw full("\(processLimit) alert windows are already open on this display; answer some")
      }
      hasHadWindow = true
    } else if request.mode == .toast {
      let toasts = board.foreign.values.filter(\.notice.mode.isInCorner)
      // A toast that replaces another frees as much as it takes.
      let replaces = toasts.contains {
        $0.notice.mode == .toast && $0.notice.name != nil && $0.notice.name == request.options.id
      }
      guard !replaces, isFull(toasts.filter { $0.notice.state == .waiting }) else { return }
      throw full("\(processLimit) toasts are already waiting on this display; reuse one with --id")
    }
  }

  private var others: Set<Ticket> { Set(board.foreign.values.filter(\.isQueued).map(\.ticket)) }

  private func boardDidChange() {
    willChange?()
    if board.own.isEmpty { board.forgetOthers() }
    if others != lastOthers {
      lastOthers = others
      member?.othersChanged(to: Array(lastOthers))
    }
    didChange?()
    for (serial, record) in board.own
    where record.slot != nil && record.notice.name != nil
      && ToastNeighbours(of: serial, on: board)?.hasSuccessor == true
    {
      try? member?.perform(.dismiss, on: serial, isTrusted: false)
    }
  }

  /// Only tickets older than ours count, so processes that arrive together agree on who is late.
  private func limitWaiting(_ serial: Int, isSecondLook: Bool = false) {
    guard let processLimit, let record = board[serial], record.ticket.opening == nil else { return }
    defer { board.transport.flush() }
    let waiting = board.scan().filter { $0.isQueued && !$0.ticket.isOpen }
    let isOneOpening = !board.records.contains { $0.isQueued && $0.ticket.isOpen }
    guard isFull(waiting, allowing: isOneOpening ? 1 : 0) else {
      // In a rush, an older process may have taken its place and not yet written its ticket.
      guard !isSecondLook, waiting.count > processLimit / 2 else { return }
      clock.schedule(after: .milliseconds(250)) { [weak self] in
        self?.limitWaiting(serial, isSecondLook: true)
      }
      return
    }
    member?.failAll(
      with: full("\(processLimit) alerts are already waiting on this display; answer some"))
  }

  private func isFull(_ records: [TicketRecord], allowing extra: Int = 0) -> Bool {
    processLimit.map { Set(records.map(\.owner)).count >= $0 + extra } ?? false
  }

  private func full(_ advice: String) -> AlertError {
    AlertError(.queueFull, advice + ", or run 'xalert dismiss --all'")
  }
}
