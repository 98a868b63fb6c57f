import XAlertCore
import XAlertSharing

/// Keeps a toast at its place in its stack, and paces its glide to a new one.
@MainActor
package final class ToastMover {
  package private(set) var spot: ToastPlace = ToastPlace()
  /// Draws the toast as `frame()` says.
  package var present: @MainActor () -> Void = {}
  private let life: WindowLife
  private let link: any DisplayLink
  private let board: TicketBoard
  private var pose: Pose?
  private var timer: AlertTimer?

  package init(of life: WindowLife, on link: any DisplayLink, board: TicketBoard) {
    (self.life, self.link, self.board) = (life, link, board)
  }

  package var neighbours: ToastNeighbours? { ToastNeighbours(of: life.request.serial, on: board) }
  /// Where the panel is at this moment, apart from its pose.
  package var current: PixelRect? { spot.current(at: link.clock.now) }

  /// Takes the presenter's pose, and returns whether it did. One that is given to a toast which
  /// waits is not the first frame of its opening.
  package func show(_ pose: Pose) -> Bool {
    guard link.isAlive, life.phase == .shown else { return false }
    self.pose = pose
    present()
    return true
  }

  /// Call when its pixels, and so perhaps its size, have changed.
  package func didPaint() {
    if spot.slot == nil { board.scan() }
    life.advance()
  }

  /// Finds the place for a panel of this `size`. Returns whether that or the slot has changed.
  @discardableResult
  package func place(
    _ size: PixelRect, in area: ToastArea, among neighbours: ToastNeighbours, isOnScreen: Bool
  ) -> Bool {
    let (from, before) = (current, spot.frame)
    let isUrgent = life.request.options.settings.isUrgent
    let hasMoved = spot.follow(neighbours, size: size, in: area, isUrgent: isUrgent)
    if isOnScreen, let from, spot.frame != nil, spot.frame != before {
      spot.startGlide(from: from, at: link.clock.now, isAnimated: life.surface?.isAnimated == true)
      scheduleStep()
    }
    return hasMoved
  }

  /// What to draw now, if anything. A toast that comes into view for the first time waits for the
  /// presenter to open it, and one that is covered does not.
  package func frame() -> (rest: PixelRect, current: PixelRect, pose: Pose)? {
    guard life.phase == .shown, let rest = spot.frame, let current else { return nil }
    if spot.isCovered { pose = pose ?? Pose() }
    let isEnding = board[life.request.serial]?.notice.state == .closing
    return pose.map { (rest, current, spot.settle($0, isEnding: isEnding)) }
  }

  package func comeToRest() {
    spot.glide?.isAnimated = false
    present()
    link.flush()
  }

  /// It has left the screen.
  package func stop() {
    timer?.cancel()
    spot.glide = nil
  }

  private func scheduleStep() {
    let next = spot.glide.map { $0.isAnimated ? link.clock.now + Motion.frameInterval : $0.end }
    link.reset(&timer, to: next) { [weak self] in
      guard let self else { return }
      if let glide = spot.glide, link.clock.now >= glide.end { spot.glide = nil }
      present()
      scheduleStep()
    }
  }
}
