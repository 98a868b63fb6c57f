/// One alert's place in the queue, whichever process it belongs to.
package struct Ticket: Hashable, Sendable {
  package struct ID: Hashable, Comparable, Sendable {
    /// Names a presenter among those on the display.
    package var owner: Int
    /// Names an alert among those of its presenter.
    package var serial: Int

    package init(owner: Int, serial: Int) {
      self.owner = owner
      self.serial = serial
    }

    package static func < (left: ID, right: ID) -> Bool {
      (left.owner, left.serial) < (right.owner, right.serial)
    }
  }

  package var id: ID
  package var level: AlertLevel
  /// A stamp above all those that its owner could see when it arrived.
  package var arrival: Int
  /// The same kind of stamp for when it opened, or `nil` while it waits.
  package var opening: Int?
  /// Whether it let its turn pass, as a stopped process does.
  package var isSkipped: Bool = false
  /// Whether another process has published it as open, but shows nothing yet.
  package var isClaim: Bool = false

  package init(id: ID, level: AlertLevel, arrival: Int, opening: Int? = nil) {
    self.id = id
    self.level = level
    self.arrival = arrival
    self.opening = opening
  }

  package var isOpen: Bool { opening != nil && !isClaim }

  /// The order of waiting: the higher level first, then the earlier arrival.
  package func waitsAhead(of other: Ticket) -> Bool {
    (other.level, arrival, id) < (level, other.arrival, other.id)
  }

  /// The order of the stack: the higher level on top, then the later opening.
  package func liesAbove(_ other: Ticket) -> Bool {
    (level, opening ?? 0, id) > (other.level, other.opening ?? 0, other.id)
  }
}
