/// A transition under way. The pose follows from the time, so a slow machine drops frames.
package struct Motion {
  package static let frameInterval: Duration = .microseconds(16_000)

  private let transition: AlertStyle.Transition
  private let start: Duration
  private let from: Double
  private let to: Double
  private let holdsBackdrop: Bool

  package static func opening(
    _ transition: AlertStyle.Transition, at start: Duration, holdsBackdrop: Bool = false
  ) -> Motion {
    Motion(transition: transition, start: start, from: 0, to: 1, holdsBackdrop: holdsBackdrop)
  }

  /// Starts from the opacity reached so far, so that closing while opening does not jump.
  static func closing(
    _ transition: AlertStyle.Transition, from opacity: Double, at start: Duration,
    holdsBackdrop: Bool
  ) -> Motion {
    var transition = transition
    transition.duration = transition.duration * opacity
    return Motion(
      transition: transition, start: start, from: opacity, to: 0, holdsBackdrop: holdsBackdrop)
  }

  var end: Duration { start + transition.duration }

  package func pose(at now: Duration) -> Pose {
    let remaining = now >= end ? 0 : min(1, (end - now) / transition.duration)
    let presence = to + (from - to) * remaining * remaining
    let absence = 1 - presence
    var pose = Pose()
    pose.opacity = presence
    pose.scale = 1 + (transition.scale - 1) * absence
    pose.offset = Point(x: transition.offset.x * absence, y: transition.offset.y * absence)
    pose.backdrop = holdsBackdrop ? 1 : presence
    return pose
  }
}
