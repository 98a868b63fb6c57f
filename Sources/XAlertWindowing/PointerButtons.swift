import XAlertCore

/// Tells double and triple clicks from single ones.
package struct ClickCounter {
  private var last: (button: PointerPress.Button, place: Point, time: Duration)?
  private var count: Int = 0

  package init() {}

  /// Which click of its run this press is. `place` is in the screen's pixels.
  package mutating func count(_ button: PointerPress.Button, at place: Point, time: Duration) -> Int
  {
    let continues = last.map { last in
      last.button == button && (.zero ... .milliseconds(400)).contains(time - last.time)
        && abs(place.x - last.place.x) + abs(place.y - last.place.y) <= 6
    }
    (last, count) = ((button, place, time), continues == true ? count + 1 : 1)
    return count
  }
}

/// The buttons that are down on one window, and what content hears of them.
package struct PointerButtons {
  package var down: Set<PointerPress.Button> = []
  private var clicks: ClickCounter = ClickCounter()

  /// Whether a button is down whose release content is not told of.
  var isOtherDown: Bool { !down.isSubset(of: [.primary]) }

  /// `point` is on the panel, `place` in the screen's pixels, and `state` an X modifier mask.
  package mutating func press(
    _ button: PointerPress.Button, at point: Point, place: Point, time: Duration, state: UInt32
  ) -> AlertEvent {
    down.insert(button)
    let (count, modifiers) = (
      clicks.count(button, at: place, time: time), KeyModifiers(state: state)
    )
    return .pointerDown(
      PointerPress(at: point, button: button, clickCount: count, modifiers: modifiers))
  }

  package mutating func release(_ button: PointerPress.Button, at point: Point) -> AlertEvent? {
    down.remove(button)
    return button == .primary ? .pointerUp(point) : nil
  }
}
