import AlertSupport
import Glibc

/// The latest notifications, as text. It lives in memory only.
package struct History {
  package static let limit: Int = 200

  private var records: [(id: UInt32, json: JSON)] = []

  /// The records, the newest first.
  package var json: JSON { .array(records.reversed().map(\.json)) }

  /// A replacement takes the place of the record with the id `old`, so progress leaves only one.
  mutating func add(_ notification: Notification, id: UInt32, replacing old: UInt32) {
    guard !notification.isTransient else { return }
    if let index = records.lastIndex(where: { $0.id == old }) { records.remove(at: index) }
    if records.count == History.limit { records.removeFirst() }
    let json = JSON([
      "id": .integer(Int(id)), "time": .integer(time(nil)), "app": .string(notification.app),
      "urgency": .string(notification.urgency.rawValue), "title": .string(notification.toast.title),
      "text": .string(notification.toast.message.string),
    ])
    records.append((id, json))
  }

  /// A line for each of the records in `json`: local time, app, title and text, between tabs.
  package static func table(of json: JSON) -> String {
    (json.array ?? []).map { record in
      var (seconds, parts) = (record["time"]?.integer ?? 0, tm())
      var stamp = [UInt8](repeating: 0, count: 32)
      localtime_r(&seconds, &parts)
      let length = strftime(&stamp, 32, "%F %T", &parts)
      let cells =
        [String(decoding: stamp.prefix(length), as: UTF8.self)]
        + ["app", "title", "text"].map { Output.oneLine(record[$0]?.string ?? "") }
      return cells.joined(separator: "\t") + "\n"
    }.joined()
  }
}
