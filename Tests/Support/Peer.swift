import CXAlertX11
import XAlertX11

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

  /// Asks the owner of a selection for a target, and returns whether it was put in `property`.
  package func convert(
    _ selection: String, to target: String, in property: String = "DATA", at time: UInt = 0
  ) throws -> Bool {
    XConvertSelection(display, atom(selection), atom(target), atom(property), window, time)
    return try wait(for: SelectionNotify).xselection.property != 0
  }

  package func set(_ property: String, toPairs names: [String]) {
    names.map(atom).withUnsafeBytes {
      _ = XChangeProperty(
        display, window, atom(property), atom("ATOM_PAIR"), 32, PropModeReplace,
        $0.baseAddress?.assumingMemoryBound(to: UInt8.self), Int32(names.count))
    }
  }

  package func numbers(in property: String) -> [UInt] {
    read(property).bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt.self)) }
  }

  /// The text in a property, or all the pieces of it that the owner goes on to send.
  package func text(in property: String) throws -> String {
    var (type, bytes) = read(property)
    if type == atom("INCR") {
      bytes = []
      var piece: (type: Atom, bytes: [UInt8]) = (0, [])
      repeat {
        try waitUntil("a piece came") {
          piece = read(property)
          return piece.type != 0
        }
        bytes += piece.bytes
      } while !piece.bytes.isEmpty
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  package func own(_ selection: String) {
    XSetSelectionOwner(display, atom(selection), window, 0)
    XSync(display, 0)
  }

  /// Waits for a request to a selection of ours, and replies once `work` has returned.
  package func serve(_ work: (_ target: UInt) throws -> Void) throws {
    let request = try wait(for: SelectionRequest).xselectionrequest
    try work(request.target)
    var reply = XEvent()
    reply.xselection = XSelectionEvent(
      type: SelectionNotify, serial: 0, send_event: 1, display: display,
      requestor: request.requestor, selection: request.selection, target: request.target,
      property: request.property, time: request.time)
    XSendEvent(display, request.requestor, 0, 0, &reply)
    XSync(display, 0)
  }

  package var hasRequest: Bool { take(SelectionRequest) != nil }

  /// Takes a property off our window. Xlib gives 32-bit items as C longs.
  private func read(_ property: String) -> (type: Atom, bytes: [UInt8]) {
    var (type, format, count, left): (Atom, Int32, UInt, UInt) = (0, 0, 0, 0)
    var data: UnsafeMutablePointer<UInt8>?
    XGetWindowProperty(
      display, window, atom(property), 0, 1 << 20, 1, 0, &type, &format, &count, &left, &data)
    defer { XFree(data) }
    let size = Int(count) * (format == 32 ? MemoryLayout<UInt>.size : 1)
    return (type, Array(UnsafeBufferPointer(start: data, count: size)))
  }

  private func wait(for type: Int32) throws -> XEvent {
    var event: XEvent?
    try waitUntil("an event of type \(type) came") {
      event = take(type)
      return event != nil
    }
    return event ?? XEvent()
  }

  private func take(_ type: Int32) -> XEvent? {
    var event = XEvent()
    XSync(display, 0)
    return XCheckTypedEvent(display, type, &event) != 0 ? event : nil
  }
}
