// What the user does to a window.

extension Point: Wired {
  package static var blank: Point { .zero }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&x)
    wire.carry(&y)
  }
}

extension RawKey: Wired {
  package static var blank: RawKey { RawKey(isPress: false, keysym: 0, keycode: 0) }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&isPress)
    wire.carry(&keysym)
    wire.carry(&keycode)
    wire.carry(&state)
    wire.carry(&time)
    wire.carry(&text)
    wire.carry(&name)
    wire.carry(&isRepeat)
    wire.carry(&bypassesInputMethod)
  }
}

extension KeyPress: Wired {
  private static let namedKeys: [Key] = [
    .other, .return, .escape, .tab, .space, .backspace, .delete, .insert, .left, .right, .up, .down,
    .home, .end, .pageUp, .pageDown,
  ]

  package static var blank: KeyPress { KeyPress(.other) }

  package mutating func cross(_ wire: inout Wire) {
    var character = if case .character(let typed) = key { String(typed) } else { "" }
    wire.carry(&character)
    wire.carry(&key, among: KeyPress.namedKeys)
    key = character.first.map(Key.character) ?? key
    wire.carry(&modifiers, as: modifiers.rawValue, KeyModifiers.init(rawValue:))
    wire.carry(&text)
    wire.carry(&isRepeat)
    wire.carry(&alternatives, as: alternatives.map { String($0) }) { $0.compactMap(\.first) }
    wire.carry(&functionNumber)
  }
}

extension PointerPress: Wired {
  package static var blank: PointerPress { PointerPress(at: .zero) }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&location)
    wire.carry(&button, among: [.primary, .middle, .secondary])
    wire.carry(&clickCount)
    wire.carry(&modifiers, as: modifiers.rawValue, KeyModifiers.init(rawValue:))
  }
}

extension Composition: Wired {
  package static var blank: Composition { Composition("") }

  package mutating func cross(_ wire: inout Wire) {
    wire.carry(&text)
    wire.carry(&caret)
    wire.carry(&highlight, as: highlight.map { [$0.lowerBound, $0.upperBound] } ?? []) { ends in
      ends.min().map { $0..<(ends.max() ?? $0) }
    }
  }
}

extension Wire {
  /// Only what a display makes of the user's input can cross. A session cannot press by name.
  package mutating func write(input event: WindowEvent) {
    switch event {
    case .input(.key(let press)): write(1, press)
    case .input(.pointerMoved(let point)): write(2, point)
    case .input(.pointerDown(let press)): write(3, press)
    case .input(.pointerUp(let point)): write(4, point)
    case .input(.pointerCancelled): write(5)
    case .input(.scroll(let point, let steps)): write(6, point, steps)
    case .input(.pasted(let text)): write(7, text)
    case .input(.composing(let composition)): write(8, composition)
    case .input(.committed(let text)): write(9, text)
    case .input(.closeRequested): write(10)
    case .consumedKey(let text): write(11, text)
    default: write(0)
    }
  }

  package mutating func readInput() -> WindowEvent? {
    switch read(Int.self) {
    case 1: .input(.key(read()))
    case 2: .input(.pointerMoved(read()))
    case 3: .input(.pointerDown(read()))
    case 4: .input(.pointerUp(read()))
    case 5: .input(.pointerCancelled)
    case 6: .input(.scroll(at: read(), steps: read()))
    case 7: .input(.pasted(read()))
    case 8: .input(.composing(read()))
    case 9: .input(.committed(read()))
    case 10: .input(.closeRequested)
    case 11: .consumedKey(typing: read())
    default: nil
    }
  }
}
