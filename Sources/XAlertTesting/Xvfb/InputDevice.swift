import CXAlertX11
import CXAlertXTest
import XAlertX11

/// A real keyboard and pointer, through the XTEST extension.
@MainActor
final class InputDevice {
  private static let aliases: [String: String] = [
    "ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L", "super": "Super_L",
  ]

  private let display: OpaquePointer
  /// Key codes that the layout does not use, lent in turn to characters that it lacks.
  private var spareCodes: [Int32] = []

  init(displayName: String) throws(TestFailure) {
    guard let display = XOpenDisplay(displayName) else {
      throw TestFailure("cannot open display \(displayName)")
    }
    self.display = display
    ErrorTrap.adopt(display)
    // Clients reload their keymap when a new device first types, and may misread that first key.
    try set(key: "shift", down: true)
    try set(key: "shift", down: false)
  }

  isolated deinit {
    ErrorTrap.close(display)
  }

  func move(to point: Point) {
    XTestFakeMotionEvent(display, -1, Int32(point.x), Int32(point.y), 0)
    XSync(display, 0)
  }

  func set(button: Int, down: Bool) {
    XTestFakeButtonEvent(display, UInt32(button), down ? 1 : 0, 0)
    XSync(display, 0)
  }

  /// `name` is a keysym's name, or ctrl, shift, alt or super.
  func set(key name: String, down: Bool) throws(TestFailure) {
    let symbol = XStringToKeysym(InputDevice.aliases[name] ?? name)
    guard symbol != 0 else {
      throw TestFailure("there is no key '\(name)'; use a keysym's name, such as Return")
    }
    XTestFakeKeyEvent(display, try find(symbol).code, down ? 1 : 0, 0)
    XSync(display, 0)
  }

  func type(_ scalar: Unicode.Scalar) throws(TestFailure) {
    let controls: [Unicode.Scalar: Int32] = ["\n": XK_Return, "\t": XK_Tab]
    let symbol =
      controls[scalar].map(KeySym.init)
      ?? KeySym(scalar.value < 0x100 ? scalar.value : 0x100_0000 + scalar.value)
    let key = try find(symbol)
    if key.isShifted { try set(key: "shift", down: true) }
    for isDown: Int32 in [1, 0] { XTestFakeKeyEvent(display, key.code, isDown, 0) }
    if key.isShifted { try set(key: "shift", down: false) }
    XSync(display, 0)
  }

  private func find(_ symbol: KeySym) throws(TestFailure) -> (code: UInt32, isShifted: Bool) {
    var (first, last, width): (Int32, Int32, Int32) = (0, 0, 0)
    XDisplayKeycodes(display, &first, &last)
    guard let table = XGetKeyboardMapping(display, KeyCode(first), last - first + 1, &width) else {
      throw TestFailure("cannot read the keyboard's layout")
    }
    let layout = Array(UnsafeBufferPointer(start: table, count: Int((last - first + 1) * width)))
    XFree(table)
    let (codes, stride) = (first...last, width)
    func code(with symbol: KeySym, level: Int32) -> [Int32] {
      codes.filter { layout[Int(($0 - codes.lowerBound) * stride + level)] == symbol }
    }
    for level: Int32 in [0, 1] {
      if let found = code(with: symbol, level: level).first { return (UInt32(found), level == 1) }
    }
    if spareCodes.isEmpty {
      spareCodes = code(with: 0, level: 0).filter(code(with: 0, level: 1).contains)
    }
    guard let spare = spareCodes.popLast() else {
      throw TestFailure("the layout has no room for more characters; paste them")
    }
    var symbols = [symbol, symbol]
    XChangeKeyboardMapping(display, spare, 2, &symbols, 1)
    return (UInt32(spare), false)
  }
}
