import CXAlertX11
import CXAlertXkbCommon
import XAlertWindowing

/// Looks up what key events mean, in the server's keyboard map, and follows its state.
final class KeyReader: EventListener {
  static let eventMask: Int = KeyPressMask | KeyReleaseMask | KeymapStateMask | FocusChangeMask

  let translator: KeyTranslator = KeyTranslator()
  private(set) var isCapsLockOn: Bool = false
  /// The layout's name, if there are several and `followLayout` has been called.
  private(set) var layoutName: String?
  /// The type of XKB's events, once they have been asked for.
  private var xkbEvent: Int32?
  private var followsLayout: Bool = false
  private var detectsRepeats: Bool = false

  /// Call before asking for the keyboard. Until then a held key's repeats look like new presses.
  func detectRepeats() {
    if !detectsRepeats { XkbSetDetectableAutoRepeat(display, 1, nil) }
    detectsRepeats = true
  }

  /// Call on getting the keyboard.
  func reset(modifiers: UInt32?) {
    translator.reset()
    noteCapsLock(in: modifiers)
  }

  /// The server lists the keys that are down each time that we get the keyboard. Asking for them
  /// would also list those pressed since, whose events are still on their way.
  override func handle(_ event: XEvent) {
    if event.type == xkbEvent || event.type == MappingNotify {
      refreshMap(after: event)
      isStale = isStale || followsLayout
    }
    guard event.type == KeymapNotify else { return }
    let codes = withUnsafeBytes(of: event.xkeymap.key_vector) { map in
      Set((8..<256 as Range<UInt32>).filter { map[Int($0) / 8] >> ($0 % 8) & 1 != 0 })
    }
    translator.begin(with: codes)
  }

  /// Loads the Compose table, which takes too long to do before the first frame.
  func prepare() {
    translator.prepare()
    followMap()
    _ = XkbKeycodeToKeysym(display, 8, 0, 0)
  }

  /// Follows a key event as it comes. `nil` for a key that was down before we got the keyboard.
  func note(_ event: XEvent) -> KeyStroke? {
    var event = event.xkey
    connection.lastEventTime = event.time
    followMap()
    let plain = UInt32(truncatingIfNeeded: XLookupKeysym(&event, 0))
    if KeyStroke.isModifier(plain) { noteCapsLock(in: connection.askModifiers()()) }
    let layouts = (0..<4).map { XkbKeycodeToKeysym(display, KeyCode(event.keycode), $0, 0) }
    return translator.strike(
      event.keycode, isPress: event.type != KeyRelease, state: event.state,
      time: UInt32(truncatingIfNeeded: event.time), plain: plain, symbol: keysym(of: event),
      layouts: layouts.map(UInt32.init(truncatingIfNeeded:)))
  }

  /// The key's symbol in the current layout, with Shift, AltGr and the locks applied.
  private func keysym(of event: XKeyEvent) -> UInt32 {
    let state = event.state & ~UInt32(ControlMask)
    var (consumed, found): (UInt32, KeySym) = (0, 0)
    XkbLookupKeySym(display, KeyCode(event.keycode), state, &consumed, &found)
    let symbol = UInt32(truncatingIfNeeded: found)
    return state & ~consumed & UInt32(LockMask) != 0 ? xkb_keysym_to_upper(symbol) : symbol
  }

  private func noteCapsLock(in modifiers: UInt32?) {
    isCapsLockOn = (modifiers ?? 0) & UInt32(LockMask) != 0
  }

  // MARK: Its map and layout

  /// Call before Xlib loads the map. Xlib asks for changes only after that, and would never learn
  /// of a key that a password manager or xdotool has added in between.
  private func followMap() {
    guard xkbEvent == nil else { return }
    var (opcode, event, error): (Int32, Int32, Int32) = (0, 0, 0)
    var (major, minor) = (XkbMajorVersion, XkbMinorVersion)
    guard XkbQueryExtension(display, &opcode, &event, &error, &major, &minor) != 0 else { return }
    xkbEvent = event
    select(XkbMapNotify, XkbKeyTypesMask | XkbKeySymsMask | XkbModifierMapMask)
    select(XkbNewKeyboardNotify, XkbNKN_KeycodesMask | XkbNKN_DeviceIDMask)
  }

  private func refreshMap(after event: XEvent) {
    var event = event
    guard event.type != MappingNotify else { return _ = XRefreshKeyboardMapping(&event.xmapping) }
    withUnsafeMutableBytes(of: &event) { bytes in
      let notice = bytes.baseAddress?.assumingMemoryBound(to: XkbMapNotifyEvent.self)
      if [XkbMapNotify, XkbNewKeyboardNotify].contains(notice?.pointee.xkb_type) {
        XkbRefreshKeyboardMapping(notice)
      }
    }
  }

  private func select(_ kind: Int32, _ details: some BinaryInteger) {
    XkbSelectEventDetails(
      display, UInt32(XkbUseCoreKbd), UInt32(kind), UInt(details), UInt(details))
  }

  /// It takes round trips, so it waits for the first frame.
  func followLayout() {
    followMap()
    guard xkbEvent != nil, !exchange(&followsLayout, with: true) else { return }
    select(XkbStateNotify, XkbGroupStateMask)
    select(XkbNamesNotify, XkbGroupNamesMask)
    layoutName = readLayoutName()
  }

  /// Windows are made later than this listener, and so report their status after it has run.
  override func reread() { layoutName = readLayoutName() }

  private func readLayoutName() -> String? {
    guard connection.isAlive, let keyboard = XkbAllocKeyboard() else { return nil }
    defer { XkbFreeKeyboard(keyboard, 0, 1) }
    var state = XkbStateRec()
    guard XkbGetControls(display, UInt(XkbGroupsWrapMask), keyboard) == Success,
      keyboard.pointee.ctrls?.pointee.num_groups ?? 0 > 1,
      XkbGetNames(display, UInt32(XkbGroupNamesMask), keyboard) == Success,
      XkbGetState(display, UInt32(XkbUseCoreKbd), &state) == Success,
      let groups = keyboard.pointee.names?.pointee.groups
    else { return nil }
    return connection.name(of: [groups.0, groups.1, groups.2, groups.3][Int(state.group & 3)])
  }
}
