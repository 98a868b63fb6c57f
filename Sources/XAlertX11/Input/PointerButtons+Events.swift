import CXAlertX11
import XAlertCore
import XAlertWindowing

extension PointerButtons {
  static let eventMask: Int =
    ButtonPressMask | ButtonReleaseMask | PointerMotionMask | LeaveWindowMask
  private static let numbered: [UInt32: PointerPress.Button] = [
    1: .primary, 2: .middle, 3: .secondary,
  ]

  /// What content hears of an event. `locate` turns a window's pixel into a point on the panel.
  mutating func read(_ event: XEvent, locate: (Point) -> Point) -> AlertEvent? {
    // All of the pointer's events keep their place in the same fields.
    let (click, place) = (
      event.xbutton, Point(x: Double(event.xbutton.x), y: Double(event.xbutton.y))
    )
    switch (event.type, PointerButtons.numbered[click.button]) {
    case (MotionNotify, _): return .pointerMoved(locate(place))
    case (LeaveNotify, _):
      // Once another program has grabbed the pointer, no release will come.
      if event.xcrossing.mode == NotifyGrab { down = [] }
      return down.contains(.primary) ? nil : .pointerCancelled
    case (ButtonPress, let button?):
      let time = Duration.milliseconds(UInt32(truncatingIfNeeded: click.time))
      return press(button, at: locate(place), place: place, time: time, state: click.state)
    case (ButtonPress, nil) where [4, 5].contains(click.button):
      return .scroll(at: locate(place), steps: click.button == 4 ? -1 : 1)
    case (ButtonRelease, let button?): return release(button, at: locate(place))
    case (UnmapNotify, _): down = []
    default: break
    }
    return nil
  }
}
