/// A transition under way. The pose follows from the time, so a slow machine drops frames.
package struct Motion {
  package static let frameInterval: Duration = .microseconds(16_000)

  private let transition: AlertStyle.Transition
  private let from: Double
  private let to: Double
  private let holdsBackdrop: Bool
  let end: Duration

  /// `from` and `to` are opacities. Part of the way takes part of the time, so that closing while
  /// opening does not jump.
  package init(
    _ transition: AlertStyle.Transition, from: Double = 0, to: Double = 1, at start: Duration,
    holdsBackdrop: Bool = false
  ) {
    (self.transition, self.from, self.to) = (transition, from, to)
    (self.holdsBackdrop, end) = (holdsBackdrop, start + transition.duration * abs(to - from))
  }

  package func pose(at now: Duration) -> Pose {
    let remaining = now >= end ? 0 : min(1, (end - now) / (transition.duration * abs(to - from)))
    let presence = to + (from - to) * remaining * remaining
    let absence = 1 - presence
    var pose = Pose()
    (pose.opacity, pose.backdrop) = (presence, holdsBackdrop ? 1 : presence)
    pose.scale = 1 + (transition.scale - 1) * absence
    pose.offset = Point(x: transition.offset.x * absence, y: transition.offset.y * absence)
    return pose
  }
}
