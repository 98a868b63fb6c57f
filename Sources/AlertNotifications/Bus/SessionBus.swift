import AlertSupport
import CSystemd
import Glibc
import XAlertKit

/// A connection to the session bus, read by a Dispatch source.
@MainActor
final class SessionBus {
  /// An object's interface, and the name that it is served under.
  struct Address {
    let name: String
    let path: String
    let interface: String
  }

  /// How long one turn may read, so that a flood of calls leaves time to draw and to take clicks.
  private static let turn: Duration = .milliseconds(4)
  private static let callPatience: UInt64 = 5_000_000

  private let bus: OpaquePointer
  private let clock: DispatchClock = .main
  private var watch: AlertTimer?
  private var onCall: @MainActor (BusMessage) -> Void = { _ in }
  private var onLoss: @MainActor () -> Void = {}
  private var isDrainScheduled: Bool = false

  init() throws(AlertError) {
    var bus: OpaquePointer?
    var result = sd_bus_open_user(&bus)
    // This waits for the bus's greeting.
    var name: UnsafePointer<CChar>?
    if result >= 0 { result = sd_bus_get_unique_name(bus, &name) }
    guard result >= 0, let bus else {
      errno = -result
      throw AlertError(
        .noDisplay,
        "cannot reach the session bus: \(systemError); set DBUS_SESSION_BUS_ADDRESS, or start the desktop with dbus-run-session"
      )
    }
    self.bus = bus
  }

  isolated deinit {
    watch?.cancel()
    sd_bus_flush_close_unref(bus)
  }

  /// Takes `name`, unless another connection has it or the bus refuses.
  func claim(_ name: String) -> Bool { sd_bus_request_name(bus, name, 0) >= 0 }

  /// The program that has `name`, such as `dunst (pid 412)`.
  func owner(of name: String) -> String? {
    let driver = Address(
      name: "org.freedesktop.DBus", path: "/org/freedesktop/DBus", interface: "org.freedesktop.DBus"
    )
    guard let id = call("GetConnectionUnixProcessID", [.text(name)], at: driver)?.first?.integer
    else { return nil }
    let program = try? Files.read("/proc/\(id)/comm", limit: 256)
    return
      "\(program.map { String(decoding: $0, as: UTF8.self).trimmed } ?? "a program") (pid \(id))"
  }

  /// Passes on every method call from now on, until the bus goes away.
  func listen(
    onCall: @escaping @MainActor (BusMessage) -> Void, onLoss: @escaping @MainActor () -> Void
  ) {
    (self.onCall, self.onLoss) = (onCall, onLoss)
    // sd-bus closes its descriptor when the bus goes, and a source needs one that stays open.
    let descriptor = fcntl(sd_bus_get_fd(bus), F_DUPFD_CLOEXEC, 3)
    watch = clock.watch(descriptor, onCancel: { close(descriptor) }) { [weak self] in self?.drain()
    }
    scheduleDrain()
  }

  /// Calls a method and waits for its reply. It starts no service, and gives `nil` for any error.
  func call(_ member: String, _ arguments: [BusArgument] = [], at address: Address) -> [BusValue]? {
    let call = BusMessage {
      sd_bus_message_new_method_call(
        bus, &$0, address.name, address.path, address.interface, member)
    }
    guard let call else { return nil }
    sd_bus_message_set_auto_start(call.pointer, 0)
    call.append(arguments)
    return BusMessage { sd_bus_call(bus, call.pointer, SessionBus.callPatience, nil, &$0) }?.read()
  }

  func reply(to call: BusMessage, with arguments: [BusArgument] = []) {
    guard sd_bus_message_get_expect_reply(call.pointer) > 0 else { return }
    send(BusMessage { sd_bus_message_new_method_return(call.pointer, &$0) }, arguments)
  }

  /// Replies with one of the bus's standard errors, such as `InvalidArgs`.
  func refuse(_ call: BusMessage, as name: String, _ reason: String) {
    var error = sd_bus_error()
    defer { sd_bus_error_free(&error) }
    sd_bus_error_set(&error, "org.freedesktop.DBus.Error." + name, reason)
    sd_bus_reply_method_error(call.pointer, &error)
    flush()
  }

  func broadcast(_ member: String, _ arguments: [BusArgument], from address: Address) {
    send(
      BusMessage { sd_bus_message_new_signal(bus, &$0, address.path, address.interface, member) },
      arguments)
  }

  private func send(_ message: BusMessage?, _ arguments: [BusArgument]) {
    guard let message else { return }
    message.append(arguments)
    sd_bus_send(bus, message.pointer, nil)
    flush()
  }

  /// Writing at once keeps sd-bus's own queue empty, however many calls come.
  private func flush() { sd_bus_flush(bus) }

  private func scheduleDrain() {
    guard !isDrainScheduled else { return }
    isDrainScheduled = true
    clock.schedule(after: .milliseconds(1)) { [weak self] in
      self?.isDrainScheduled = false
      self?.drain()
    }
  }

  private func drain() {
    let end = clock.now + SessionBus.turn
    while watch != nil {
      guard clock.now < end else { return scheduleDrain() }
      var result: Int32 = 0
      let message = BusMessage { result = sd_bus_process(bus, &$0) }
      if let message, message.isCall { onCall(message) }
      if sd_bus_is_open(bus) <= 0 {
        watch?.cancel()
        watch = nil
        onLoss()
      }
      if result <= 0 { return }
    }
  }
}
