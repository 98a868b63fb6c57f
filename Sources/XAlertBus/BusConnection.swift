import CXAlertGio
import Glibc
import XAlertCore
import XAlertSupport

/// A connection to a bus, which lasts as long as the process or the bus. Callbacks come on the main
/// actor, in the order of their messages.
@MainActor
package final class BusConnection {
  package var onLoss: @MainActor () -> Void = {}
  private let connection: OpaquePointer
  private var objects: [String: [BusInterface]] = [:]
  private var trees: [String: @MainActor (String) -> [BusInterface]?] = [:]
  private var listeners: [Int: @MainActor (BusMessage) -> Void] = [:]
  private var lastListener: Int = 0

  /// Waits for the greeting of the bus at `address`, or of the session's.
  package convenience init(address: String? = nil) throws(AlertError) {
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    let opened = BusConnection.opening(address) {
      g_dbus_connection_new_for_address_sync($0, $1, nil, nil, &error)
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
    self.init(opened)
  }

  /// The same without waiting. `completion` gets `nil` for any error, and never comes from a frozen bus.
  package static func open(
    address: String? = nil, completion: @escaping @MainActor (BusConnection?) -> Void
  ) {
    let callback = Callback.once {
      completion(g_dbus_connection_new_for_address_finish($0, nil).map(BusConnection.init))
    }
    opening(address) {
      g_dbus_connection_new_for_address($0, $1, nil, nil, { Callback.run($2, with: $1) }, callback)
    }
  }

  static func opening<Result>(
    _ address: String?, _ open: ([CChar], GDBusConnectionFlags) -> Result
  ) -> Result {
    // GIO has SIGPIPE ignored, which the programs that we start would inherit.
    var handling = sigaction()
    sigaction(SIGPIPE, nil, &handling)
    defer { sigaction(SIGPIPE, &handling, nil) }
    g_type_class_unref(g_type_class_ref(g_socket_get_type()))
    let flags = GDBusConnectionFlags(
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT.rawValue
        | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION.rawValue)
    return MainContext.shared.asDefault { open((address ?? sessionAddress).systemString, flags) }
  }

  private init(_ opened: OpaquePointer) {
    connection = opened
    g_dbus_connection_add_filter(opened, filter, Unmanaged.passRetained(self).toOpaque(), nil)
    // Swapped, so that the callback comes first and the signal's own arguments can be left out.
    let onClosed: @convention(c) (gpointer?) -> Void = { Callback.run($0) }
    g_signal_connect_data(
      gpointer(opened), "closed", unsafeBitCast(onClosed, to: GCallback.self),
      Callback.once { [self] _ in onLoss() }, nil, G_CONNECT_SWAPPED)
  }

  /// The name that the bus gave this connection, such as `:1.7`.
  package var uniqueName: String {
    g_dbus_connection_get_unique_name(connection).map { String(cString: $0) } ?? ""
  }

  /// Calls a method, and unless `starts` starts no service for it. `completion` gets `nil` for any error.
  package func call(
    _ member: String, _ arguments: [BusArgument] = [], at target: BusEndpoint,
    timeout: Duration = .seconds(5), starts: Bool = false,
    completion: @escaping @MainActor ([BusValue]?) -> Void = { _ in }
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
        starts ? G_DBUS_CALL_FLAGS_NONE : G_DBUS_CALL_FLAGS_NO_AUTO_START,
        Int32(clamping: Int(timeout.inSeconds * 1000)), nil,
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

  /// Serves an object at `path`. With no interfaces, it takes that object away.
  package func export(_ interfaces: [BusInterface], at path: String) {
    objects[path] = interfaces.isEmpty ? nil : interfaces
  }

  /// Serves objects that are made only when they are called. `find` gets what follows `prefix`.
  package func export(under prefix: String, find: @escaping @MainActor (String) -> [BusInterface]?)
  {
    trees[prefix] = find
  }

  /// Calls `handler` with each such signal, until the result is cancelled. One that is sent to this
  /// connection alone may be from anyone.
  /// With a `subject`, only signals whose first argument is that text wake the process.
  @discardableResult
  package func listen(
    for member: String, from source: BusEndpoint, about subject: String = "",
    handler: @escaping @MainActor (BusMessage) -> Void
  ) -> AlertTimer {
    let terms = [
      ("sender", source.name), ("path", source.path), ("interface", source.interface),
      ("member", member), ("arg0", subject),
    ]
    let rule = BusArgument.text(
      terms.filter { !$1.isEmpty }.reduce("type='signal'") { "\($0),\($1.0)='\($1.1)'" })
    call("AddMatch", [rule], at: .driver)
    lastListener += 1
    listeners[lastListener] = {
      let isOnPath = source.path.isEmpty || $0.path == source.path
      let isOfInterface = source.interface.isEmpty || $0.interface == source.interface
      guard isOnPath, isOfInterface, $0.member == member else { return }
      if subject.isEmpty || $0.arguments.first?.text == subject { handler($0) }
    }
    return AlertTimer { [self, lastListener] in
      if listeners.removeValue(forKey: lastListener) != nil {
        call("RemoveMatch", [rule], at: .driver)
      }
    }
  }

  /// Calls `handler` with the new owner of `name`, or with "" for none, until the result is cancelled.
  @discardableResult
  package func watchOwner(of name: String, handler: @escaping @MainActor (String) -> Void)
    -> AlertTimer
  {
    listen(for: "NameOwnerChanged", from: .driver, about: name) {
      if $0.sender == BusEndpoint.driver.name { handler($0.arguments.last?.text ?? "") }
    }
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
  package static var sessionAddress: String {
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
    guard !message.isSignal else {
      for key in listeners.keys.sorted() { listeners[key]?(message) }
      return
    }
    let path = message.path ?? ""
    let tree = trees.first { path.hasPrefix($0.key) }
    guard let own = objects[path] ?? tree.flatMap({ $1(String(path.dropFirst($0.count))) }) else {
      let paths = objects.keys.sorted().joined(separator: ", ")
      return refuse(message, as: "UnknownObject", "the objects are: \(paths)")
    }
    // A call need not name its interface.
    func find(in interfaces: [BusInterface]) -> (@MainActor (BusMessage) -> Void)? {
      interfaces.filter { $0.name == message.interface ?? $0.name }.flatMap(\.members).first {
        $0.name == message.member
      }?.handler
    }
    guard let handler = find(in: own) ?? find(in: standardInterfaces(beside: own)) else {
      return refuse(message, as: "UnknownMethod", "there is no such method; Introspect lists them")
    }
    handler(message)
  }
}

/// Takes calls and signals on GDBus's thread. Its own routing would refuse a call whose types are
/// not exactly right. Replies and pings are left to it.
private let filter: GDBusMessageFilterFunction = { _, pointer, isIncoming, data in
  guard isIncoming != 0, let data,
    [G_DBUS_MESSAGE_TYPE_METHOD_CALL, G_DBUS_MESSAGE_TYPE_SIGNAL].contains(
      g_dbus_message_get_message_type(pointer)),
    g_strcmp0(g_dbus_message_get_interface(pointer), "org.freedesktop.DBus.Peer") != 0
  else { return pointer }
  let (bus, message) = (
    Unmanaged<BusConnection>.fromOpaque(data).takeUnretainedValue(), BusMessage(pointer)
  )
  MainContext.shared.post { bus.receive(message) }
  return nil
}
