import Glibc
import XAlertSupport
import XAlertTestSupport

/// A keyboard and a mouse for a wlroots compositor, which last as long as this object. Unlike
/// wtype's, its keys have real layouts and real times. It speaks the wire protocol itself.
@MainActor
final class VirtualDevices {
  private enum Object: UInt32 {
    case display = 1
    case registry, callback, seat, keyboards, pointers, keyboard, pointer
  }

  private let socket = Glibc.socket(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
  private var globals: [String: UInt32] = [:]

  /// `layouts` is an XKB include, such as `us+ru:2`.
  init(socketPath: String, layouts: String) throws {
    var address = sockaddr_un()
    address.sun_family = sa_family_t(AF_UNIX)
    withUnsafeMutableBytes(of: &address.sun_path) {
      $0.copyBytes(from: socketPath.utf8.prefix(107))
    }
    let status = withUnsafeBytes(of: address) {
      connect(socket, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
    }
    guard status == 0 else { throw TestFailure("cannot reach the compositor: \(systemError)") }
    send(.display, 1, [Object.registry.rawValue])
    try sync()
    try bind("wl_seat", as: .seat)
    try bind("zwp_virtual_keyboard_manager_v1", as: .keyboards)
    try bind("zwlr_virtual_pointer_manager_v1", as: .pointers)
    send(.keyboards, 0, [Object.seat.rawValue, Object.keyboard.rawValue])
    send(.pointers, 0, [Object.seat.rawValue, Object.pointer.rawValue])
    let keymap = """
      xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
      xkb_compat { include "complete" }; xkb_symbols { include "pc+\(layouts)" }; };\0
      """
    guard let file = tmpfile() else { throw TestFailure("cannot make a file: \(systemError)") }
    defer { fclose(file) }
    Output(descriptor: fileno(file)).write(Array(keymap.utf8))
    send(.keyboard, 0, [1, UInt32(keymap.utf8.count)], file: fileno(file))
    try sync()
  }

  deinit {
    close(socket)
  }

  /// `code` is the kernel's, such as 28 for Return.
  func setKey(_ code: UInt32, isDown: Bool) throws {
    send(.keyboard, 1, [time, code, isDown ? 1 : 0])
    try sync()
  }

  func tap(_ codes: UInt32...) throws {
    for code in codes { for isDown in [true, false] { try setKey(code, isDown: isDown) } }
  }

  /// The masks are those of X.
  func setModifiers(down: UInt32 = 0, locked: UInt32 = 0, layout: UInt32 = 0) throws {
    send(.keyboard, 2, [down, 0, locked, layout])
    try sync()
  }

  /// `size` is that of all outputs together.
  func move(to point: Point, within size: Size) throws {
    try pointer(1, [point.x, point.y, size.width, size.height].map { UInt32($0) })
  }

  func setButton(_ button: PointerPress.Button, isDown: Bool) throws {
    let code: UInt32 = button == .primary ? 0x110 : button == .secondary ? 0x111 : 0x112
    try pointer(2, [code, isDown ? 1 : 0])
  }

  func scroll(notches: Int32) throws {
    try pointer(7, [0, notches * 15 * 256, notches].map(UInt32.init(bitPattern:)))
  }

  private var time: UInt32 {
    UInt32(truncatingIfNeeded: Int(DispatchClock.main.now.inSeconds * 1000))
  }

  private func pointer(_ opcode: UInt32, _ words: [UInt32]) throws {
    send(.pointer, opcode, [time] + words)
    send(.pointer, 4, [])
    try sync()
  }

  private func bind(_ interface: String, as object: Object) throws {
    guard let name = globals[interface] else { throw TestFailure("there is no \(interface)") }
    let bytes = Array(interface.utf8) + Array(repeating: 0, count: 4 - interface.utf8.count % 4)
    let text = bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
    send(.registry, 0, [name, UInt32(interface.utf8.count + 1)] + text + [1, object.rawValue])
  }

  private func send(_ object: Object, _ opcode: UInt32, _ words: [UInt32], file: Int32? = nil) {
    var words = [object.rawValue, UInt32(8 + 4 * words.count) << 16 | opcode] + words
    // A `cmsghdr` with one descriptor, which Swift cannot spell.
    let length = MemoryLayout<Int>.size + 12
    var control: (Int, Int32, Int32, Int32) = (length, SOL_SOCKET, Int32(SCM_RIGHTS), file ?? 0)
    words.withUnsafeMutableBytes { bytes in
      withUnsafeMutablePointer(to: &control) { control in
        var piece = iovec(iov_base: bytes.baseAddress, iov_len: bytes.count)
        withUnsafeMutablePointer(to: &piece) { piece in
          var message = msghdr()
          (message.msg_iov, message.msg_iovlen) = (piece, 1)
          if file != nil {
            (message.msg_control, message.msg_controllen) = (.init(control), length)
          }
          sendmsg(socket, &message, Int32(MSG_NOSIGNAL))
        }
      }
    }
  }

  /// Waits until the compositor has done all that was sent.
  private func sync() throws {
    send(.display, 0, [Object.callback.rawValue])
    while true {
      let header = try receive(2)
      let body = try receive(Int(header[1] >> 16) / 4 - 2)
      if header[0] == Object.callback.rawValue { return }
      guard header[0] == Object.registry.rawValue, header[1] & 0xFFFF == 0 else { continue }
      let name = body[2...].withUnsafeBytes {
        String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
      }
      globals[name] = body[0]
    }
  }

  private func receive(_ count: Int) throws -> [UInt32] {
    var words = [UInt32](repeating: 0, count: count)
    guard count == 0 || recv(socket, &words, 4 * count, Int32(MSG_WAITALL)) == 4 * count else {
      throw TestFailure("the compositor hung up")
    }
    return words
  }
}
