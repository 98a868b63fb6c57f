import CXAlertX11
import XAlertCore
import XAlertWindowing

/// Turns pointer events into those of content, and counts double clicks.
struct PointerReader {
  static let eventMask: Int =
    ButtonPressMask | ButtonReleaseMask | PointerMotionMask | LeaveWindowMask

  private var clicks: ClickCounter = ClickCounter()
  private var down: Set<UInt32> = []

  /// Whether a button is down whose release content is not told of.
  var isOtherButtonDown: Bool { !down.isSubset(of: [1]) }

  /// `locate` turns a window's pixel into a point on the panel.
  mutating func read(_ event: XEvent, locate: (Int32, Int32) -> Point) -> AlertEvent? {
    switch event.type {
    case MotionNotify:
      return .pointerMoved(locate(event.xmotion.x, event.xmotion.y))
    case LeaveNotify:
      // Once another program has grabbed the pointer, no release will come.
      if event.xcrossing.mode == NotifyGrab { down = [] }
      return down.contains(1) ? nil : .pointerCancelled
    case ButtonRelease:
      down.remove(event.xbutton.button)
      return event.xbutton.button == 1 ? .pointerUp(locate(event.xbutton.x, event.xbutton.y)) : nil
    case UnmapNotify:
      down = []
      return nil
    case ButtonPress:
      return read(event.xbutton, at: locate(event.xbutton.x, event.xbutton.y))
    default:
      return nil
    }
  }

  private mutating func read(_ press: XButtonEvent, at location: Point) -> AlertEvent? {
    if [4, 5].contains(press.button) {
      return .scroll(at: location, steps: press.button == 4 ? -1 : 1)
    }
    let buttons: [UInt32: PointerPress.Button] = [1: .primary, 2: .middle, 3: .secondary]
    guard let button = buttons[press.button] else { return nil }
    let clickCount = clicks.count(
      button, at: Point(x: Double(press.x), y: Double(press.y)),
      time: .milliseconds(UInt32(truncatingIfNeeded: press.time)))
    down.insert(press.button)
    return .pointerDown(
      PointerPress(
        at: location, button: button, clickCount: clickCount,
        modifiers: KeyModifiers(state: press.state)))
  }
}
