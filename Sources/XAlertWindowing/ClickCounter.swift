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
