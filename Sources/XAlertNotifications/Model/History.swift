import XAlertSupport

/// The latest notifications, open and closed. No two have the same id.
package struct History {
  package static let limit: Int = 200

  /// The oldest first.
  package private(set) var records: [Record] = [] { didSet { revision += 1 } }
  /// Goes up with each change.
  private(set) var revision: Int = 0

  /// The records, the newest first.
  package var json: JSON { .array(records.reversed().map(\.json)) }

  /// What dunst calls its history: those that are closed, the last to be closed first.
  var closed: [Record] { records.filter { !$0.isOpen }.sorted { $0.closing > $1.closing } }
  var closedCount: Int { records.count { !$0.isOpen } }

  /// A replacement takes the place of the record with the id `old`, so progress leaves only one.
  mutating func add(_ notification: Notification, id: UInt32, count: Int, replacing old: UInt32) {
    guard notification.isRemembered else { return close(old) }
    records.removeAll { $0.id == old || $0.id == id }
    if records.count >= History.limit { records.remove(at: records.firstIndex { !$0.isOpen } ?? 0) }
    var record = Record(notification, id: id)
    record.count = count
    records.append(record)
  }

  mutating func close(_ id: UInt32) {
    let order = revision
    edit(id) { record in
      guard record.isOpen else { return }
      record = record.closed
      record.closing = order
    }
  }

  mutating func edit(_ id: UInt32, _ change: (inout Record) -> Void) {
    if let index = records.lastIndex(where: { $0.id == id }) { change(&records[index]) }
  }

  /// Forgets the closed record with this id, or all that are closed.
  package mutating func forget(_ id: UInt32? = nil) {
    records.removeAll { !$0.isOpen && $0.id == id ?? $0.id }
  }

  /// Puts `earlier` records, the newest first, before those of this run.
  mutating func restore(_ earlier: [Record]) {
    var known = Set(records.map(\.id))
    for (age, record) in earlier.enumerated()
    where records.count < History.limit && known.insert(record.id).inserted {
      records.insert(record.closed, at: 0)
      records[0].closing = -1 - age
    }
  }
}
