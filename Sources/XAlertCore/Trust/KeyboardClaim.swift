/// Decides when an overlay asks a compositor for the keyboard.
///
/// It asks only while it is known to be drawn, since sway would grant the keys from behind a lock.
/// Others take a request for a mere wish, so one that is overruled is withdrawn and made again.
package struct KeyboardClaim {
  private static let retryTime: Duration = .milliseconds(100)

  package private(set) var isAsking: Bool = false
  /// When to call `giveUp`, unless the keyboard has come.
  package private(set) var deadline: Duration?
  package private(set) var gap: KeyboardGap = KeyboardGap()
  private var wasWanted: Bool = true
  private var isOver: Bool = false

  package init() {}

  /// `isDrawn` is ``DrawnProof/verdict``. Returns whether that must be proven afresh.
  package mutating func follow(isWanted: Bool, hasKeyboard: Bool, isDrawn: Bool?, at now: Duration)
    -> Bool
  {
    let (isNew, isRefused) = (!wasWanted, isOver)
    (wasWanted, isOver) = (isWanted, false)
    if !isWanted || isDrawn == false {
      (isAsking, deadline, gap.start) = (false, nil, nil)
    } else if hasKeyboard {
      gap.close(at: now)
      (isAsking, deadline) = (true, nil)
    } else if isNew || (isAsking && (isRefused || deadline == nil)) {
      if isAsking, deadline == nil { gap.start = now }
      (isAsking, deadline) = (false, nil)
      return true
    } else if !isAsking, isDrawn == true {
      (isAsking, deadline) = (true, now + KeyboardClaim.retryTime)
    }
    return false
  }

  /// The deadline has passed, and the compositor has said all that it had to say by then.
  package mutating func giveUp() { isOver = true }
}
