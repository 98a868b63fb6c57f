import CXAlertX11
import XAlertX11

/// Another X client on a test's desktop, which does what menus and hotkey daemons do.
@MainActor
package final class Neighbour {
  private let desktop: XvfbDesktop
  private let display: OpaquePointer

  package init(on desktop: XvfbDesktop) throws {
    guard let display = XOpenDisplay(desktop.name) else {
      throw TestFailure("cannot open \(desktop.name)")
    }
    self.desktop = desktop
    self.display = display
    ErrorTrap.adopt(display)
  }

  isolated deinit {
    ErrorTrap.close(display)
  }

  package var focus: UInt {
    var (window, revert): (Window, Int32) = (0, 0)
    XGetInputFocus(display, &window, &revert)
    return window
  }

  package func grabKeyboard() -> Bool {
    XGrabKeyboard(display, XDefaultRootWindow(display), 0, GrabModeAsync, GrabModeAsync, 0)
      == GrabSuccess
  }

  package func grabPointer() -> Bool {
    XGrabPointer(display, XDefaultRootWindow(display), 0, 0, GrabModeAsync, GrabModeAsync, 0, 0, 0)
      == GrabSuccess
  }

  package func releasePointer() {
    XUngrabPointer(display, 0)
    XSync(display, 0)
  }

  package func releaseKeyboard() {
    XUngrabKeyboard(display, 0)
    XSync(display, 0)
  }

  /// Maps a window of one colour that listens for keys.
  @discardableResult
  package func openWindow(_ frame: Rect, color: UInt, isOverrideRedirect: Bool = false) -> UInt {
    var attributes = XSetWindowAttributes()
    attributes.background_pixel = color
    attributes.override_redirect = isOverrideRedirect ? 1 : 0
    attributes.event_mask = KeyPressMask
    let window = XCreateWindow(
      display, XDefaultRootWindow(display), Int32(frame.x), Int32(frame.y), UInt32(frame.width),
      UInt32(frame.height), 0, 0,
      UInt32(InputOutput), nil, UInt(CWBackPixel | CWOverrideRedirect | CWEventMask), &attributes)
    XMapRaised(display, window)
    XSync(display, 0)
    return window
  }

  /// Maps a window over everything that lets all input through, as a screen tint does.
  package func openTint(_ frame: Rect) {
    let window = openWindow(frame, color: 0, isOverrideRedirect: true)
    XShapeCombineRectangles(display, window, ShapeInput, 0, 0, nil, 0, ShapeSet, Unsorted)
    XSync(display, 0)
  }

  package func setMapped(_ isMapped: Bool, _ window: UInt) {
    _ = isMapped ? XMapWindow(display, window) : XUnmapWindow(display, window)
    XSync(display, 0)
  }

  package func close(_ window: UInt) {
    XDestroyWindow(display, window)
    XSync(display, 0)
  }

  package func isViewable(_ window: UInt) -> Bool {
    var attributes = XWindowAttributes()
    return XGetWindowAttributes(display, window, &attributes) != 0
      && attributes.map_state == IsViewable
  }

  package func recolor(_ window: UInt, _ color: UInt) {
    XSetWindowBackground(display, window, color)
    XClearWindow(display, window)
    XSync(display, 0)
  }

  /// The number of key presses that its windows have had since the last call.
  package func takeKeyCount() -> Int {
    XSync(display, 0)
    var (count, event) = (0, XEvent())
    while XCheckTypedEvent(display, CXAlertX11.KeyPress, &event) != 0 { count += 1 }
    return count
  }

  /// Tells a window to close, as a window manager does.
  package func sendDelete(to window: UInt) {
    var event = XEvent()
    (event.xclient.type, event.xclient.window, event.xclient.format) = (ClientMessage, window, 32)
    event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", 0)
    event.xclient.data.l.0 = Int(XInternAtom(display, "WM_DELETE_WINDOW", 0))
    XSendEvent(display, window, 0, 0, &event)
    XSync(display, 0)
  }

  /// Asks a window to close, as a title bar's button does.
  package func requestClose(_ window: UInt) {
    var event = XEvent()
    event.xclient.type = ClientMessage
    (event.xclient.window, event.xclient.format) = (window, 32)
    event.xclient.message_type = XInternAtom(display, "_NET_CLOSE_WINDOW", 0)
    XSendEvent(
      display, XDefaultRootWindow(display), 0, SubstructureRedirectMask | SubstructureNotifyMask,
      &event)
    XSync(display, 0)
  }
}
