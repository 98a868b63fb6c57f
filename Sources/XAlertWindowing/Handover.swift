import XAlertCore
import XAlertSharing

/// Passes the backdrop from an overlay that has ended to the next, so that the screen stays dim.
@MainActor
package final class Handover {
  /// How long a backdrop stays up for a next alert that does not come.
  private static let time: Duration = .milliseconds(500)

  private let board: TicketBoard
  private let link: any DisplayLink
  private var kept: (remove: @MainActor () -> Void, timer: AlertTimer)?

  package init(on link: any DisplayLink, board: TicketBoard) {
    (self.link, self.board) = (link, board)
  }

  /// Whether it keeps a backdrop up for this process's next alert.
  package var isKeeping: Bool { kept != nil }

  /// Whether any process has left a backdrop up.
  package var hasBackdrop: Bool {
    isKeeping || board.records.contains { $0.isLeaving && $0.layer != nil }
  }

  /// Whether an alert that closes in this manner has anyone to pass its backdrop to.
  package func isDue(after manner: WindowClosing?) -> Bool {
    manner == .handingOver && board.next != nil
  }

  /// Returns for how long the window of the alert `serial` must stay for another process. For an
  /// alert of our own it goes at once, and `takeOver` gives the way to remove its backdrop later.
  package func begin(
    from serial: Int, of owner: Int, takeOver: () -> @MainActor () -> Void
  ) -> Duration {
    guard board.next?.owner == owner else {
      board.edit(serial) { $0.isLeaving = true }
      return Handover.time
    }
    let remove = takeOver()
    drop()
    kept = (remove, link.after(Handover.time) { [weak self] in self?.drop() })
    return .zero
  }

  /// Removes the backdrop that it keeps, if any.
  package func drop() {
    guard let old = kept.take() else { return }
    old.timer.cancel()
    old.remove()
    link.flush()
  }
}
