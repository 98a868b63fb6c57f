extension AlertPresenter: SharedQueueMember {
  package var listings: [AlertListing] {
    handlesInOrder.compactMap(\.awake).filter { $0.options.loan?.part != .host }.map(listing)
  }

  func listing(of presentation: Presentation) -> AlertListing {
    var summary = presentation.summary.forScripts
    summary.controls = summary.controls.map(presentation.onScreen)
    return AlertListing(
      notice: runner.notice(for: presentation.handle), summary: summary,
      frame: presentation.window?.screenFrame(of: Rect(size: presentation.painter.size)),
      footnote: presentation.notice)
  }

  /// What the alert with this number shows, until it has its outcome.
  package func content(of serial: Int) -> (any AlertContent)? {
    self[serial].flatMap { $0.delivery == nil ? $0.content : nil }
  }

  package func othersChanged(to tickets: [Ticket]) { runner.learn(tickets) }

  package func failAll(with error: AlertError) {
    if !tending.recover() {
      for handle in handlesInOrder { handle.abort(with: error) }
    }
    runner.apply(.others([]))
    absence.follow([], on: nil)
  }

  package func perform(_ action: RemoteAction, on serial: Int, isTrusted: Bool)
    throws(RemoteRefusal)
  {
    guard let presentation = self[serial] else { throw .notReady }
    try presentation.remote.perform(action, isTrusted: isTrusted)
  }
}

extension TicketNotice {
  /// The order of `xalert list`: overlays from the top down, ordinary windows from the newest,
  /// toasts, and then the waiting in their turn.
  package func isListed(before other: TicketNotice) -> Bool {
    guard group == other.group else { return group < other.group }
    guard isBehindInSession == other.isBehindInSession else { return other.isBehindInSession }
    return state != .waiting && !mode.isInCorner
      ? ticket.liesAbove(other.ticket) : ticket.waitsAhead(of: other.ticket)
  }

  private var isBehindInSession: Bool { part == .host || (part == .guest && state == .covered) }

  private var group: Int {
    switch mode {
    case _ where part == .guest && state == .waiting: 3
    case .overlay: state == .waiting ? 3 : 0
    case .window: 1
    case .toast, .quiet: state == .waiting ? 4 : 2
    }
  }
}
