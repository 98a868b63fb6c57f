/// A key going down or coming up, as the display reports it.
package struct RawKey: Hashable, Sendable {
  package var isPress: Bool
  /// The X keysym, with the layout, Shift and the locks applied.
  package var keysym: UInt32
  /// The X keycode, which is the kernel's plus 8.
  package var keycode: UInt32
  /// The X modifier mask from just before the event.
  package var state: UInt32
  /// The display's time in milliseconds.
  package var time: UInt32
  /// What the key types by itself. Empty for a control key.
  package var text: String
  /// The keysym's name, such as `KP_Enter`.
  package var name: String
  package var isRepeat: Bool
  /// Whether it goes on with a dead key or Compose sequence, or its alert has lost the keyboard.
  package var bypassesInputMethod: Bool = false

  package init(
    isPress: Bool, keysym: UInt32, keycode: UInt32, state: UInt32 = 0, time: UInt32 = 0,
    text: String = "", name: String = "", isRepeat: Bool = false
  ) {
    (self.isPress, self.keysym, self.keycode, self.state) = (isPress, keysym, keycode, state)
    (self.time, self.text, self.name, self.isRepeat) = (time, text, name, isRepeat)
  }

  package var isEscape: Bool { keysym == 0xFF1B }
  /// Whether it is Return, or the keypad's Enter.
  package var isReturn: Bool { keysym == 0xFF0D || keysym == 0xFF8D }
}

/// Sees keys before the alert does, and may consume them. It is offered one key at a time, and a
/// release only if it was offered the press.
@MainActor
package protocol KeyFilter: AnyObject {
  /// Read for each key. While no filter wants keys, they go straight to the alert.
  var wantsKeys: Bool { get }

  /// Call `reply` once, now or later, with whether the key was consumed; with `false` after an
  /// error. A filter that takes too long gets no more keys until it has replied, so it needs no
  /// timeout of its own.
  func offer(_ key: RawKey, reply: @escaping @MainActor (_ isConsumed: Bool) -> Void)

  /// The reply for `key` is overdue, and will not count. Returns whether the key is consumed anyway.
  func abandon(_ key: RawKey) -> Bool
}

extension KeyFilter {
  package func abandon(_ key: RawKey) -> Bool { false }
}
