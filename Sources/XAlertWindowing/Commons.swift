import XAlertCore
import XAlertSharing

/// What the windows on one connection share, on either system: their list, the queue, the way
/// that keys take, and the backdrop that an overlay which has ended keeps up for the next.
@MainActor
package final class Commons {
  private struct Reference {
    weak var window: (any WindowSurface)?
  }

  /// How long a backdrop stays up for a next alert that does not come.
  private static let handoverTime: Duration = .milliseconds(500)

  package let queue: TurnTaker
  /// All input takes its turn here, behind any key that a filter is still looking at.
  package let relay: RelayRunner
  let link: any DisplayLink
  private let hooks: DisplayHooks
  private var references: [Reference] = []
  private var kept: (remove: @MainActor () -> Void, timer: AlertTimer)?

  package init(on link: any DisplayLink, transport: any SharingTransport, hooks: DisplayHooks) {
    (self.link, self.hooks) = (link, hooks)
    queue = TurnTaker(board: TicketBoard(on: transport), clock: link.clock)
    relay = RelayRunner(filters: hooks.keyFilters, clock: link.clock)
    queue.onIdle = { [weak self] in self?.dropBackdrop() }
  }

  /// The windows that have not closed, the oldest first.
  package var windows: [any WindowSurface] {
    references.compactMap(\.window).filter { $0.life.phase != .closed }
  }

  func add(_ window: any WindowSurface) { references = (windows + [window]).map(Reference.init) }

  package func join(as member: any SharedQueueMember) -> any SharedQueue {
    (queue.member, queue.processLimit) = (member, hooks.processLimit)
    return queue
  }

  /// The desktop has gone.
  package func fail(with error: AlertError) {
    queue.member?.failAll(with: error)
    hooks.onLoss?(error)
  }

  // MARK: Handing the backdrop on

  /// Whether it keeps a backdrop up for this process's next alert.
  package var keepsBackdrop: Bool { kept != nil }

  /// Whether any process has left a backdrop up.
  var hasBackdrop: Bool {
    keepsBackdrop || queue.board.records.contains { $0.isLeaving && $0.layer != nil }
  }

  /// Whether an overlay that is closing has anyone to pass its backdrop to.
  package func hasHeir(to life: WindowLife) -> Bool {
    life.manner == .handingOver && queue.board.next != nil
  }

  /// Returns for how long its window must stay for another process. For an alert of our own it goes
  /// at once, and `takeOver` gives the way to remove its backdrop later.
  package func handOver(from life: WindowLife, takeOver: () -> @MainActor () -> Void) -> Duration {
    guard queue.board.next?.owner == queue.owner else {
      life.publish { $0.isLeaving = true }
      return Commons.handoverTime
    }
    let remove = takeOver()
    dropBackdrop()
    kept = (remove, link.after(Commons.handoverTime) { [weak self] in self?.dropBackdrop() })
    return .zero
  }

  /// Removes the backdrop that it keeps, if any.
  package func dropBackdrop() {
    guard let old = kept.take() else { return }
    old.timer.cancel()
    old.remove()
    link.flush()
  }
}
