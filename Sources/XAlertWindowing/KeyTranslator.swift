import CXAlertXkbCommon
import XAlertCore

/// A key event with its meaning at the time, which a change of layout cannot alter any more.
package struct KeyStroke {
  var raw: RawKey
  /// The key's symbol with no modifier, and the same in each of the keyboard's layouts.
  let plainSymbol: UInt32
  let layouts: [UInt32]

  /// Whether it presses a key that is no modifier.
  package var mayRepeat: Bool { raw.isPress && !KeyStroke.isModifier(plainSymbol) }

  /// Whether `symbol` is that of a modifier, a lock or a layout switch.
  package static func isModifier(_ symbol: UInt32) -> Bool {
    [0xFFE1...0xFFEE, 0xFE01...0xFE13, 0xFF7E...0xFF7F].contains { $0.contains(symbol) }
  }
}

/// Knows which keys are down, and turns their strokes into presses, with dead keys and Compose.
package final class KeyTranslator {
  private var composer: Composer?
  /// Keys pressed since we got the keyboard.
  private var down: Set<UInt32> = []
  /// Keys that were already down then. They mean nothing until they come up.
  private var inherited: Set<UInt32> = []

  package init() {}

  /// Whether a key that was pressed for an alert is still down.
  package var isKeyDown: Bool { !down.isEmpty }
  /// Whether a dead key or Compose has begun a sequence.
  var isInSequence: Bool { composer?.isInSequence ?? false }

  /// Forgets a sequence that has been started.
  package func reset() { composer?.reset() }

  /// Loads the Compose table, which takes too long to do before the first frame.
  package func prepare() {
    if composer == nil { composer = Composer() }
  }

  /// We have got the keyboard while these keys are down.
  package func begin(with held: Set<UInt32>) {
    (inherited, down) = (held.subtracting(down), held.intersection(down))
  }

  /// Follows a key event as it comes. `nil` for a key that was down before we got the keyboard.
  package func strike(
    _ code: UInt32, isPress: Bool, state: UInt32, time: UInt32, plain: UInt32, symbol: UInt32,
    layouts: [UInt32]
  ) -> KeyStroke? {
    if !isPress {
      down.remove(code)
      inherited.remove(code)
    }
    guard !inherited.contains(code) else { return nil }
    let isRepeat = isPress && !KeyStroke.isModifier(plain) && !down.insert(code).inserted
    let raw = RawKey(
      isPress: isPress, keysym: symbol, keycode: code, state: state, time: time,
      text: Composer.text(of: symbol), name: Composer.name(of: symbol), isRepeat: isRepeat)
    return KeyStroke(raw: raw, plainSymbol: plain, layouts: layouts)
  }

  /// The press that a stroke amounts to, if any. Only those that no filter took may come here.
  func read(_ stroke: KeyStroke) -> KeyPress? {
    guard stroke.raw.isPress else { return nil }
    let plain = Int32(truncatingIfNeeded: stroke.plainSymbol)
    guard !KeyStroke.isModifier(stroke.plainSymbol) else {
      // Alt alone is passed on, so that a panel can show its mnemonics.
      let isAlt = plain == XKB_KEY_Alt_L || plain == XKB_KEY_Meta_L
      return isAlt ? KeyPress(.other, modifiers: .alt) : nil
    }
    if !KeyTranslator.answeringKeys.contains(plain) { prepare() }
    let modifiers = KeyModifiers(state: stroke.raw.state)
    let isShortcut = !modifiers.isSubset(of: .shift)
    var (symbol, typed) = (stroke.raw.keysym, stroke.raw.text)
    if let composer, !isShortcut {
      guard let composed = composer.feed(symbol) else { return nil }
      (symbol, typed) = composed
    } else {
      reset()
    }
    let named = KeyTranslator.namedKeys[Int32(truncatingIfNeeded: symbol)]
    var press = KeyPress(
      named ?? typed.lowercased().first.map { .character($0) } ?? .other, modifiers: modifiers,
      text: isShortcut ? "" : typed, isRepeat: stroke.raw.isRepeat,
      alternatives: stroke.layouts.filter { (0x21...0x7E).contains($0) }.map {
        Character(Unicode.Scalar(UInt8($0)))
      })
    let number = Int(symbol) - Int(XKB_KEY_F1) + 1
    if (XKB_KEY_F1...XKB_KEY_F35).contains(Int32(truncatingIfNeeded: symbol)) {
      press.functionNumber = number
    }
    return press
  }

  /// These need no Compose table, so a plain answer does not wait for one.
  private static let answeringKeys: [Int32] = [XKB_KEY_Return, XKB_KEY_Escape]

  private static let namedKeys: [Int32: KeyPress.Key] = [
    XKB_KEY_Return: .return, XKB_KEY_KP_Enter: .return, XKB_KEY_Escape: .escape, XKB_KEY_Tab: .tab,
    XKB_KEY_ISO_Left_Tab: .tab, XKB_KEY_space: .space, XKB_KEY_BackSpace: .backspace,
    XKB_KEY_Delete: .delete, XKB_KEY_KP_Delete: .delete, XKB_KEY_Insert: .insert,
    XKB_KEY_KP_Insert: .insert, XKB_KEY_Left: .left, XKB_KEY_KP_Left: .left, XKB_KEY_Right: .right,
    XKB_KEY_KP_Right: .right, XKB_KEY_Up: .up, XKB_KEY_KP_Up: .up, XKB_KEY_Down: .down,
    XKB_KEY_KP_Down: .down, XKB_KEY_Home: .home, XKB_KEY_KP_Home: .home, XKB_KEY_End: .end,
    XKB_KEY_KP_End: .end, XKB_KEY_Page_Up: .pageUp, XKB_KEY_KP_Page_Up: .pageUp,
    XKB_KEY_Page_Down: .pageDown, XKB_KEY_KP_Page_Down: .pageDown,
  ]
}

extension KeyModifiers {
  /// From an X modifier mask, whose bits are also the first eight of every XKB keymap.
  init(state: UInt32) {
    let masks: [(UInt32, KeyModifiers)] = [(1, .shift), (4, .control), (8, .alt), (64, .logo)]
    self = masks.reduce([]) { state & $1.0 != 0 ? $0.union($1.1) : $0 }
  }
}
