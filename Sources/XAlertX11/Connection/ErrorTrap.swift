import CXAlertX11
import CXAlertXlibRescue
import Synchronization

/// Keeps Xlib from ending the process over our connections. Its handlers are process-wide, so
/// errors on other connections go on to whatever handled them before.
package enum ErrorTrap {
  /// Our displays by address, and whether each has been lost.
  private static let displays: Mutex<[UInt: Bool]> = Mutex([:])

  /// The handlers that ours replaced. Its first use installs ours.
  private static let previous: (onError: XErrorHandler?, onLoss: XIOErrorHandler?) = (
    // Any foreign window may vanish between two requests, so errors on our side are routine.
    XSetErrorHandler { ErrorTrap.isOurs($0) ? 0 : ErrorTrap.previous.onError?($0, $1) ?? 0 },
    XSetIOErrorHandler { display in
      guard ErrorTrap.isOurs(display) else { return ErrorTrap.previous.onLoss?(display) ?? 0 }
      ErrorTrap.displays.withLock { $0[UInt(bitPattern: display)] = true }
      return 0
    }
  )

  package static func adopt(_ display: OpaquePointer) {
    displays.withLock { $0[UInt(bitPattern: display)] = false }
    xalert_survive_loss(UnsafeMutableRawPointer(display))
    _ = previous
  }

  static func isLost(_ display: OpaquePointer) -> Bool {
    displays.withLock { $0[UInt(bitPattern: display)] ?? true }
  }

  package static func close(_ display: OpaquePointer?) {
    XCloseDisplay(display)
    displays.withLock { $0[UInt(bitPattern: display)] = nil }
  }

  private static func isOurs(_ display: OpaquePointer?) -> Bool {
    displays.withLock { $0[UInt(bitPattern: display)] != nil }
  }
}
