import XAlertCore
import XAlertWindowing

/// Turns touches into pointer events: one finger points and presses, and two scroll.
package struct Fingers {
  /// How far the fingers move for one step of scrolling, in units.
  private static let stride: Double = 24

  private var places: [Int: Point] = [:]
  /// The finger that came first, until it is lifted.
  private var leader: Int?
  /// Where the leader was at the last step, once a second finger has come.
  private var scrollStart: Double?
  private var clicks: ClickCounter = ClickCounter()

  package init() {}

  package var isEmpty: Bool { places.isEmpty }

  package mutating func down(_ finger: Int, at point: Point, time: Duration) -> [AlertEvent] {
    defer { places[finger] = point }
    guard places.isEmpty else {
      guard scrollStart == nil, let start = leader.flatMap({ places[$0] }) else { return [] }
      scrollStart = start.y
      return [.pointerCancelled]
    }
    (leader, scrollStart) = (finger, nil)
    let count = clicks.count(.primary, at: point, time: time)
    return [.pointerMoved(point), .pointerDown(PointerPress(at: point, clickCount: count))]
  }

  package mutating func move(_ finger: Int, to point: Point) -> [AlertEvent] {
    guard finger == leader else { return [] }
    places[finger] = point
    guard let start = scrollStart else { return [.pointerMoved(point)] }
    let steps = ((start - point.y) / Fingers.stride).rounded(.towardZero)
    scrollStart = start - steps * Fingers.stride
    return steps == 0 ? [] : [.scroll(at: point, steps: steps)]
  }

  /// Nothing stays under a finger that has gone, so a release is followed by a cancel.
  package mutating func up(_ finger: Int) -> [AlertEvent] {
    guard let point = places.removeValue(forKey: finger), finger == leader else { return [] }
    leader = nil
    return scrollStart == nil ? [.pointerUp(point), .pointerCancelled] : []
  }

  /// The compositor has taken the touches for a gesture of its own.
  package mutating func cancel() -> [AlertEvent] {
    (places, leader) = ([:], nil)
    return [.pointerCancelled]
  }
}
