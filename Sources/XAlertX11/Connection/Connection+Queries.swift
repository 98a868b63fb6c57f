import CXAlertX11
import CXAlertXlibRescue
import XAlertCore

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
  /// Inside its border, and relative to its parent.
  var frame: PixelRect
  var isViewable: Bool = false
  var isOverrideRedirect: Bool
  var isInputOnly: Bool = false
  /// The events that any client has selected on it.
  var eventMasks: Int = 0
  /// Those that we have.
  var ownEventMask: Int = 0
}

/// Questions about many windows at once. They go through XCB, which lets them share a round trip.
extension Connection {
  typealias Number = UnsafeMutablePointer<Int32>
  /// Waits for the answer to a question, and must be called exactly once. All that is asked before
  /// the first wait shares one round trip.
  typealias Pending<Value> = @MainActor () -> Value

  var xcb: OpaquePointer? { XGetXCBConnection(display) }

  /// Whether this connection made `window`. Each has a range of ids to itself.
  func owns(_ window: Window) -> Bool {
    guard let setup = xcb_get_setup(xcb)?.pointee else { return false }
    return window & ~Window(setup.resource_id_mask) == Window(setup.resource_id_base)
  }

  /// A window's children, from the bottom of the stack to the top.
  func children(of window: Window) -> [Window] { askChildren(ofEach: [window])()[0] }

  func askChildren(ofEach windows: [Window]) -> Pending<[[Window]]> {
    guard isAlive else { return { windows.map { _ in [] } } }
    return pending(windows.map { xcb_query_tree(xcb, UInt32($0)) }) { [self] cookie in
      takeChildren(xcb_query_tree_reply(xcb, cookie, nil))
    }
  }

  /// Each property's first `limit` bytes, or `nil` where it or its window is missing.
  func properties(
    _ wanted: [(window: Window, name: Atom)], limit: Int = 1 << 20, deleting: Bool = false
  ) -> [Property?] {
    askProperties(wanted, limit: limit, deleting: deleting)()
  }

