import CXAlertXkbCommon
import XAlertCore

/// Turns key strokes into presses, with dead keys and Compose.
package final class KeyTranslator {
  private var composer: Composer?

  package init() {}

  /// Whether a dead key or Compose has begun a sequence.
  package var isInSequence: Bool { composer?.isInSequence ?? false }

  /// Forgets a sequence that has been started.
  package func reset() { composer?.reset() }

  /// Loads the Compose table, which takes too long to do before the first frame.
  package func prepare() {
    if composer == nil { composer = Composer() }
  }

  /// The press that a stroke amounts to, if any. Only those that no filter took may come here.
  /// `layouts` gives the key's plain symbol in each of the keyboard's layouts.
  package func read(_ stroke: KeyStroke, layouts: () -> [UInt32]) -> KeyPress? {
    guard stroke.isPress else { return nil }
    let plain = Int32(truncatingIfNeeded: stroke.plainSymbol)
    guard !KeyStroke.isModifier(stroke.plainSymbol) else {
      // Alt alone is passed on, so that a panel can show its mnemonics.
      let isAlt = plain == XKB_KEY_Alt_L || plain == XKB_KEY_Meta_L
      return isAlt ? KeyPress(.other, modifiers: .alt) : nil
    }
    if !KeyTranslator.answeringKeys.contains(plain) { prepare() }
    let modifiers = KeyModifiers(state: stroke.state)
    let isShortcut = !modifiers.isSubset(of: .shift)
    var (symbol, typed) = (stroke.symbol, stroke.text)
    if let composer, !isShortcut {
      guard let composed = composer.feed(symbol) else { return nil }
      (symbol, typed) = composed
    } else {
      reset()
    }
    let named = KeyTranslator.namedKeys[Int32(truncatingIfNeeded: symbol)]
    return KeyPress(
      named ?? typed.lowercased().first.map { .character($0) } ?? .other, modifiers: modifiers,
      text: isShortcut ? "" : typed, isRepeat: stroke.isRepeat,
      alternatives: layouts().filter { (0x21...0x7E).contains($0) }.map {
        Character(Unicode.Scalar(UInt8($0)))
      })
  }

  /// These need no Compose table, so a plain answer does not wait for one.
  private static let answeringKeys: [Int32] = [XKB_KEY_Return, XKB_KEY_Escape]

  private static let namedKeys: [Int32: KeyPress.Key] = [
    XKB_KEY_Return: .return, XKB_KEY_KP_Enter: .return, XKB_KEY_Escape: .escape, XKB_KEY_Tab: .tab,
    XKB_KEY_ISO_Left_Tab: .tab, XKB_KEY_space: .space, XKB_KEY_BackSpace: .backspace,
    XKB_KEY_Delete: .delete,
    XKB_KEY_KP_Delete: .delete, XKB_KEY_Insert: .insert, XKB_KEY_KP_Insert: .insert,
    XKB_KEY_Left: .left,
    XKB_KEY_KP_Left: .left, XKB_KEY_Right: .right, XKB_KEY_KP_Right: .right, XKB_KEY_Up: .up,
    XKB_KEY_KP_Up: .up,
    XKB_KEY_Down: .down, XKB_KEY_KP_Down: .down, XKB_KEY_Home: .home, XKB_KEY_KP_Home: .home,
    XKB_KEY_End: .end,
    XKB_KEY_KP_End: .end, XKB_KEY_Page_Up: .pageUp, XKB_KEY_KP_Page_Up: .pageUp,
    XKB_KEY_Page_Down: .pageDown,
    XKB_KEY_KP_Page_Down: .pageDown,
  ]
}
