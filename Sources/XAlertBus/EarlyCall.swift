import CXAlertGio
import Dispatch
import Synchronization

/// One call on a thread and a connection of its own, for a process that is too busy to run its
/// event loop. It starts no service, and nobody waits for it.
package final class EarlyCall: Sendable {
  private let outcome: Mutex<[BusValue]?> = Mutex(nil)

  /// It goes to each of the `targets` in turn, until one answers.
  @MainActor
  package init(_ member: String, _ arguments: [BusArgument], at targets: [BusEndpoint], on: String)
  {
    let (address, flags) = BusConnection.opening(on) { ($0, $1) }
    // A global queue would start Dispatch's monitor, which wakes every second from then on.
    DispatchQueue(label: "xalert.call").async { [self] in
      guard let bus = g_dbus_connection_new_for_address_sync(address, flags, nil, nil, nil) else {
        return
      }
      defer {
        g_dbus_connection_close_sync(bus, nil, nil)
        g_object_unref(UnsafeMutableRawPointer(bus))
      }
      for target in targets {
        guard
          let reply = g_dbus_connection_call_sync(
            bus, target.name, target.path, target.interface, member, arguments.tuple, nil,
            G_DBUS_CALL_FLAGS_NO_AUTO_START, 1000, nil, nil)
        else { continue }
        defer { g_variant_unref(reply) }
        let values = BusValue(reply).list
        return outcome.withLock { $0 = values }
      }
    }
  }

  /// `nil` until it has come, and after any error.
  package var reply: [BusValue]? { outcome.withLock { $0 } }
}
