import CXAlertGio

/// Owns one incoming call or signal. GDBus locks those that it receives, so any thread may read them.
package final class BusMessage: @unchecked Sendable {
  let pointer: OpaquePointer?

  init(_ pointer: OpaquePointer?) { self.pointer = pointer }

  deinit { g_object_unref(UnsafeMutableRawPointer(pointer)) }

  package var arguments: [BusValue] {
    g_dbus_message_get_body(pointer).flatMap { BusValue($0).list } ?? []
  }

  /// `arguments` with no list cut short, for a sender that is trusted.
  package var wholeArguments: [BusValue] {
    g_dbus_message_get_body(pointer).flatMap { BusValue($0, listLimit: .max).list } ?? []
  }

  package var signature: String { String(cString: g_dbus_message_get_signature(pointer)) }
  package var sender: String? { g_dbus_message_get_sender(pointer).map { String(cString: $0) } }
  var isSignal: Bool { g_dbus_message_get_message_type(pointer) == G_DBUS_MESSAGE_TYPE_SIGNAL }
  package var path: String? { g_dbus_message_get_path(pointer).map { String(cString: $0) } }
  var interface: String? { g_dbus_message_get_interface(pointer).map { String(cString: $0) } }
  var member: String? { g_dbus_message_get_member(pointer).map { String(cString: $0) } }

  /// Whether it is a call whose sender waits.
  var expectsReply: Bool {
    g_dbus_message_get_flags(pointer).rawValue & G_DBUS_MESSAGE_FLAGS_NO_REPLY_EXPECTED.rawValue
      == 0
  }
}
