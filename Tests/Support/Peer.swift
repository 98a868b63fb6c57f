import AlertX11
import CX11

/// An X client that takes the other side of a convention: a launcher, a paster, a clipboard manager.
@MainActor
package final class Peer {
  private let display: OpaquePointer
  private let window: Window
  private var startupBytes: [UInt8] = []

  package init(on desktop: XvfbDesktop) throws {
    guard let display = XOpenDisplay(desktop.name) else {
      throw TestFailure("cannot open \(desktop.name)")
    }
    self.display = display
    ErrorTrap.adopt(display)
    window = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
    XSelectInput(display, XDefaultRootWindow(display), PropertyChangeMask)
    XSync(display, 0)
  }

  isolated deinit {
    ErrorTrap.close(display)
  }

  /// The startup notification messages so far.
  package var startupMessages: [String] {
    while var event = take(ClientMessage) {
      let kinds = [atom("_NET_STARTUP_INFO_BEGIN"), atom("_NET_STARTUP_INFO")]
      guard kinds.contains(event.xclient.message_type) else { continue }
      startupBytes += withUnsafeBytes(of: &event.xclient.data) { Array($0.prefix(20)) }
    }
    return startupBytes.split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Asks the window manager to fill the screen with a window.
  package func makeFullScreen(_ window: UInt) {
    var event = XEvent()
    (event.xclient.type, event.xclient.window, event.xclient.format) = (ClientMessage, window, 32)
    event.xclient.message_type = atom("_NET_WM_STATE")
    event.xclient.data.l = (1, Int(atom("_NET_WM_STATE_FULLSCREEN")), 0, 2, 0)
    XSendEvent(display, XDefaultRootWindow(display), 0, SubstructureRedirectMask, &event)
    XSync(display, 0)
  }

  package func atom(_ name: String) -> UInt { XInternAtom(display, name, 0) }

  private func take(_ type: Int32) -> XEvent? {
    var event = XEvent()
    XSync(display, 0)
    return XCheckTypedEvent(display, type, &event) != 0 ? event : nil
  }
}
