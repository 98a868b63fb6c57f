import AlertCairo
import CX11
import Glibc

/// A window's property, as read.
struct Property {
  let type: Atom
  let bytes: [UInt8]

  var text: String { String(decoding: bytes, as: UTF8.self) }
  var numbers: [Int] { bytes.withUnsafeBytes { $0.bindMemory(to: UInt32.self).map(Int.init) } }
}

/// What the server knows about a window.
struct WindowFacts {
  let id: Window
  /// Relative to its parent.
  let frame: PixelRect
  let isViewable: Bool
  let isOverrideRedirect: Bool
  let isInputOnly: Bool
  /// The events that any client has selected on it.
  let eventMasks: Int
}

/// Questions about many windows at once. They go through XCB, which lets them share a round trip.
extension Connection {
  private var xcb: OpaquePointer? { XGetXCBConnection(display) }

  /// A window's children, from the bottom of the stack to the top.
  func children(of window: Window) -> [Window] {
    guard isAlive else { return [] }
    return take(xcb_query_tree_reply(xcb, xcb_query_tree(xcb, UInt32(window)), nil)) { reply in
      let count = Int(xcb_query_tree_children_length(reply))
      return UnsafeBufferPointer(start: xcb_query_tree_children(reply), count: count).map(
        Window.init)
    } ?? []
  }

  /// Each property's first `limit` bytes, or `nil` where it or its window is missing.
  func properties(
    _ wanted: [(window: Window, name: Atom)], limit: Int = 1 << 20, deleting: Bool = false
  ) -> [Property?] {
    guard isAlive else { return wanted.map { _ in nil } }
    let cookies = wanted.map {
      xcb_get_property(
        xcb, deleting ? 1 : 0, UInt32($0.window), UInt32($0.name), 0, 0, UInt32(limit / 4))
    }
    return cookies.map { cookie in
      take(xcb_get_property_reply(xcb, cookie, nil)) { reply in
        let count = Int(xcb_get_property_value_length(reply))
        let bytes = UnsafeRawBufferPointer(start: xcb_get_property_value(reply), count: count)
        return reply.pointee.type == 0
          ? nil : Property(type: Atom(reply.pointee.type), bytes: Array(bytes))
      }
    }
  }

  func property(_ name: Atom, of window: Window, limit: Int = 1 << 20, deleting: Bool = false)
    -> Property?
  {
    properties([(window, name)], limit: limit, deleting: deleting)[0]
  }

  /// The facts about those of `windows` that still exist.
  func facts(about windows: [Window]) -> [WindowFacts] {
    guard isAlive else { return [] }
    let cookies = windows.map {
      ($0, xcb_get_geometry(xcb, UInt32($0)), xcb_get_window_attributes(xcb, UInt32($0)))
    }
    return cookies.compactMap { id, geometryCookie, attributesCookie in
      let geometry = take(xcb_get_geometry_reply(xcb, geometryCookie, nil)) { $0.pointee }
      let attributes = take(xcb_get_window_attributes_reply(xcb, attributesCookie, nil)) {
        $0.pointee
      }
      guard let geometry, let attributes else { return nil }
      return WindowFacts(
        id: id,
        frame: PixelRect(
          x: Int(geometry.x), y: Int(geometry.y), width: Int(geometry.width),
          height: Int(geometry.height)),
        isViewable: attributes.map_state == IsViewable,
        isOverrideRedirect: attributes.override_redirect != 0,
        isInputOnly: attributes._class == InputOnly, eventMasks: Int(attributes.all_event_masks))
    }
  }

  /// The owner of each selection, or 0.
  func owners(of selections: [Atom]) -> [Window] {
    guard isAlive else { return selections.map { _ in 0 } }
    return selections.map { xcb_get_selection_owner(xcb, UInt32($0)) }.map { cookie in
      take(xcb_get_selection_owner_reply(xcb, cookie, nil)) { Window($0.pointee.owner) } ?? 0
    }
  }

  /// Where a window is on the screen, or `nil` if it has gone.
  func screenFrame(of window: Window) -> PixelRect? {
    guard var frame = facts(about: [window]).first?.frame else { return nil }
    var (x, y, child): (Int32, Int32, Window) = (0, 0, 0)
    guard XTranslateCoordinates(display, window, root, 0, 0, &x, &y, &child) != 0 else {
      return nil
    }
    (frame.x, frame.y) = (Int(x), Int(y))
    return frame
  }

  /// Whether a top-level window belongs to a window manager. i3's frames are override-redirect,
  /// so those are known by the managed window inside.
  func isManaged(_ window: WindowFacts) -> Bool {
    !window.isOverrideRedirect
      || properties(children(of: window.id).map { ($0, atoms[.state]) }, limit: 4).contains {
        $0 != nil
      }
  }

  var hasWindowManager: Bool {
    facts(about: [root]).contains { $0.eventMasks & SubstructureRedirectMask != 0 }
  }

  /// The window that has the focus, or 0 for none, or 1 for the one under the pointer.
  var inputFocus: Window {
    var (window, revert): (Window, Int32) = (0, 0)
    if isAlive { XGetInputFocus(display, &window, &revert) }
    return window
  }

  private func take<Reply, Value>(
    _ reply: UnsafeMutablePointer<Reply>?, _ read: (UnsafeMutablePointer<Reply>) -> Value?
  ) -> Value? {
    defer { free(reply) }
    return reply.flatMap(read)
  }
}
