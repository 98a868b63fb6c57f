import CXAlertX11
import CXAlertXkbCommon
import XAlertWindowing

/// Looks up what key events mean, in the server's keyboard map.
final class KeyReader: EventListener {
  static let eventMask: Int = KeyPressMask | KeyReleaseMask | KeymapStateMask | FocusChangeMask

  let translator: KeyTranslator = KeyTranslator()
  private(set) var isCapsLockOn: Bool = false
  private var detectsRepeats: Bool = false

  /// Call before asking for the keyboard. Until then a held key's repeats look like new presses.
  func detectRepeats() {
    if !detectsRepeats { XkbSetDetectableAutoRepeat(display, 1, nil) }
    detectsRepeats = true
  }

  /// Call on getting the keyboard.
  func reset() {
    translator.reset()
    readCapsLock()
  }

  /// The server lists the keys that are down each time that we get the keyboard. Asking for them
  /// would also list those pressed since, whose events are still on their way.
  override func handle(_ event: XEvent) {
    guard event.type == KeymapNotify else { return }
    let codes = withUnsafeBytes(of: event.xkeymap.key_vector) { map in
      Set((8..<256 as Range<UInt32>).filter { map[Int($0) / 8] >> ($0 % 8) & 1 != 0 })
    }
    translator.begin(with: codes)
  }

  /// Loads the Compose table, which takes too long to do before the first frame.
  func prepare() {
    translator.prepare()
    _ = XkbKeycodeToKeysym(display, 8, 0, 0)
  }

  /// Follows a key event as it comes. `nil` for a key that was down before we got the keyboard.
  func note(_ event: XEvent) -> KeyStroke? {
    var event = event.xkey
    connection.lastEventTime = event.time
    let plain = UInt32(truncatingIfNeeded: XLookupKeysym(&event, 0))
    if KeyStroke.isModifier(plain) { readCapsLock() }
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

  private func readCapsLock() {
    var state = XkbStateRec()
    XkbGetState(display, UInt32(XkbUseCoreKbd), &state)
    isCapsLockOn = Int32(state.locked_mods) & LockMask != 0
  }

}
