import CXAlertX11
import Glibc
import XAlertCore
import XAlertSupport

extension Connection {
  /// A request of this many bytes is within every server's limit.
  static let chunkSize: Int = 200_000

  func set(_ name: Atom, of window: Window, bytes: ArraySlice<UInt8>, type: Atom) {
    var (rest, mode) = (bytes, PropModeReplace)
    repeat {
      guard isAlive else { return }
      rest.prefix(Connection.chunkSize).withUnsafeBufferPointer {
        _ = XChangeProperty(display, window, name, type, 8, mode, $0.baseAddress, Int32($0.count))
      }
      (rest, mode) = (rest.dropFirst(Connection.chunkSize), PropModeAppend)
    } while !rest.isEmpty
  }

  func set(_ name: Atom, of window: Window, text: String, type: Atom? = nil) {
    set(name, of: window, bytes: ArraySlice(text.utf8), type: type ?? atoms[.utf8])
  }

  /// Xlib takes 32-bit data as C longs.
  func set(_ name: Atom, of window: Window, numbers: [UInt], type: Atom = .cardinal) {
    guard isAlive else { return }
    numbers.withUnsafeBytes { raw in
      let bytes = raw.baseAddress?.assumingMemoryBound(to: UInt8.self)
      _ = XChangeProperty(
        display, window, name, type, 32, PropModeReplace, bytes, Int32(numbers.count))
    }
  }

  /// A window that is never seen, and that no window manager touches.
  func makeHiddenWindow(at corner: Int32 = -1, events: Int = 0) -> Window {
    guard isAlive else { return 0 }
    var attributes = XSetWindowAttributes()
    attributes.override_redirect = 1
    attributes.event_mask = events
    return XCreateWindow(
      display, root, corner, corner, 1, 1, 0, 0, UInt32(InputOnly), nil,
      UInt(CWOverrideRedirect | CWEventMask), &attributes)
  }

  /// Gives an alert's window the properties that scripts and compositors know it by.
  func label(_ window: Window, as mode: AlertSettings.Mode, hints: WindowHints) {
    var host = [UInt8](repeating: 0, count: 256)
    gethostname(&host, 255)
    let names = [hints.instanceName ?? "xalert", hints.className ?? "XAlert"]
    let text = names.map { String($0.unicodeScalars.prefix(256)) + "\0" }.joined()
    set(.windowClass, of: window, text: text, type: .string)
    set(atoms[.role], of: window, text: mode.rawValue, type: .string)
    set(.clientMachine, of: window, bytes: host.prefix { $0 != 0 }, type: .string)
    set(atoms[.pid], of: window, numbers: [UInt(getpid())])
    let type = atoms[mode == .toast ? .notificationType : .dialogType]
    set(atoms[.windowType], of: window, numbers: [type], type: .atom)
  }

  /// Scripts such as `xdotool search --name` look at the title, which window managers do not show.
  func name(_ window: Window, _ names: (title: String, shown: String)) {
    let name = String(names.title.unicodeScalars.prefix(1024))
    set(atoms[.name], of: window, text: String(names.shown.unicodeScalars.prefix(1024)))
    set(.legacyName, of: window, text: name, type: name.allSatisfy(\.isASCII) ? .string : nil)
  }

  func destroy(_ window: Window) {
    if isAlive { XDestroyWindow(display, window) }
  }

  func select(_ mask: Int, on window: Window) {
    if isAlive { XSelectInput(display, window, mask) }
  }

  func focus(_ window: Window) {
    XSetInputFocus(display, window, Int32(RevertToPointerRoot), Time(CurrentTime))
  }

  /// Puts `window` just above or below `sibling`.
  func stack(_ window: Window, above: Bool, _ sibling: Window) {
    var changes = XWindowChanges()
    changes.sibling = sibling
    changes.stack_mode = above ? Above : Below
    XConfigureWindow(display, window, UInt32(CWSibling | CWStackMode), &changes)
  }

  /// Sends the window manager a request of up to five numbers.
  func askManager(_ type: Atom, about window: Window, _ numbers: [Int]) {
    send(type, numbers, for: window, toRoot: SubstructureNotifyMask | SubstructureRedirectMask)
  }

  /// Sends up to five longs or twenty bytes to the client that made `window`, or else to those that
  /// have selected `mask` on the root.
  func send<Item: BitwiseCopyable>(
    _ type: Atom, _ items: [Item], for window: Window, toRoot mask: Int? = nil
  ) {
    guard isAlive else { return }
    var event = XEvent()
    (event.xclient.type, event.xclient.window) = (ClientMessage, window)
    (event.xclient.message_type, event.xclient.format) = (type, Item.self == UInt8.self ? 8 : 32)
    withUnsafeMutableBytes(of: &event.xclient.data) { data in
      items.withUnsafeBytes { data.copyMemory(from: $0) }
    }
    XSendEvent(display, mask == nil ? window : root, 0, mask ?? 0, &event)
  }
}
