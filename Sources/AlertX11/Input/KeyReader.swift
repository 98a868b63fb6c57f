import AlertCore
import CX11
import Glibc

/// Turns key events into presses, with dead keys and Compose, and knows which keys are down.
@MainActor
final class KeyReader {
  private(set) var isCapsLockOn: Bool = false
  private let connection: Connection
  private let window: Window
  /// Keys pressed since we got the keyboard.
  private var down: Set<UInt32> = []
  /// Keys that were already down then. They mean nothing until they come up.
  private var inherited: Set<UInt32> = []
  private var method: XIM?
  private var context: XIC?
  private var isPrepared: Bool = false

  /// `window` is any window that outlives the reader.
  init(on connection: Connection, window: Window) {
    self.connection = connection
    self.window = window
  }

  isolated deinit {
    guard connection.isAlive else { return }
    if let context { XDestroyIC(context) }
    if let method { XCloseIM(method) }
  }

  /// Whether a key that was pressed for an alert is still down.
  var isKeyDown: Bool { !down.isEmpty }

  /// Call on getting the keyboard.
  func reset() {
    XkbSetDetectableAutoRepeat(connection.display, 1, nil)
    var map = [CChar](repeating: 0, count: 32)
    XQueryKeymap(connection.display, &map)
    inherited = Set((0..<256).filter { map[Int($0) / 8] >> ($0 % 8) & 1 != 0 })
    down = []
    readCapsLock()
  }

  /// Loads the Compose table, which takes too long to do before the first frame.
  func prepare() {
    guard !isPrepared else { return }
    isPrepared = true
    // No input method server sees the keys, which may be a password. The setting is process-wide.
    let previous = XSetLocaleModifiers(nil).map { String(cString: $0) }
    XSetLocaleModifiers("@im=none")
    method = XOpenIM(connection.display, nil, nil, nil)
    XSetLocaleModifiers(previous ?? "")
    context = method.flatMap { xalert_create_input_context($0, window) }
    if let context { XSetICFocus(context) }
    _ = XkbKeycodeToKeysym(connection.display, 8, 0, 0)
  }

  /// The press that a key event amounts to, if any.
  func read(_ event: XEvent) -> AlertCore.KeyPress? {
    var event = event
    let code = event.xkey.keycode
    connection.lastEventTime = event.xkey.time
    let symbol = code == 0 ? 0 : XLookupKeysym(&event.xkey, 0)
    let isModifier = xalert_is_modifier_key(symbol) != 0
    if isModifier { readCapsLock() }
    guard event.type == CX11.KeyPress else {
      down.remove(code)
      inherited.remove(code)
      return nil
    }
    guard !inherited.contains(code) else { return nil }
    // A composed character comes with key code 0, and never goes up.
    let isRepeat = code != 0 && !isModifier && !down.insert(code).inserted
    if context != nil || !KeyReader.answeringKeys.contains(Int32(truncatingIfNeeded: symbol)) {
      prepare()
    }
    guard context == nil || XFilterEvent(&event, window) == 0 else { return nil }
    // Alt alone is passed on, so that a panel can show its mnemonics.
    let isAlt = symbol == XK_Alt_L || symbol == XK_Meta_L
    guard !isModifier else { return isAlt ? AlertCore.KeyPress(.other, modifiers: .alt) : nil }
    var press = translate(event.xkey)
    press.isRepeat = isRepeat
    return press
  }

  private func translate(_ event: XKeyEvent) -> AlertCore.KeyPress {
    let modifiers = KeyModifiers(state: event.state)
    var plain = event
    plain.state &= ~UInt32(ControlMask)
    var symbol: KeySym = 0
    var buffer = [CChar](repeating: 0, count: 256)
    var status: Int32 = 0
    let count =
      context.map { Xutf8LookupString($0, &plain, &buffer, 256, &symbol, &status) }
      ?? XLookupString(&plain, &buffer, 256, &symbol, nil)
    let typed = buffer.withUnsafeBytes { raw in
      let bytes = raw.prefix(status == XBufferOverflow ? 0 : Int(count))
      return bytes.contains { $0 < 0x20 || $0 == 0x7F }
        ? "" : String(decoding: bytes, as: UTF8.self)
    }
    // The key may be part of a password.
    explicit_bzero(&buffer, buffer.count)
    let key =
      KeyReader.namedKeys[Int32(truncatingIfNeeded: symbol)] ?? typed.lowercased().first.map {
        .character($0)
      } ?? .other
    let alternatives = (0..<4).map {
      XkbKeycodeToKeysym(connection.display, KeyCode(event.keycode), $0, 0)
    }
    .filter { (0x21...0x7E).contains($0) }.map { Character(Unicode.Scalar(UInt8($0))) }
    return AlertCore.KeyPress(
      key, modifiers: modifiers, text: modifiers.isSubset(of: .shift) ? typed : "",
      alternatives: alternatives)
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
