import XAlertBus
import XAlertCore

/// The process's one connection to the session bus. It opens on first use, and nobody waits for it.
@MainActor
package final class SessionBus {
  package static let shared: SessionBus = SessionBus()

  private let givenAddress: String?
  private var connection: BusConnection?
  /// Those who wait for the greeting.
  private var waiting: [@MainActor (BusConnection?) -> Void] = []
  private var lossObservers: [Int: @MainActor () -> Void] = [:]
  private var lastObserver: Int = 0

  /// The bus at `address`, or the one that the environment names.
  package init(address: String? = nil) {
    givenAddress = address
  }

  /// Where the bus would be, if anywhere.
  package var address: String? {
    let address = givenAddress ?? BusConnection.sessionAddress
    // For `autolaunch:`, GDBus would start a bus.
    return address.isEmpty || address.hasPrefix("autolaunch:") ? nil : address
  }

  /// `completion` gets `nil` if there is no bus, and never comes from a frozen one. It may be called
  /// at once. After a failure or a loss, the next call tries again.
  package func connect(_ completion: @escaping @MainActor (BusConnection?) -> Void) {
    if let connection { return completion(connection) }
    guard let address else { return completion(nil) }
    waiting.append(completion)
    guard waiting.count == 1 else { return }
    BusConnection.open(address: address) { [self] opened in
      connection = opened
      opened?.onLoss = { [weak self] in self?.didLoseConnection() }
      for completion in exchange(&waiting, with: []) { completion(opened) }
    }
  }

  /// Calls `observer` whenever the connection is lost, until the result is cancelled. Use it in
  /// place of the connection's `onLoss`.
  @discardableResult
  package func onLoss(_ observer: @escaping @MainActor () -> Void) -> AlertTimer {
    lastObserver += 1
    lossObservers[lastObserver] = observer
    return AlertTimer { [weak self, lastObserver] in self?.lossObservers[lastObserver] = nil }
  }

  private func didLoseConnection() {
    connection = nil
    for id in lossObservers.keys.sorted() { lossObservers[id]?() }
  }
}
