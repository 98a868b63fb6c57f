import XAlertCore

/// A key event with its meaning at the time, which a change of layout cannot alter any more.
package struct KeyStroke {
  package let isPress: Bool
  /// The X keycode, and the X modifier mask from just before the event.
  package let keycode: UInt32
  package let state: UInt32
  /// The display's time in milliseconds.
  package let time: UInt32
  /// The key's symbol with no modifier, and with those that were down.
  package let plainSymbol: UInt32
  package let symbol: UInt32
  package let isRepeat: Bool

  package init(
    isPress: Bool, keycode: UInt32, state: UInt32, time: UInt32, plainSymbol: UInt32,
    symbol: UInt32, isRepeat: Bool
  ) {
    (self.isPress, self.keycode, self.state, self.time) = (isPress, keycode, state, time)
    (self.plainSymbol, self.symbol, self.isRepeat) = (plainSymbol, symbol, isRepeat)
  }

  /// What the key types by itself.
  package var text: String { Composer.text(of: symbol) }

  package var raw: RawKey {
    RawKey(
      isPress: isPress, keysym: symbol, keycode: keycode, state: state, time: time, text: text,
      name: Composer.name(of: symbol), isRepeat: isRepeat)
  }

  /// Whether `symbol` is that of a modifier, a lock or a layout switch.
  package static func isModifier(_ symbol: UInt32) -> Bool {
    [0xFFE1...0xFFEE, 0xFE01...0xFE13, 0xFF7E...0xFF7F].contains { $0.contains(symbol) }
  }
}

extension KeyModifiers {
  /// From an X modifier mask, whose bits are also the first eight of every XKB keymap.
  package init(state: UInt32) {
    let masks: [(UInt32, KeyModifiers)] = [(1, .shift), (4, .control), (8, .alt), (64, .logo)]
    self = masks.reduce([]) { state & $1.0 != 0 ? $0.union($1.1) : $0 }
  }
}
