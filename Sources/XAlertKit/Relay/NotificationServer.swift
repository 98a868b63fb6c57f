import XAlertAccess
import XAlertBus

/// The desktop's notification server, as one of its clients sees it.
@MainActor
final class NotificationServer {
  enum News {
    case invoked(key: String)
    case expired
    /// The user has closed it.
    case dismissed
    /// A program has closed it, or the server does not say why it has gone.
    case removed
  }

  private static let name: String = "org.freedesktop.Notifications"

  let capabilities: Set<String>
  private let bus: BusConnection
  /// By its unique name, so that no other program can pass for it, or inherit its ids.
  private let endpoint: BusEndpoint

  private init(_ owner: String, capabilities: Set<String>, on bus: BusConnection) {
    (endpoint, self.capabilities, self.bus) = (Self.endpoint(owner), capabilities, bus)
  }

  /// Lets the bus start the server, as it does for any notification.
  static func find(_ completion: @escaping @MainActor (NotificationServer?) -> Void) {
    SessionBus.shared.connect { bus in
      guard let bus else { return completion(nil) }
      bus.call("GetCapabilities", at: endpoint(name), starts: true) { reply in
        guard let offered = reply?.first?.list else { return completion(nil) }
        bus.call("GetNameOwner", [.text(name)], at: .driver) { reply in
          completion(
            reply?.first?.text.map {
              NotificationServer($0, capabilities: Set(offered.compactMap(\.text)), on: bus)
            })
        }
      }
    }
  }

  /// Reports what becomes of notifications, and the server's own end, until the result is cancelled.
  func watch(
    onNews: @escaping @MainActor (_ id: UInt32, News) -> Void,
    onEnd: @escaping @MainActor () -> Void
  ) -> AlertTimer {
    func listen(for member: String, read: @escaping @MainActor (BusValue) -> News) -> AlertTimer {
      bus.listen(for: member, from: endpoint) { [owner = endpoint.name] signal in
        let parts = signal.arguments
        guard signal.sender == owner, parts.count == 2, let id = parts[0].id else { return }
        onNews(id, read(parts[1]))
      }
    }
    let watches = [
      listen(for: "ActionInvoked") { .invoked(key: $0.text ?? "") },
      listen(for: "NotificationClosed") {
        $0.integer == 1 ? .expired : $0.integer == 2 ? .dismissed : .removed
      },
      bus.watchOwner(of: endpoint.name) { _ in onEnd() },
      SessionBus.shared.onLoss(onEnd),
    ]
    return AlertTimer { for watch in watches { watch.cancel() } }
  }

  /// `completion` gets the notification's id, or `nil` if the server has refused it.
  func post(
    _ notice: ToastNotice, replacing id: UInt32?,
    completion: @escaping @MainActor (UInt32?) -> Void
  ) {
    bus.call("Notify", notice.arguments(replacing: id ?? 0), at: endpoint) {
      completion($0?.first?.id)
    }
  }

  /// The request has left when this returns, so the process may end.
  func close(_ id: UInt32) {
    bus.call("CloseNotification", [.uint32(id)], at: endpoint) { _ in }
    bus.flush()
  }

  private static func endpoint(_ owner: String) -> BusEndpoint {
    BusEndpoint(name: owner, path: "/org/freedesktop/Notifications", interface: name)
  }
}

extension BusValue {
  fileprivate var id: UInt32? { integer.flatMap(UInt32.init(exactly:)) }
}
