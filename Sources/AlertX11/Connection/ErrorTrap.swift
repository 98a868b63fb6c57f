import CX11
import CXlibRescue
import Synchronization

/// Keeps Xlib from ending the process over our connections. Its handlers are process-wide, so
/// errors on other connections go on to whatever handled them before.
package enum ErrorTrap {
  private struct State {
    var isInstalled: Bool = false
    /// Our displays by address, and whether each has been lost.
    var displays: [UInt: Bool] = [:]
    var previousErrorHandler: XErrorHandler?
    var previousLossHandler: XIOErrorHandler?
  }

  private static let state: Mutex<State> = Mutex(State())

  package static func adopt(_ display: OpaquePointer) {
    let address = UInt(bitPattern: display)
    let isFirst = state.withLock { state in
      state.displays[address] = false
      defer { state.isInstalled = true }
      return !state.isInstalled
    }
    xalert_survive_loss(UnsafeMutableRawPointer(display))
    if isFirst { install() }
  }

  static func isLost(_ display: OpaquePointer) -> Bool {
    let address = UInt(bitPattern: display)
    return state.withLock { $0.displays[address] ?? true }
  }

  package static func close(_ display: OpaquePointer?) {
    let address = UInt(bitPattern: display)
    XCloseDisplay(display)
    state.withLock { $0.displays[address] = nil }
  }

  private static func install() {
    // Any foreign window may vanish between two requests, so errors on our side are routine.
    let onError = XSetErrorHandler { display, error in
      let address = UInt(bitPattern: display)
      let handler = ErrorTrap.state.withLock {
        $0.displays[address] == nil ? $0.previousErrorHandler : nil
      }
      return handler?(display, error) ?? 0
    }
    let onLoss = XSetIOErrorHandler { display in
      let address = UInt(bitPattern: display)
      let handler = ErrorTrap.state.withLock { state -> XIOErrorHandler? in
        guard state.displays[address] != nil else { return state.previousLossHandler }
        state.displays[address] = true
        return nil
      }
      return handler?(display) ?? 0
    }
    state.withLock { ($0.previousErrorHandler, $0.previousLossHandler) = (onError, onLoss) }
  }
}
