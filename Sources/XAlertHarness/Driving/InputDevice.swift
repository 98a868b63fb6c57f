import CXAlertX11
import XAlertKit
import XAlertSupport
import XAlertX11

/// A real keyboard and pointer, through the XTEST extension. There is none but on a private desktop.
@MainActor
package final class InputDevice {
  /// Waits until programs have read the keys so far.
  package typealias CatchUp = () throws(AlertError) -> Void
  private typealias Press = @convention(c) (OpaquePointer, UInt32, Int32, UInt) -> Int32
  private typealias Move = @convention(c) (OpaquePointer, Int32, Int32, Int32, UInt) -> Int32

  /// Linking it would add to the launch of every alert.
  private static let library: SharedObject = SharedObject("libXtst.so.6", with: "XTestFakeKeyEvent")

  private let display: OpaquePointer
  private let pressKey: Press
  private let pressButton: Press
  private let movePointer: Move
  private var hasTyped: Bool = false

  package init(displayName: String?) throws(AlertError) {
    guard let displayName, let display = XOpenDisplay(displayName) else {
      throw .harness(.notPrivate)
    }
    ErrorTrap.adopt(display)
    let (isMarked, library) = (InputDevice.isMarked(display), InputDevice.library)
    guard isMarked, library.isUsable else {
      ErrorTrap.close(display)
      throw .harness(isMarked ? .missing("libXtst", package: "libxtst6") : .notPrivate)
    }
    self.display = display
    pressKey = library["XTestFakeKeyEvent"]
    pressButton = library["XTestFakeButtonEvent"]
    movePointer = library["XTestFakeMotionEvent"]
  }

  isolated deinit {
    ErrorTrap.close(display)
  }

  package func move(to point: Point) {
    _ = movePointer(display, -1, Int32(point.x), Int32(point.y), 0)
    XSync(display, 0)
  }

  package func set(button: Int, down: Bool) {
    _ = pressButton(display, UInt32(button), down ? 1 : 0, 0)
    XSync(display, 0)
  }

  package func click(at point: Point, button: Int = 1) {
    move(to: point)
    for isDown in [true, false] { set(button: button, down: isDown) }
  }

  /// Clients reload their keymap when a new device first types, and may misread that first key.
  package func prepareKeys() throws(AlertError) {
    guard !hasTyped else { return }
    hasTyped = true
    try strike([KeySym(XK_Shift_L)]) {}
  }

  package func set(_ keys: KeyCombination, down: Bool) throws(AlertError) {
    for symbol in keys.symbols { _ = pressKey(display, try find(symbol) {}.code, down ? 1 : 0, 0) }
    XSync(display, 0)
  }

  package func press(_ keys: KeyCombination, catchUp: CatchUp) throws(AlertError) {
    try strike(keys.symbols, catchUp: catchUp)
  }

  package func type(_ text: String, catchUp: CatchUp) throws(AlertError) {
    for scalar in text.unicodeScalars {
      try strike([KeyCombination.symbol(typing: scalar)], catchUp: catchUp)
    }
  }

  private func strike(_ symbols: [KeySym], catchUp: CatchUp) throws(AlertError) {
    try prepareKeys()
    var codes: [UInt32] = []
    for symbol in symbols {
      let key = try find(symbol, catchUp: catchUp)
      if key.isShifted { codes.append(try find(KeySym(XK_Shift_L)) {}.code) }
      codes.append(key.code)
    }
    for code in codes { _ = pressKey(display, code, 1, 0) }
    for code in codes.reversed() { _ = pressKey(display, code, 0, 0) }
    XSync(display, 0)
  }

  /// A symbol that the layout lacks gets a key that is unused, or else one that was lent before.
  private func find(_ symbol: KeySym, catchUp: CatchUp) throws(AlertError) -> (
    code: UInt32, isShifted: Bool
  ) {
    var (first, last, width): (Int32, Int32, Int32) = (0, 0, 0)
    XDisplayKeycodes(display, &first, &last)
    guard let table = XGetKeyboardMapping(display, KeyCode(first), last - first + 1, &width) else {
      throw AlertError(.displayLost, "the keyboard's layout cannot be read; start the test again")
    }
    let keys = (first...last).map { code in
      let start = Int((code - first) * width)
      return (code: code, plain: table[start], shifted: table[start + 1])
    }
    XFree(table)
    if let key = keys.first(where: { $0.plain == symbol }) { return (UInt32(key.code), false) }
    if let key = keys.first(where: { $0.shifted == symbol }) { return (UInt32(key.code), true) }
    let unused = keys.last { $0.plain == 0 && $0.shifted == 0 }
    let lent = keys.last { $0.plain == $0.shifted && InputDevice.isLendable($0.plain) }
    guard let spare = unused ?? lent else { throw .harness(.fullLayout) }
    // A program looks a key up when it reads it, and would find the new symbol.
    if unused == nil { try catchUp() }
    var symbols = [symbol, symbol]
    XChangeKeyboardMapping(display, spare.code, 2, &symbols, 1)
    return (UInt32(spare.code), false)
  }

  /// Whether it is a character beyond ASCII, as `type` adds them.
  private static func isLendable(_ symbol: KeySym) -> Bool {
    (0xA0...0xFF).contains(symbol) || symbol >> 24 == 1
  }

  private static func isMarked(_ display: OpaquePointer) -> Bool {
    var count: Int32 = 0
    let properties = XListProperties(display, XDefaultRootWindow(display), &count)
    defer { XFree(properties) }
    return UnsafeBufferPointer(start: properties, count: Int(count))
      .contains(XInternAtom(display, ServerHold.mark, 1))
  }
}
