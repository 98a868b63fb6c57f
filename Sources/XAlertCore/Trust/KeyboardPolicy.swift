/// Decides when the top overlay holds the keyboard, and when it lets others have it.
///
/// It has two holds: the *focus*, which brings it the keys, and the *grab*, which also keeps them
/// from hotkeys, but stops a screen locker from starting.
package struct KeyboardPolicy {
  package enum Event: Equatable {
    /// An alert is on top.
    case wanted(isInView: Bool)
    /// None is. The focus stays, so that no key reaches another window before the next alert.
    case unwanted
    /// The outcome of ``Effect/grab``.
    case grabbed, refused
    case key, click
    /// A sign that a locker is trying to start.
    case rival
    /// Another program has the keys now.
    case lost
    /// A sign that whoever had the keyboard may have let go.
    case mayBeFree
    /// Whether a lasting grab would be in the way: of a screen reader's own keys, or of a shell
    /// whose lock fails at the first try.
    case grabHarms(Bool)
    /// ``KeyboardPolicy/deadline`` has come.
    case tick
  }

  package enum Effect: Equatable {
    /// Try to grab, and with the grab take the focus.
    case grab
    case ungrab
    case returnFocus
  }

  package enum State {
    case free
    /// Another program has the keyboard.
    case waiting
    case grabbing
    case focused
  }

  /// Some lockers only try to grab, and give no sign. They start when the user is idle.
  private static let idleTime: Duration = .seconds(50)
  private static let yieldTime: Duration = .seconds(3)
  /// An overlay rises above a new window within this time, and must not let keys reach it.
  private static let coverGrace: Duration = .milliseconds(150)

  package private(set) var state: State = .free
  package private(set) var deadline: Duration?
  private var isWanted: Bool = false
  private var hiddenSince: Duration?
  private var mayTry: Bool = false
  private var grabHarms: Bool = false
  private var idleStart: Duration = .zero
  private var yieldEnd: Duration = .zero
  private var typingEnd: Duration = .zero

  package init() {}

  /// Whether keys reach the alert.
  package var hasKeys: Bool { state == .grabbing || state == .focused }

  package mutating func handle(_ event: Event, at now: Duration) -> Effect? {
    switch event {
    case .wanted(let isInView):
      if isInView, !isWanted || hiddenSince != nil {
        (mayTry, idleStart) = (true, now + KeyboardPolicy.idleTime)
      }
      (isWanted, hiddenSince) = (true, isInView ? nil : hiddenSince ?? now)
    case .unwanted: (isWanted, hiddenSince) = (false, nil)
    case .grabbed:
      if !hasKeys { idleStart = now + KeyboardPolicy.idleTime }
      state = .grabbing
    case .refused: (state, mayTry) = (.waiting, false)
    case .key:
      // Typing that begins out of view is not the panel's, and must not keep the focus there.
      if hiddenSince == nil || now < typingEnd { typingEnd = now + InputGuard.typingPause }
      idleStart = now + KeyboardPolicy.idleTime
    case .click: (mayTry, idleStart) = (true, now + KeyboardPolicy.idleTime)
    case .rival: if hasKeys { yieldEnd = now + KeyboardPolicy.yieldTime }
    case .lost: if hasKeys { (state, mayTry, yieldEnd) = (.waiting, true, .zero) }
    case .mayBeFree: mayTry = true
    case .grabHarms(let harms): grabHarms = harms
    case .tick: break
    }
    deadline = nil
    return isWanted ? decide(at: now) : leave()
  }

  private mutating func leave() -> Effect? {
    defer { state = .free }
    return state == .grabbing ? .ungrab : nil
  }

  private mutating func decide(at now: Duration) -> Effect? {
    let hiddenEnd = hiddenSince.map { $0 + KeyboardPolicy.coverGrace }
    let isHidden = hiddenEnd.map { now >= $0 } ?? false
    // A brief grab is still how the keys are won, since it proves that nobody else has them.
    let mayGrab = !isHidden && now >= yieldEnd && ((now < idleStart && !grabHarms) || !hasKeys)
    switch state {
    case .grabbing where !mayGrab:
      (state, deadline) = (.focused, now)
      return .ungrab
    case .grabbing:
      deadline = min(idleStart, hiddenEnd ?? idleStart)
    case .focused where isHidden, .waiting where isHidden:
      // The rest of a password must not go to the window behind.
      guard now < typingEnd, state == .focused else {
        state = .free
        return .returnFocus
      }
      deadline = typingEnd
    case _ where mayGrab && hiddenSince == nil && (mayTry || state == .focused):
      return .grab
    default:
      deadline = [yieldEnd, hiddenEnd].compactMap { $0 }.filter { $0 > now }.min()
    }
    return nil
  }
}
