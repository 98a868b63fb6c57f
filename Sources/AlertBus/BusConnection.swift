import AlertCore
import AlertSupport
import CGio
import Glibc

/// A connection to a bus, which lasts as long as the process or the bus. Callbacks come on the main
/// actor, in the order of their messages.
@MainActor
package final class BusConnection {
  package var onLoss: @MainActor () -> Void = {}
  private let connection: OpaquePointer
  private var objects: [String: [BusInterface]] = [:]

  /// Waits for the greeting of the bus at `address`, or of the session's.
  package init(address: String? = nil) throws(AlertError) {
    // GIO has SIGPIPE ignored, which the programs that we start would inherit.
    var handling = sigaction()
    sigaction(SIGPIPE, nil, &handling)
    defer { sigaction(SIGPIPE, &handling, nil) }
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    let flags = GDBusConnectionFlags(
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT.rawValue
        | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION.rawValue)
    let opened = MainContext.shared.asDefault {
      g_dbus_connection_new_for_address_sync(
        (address ?? BusConnection.sessionAddress).systemString, flags, nil, nil, &error)
    }
    guard let opened else {
      // GLib puts what it was doing before the cause, unless the address itself is at fault.
      let cause = error.flatMap { error -> Substring? in
        let message = String(cString: error.pointee.message)
        return message.hasSuffix(")") ? message[...] : message.split(separator: ":").last
      }
      throw AlertError(
        .noDisplay,
        "cannot reach the session bus: \(cause?.trimmed.lowercased() ?? ""); set DBUS_SESSION_BUS_ADDRESS, or start the desktop with dbus-run-session"
      )
    }
    connection = opened
    g_dbus_connection_add_filter(opened, filter, Unmanaged.passRetained(self).toOpaque(), nil)
    // Swapped, so that the callback comes first and the signal's own arguments can be left out.
    let onClosed: @convention(c) (gpointer?) -> Void = { Callback.run($0) }
    g_signal_connect_data(
      gpointer(opened), "closed", unsafeBitCast(onClosed, to: GCallback.self),
      Callback.once { [self] _ in onLoss() }, nil, G_CONNECT_SWAPPED)
  }

  /// Calls a method, and starts no service for it. `completion` gets `nil` for any error.
  package func call(
    _ member: String, _ arguments: [BusArgument] = [], at target: BusEndpoint,
    timeout: Duration = .seconds(5), completion: @escaping @MainActor ([BusValue]?) -> Void
  ) {
    let callback = Callback.once { [self] result in
      guard let reply = g_dbus_connection_call_finish(connection, result, nil) else {
        return completion(nil)
      }
      defer { g_variant_unref(reply) }
      completion(BusValue(reply).list)
    }
    MainContext.shared.asDefault {
      g_dbus_connection_call(
        connection, target.name, target.path, target.interface, member, arguments.tuple, nil,
        G_DBUS_CALL_FLAGS_NO_AUTO_START, Int32(clamping: Int(timeout.inSeconds * 1000)), nil,
        { Callback.run($2, with: $1) }, callback)
    }
  }

  /// Runs the event loop until the reply to a `call` has come.
  package func callAndWait(
    _ member: String, _ arguments: [BusArgument] = [], at target: BusEndpoint
  )
    -> [BusValue]?
  {
    var outcome: [BusValue]??
    call(member, arguments, at: target) { outcome = .some($0) }
    DispatchClock.main.run { outcome != nil }
    return outcome ?? nil
  }

  /// Takes `name`, unless another connection has it or the bus refuses.
  package func claim(_ name: String) -> Bool {
    let (doNotQueue, isOwner) = (BusArgument.uint32(4), [BusValue.number(1)])
    return callAndWait("RequestName", [.text(name), doNotQueue], at: .driver) == isOwner
  }

  /// The program that has `name`, such as `dunst (pid 412)`.
  package func owner(of name: String) -> String? {
    let reply = callAndWait("GetConnectionUnixProcessID", [.text(name)], at: .driver)
    guard let id = reply?.first?.integer else { return nil }
    return
      "\((try? Files.readText("/proc/\(id)/comm", limit: 256))?.trimmed ?? "a program") (pid \(id))"
  }

  package func export(_ interfaces: [BusInterface], at path: String) {
    let introspect = BusInterface.Member("Introspect", gives: "xml:s") { [self] in
      reply(to: $0, with: [.text("<node>\n\((objects[path] ?? []).map(\.xml).joined())</node>\n")])
    }
    objects[path] = interfaces + [BusInterface("org.freedesktop.DBus.Introspectable", [introspect])]
  }

  package func reply(to call: BusMessage, with arguments: [BusArgument] = []) {
    guard call.expectsReply else { return }
    send(g_dbus_message_new_method_reply(call.pointer), arguments)
  }

  /// Replies with one of the bus's standard errors, such as `InvalidArgs`.
  package func refuse(_ call: BusMessage, as name: String, _ reason: String) {
    guard call.expectsReply else { return }
    let error = "org.freedesktop.DBus.Error." + name
    send(g_dbus_message_new_method_error_literal(call.pointer, error, reason))
  }

  package func broadcast(_ member: String, _ arguments: [BusArgument], from source: BusEndpoint) {
    send(g_dbus_message_new_signal(source.path, source.interface, member), arguments)
  }

  /// Waits until all that was sent has been written, as a process must before it ends.
  package func flush() { g_dbus_connection_flush_sync(connection, nil, nil) }

  /// GDBus's own search would go on to start a new bus.
  private static var sessionAddress: String {
    let environment = Environment.current
    if let address = environment["DBUS_SESSION_BUS_ADDRESS"] { return address }
    guard let folder = environment["XDG_RUNTIME_DIR"],
      let escaped = g_dbus_address_escape_value(folder.systemString)
    else { return "" }
    defer { g_free(escaped) }
    return "unix:path=\(String(cString: escaped))/bus"
  }

  private func send(_ message: OpaquePointer?, _ arguments: [BusArgument] = []) {
    if !arguments.isEmpty { g_dbus_message_set_body(message, arguments.tuple) }
    g_dbus_connection_send_message(connection, message, G_DBUS_SEND_MESSAGE_FLAGS_NONE, nil, nil)
    g_object_unref(UnsafeMutableRawPointer(message))
  }

  fileprivate func receive(_ message: BusMessage) {
    guard let interfaces = objects[message.path ?? ""] else {
      let paths = objects.keys.sorted().joined(separator: ", ")
      return refuse(message, as: "UnknownObject", "the objects are: \(paths)")
    }
    // A call need not name its interface.
    let members = interfaces.filter { $0.name == message.interface ?? $0.name }.flatMap(\.members)
    guard let handler = members.first(where: { $0.name == message.member })?.handler else {
      return refuse(message, as: "UnknownMethod", "there is no such method; Introspect lists them")
    }
    handler(message)
  }
}

/// Takes calls on GDBus's thread. Its own routing would refuse a call whose types are
/// not exactly right. Replies, signals and pings are left to it.
private let filter: GDBusMessageFilterFunction = { _, pointer, isIncoming, data in
  guard isIncoming != 0, let data,
    g_dbus_message_get_message_type(pointer) == G_DBUS_MESSAGE_TYPE_METHOD_CALL,
    g_strcmp0(g_dbus_message_get_interface(pointer), "org.freedesktop.DBus.Peer") != 0
  else { return pointer }
  let (bus, message) = (
    Unmanaged<BusConnection>.fromOpaque(data).takeUnretainedValue(), BusMessage(pointer)
  )
  MainContext.shared.post { bus.receive(message) }
  return nil
}
