import AlertCore
import CX11
import CXkbCommon

/// Turns key events into presses, with dead keys and Compose, and knows which keys are down.
final class KeyReader: EventListener {
  static let eventMask: Int = KeyPressMask | KeyReleaseMask | KeymapStateMask | FocusChangeMask

  /// A key event with its meaning at the time, which a change of layout cannot alter any more.
  struct Stroke {
    let event: XKeyEvent
    /// The key's symbol with no modifier, and with those that were down.
    let plainSymbol: KeySym
    let symbol: UInt32
    let isRepeat: Bool

    var isPress: Bool { event.type == CX11.KeyPress }

    var raw: RawKey {
      RawKey(
        isPress: isPress, keysym: symbol, keycode: event.keycode, state: event.state,
        time: UInt32(truncatingIfNeeded: event.time), text: Composer.text(of: symbol),
        name: Composer.name(of: symbol), isRepeat: isRepeat)
    }
  }

  private(set) var isCapsLockOn: Bool = false
  /// Keys pressed since we got the keyboard.
  private var down: Set<UInt32> = []
  /// Keys that were already down then. They mean nothing until they come up.
  private var inherited: Set<UInt32> = []
  private var detectsRepeats: Bool = false
  private var composer: Composer?

  /// Whether a key that was pressed for an alert is still down.
  var isKeyDown: Bool { !down.isEmpty }

  /// Whether a dead key or Compose has begun a sequence.
  var isInSequence: Bool { composer?.isInSequence ?? false }

  /// Call before asking for the keyboard. Until then a held key's repeats look like new presses.
  func detectRepeats() {
    if !detectsRepeats { XkbSetDetectableAutoRepeat(connection.display, 1, nil) }
    detectsRepeats = true
  }

  /// Call on getting the keyboard.
  func reset() {
    composer?.reset()
    readCapsLock()
  }

  /// The server lists the keys that are down each time that we get the keyboard. Asking for them
  /// would also list those pressed since, whose events are still on their way.
  override func handle(_ event: XEvent) {
    guard event.type == KeymapNotify else { return }
    let held = withUnsafeBytes(of: event.xkeymap.key_vector) { map in
      Set((8..<256 as Range<UInt32>).filter { map[Int($0) / 8] >> ($0 % 8) & 1 != 0 })
    }
    (inherited, down) = (held.subtracting(down), held.intersection(down))
  }

  /// Loads the Compose table, which takes too long to do before the first frame.
  func prepare() {
    guard composer == nil else { return }
    composer = Composer()
    _ = XkbKeycodeToKeysym(connection.display, 8, 0, 0)
  }

  /// Follows a key event as it comes. `nil` for a key that was down before we got the keyboard.
  func note(_ event: XEvent) -> Stroke? {
    var event = event.xkey
    let (code, isPress) = (event.keycode, event.type == CX11.KeyPress)
    connection.lastEventTime = event.time
    let symbol = XLookupKeysym(&event, 0)
    let isModifier = xalert_is_modifier_key(symbol) != 0
    if isModifier { readCapsLock() }
    if !isPress {
      down.remove(code)
      inherited.remove(code)
    }
    guard !inherited.contains(code) else { return nil }
    let isRepeat = isPress && !isModifier && !down.insert(code).inserted
    return Stroke(event: event, plainSymbol: symbol, symbol: keysym(of: event), isRepeat: isRepeat)
  }

  /// The press that a stroke amounts to, if any. Only those that no filter took may come here.
  func read(_ stroke: Stroke) -> AlertCore.KeyPress? {
    guard stroke.isPress else { return nil }
    let symbol = stroke.plainSymbol
    guard xalert_is_modifier_key(symbol) == 0 else {
      // Alt alone is passed on, so that a panel can show its mnemonics.
      let isAlt = symbol == XK_Alt_L || symbol == XK_Meta_L
      return isAlt ? AlertCore.KeyPress(.other, modifiers: .alt) : nil
    }
    if !KeyReader.answeringKeys.contains(Int32(truncatingIfNeeded: symbol)) { prepare() }
    var press = translate(stroke)
    press?.isRepeat = stroke.isRepeat
    return press
  }

  /// Nil for a key that a Compose sequence takes.
  private func translate(_ stroke: Stroke) -> AlertCore.KeyPress? {
    let event = stroke.event
    let modifiers = KeyModifiers(state: event.state)
    let isShortcut = !modifiers.isSubset(of: .shift)
    var symbol = stroke.symbol
    var typed = Composer.text(of: symbol)
    if let composer, !isShortcut {
      guard let composed = composer.feed(symbol) else { return nil }
      (symbol, typed) = composed
    } else {
      composer?.reset()
    }
    let key =
      KeyReader.namedKeys[Int32(truncatingIfNeeded: symbol)] ?? typed.lowercased().first.map {
        .character($0)
      } ?? .other
    let alternatives = (0..<4).map {
      XkbKeycodeToKeysym(connection.display, KeyCode(event.keycode), $0, 0)
    }
    .filter { (0x21...0x7E).contains($0) }.map { Character(Unicode.Scalar(UInt8($0))) }
    return AlertCore.KeyPress(
      key, modifiers: modifiers, text: isShortcut ? "" : typed,
      alternatives: alternatives)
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

  /// These need no Compose table, so a plain answer does not wait for one.
  private static let answeringKeys: [Int32] = [XK_Return, XK_Escape]

  private static let namedKeys: [Int32: AlertCore.KeyPress.Key] = [
    XK_Return: .return, XK_KP_Enter: .return, XK_Escape: .escape, XK_Tab: .tab,
    XK_ISO_Left_Tab: .tab, XK_space: .space, XK_BackSpace: .backspace, XK_Delete: .delete,
    XK_KP_Delete: .delete, XK_Insert: .insert, XK_KP_Insert: .insert, XK_Left: .left,
    XK_KP_Left: .left, XK_Right: .right, XK_KP_Right: .right, XK_Up: .up, XK_KP_Up: .up,
    XK_Down: .down, XK_KP_Down: .down, XK_Home: .home, XK_KP_Home: .home, XK_End: .end,
    XK_KP_End: .end, XK_Page_Up: .pageUp, XK_KP_Page_Up: .pageUp, XK_Page_Down: .pageDown,
    XK_KP_Page_Down: .pageDown,
  ]
}

extension KeyModifiers {
  init(state: UInt32) {
    let masks: [(Int32, KeyModifiers)] = [
      (ShiftMask, .shift), (ControlMask, .control), (Mod1Mask, .alt), (Mod4Mask, .logo),
    ]
    self = masks.reduce([]) { state & UInt32($1.0) != 0 ? $0.union($1.1) : $0 }
  }
}
