import CX11

extension Connection {
  /// The server's clock, which it tells only in events. `nil` if the server has gone.
  func readServerTime() -> Time? {
    let window = makeHiddenWindow(events: PropertyChangeMask)
    set(atoms[.timestamp], of: window, numbers: [0])
    sync()
    defer { destroy(window) }
    var event = XEvent()
    guard isAlive, XCheckTypedWindowEvent(display, window, PropertyNotify, &event) != 0 else {
      return nil
    }
    return event.xproperty.time
  }
}
