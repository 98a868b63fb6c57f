import XAlertCore
import XAlertSharing

/// Keeps a toast at its place in its corner's stack, and paces its glide to a new one.
@MainActor
package final class ToastMover {
  private static let glideTime: Duration = .milliseconds(160)
  /// The order of a toast that has gone ahead of all others. Theirs start at 1.
  private static let foremost: Int = 0

  package private(set) var slot: ToastSlot?
  /// The panel's place at rest, while it has one.
  package private(set) var rest: PixelRect?
  /// Without motion the toast is there at once, but the glide lasts as long: the windows that it
  /// uncovered need that time to repaint, before anyone photographs them.
  package private(set) var glide: (from: PixelRect, end: Duration, isAnimated: Bool)?
  /// Whether a dialog or its backdrop lies over it.
  package private(set) var isCovered: Bool = false
  /// Whether a later toast with the same id has taken its place.
  package private(set) var isReplaced: Bool = false
  package var isHovered: Bool = false
  private let life: WindowLife
  private let present: @MainActor () -> Void
  private var pose: Pose?
  /// Whether it, or the toast that it replaces, has been seen at rest, and so must not open again.
  private var hasRested: Bool = false
  private var timer: AlertTimer?

  /// `present` draws the toast as `frame()` says.
  package init(of life: WindowLife, present: @escaping @MainActor () -> Void) {
    (self.life, self.present) = (life, present)
  }

  package var neighbours: ToastNeighbours? {
    ToastNeighbours(of: life.request.serial, on: life.board)
  }
  /// The top left corner of the monitor that it is on, or that the toast which it replaces is on.
  package var monitor: [Int]? { (slot ?? neighbours?.predecessors.first?.slot)?.monitor }
  private var now: Duration { life.link.clock.now }

  /// Where the panel is at this moment, apart from its pose.
  package var current: PixelRect? {
    guard let rest, let glide, glide.isAnimated else { return rest }
    let remaining = max(0, (glide.end - now) / ToastMover.glideTime)
    return rest.offsetBy(x: 0, y: Int(Double(glide.from.y - rest.y) * remaining * remaining))
  }

  package func describe(in status: inout WindowStatus) {
    (status.visibility, status.holdsTime) = (isCovered ? .hidden : .visible, isHovered)
  }

  /// Takes the presenter's pose, and returns whether it did. One that is given to a toast which
  /// waits is not the first frame of its opening.
  package func show(_ pose: Pose) -> Bool {
    guard life.link.isAlive, life.phase == .shown else { return false }
    self.pose = pose
    present()
    return true
  }

  /// Call when its pixels, and so perhaps its size, have changed.
  package func didPaint() {
    if slot == nil { life.board.scan() }
    life.advance()
  }

  /// Finds the place for a panel of this `size`. Returns whether that or the slot has changed.
  @discardableResult
  package func place(
    _ size: PixelRect, in area: ToastArea, among neighbours: ToastNeighbours, isOnScreen: Bool
  ) -> Bool {
    let (from, before) = (current, (rest: rest, slot: slot))
    let old = slot == nil ? neighbours.predecessors.first : nil
    let (settings, kept) = (life.request.options.settings, slot ?? old?.slot)
    let isCritical = life.request.options.level >= .critical
    func find(order: Int) -> ToastSlot {
      let isUrgent = isCritical || order == ToastMover.foremost
      var found = area.slot(height: size.height, order: order, isUrgent: isUrgent)
      found.limit = isUrgent || settings.cannotWait ? nil : settings.resolvedToastLimit
      found.offset = found.place(
        behind: neighbours.slots(aheadOf: found), room: area.room,
        isMiddleTaken: neighbours.hasOverlay)
      return found
    }
    var next = find(order: kept?.order ?? neighbours.nextOrder)
    if next.offset == nil, settings.cannotWait { next = find(order: ToastMover.foremost) }
    (slot, rest) = (next, next.offset.map { area.frame(of: size, at: $0) })
    hasRested = hasRested || old?.layer != nil
    isReplaced = neighbours.hasSuccessor || (isReplaced && neighbours.isEnding)
    isCovered = rest.map(neighbours.cover) ?? false
    if isOnScreen, let from, let rest, rest != before.rest { startGlide(from: from, to: rest) }
    return (rest, slot) != before
  }

  /// What to draw now, if anything. A toast that comes into view for the first time waits for the
  /// presenter to open it, and one that is covered does not.
  package func frame() -> (rest: PixelRect, current: PixelRect, pose: Pose)? {
    guard life.phase == .shown, let rest, let current else { return nil }
    if isCovered { pose = pose ?? Pose() }
    guard let pose else { return nil }
    let isStill = hasRested && life.record?.notice.state != .closing
    hasRested = hasRested || pose.opacity == 1
    return (rest, current, isStill ? Pose() : pose)
  }

  package func comeToRest() {
    glide?.isAnimated = false
    present()
    life.link.flush()
  }

  /// It has left the screen.
  package func stop() {
    timer?.cancel()
    (glide, isHovered) = (nil, false)
  }

  private func startGlide(from: PixelRect, to target: PixelRect) {
    let isSameColumn = target == from.offsetBy(x: 0, y: target.y - from.y)
    let start = glide.map { $0.isAnimated ? from : $0.from } ?? from
    let isAnimated = isSameColumn && !isCovered && life.surface?.isAnimated == true
    glide = (start, now + ToastMover.glideTime, isAnimated)
    scheduleStep()
  }

  private func scheduleStep() {
    let next = glide.map { $0.isAnimated ? now + Motion.frameInterval : $0.end }
    life.link.reset(&timer, to: next) { [weak self] in
      guard let self else { return }
      if let end = glide?.end, now >= end { glide = nil }
      present()
      scheduleStep()
    }
  }
}
