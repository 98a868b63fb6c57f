/// Decides from a compositor's frames whether it draws a surface.
///
/// One frame proves nothing, since some compositors give a hidden surface one each second. It takes
/// two in quick succession.
package struct DrawnProof {
  private static let patience: Duration = .milliseconds(500)

  /// The last conclusion, or `nil` before the first.
  package private(set) var isDrawn: Bool?
  /// When to call `expire`, while a question is open.
  package private(set) var deadline: Duration?
  private var isInDoubt: Bool = false
  private var lastFrame: (stamp: UInt32, time: Duration)?

  package init() {}

  /// `isDrawn`, unless something has happened since that may have changed it.
  package var verdict: Bool? { isInDoubt ? nil : isDrawn }
  /// A hidden surface keeps asking, so that its return is noticed with no polling.
  package var wantsFrame: Bool { deadline != nil || isDrawn == false }

  /// Checks again that it is drawn. With `doubt`, only frames from now on count, and there is no
  /// `verdict` until they have come.
  package mutating func ask(doubt: Bool = false, at now: Duration) {
    guard isDrawn != false, doubt || deadline == nil else { return }
    (deadline, lastFrame, isInDoubt) = (now + DrawnProof.patience, nil, doubt)
  }

  /// `stamp` is in the compositor's milliseconds. Frames that are read late can look close together
  /// on our clock, and so both clocks must agree.
  package mutating func noteFrame(stamp: UInt32, at now: Duration) {
    let gap = lastFrame.map { max(now - $0.time, .milliseconds(stamp &- $0.stamp)) }
    if let gap, gap < DrawnProof.patience { return conclude(isDrawn: true) }
    lastFrame = (stamp, now)
    if deadline != nil { deadline = now + DrawnProof.patience }
  }

  /// The deadline has passed, and every frame from before it has been noted.
  package mutating func expire() { conclude(isDrawn: false) }

  private mutating func conclude(isDrawn: Bool) {
    (self.isDrawn, deadline, lastFrame, isInDoubt) = (isDrawn, nil, nil, false)
  }
}
