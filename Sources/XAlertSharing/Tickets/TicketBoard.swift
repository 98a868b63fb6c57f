import Glibc
import XAlertCore

/// All the tickets of a desktop: this process's own, and the others' as last read.
@MainActor
package final class TicketBoard {
  /// Called from the event loop, if any ticket has changed.
  var onChange: (@MainActor () -> Void)?
  /// The focus that the latest alert of another process meant to give back.
  package private(set) var lastSavedFocus: UInt?
  /// The focus that this process means to give back.
  package var savedFocus: UInt? {
    didSet { for serial in own.keys { edit(serial) { _ in } } }
  }

  let transport: any SharingTransport
  private(set) var foreign: [UInt: TicketRecord] = [:]
  private(set) var own: [Int: TicketRecord] = [:]
  private var hasChanged: Bool = false

  package init(on transport: any SharingTransport) {
    self.transport = transport
    transport.onChange = { [weak self] in self?.settle(with: $0) }
  }

  package var records: [TicketRecord] { Array(foreign.values) + own.values }

  /// The overlay whose turn comes next.
  package var next: TicketRecord? {
    records.filter { $0.isQueued && $0.ticket.opening == nil && !$0.ticket.isSkipped }
      .min { $0.ticket.waitsAhead(of: $1.ticket) }
  }

  package subscript(serial: Int) -> TicketRecord? { own[serial] }

  package func edit(_ serial: Int, _ change: (inout TicketRecord) -> Void) {
    guard var record = own[serial] else { return }
    change(&record)
    store(record)
  }

  /// Reads every ticket afresh. Returns those of other processes that were made before ours.
  @discardableResult
  package func scan() -> [TicketRecord] {
    let stored = transport.scan()
    read(stored)
    return stored.filter(\.isEarlier).compactMap { foreign[$0.key] }
  }

  func publish(_ notice: TicketNotice) {
    var record = own[notice.ticket.id.serial] ?? TicketRecord(notice: notice, pid: Int(getpid()))
    record.notice = notice
    store(record)
  }

  func withdraw(_ serial: Int) {
    guard own.removeValue(forKey: serial) != nil else { return }
    transport.store(nil, as: serial)
    hasChanged = true
  }

  func markSkipped(_ id: Ticket.ID) {
    guard let key = foreign.first(where: { $0.value.ticket.id == id })?.key else { return }
    foreign[key]?.notice.ticket.isSkipped = true
    transport.markSkipped(key)
  }

  func forgetOthers() {
    transport.stopFollowing()
    (foreign, lastSavedFocus) = ([:], nil)
  }

  private func store(_ record: TicketRecord) {
    var record = record
    record.savedFocus = record.ticket.opening == nil ? nil : savedFocus
    guard own.updateValue(record, forKey: record.ticket.id.serial) != record else { return }
    hasChanged = true
    transport.store(record.text, as: record.ticket.id.serial)
  }

  private func settle(with changes: [StoredTicket]) {
    read(changes)
    if exchange(&hasChanged, with: false) { onChange?() }
  }

  private func read(_ tickets: [StoredTicket]) {
    for stored in tickets {
      let record = stored.text.flatMap { TicketRecord(text: $0, isSkipped: stored.isSkipped) }
      if record != foreign[stored.key] { hasChanged = true }
      foreign[stored.key] = record
      lastSavedFocus = record?.savedFocus ?? lastSavedFocus
    }
  }
}
