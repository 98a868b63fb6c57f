/// A session, as a presenter sees it: it lends its one window to each of a run of alerts.
@MainActor
package protocol WindowLender: AnyObject, Sendable {
  /// `nil` once it has ended, or if it cannot be reached.
  var terms: SessionTerms? { get }

  /// As ``AlertDisplay/makeWindow(for:onEvent:)``, for a request whose options have a ``Loan``.
  func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow
}

/// What a session says to the alerts that join it.
package struct SessionTerms: Sendable {
  package var mode: AlertSettings.Mode
  /// The program that a password prompt names.
  package var asker: String
  /// Whether it is known to have reached the display, so that a guest can show before it does so too.
  package var hasDisplay: Bool = false

  package init(mode: AlertSettings.Mode, asker: String) { (self.mode, self.asker) = (mode, asker) }
}

/// An alert's part in a session's window.
package struct Loan: Sendable {
  package enum Part: String, Sendable {
    /// It shows in the window, and takes no turn of its own.
    case guest
    /// It holds the window and the turn, and shows between two guests. Scripts do not see it.
    case host
  }

  package let part: Part
  let lender: any WindowLender
  package var claim: StageClaim = StageClaim()
}

/// What decides which of several guests shows.
package struct StageClaim: Sendable {
  package var level: AlertLevel = .alert
  /// Work may be waiting for an answer, so its progress never covers a question.
  package var isReport: Bool = false
  package var skipsWait: Bool = false

  package init() {}

  /// Whether a newcomer with this claim goes above `other`. One caller's questions keep their order.
  func covers(_ other: StageClaim, ofSameCaller: Bool) -> Bool {
    guard isReport == other.isReport else { return other.isReport }
    return level == other.level ? isReport || skipsWait || !ofSameCaller : level > other.level
  }
}

/// The press that ended an alert, for a terminal that keeps a session's record.
package struct Parting: Sendable {
  package let button: String
  package let isCancel: Bool

  package init(button: String, isCancel: Bool) { (self.button, self.isCancel) = (button, isCancel) }
}
