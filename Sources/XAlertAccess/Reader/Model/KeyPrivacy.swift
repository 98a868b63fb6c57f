import XAlertCore

/// Decides which keys a screen reader is shown. Those that type a secret never cross the bus.
package struct KeyPrivacy {
  /// The keysyms of keys that type nothing, such as Return, the arrows and the modifiers.
  private static let functions: ClosedRange<UInt32> = 0xFF00...0xFFFF
  private static let leftTab: UInt32 = 0xFE20
  private static let keypadEnter: UInt32 = 0xFF8D
  /// Compose, AltGr and both Shifts would tell what kind of character follows.
  private static let typingAids: Set<UInt32> = [0xFF20, 0xFF7E, 0xFFE1, 0xFFE2]
  /// The keypad's operators, which are Orca's commands while Num Lock is off.
  private static let operators: Set<UInt32> = [0xFFAA, 0xFFAB, 0xFFAD, 0xFFAF]
  /// Insert, the keypad's Insert, Caps Lock and Shift Lock, which readers take as their modifier.
  private static let readerModifiers: Set<UInt32> = [0xFF63, 0xFF9E, 0xFFE5, 0xFFE6]
  private static let numLockMask: UInt32 = 0x10
  /// Control, Alt and Super.
  private static let shortcutMask: UInt32 = 0x4C

  /// The keycodes whose press was shown, so that the release is too.
  private var shown: Set<UInt32> = []
  /// The keycodes of the reader's modifier, while it is down.
  private var held: Set<UInt32> = []

  package init() {}

  /// Whether the keys may be typing a secret into this alert.
  package static func takesSecret(_ summary: AlertSummary) -> Bool {
    let role = summary.controls.first(where: \.isFocused)?.role
    return role == .password || (summary.isSecret && role != .text)
  }

  package mutating func shows(_ key: RawKey, takesSecret: Bool) -> Bool {
    guard key.isPress else {
      held.remove(key.keycode)
      return shown.remove(key.keycode) != nil
    }
    guard !takesSecret || !held.isEmpty || !mayType(key) else {
      shown.remove(key.keycode)
      return false
    }
    shown.insert(key.keycode)
    return true
  }

  package mutating func noteConsumed(_ key: RawKey) {
    if key.isPress, shown.contains(key.keycode), KeyPrivacy.readerModifiers.contains(key.keysym) {
      held.insert(key.keycode)
    }
  }

  /// Whether a key is all but sure to be the reader's: Orca's "Where am I", or any but Escape with
  /// the reader's modifier.
  package func isCommand(_ key: RawKey) -> Bool {
    held.isEmpty
      ? key.keysym == KeyPrivacy.keypadEnter && key.state & KeyPrivacy.numLockMask == 0
      : !key.isEscape
  }

  /// A release may go elsewhere once the keyboard has.
  package mutating func noteKeyboardLost() { held = [] }

  private func mayType(_ key: RawKey) -> Bool {
    if key.state & KeyPrivacy.shortcutMask != 0 || key.keysym == KeyPrivacy.leftTab { return false }
    if KeyPrivacy.operators.contains(key.keysym) { return key.state & KeyPrivacy.numLockMask != 0 }
    return !key.text.isEmpty || !KeyPrivacy.functions.contains(key.keysym)
      || KeyPrivacy.typingAids.contains(key.keysym)
  }
}
