import XAlertCore

/// A toast's place in its corner's stack, and its way there.
package struct ToastPlace {
  package private(set) var slot: ToastSlot?
  /// The panel's place at rest, while it has one.
  package private(set) var frame: PixelRect?
  package var glide: Glide?
  /// Whether a dialog or its backdrop lies over it.
  package private(set) var isCovered: Bool = false
  /// Whether a later toast with the same id has taken its place.
  package private(set) var isReplaced: Bool = false
  /// Whether it, or the toast that it replaces, has been seen at rest, and so must not open again.
  private var hasRested: Bool = false

  package init() {}

  /// The top left corner of the monitor that it is on, or that the toast which it replaces is on.
  package func monitor(among neighbours: ToastNeighbours) -> [Int]? {
    (slot ?? neighbours.predecessors.first?.slot)?.monitor
  }

  /// Where the panel is at `now`, apart from its pose.
  package func current(at now: Duration) -> PixelRect? {
    frame.map { glide?.frame(towards: $0, at: now) ?? $0 }
  }

  /// Finds the place for a panel of this `size`. Returns whether it or the slot has changed.
  package mutating func follow(
    _ neighbours: ToastNeighbours, size: PixelRect, in area: ToastArea, isUrgent: Bool
  ) -> Bool {
    let old = slot == nil ? neighbours.predecessors.first : nil
    var next = area.slot(
      height: size.height, order: (slot ?? old?.slot)?.order ?? neighbours.nextOrder,
      isUrgent: isUrgent)
    next.offset = next.place(behind: neighbours.slots(aheadOf: next), room: area.room)
    let target = next.offset.map { area.frame(of: size, at: $0) }
    defer { (slot, frame) = (next, target) }
    hasRested = hasRested || old?.layer != nil
    isReplaced = neighbours.hasSuccessor || (isReplaced && neighbours.isEnding)
    isCovered = target.map(neighbours.cover) ?? false
    return (frame, slot) != (target, next)
  }

  /// Begins the move to `frame` from where the panel was.
  package mutating func startGlide(from: PixelRect, at now: Duration, isAnimated: Bool) {
    let isSameColumn = frame == from.offsetBy(x: 0, y: (frame?.y ?? 0) - from.y)
    glide = Glide(
      from: glide.map { $0.isAnimated ? from : $0.from } ?? from, start: now,
      isAnimated: isSameColumn && !isCovered && isAnimated)
  }

  /// The pose to show in place of the presenter's.
  package mutating func settle(_ pose: Pose, isEnding: Bool) -> Pose {
    let pose = hasRested && !isEnding ? Pose() : pose
    hasRested = hasRested || pose.opacity == 1
    return pose
  }
}
