import XAlertCore

/// The other alerts on the display, as one toast sees them.
package struct ToastNeighbours {
  private let own: TicketRecord
  private let others: [TicketRecord]

  @MainActor
  package init?(of serial: Int, on board: TicketBoard) {
    guard let own = board[serial] else { return nil }
    self.own = own
    others = board.records.filter { $0.ticket.id != own.ticket.id }
  }

  /// Whether a later toast with the same id is ready to take this one's place.
  package var hasSuccessor: Bool { others.contains { $0.slot != nil && $0.replaces(own) } }

  package var isEnding: Bool { own.notice.state == .closing }

  package var hasOverlay: Bool { others.contains { $0.notice.mode == .overlay && $0.layer != nil } }

  /// The toasts that this one replaces, the latest first.
  package var predecessors: [TicketRecord] {
    others.filter { $0.slot != nil && own.replaces($0) }.sorted { $0.replaces($1) }
  }

  /// An order after that of every slot so far.
  package var nextOrder: Int { (others.compactMap(\.slot?.order).max() ?? 0) + 1 }

  package var windows: Set<UInt> { Set((others + [own]).compactMap(\.layer?.window)) }

  /// The slots between the corner and `slot`, in order.
  package func slots(aheadOf slot: ToastSlot) -> [ToastSlot] {
    func rank(_ slot: ToastSlot, _ record: TicketRecord) -> (Int, Int, Ticket.ID) {
      (slot.isUrgent ? 0 : 1, slot.order, record.ticket.id)
    }
    let named = others.filter { $0.slot != nil && $0.notice.name != nil } + [own]
    return others.filter { other in !named.contains { $0.replaces(other) } }
      .compactMap { record in record.slot.map { (slot: $0, rank: rank($0, record)) } }
      .filter { ($0.slot.monitor, $0.slot.corner) == (slot.monitor, slot.corner) }
      .filter { $0.rank < rank(slot, own) }
      .sorted { $0.rank < $1.rank }.map(\.slot)
  }

  /// The window of the next toast down the screen from a picture at `frame`.
  package func window(below frame: PixelRect) -> UInt? {
    others.filter { $0.slot != nil && $0.ticket.level == own.ticket.level }.compactMap(\.layer)
      .compactMap { layer in layer.panel.map { (window: layer.window, frame: $0.frame) } }
      .filter { $0.frame.y >= frame.y && $0.frame.intersection(frame) != nil }
      .min { $0.frame.y < $1.frame.y }?.window
  }

  /// Whether a dialog or its backdrop lies over `frame`.
  package func cover(_ frame: PixelRect) -> Bool {
    others.contains {
      $0.notice.mode == .overlay && $0.ticket.liesAbove(own.ticket)
        && $0.layer?.cover.intersection(frame) != nil
    }
  }
}

extension TicketRecord {
  fileprivate func replaces(_ other: TicketRecord) -> Bool {
    notice.mode == .toast && other.notice.mode == .toast && notice.name != nil
      && notice.name == other.notice.name
      && (ticket.arrival, ticket.id) > (other.ticket.arrival, other.ticket.id)
  }
}
