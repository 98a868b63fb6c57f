import CXAlertX11
import Glibc
import XAlertKit
import XAlertSupport

/// The secret that lets a program into a private X server.
struct Cookie {
  static let scheme: String = "MIT-MAGIC-COOKIE-1"

  let bytes: [UInt8] = (0..<16).map { _ in .random(in: 0...255) }

  /// An Xauthority file for the display with this number. Some clients want the host's own name,
  /// and a container has another.
  func file(forDisplay number: String) -> [UInt8] {
    func short(_ value: Int) -> [UInt8] { [UInt8(value >> 8), UInt8(value & 0xFF)] }
    var name = [UInt8](repeating: 0, count: 256)
    gethostname(&name, 255)
    let (local, wild, host) = (256, 65_535, Array(name.prefix { $0 != 0 }))
    let fields = [host, Array(number.utf8), Array(Cookie.scheme.utf8), bytes]
    return [local, wild].flatMap { short($0) + fields.flatMap { short($0.count) + $0 } }
  }
}

/// The first connection to a private X server. It marks the server as a test's, and keeps it from
/// ending for want of a client.
final class ServerHold {
  /// The root window's property by which real input knows such a server.
  static let mark: String = "_XALERT_TEST_DESKTOP"

  private let connection: OpaquePointer?

  init(on display: String, cookie: Cookie, admitsOwnUser: Bool) throws(AlertError) {
    var name = Cookie.scheme.utf8.map(CChar.init(bitPattern:))
    var secret = cookie.bytes.map(CChar.init(bitPattern:))
    connection = name.withUnsafeMutableBufferPointer { name in
      secret.withUnsafeMutableBufferPointer { secret in
        var proof = xcb_auth_info_t(
          namelen: Int32(name.count), name: name.baseAddress, datalen: Int32(secret.count),
          data: secret.baseAddress)
        return xcb_connect_to_display_with_auth_info(display, &proof, nil)
      }
    }
    let asked = xcb_intern_atom(connection, 0, UInt16(ServerHold.mark.utf8.count), ServerHold.mark)
    guard let atom = xcb_intern_atom_reply(connection, asked, nil) else {
      throw .harness(.didNotStart("Xvfb", saying: "it takes no connection"))
    }
    defer { free(atom) }
    let root = xcb_setup_roots_iterator(xcb_get_setup(connection)).data.pointee.root
    xcb_change_property(
      connection, UInt8(PropModeReplace), root, atom.pointee.atom, XCB_ATOM_STRING.rawValue, 8, 1,
      "1")
    // In the middle of the screen, where it starts, it would light up a button.
    xcb_warp_pointer(connection, 0, root, 0, 0, 0, 0, 0, 0)
    if admitsOwnUser {
      let user = Array("localuser\0#\(geteuid())".utf8)
      xcb_change_hosts(
        connection, UInt8(HostInsert), UInt8(FamilyServerInterpreted), UInt16(user.count), user)
    }
    free(xcb_get_input_focus_reply(connection, xcb_get_input_focus(connection), nil))
  }

  deinit { xcb_disconnect(connection) }
}