  func askProperties(
    _ wanted: [(window: Window, name: Atom)], limit: Int = 1 << 20, deleting: Bool = false
  ) -> Pending<[Property?]> {
    guard isAlive else { return { wanted.map { _ in nil } } }
    let cookies = wanted.map {
      xcb_get_property(
        xcb, deleting ? 1 : 0, UInt32($0.window), UInt32($0.name), 0, 0, UInt32(limit / 4))
    }
    return pending(cookies) { [self] cookie in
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

  /// Those of `windows` that have the property.
  func windows(among windows: [Window], with name: Atom) -> [Window] {
    zip(windows, properties(windows.map { ($0, name) }, limit: 0)).filter { $1 != nil }.map(\.0)
  }

  func facts(about window: Window) -> WindowFacts? { facts(about: [window]).first }

  /// The facts about those of `windows` that still exist.
  func facts(about windows: [Window]) -> [WindowFacts] { askFacts(about: windows)() }

  func askFacts(about windows: [Window]) -> Pending<[WindowFacts]> {
    guard isAlive else { return { [] } }
    let cookies = windows.map {
      ($0, xcb_get_geometry(xcb, UInt32($0)), xcb_get_window_attributes(xcb, UInt32($0)))
    }
    let all = pending(cookies) { [self] id, geometryCookie, attributesCookie -> WindowFacts? in
      let geometry = take(xcb_get_geometry_reply(xcb, geometryCookie, nil))
      let attributes = take(xcb_get_window_attributes_reply(xcb, attributesCookie, nil))
      guard let geometry, let attributes else { return nil }
      return WindowFacts(
        id: id,
        frame: PixelRect(
          Int32(geometry.x), Int32(geometry.y), Int32(geometry.width), Int32(geometry.height),
          border: Int32(geometry.border_width)),
        isViewable: attributes.map_state == IsViewable,
        isOverrideRedirect: attributes.override_redirect != 0,
        isInputOnly: attributes._class == InputOnly, eventMasks: Int(attributes.all_event_masks),
        ownEventMask: Int(attributes.your_event_mask))
    }
    return { all().compactMap { $0 } }
  }

  /// The owner of a selection, or 0.
  func owner(of selection: Atom) -> Window { askOwners(of: [selection])()[0] }

  func askOwners(of selections: [Atom]) -> Pending<[Window]> {
    guard isAlive else { return { selections.map { _ in 0 } } }
    return pending(selections.map { xcb_get_selection_owner(xcb, UInt32($0)) }) { [self] cookie in
      Window(take(xcb_get_selection_owner_reply(xcb, cookie, nil))?.owner ?? 0)
    }
  }

  /// Where a window lies in `other`, or on the screen. `nil` if it has gone.
  func frame(of window: Window, in other: Window? = nil) -> PixelRect? {
    guard let frame = facts(about: window)?.frame,
      let origin = translate(from: window, to: other ?? root)
    else { return nil }
    return PixelRect(x: origin.x, y: origin.y, width: frame.width, height: frame.height)
  }

  /// The child of the root that is, or holds, `window`.
  func topLevel(of window: Window) -> Window { lineage(of: window).last ?? window }

  /// `window` and those that hold it, up to a child of the root.
  func lineage(of window: Window) -> [Window] {
    guard isAlive else { return [window] }
    defer { noteRoundTrip() }
    let tree = take(xcb_query_tree_reply(xcb, xcb_query_tree(xcb, UInt32(window)), nil))
    let parent = Window(tree?.parent ?? 0)
    return [window] + (parent == root || parent == 0 ? [] : lineage(of: parent))
  }

  /// Where a point of `window` lies in `other`, and the child of `other` that takes input there.
  func translate(
    x: Int = 0, y: Int = 0, from window: Window, to other: Window
  ) -> (x: Int, y: Int, child: Window)? {
    var (left, top, child): (Int32, Int32, Window) = (0, 0, 0)
    defer { noteRoundTrip() }
    guard isAlive,
      XTranslateCoordinates(display, window, other, Int32(x), Int32(y), &left, &top, &child) != 0
    else { return nil }
    return (Int(left), Int(top), child)
  }

  /// One of a window's shapes, or `nil` if it has gone or the server has no shapes.
  func shape(_ kind: Int32, of window: Window) -> [PixelRect]? {
    var (count, order): (Int32, Int32) = (-1, 0)
    guard firstEvent(of: XShapeQueryExtension) != nil else { return nil }
    let list = XShapeGetRectangles(display, window, kind, &count, &order)
    defer { XFree(list) }
    guard count >= 0 else { return nil }
    return UnsafeBufferPointer(start: list, count: Int(count)).map {
      PixelRect(x: Int($0.x), y: Int($0.y), width: Int($0.width), height: Int($0.height))
    }
  }

  /// Whether another client has grabbed the keyboard.
  var isKeyboardTaken: Bool { askIfKeyboardIsTaken()() }

  func askIfKeyboardIsTaken() -> Pending<Bool> {
    let cookie = tryGrab { xcb_grab_keyboard(xcb, 0, $0, 0, $1, $1) }
    return { [self] in
      cookie.flatMap { take(xcb_grab_keyboard_reply(xcb, $0, nil)) }?.status
        == UInt8(AlreadyGrabbed)
    }
  }

  /// Grabs the keyboard for `window`. The result is the server's status.
  func askForKeyboard(for window: Window) -> Pending<Int32> {
    let mode = UInt8(GrabModeAsync)
    let cookie = xcb_grab_keyboard(xcb, 0, UInt32(window), 0, mode, mode)
    return { [self] in
      take(xcb_grab_keyboard_reply(xcb, cookie, nil)).map { Int32($0.status) } ?? AlreadyGrabbed
    }
  }

  var isPointerTaken: Bool {
    let cookie = tryGrab { xcb_grab_pointer(xcb, 0, $0, 0, $1, $1, 0, 0, 0) }
    return cookie.flatMap { take(xcb_grab_pointer_reply(xcb, $0, nil)) }?.status
      == UInt8(AlreadyGrabbed)
  }

  /// A grab on an unmapped window fails either way, but for different reasons, and the holder
  /// notices nothing.
  private func tryGrab<Cookie>(_ grab: (_ window: UInt32, _ mode: UInt8) -> Cookie) -> Cookie? {
    guard isAlive else { return nil }
    let window = makeHiddenWindow()
    defer { destroy(window) }
    noteRoundTrip()
    return grab(UInt32(window), UInt8(GrabModeAsync))
  }

  /// Whether a top-level window belongs to a window manager. i3's frames are override-redirect,
  /// so those are known by the managed window inside.
  func isManaged(_ window: WindowFacts) -> Bool {
    !window.isOverrideRedirect
      || !windows(among: children(of: window.id), with: atoms[.state]).isEmpty
  }

  var hasWindowManager: Bool {
    (facts(about: root)?.eventMasks ?? 0) & SubstructureRedirectMask != 0
  }

  /// The window that has the focus, or 0 for none, or 1 for the one under the pointer.
  var inputFocus: Window { askInputFocus()() }

  func askInputFocus() -> Pending<Window> {
    guard isAlive else { return { 0 } }
    let asked = pending([xcb_get_input_focus(xcb)]) { [self] in
      Window(take(xcb_get_input_focus_reply(xcb, $0, nil))?.focus ?? 0)
    }
    return { asked()[0] }
  }

  /// Where the pointer is, if it is on our screen.
  var pointer: Point? {
    askPointer()().flatMap {
      $0.same_screen == 0 ? nil : Point(x: Double($0.root_x), y: Double($0.root_y))
    }
  }

  /// The modifiers that are down or locked, as X's mask.
  func askModifiers() -> Pending<UInt32?> {
    let asked = askPointer()
    return { asked().map { UInt32($0.mask) } }
  }

  private func askPointer() -> Pending<xcb_query_pointer_reply_t?> {
    guard isAlive else { return { nil } }
    let asked = pending([xcb_query_pointer(xcb, UInt32(root))]) { [self] in
      take(xcb_query_pointer_reply(xcb, $0, nil))
    }
    return { asked()[0] }
  }

  /// Whether the server has this extension. A request of one that it lacks would end the connection.
  func offers(_ addition: OpaquePointer?) -> Bool {
    isAlive && xcb_get_extension_data(xcb, addition)?.pointee.present == 1
  }

  func name(of atom: Atom) -> String? {
    guard atom != 0, let name = XGetAtomName(display, atom) else { return nil }
    defer { XFree(name) }
    return String(cString: name)
  }

  /// The number of an extension's first event, or `nil` if the server lacks the extension.
  func firstEvent(of query: @convention(c) (OpaquePointer?, Number?, Number?) -> Int32) -> Int32? {
    guard isAlive else { return nil }
    let event = xalert_first_event(UnsafeMutableRawPointer(display), query)
    return event < 0 ? nil : event
  }

  private func pending<Cookie, Value>(
    _ cookies: [Cookie], _ wait: @escaping @MainActor (Cookie) -> Value
  ) -> Pending<[Value]> {
    { [self] in
      defer { noteRoundTrip() }
      return cookies.map(wait)
    }
  }
}
