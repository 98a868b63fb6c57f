import XAlertBus
import XAlertCore

/// Keeps an input context open at whichever program serves the IBus portal, as ibus and fcitx5 both
/// do. It follows that program's coming and going, and never starts it.
@MainActor
final class IBusPortal {
  enum State {
    case closed
    case connecting
    /// There is no bus, or no input method on it.
    case absent
    case ready(IBusContext)
  }

  private static let name: String = "org.freedesktop.portal.IBus"

  var onChange: @MainActor () -> Void = {}
  private(set) var state: State = .closed
  private let bus: SessionBus
  private var watch: AlertTimer?
  /// Counts the changes of state, so that a reply from before the last is known to be stale.
  private var revision: Int = 0

  init(bus: SessionBus) {
    self.bus = bus
    bus.onLoss { [weak self] in self?.didLoseBus() }
  }

  isolated deinit {
    watch?.cancel()
    context?.destroy()
  }

  var context: IBusContext? { if case .ready(let context) = state { context } else { nil } }

  func open() {
    guard case .closed = state else { return }
    enter(.connecting)
    bus.connect { [weak self, revision] connection in
      guard let self, revision == self.revision else { return }
      guard let connection else { return enter(.absent) }
      findOwner(on: connection)
    }
  }

  func close() {
    watch.take()?.cancel()
    enter(.closed)
  }

  private func didLoseBus() {
    if case .closed = state { return }
    enter(.absent)
  }

  private func findOwner(on connection: BusConnection) {
    watch = connection.watchOwner(of: IBusPortal.name) { [weak self] in
      self?.makeContext(at: $0, on: connection)
    }
    connection.ask("GetNameOwner", [.text(IBusPortal.name)], at: .driver) {
      [weak self, revision] reply in
      guard let self, revision == self.revision else { return }
      makeContext(at: reply?.first?.text, on: connection)
    }
  }

  private func makeContext(at owner: String?, on connection: BusConnection) {
    guard let owner, !owner.isEmpty else { return enter(.absent) }
    enter(.connecting)
    let portal = BusEndpoint(
      name: owner, path: "/org/freedesktop/IBus", interface: "org.freedesktop.IBus.Portal")
    connection.ask("CreateInputContext", [.text("xalert")], at: portal) {
      [weak self, revision] reply in
      let context = reply?.first?.text.flatMap {
        IBusContext(path: $0, owner: owner, on: connection)
      }
      guard let self, revision == self.revision else { return context?.destroy() ?? () }
      enter(context.map(State.ready) ?? .absent)
    }
  }

  private func enter(_ new: State) {
    context?.destroy()
    (state, revision) = (new, revision + 1)
    onChange()
  }
}
