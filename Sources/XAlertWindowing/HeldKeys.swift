/// The keys that are down.
package struct HeldKeys {
  /// Keys pressed since we got the keyboard.
  private var down: Set<UInt32> = []
  /// Keys that were already down then. They mean nothing until they come up.
  private var inherited: Set<UInt32> = []

  package init() {}

  /// Whether a key that was pressed for an alert is still down.
  package var isKeyDown: Bool { !down.isEmpty }

  /// We have got the keyboard while these keys are down.
  package mutating func begin(with held: Set<UInt32>) {
    (inherited, down) = (held.subtracting(down), held.intersection(down))
  }

  /// Returns whether the event is a repeat, or `nil` for a key that was down before we came.
  package mutating func note(_ code: UInt32, isPress: Bool, isModifier: Bool) -> Bool? {
    if !isPress {
      down.remove(code)
      inherited.remove(code)
    }
    guard !inherited.contains(code) else { return nil }
    return isPress && !isModifier && !down.insert(code).inserted
  }
}
