import CXAlertX11
import CXAlertXkbCommon
import XAlertCore
import XAlertWindowing

/// Turns key events into presses, with dead keys and Compose, and knows which keys are down.
final class KeyReader: EventListener {
  static let eventMask: Int = KeyPressMask | KeyReleaseMask | KeymapStateMask | FocusChangeMask

  private(set) var isCapsLockOn: Bool = false
  private var held: HeldKeys = HeldKeys()
  private var detectsRepeats: Bool = false
  private let translator: KeyTranslator = KeyTranslator()

  /// Whether a key that was pressed for an alert is still down.
  var isKeyDown: Bool { held.isKeyDown }

  /// Whether a dead key or Compose has begun a sequence.
  var isInSequence: Bool { translator.isInSequence }

  /// Call before asking for the keyboard. Until then a held key's repeats look like new presses.
  func detectRepeats() {
    if !detectsRepeats { XkbSetDetectableAutoRepeat(connection.display, 1, nil) }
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
    held.begin(with: codes)
  }

  /// Loads the Compose table, which takes too long to do before the first frame.
  func prepare() {
    translator.prepare()
    _ = XkbKeycodeToKeysym(connection.display, 8, 0, 0)
  }

  /// Follows a key event as it comes. `nil` for a key that was down before we got the keyboard.
  func note(_ event: XEvent) -> KeyStroke? {
    var event = event.xkey
    let (code, isPress) = (event.keycode, event.type == CXAlertX11.KeyPress)
    connection.lastEventTime = event.time
    let symbol = UInt32(truncatingIfNeeded: XLookupKeysym(&event, 0))
    let isModifier = KeyStroke.isModifier(symbol)
    if isModifier { readCapsLock() }
    guard let isRepeat = held.note(code, isPress: isPress, isModifier: isModifier) else {
      return nil
    }
    return KeyStroke(
      isPress: isPress, keycode: code, state: event.state,
      time: UInt32(truncatingIfNeeded: event.time), plainSymbol: symbol, symbol: keysym(of: event),
      isRepeat: isRepeat)
  }

  /// The press that a stroke amounts to, if any. Only those that no filter took may come here.
  func read(_ stroke: KeyStroke) -> XAlertCore.KeyPress? {
    translator.read(stroke) {
      (0..<4).map {
        UInt32(
          truncatingIfNeeded: XkbKeycodeToKeysym(connection.display, KeyCode(stroke.keycode), $0, 0)
        )
      }
    }
  }

  /// The key's symbol in the current layout, with Shift, AltGr and the locks applied.
  private func keysym(of event: XKeyEvent) -> UInt32 {
    let state = event.state & ~UInt32(ControlMask)
    var (consumed, found): (UInt32, KeySym) = (0, 0)
    XkbLookupKeySym(connection.display, KeyCode(event.keycode), state, &consumed, &found)
    let symbol = UInt32(truncatingIfNeeded: found)
    return state & ~consumed & UInt32(LockMask) != 0 ? xkb_keysym_to_upper(symbol) : symbol
  }

  private func readCapsLock() {
    var state = XkbStateRec()
    XkbGetState(connection.display, UInt32(XkbUseCoreKbd), &state)
    isCapsLockOn = Int32(state.locked_mods) & LockMask != 0
  }

}
