import XAlertCore

extension KeyPress {
  /// Whether it is one of `keys`, with no modifier.
  func isPlain(_ keys: Key...) -> Bool { modifiers.isEmpty && keys.contains(key) }

  var isVertical: Bool { [.up, .down, .pageUp, .pageDown].contains(key) }

  /// How many steps this key moves a knob, if it does.
  @MainActor
  func knobSteps(in env: BlockEnvironment) -> Double? {
    [
      .right: env.direction, .left: -env.direction, .up: 1, .down: -1, .pageUp: 10, .pageDown: -10,
      .home: -.infinity, .end: .infinity,
    ][key]
  }
}
