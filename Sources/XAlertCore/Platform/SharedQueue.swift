/// A presenter's line to the others, for as long as one connection lasts.
@MainActor
package protocol SharedQueue: AnyObject {
  /// This presenter's ``Ticket/ID/owner``.
  var owner: Int { get }

  /// Whether a session's overlay has the turn, as of the last reading.
  var isHeldBySession: Bool { get }

  /// The tickets of other presenters, read after everything published so far has taken effect.
  func readOthers() -> [Ticket]

  /// Tells the others about an alert, or about a change to it.
  func publish(_ notice: TicketNotice)

  func withdraw(serial: Int)

  /// Gives up a toast's room on the screen, and keeps its ticket.
  func vacate(serial: Int)

  /// Tells the others to pass over a ticket until its owner wakes.
  func markSkipped(_ id: Ticket.ID)
}

/// The presenter, as a shared display sees it.
@MainActor
package protocol SharedQueueMember: AnyObject {
  var listings: [AlertListing] { get }
  func othersChanged(to tickets: [Ticket])
  func failAll(with error: AlertError)
  /// A trusted action comes from this process's own tests, and may answer a password prompt.
  func perform(_ action: RemoteAction, on serial: Int, isTrusted: Bool) throws(RemoteRefusal)
  func glance(at serial: Int, _ kind: Glance.Kind) throws(RemoteRefusal) -> Glance
}

/// What every process on the display may know about an alert.
package struct TicketNotice: Hashable, Sendable {
  package var ticket: Ticket
  package var mode: AlertSettings.Mode
  package var state: AlertState
  package var name: String?
  package var title: String
  package var part: Loan.Part?

  package init(
    ticket: Ticket, mode: AlertSettings.Mode, state: AlertState, name: String?, title: String,
    part: Loan.Part? = nil
  ) {
    self.ticket = ticket
    self.mode = mode
    self.state = state
    self.name = name
    self.title = title
    self.part = part
  }
}

/// Where an alert is in its life.
public enum AlertState: String, Codable, Sendable {
  /// It has not opened: it waits for its turn, or for room on the screen.
  case waiting
  /// It is on top, but its motion or its input guard is not over.
  case opening
  /// It is in view, and takes an answer.
  case ready
  /// It is out of view: covered, minimised, on another workspace or behind a screen lock.
  case covered
  /// It has its outcome, and its window is going.
  case closing
}

/// An alert as `xalert list` shows it. Frames are in the screen's pixels.
package struct AlertListing: Sendable {
  package let notice: TicketNotice
  package let summary: AlertSummary
  package let frame: Rect?
  /// What the foot of its panel says.
  package let footnote: String?
}
