import XAlertCore
import XAlertSupport

/// A toast's claim to room in a corner. Lengths are in the screen's pixels.
package struct ToastSlot: Equatable {
  /// That of a toast which another program shows, and which so takes no room.
  package static var elsewhere: ToastSlot {
    ToastSlot(monitor: [0, 0], corner: .topRight, order: 0, isUrgent: false, length: 0, offset: 0)
  }

  /// The top left pixel of its monitor, as x and y.
  package var monitor: [Int]
  package var corner: AlertSettings.Corner
  /// A stamp above those of the slots that were there before. A replacement keeps the old one.
  package var order: Int
  package var isUrgent: Bool
  /// Its height, and the gap that follows it.
  package var length: Int
  /// How far from the corner it is, or `nil` while it waits for room.
  package var offset: Int?
  /// It waits while this many that have a limit are ahead of it.
  package var limit: Int?

  /// Where this slot goes in a stack with this much `room`, or `nil` if it has to wait.
  ///
  /// It follows where the slots `ahead` are, and not where they ought to be, so it never runs into
  /// the toast of a process that is stopped. One that is due to appear has its room kept for it.
  /// The stack at the centre starts from the top while `isMiddleTaken`.
  package func place(behind ahead: [ToastSlot], room: Int, isMiddleTaken: Bool = false) -> Int? {
    let isInMiddle = corner == .center && !isMiddleTaken
    let start = isInMiddle ? max(0, room - (ahead.first ?? self).length) / 2 : 0
    var (end, counted) = (start, 0)
    func fits(_ slot: ToastSlot) -> Bool {
      end == start || (end + slot.length <= room && counted < slot.limit ?? .max)
    }
    for slot in ahead {
      guard slot.offset != nil || fits(slot) else { return nil }
      end = max(end, slot.offset ?? end) + slot.length
      if slot.limit != nil { counted += 1 }
    }
    return fits(self) ? end : nil
  }
}

extension ToastSlot {
  var json: JSON {
    JSON([
      "monitor": .array(monitor.map(JSON.integer)), "corner": .string(corner.rawValue),
      "order": .integer(order), "urgent": isUrgent ? .bool(true) : nil, "length": .integer(length),
      "offset": offset.map(JSON.integer), "limit": limit.map { .integer(min($0, 0xFFFF)) },
    ])
  }

  init?(_ json: JSON) {
    func pixels(_ key: String) -> Int? {
      json[key]?.integer.flatMap(UInt16.init(exactly:)).map(Int.init)
    }
    guard let monitor = json["monitor"]?.array?.compactMap(\.integer),
      let corner = json["corner"]?.string.flatMap(AlertSettings.Corner.init),
      let order = json["order"]?.stamp, let length = pixels("length")
    else { return nil }
    self.init(
      monitor: monitor, corner: corner, order: order, isUrgent: json["urgent"]?.bool ?? false,
      length: length, offset: pixels("offset"), limit: pixels("limit"))
  }
}
