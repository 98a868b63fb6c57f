/// Tells the keys and clicks that are meant for a panel from those meant for whatever was there.
///
/// Each input is judged at the time when it was made, however late it arrives.
struct InputGuard {
  /// How far an input is trusted.
  enum Verdict {
    case meant
    /// Content sees it, so that no typing is lost, but it cannot answer.
    case doubtful
    /// A click that must do nothing at all.
    case unmeant
  }

  /// How long a pause ends a run of typing.
  static let typingPause: Duration = .milliseconds(1500)
  /// Clicks closer together than this are one run, which began before the alert could be seen.
  private static let clickRun: Duration = .milliseconds(250)

  /// How long a key stays down in typing.
  private static let stroke: Duration = .milliseconds(150)

  let time: Duration
  private var keyRunEnd: Duration = .zero
  private var clickRunEnd: Duration = .zero
  private var questionEnd: Duration = .zero
  private var strayEnd: Duration = .zero
  /// The same for Escape, which must not hold itself back for someone who keeps trying to cancel.
  private var escapeEnd: Duration = .zero
  private var typingEnd: Duration = .zero
  /// The last key before the panel got the keyboard, until the panel's first one.
  private var earlierKey: Duration?
  /// Whether the pointer has moved since text was typed. A palm on a touchpad clicks without that.
  private var hasAimed: Bool = true

  /// With no `time`, only being out of view holds an answer back.
  init(time: Duration) {
    self.time = time
  }

  /// When neither a key nor a click would be held back any more.
  func end(given exposure: Exposure) -> Duration {
    max(keysEnd(given: exposure), clickRunEnd, exposure.lastShift.map { $0 + time } ?? .zero)
  }

  func holdsKeys(at moment: Duration, given exposure: Exposure) -> Bool {
    !exposure.isInView || (time > .zero && moment < keysEnd(given: exposure))
  }

  /// Whether a key would be trusted, had the question not just changed.
  func holdsOnlyForQuestion(at moment: Duration, given exposure: Exposure) -> Bool {
    var settled = self
    settled.questionEnd = .zero
    return !settled.holdsKeys(at: moment, given: exposure)
  }

  /// Typing that was meant for the panel stays so, when the keyboard leaves it for a moment.
  mutating func noteKeyboard(lastKey: Duration, at now: Duration) {
    // The server also counts the release of the panel's own last key.
    let wasOwn = now < typingEnd && lastKey < typingEnd - InputGuard.typingPause + InputGuard.stroke
    (earlierKey, typingEnd) = wasOwn ? (nil, typingEnd) : (lastKey, .zero)
  }

  mutating func noteNewQuestion(at now: Duration) {
    questionEnd = now + time
  }

  mutating func notePointerMove() {
    hasAimed = true
  }

  mutating func judge(_ press: KeyPress, at moment: Duration, given exposure: Exposure) -> Verdict {
    let wasGoingOn = earlierKey.map { moment - $0 < time } ?? false
    let isBlind = !exposure.isInView && moment >= typingEnd
    if press.key == .escape, !wasGoingOn, !isBlind, moment >= escapeEnd { strayEnd = .zero }
    let escapeEnd = escapeEnd
    defer { if press.key == .escape, !wasGoingOn { self.escapeEnd = escapeEnd } }
    let isRun =
      strayEnd > .zero && moment < strayEnd + (press.key == .space ? spaceAllowance : .zero)
    if wasGoingOn || isBlind || isRun { noteStrayKey(at: moment) } else { strayEnd = .zero }
    (earlierKey, hasAimed) = (nil, hasAimed && press.text.isEmpty)
    return holdsKeys(at: moment, given: exposure) ? .doubtful : .meant
  }

  /// Follows `judge` for a key that went into a field. It does not prolong the guard.
  mutating func noteTyping(at moment: Duration) {
    if moment >= strayEnd { typingEnd = moment + InputGuard.typingPause }
  }

  /// Follows `judge` for text that the panel had no use for.
  mutating func noteStrayKey(at moment: Duration) {
    guard time > .zero else { return }
    strayEnd = moment + max(time, InputGuard.typingPause)
    escapeEnd = strayEnd
  }

  /// Follows `judge` for any other key that it did not trust, so that no run of them answers.
  mutating func noteHeldKey(at moment: Duration) {
    keyRunEnd = max(keyRunEnd, moment + time)
  }

  mutating func judgeClick(on point: Point, at moment: Duration, given exposure: Exposure)
    -> Verdict
  {
    guard let since = exposure.since(at: point) else { return .unmeant }
    guard time > .zero else { return .meant }
    if moment < max(since + time, clickRunEnd, hasAimed ? .zero : strayEnd) {
      clickRunEnd = max(clickRunEnd, moment + min(time, InputGuard.clickRun))
      return .unmeant
    }
    (strayEnd, earlierKey) = (.zero, nil)
    return moment < questionEnd ? .doubtful : .meant
  }

  /// A space presses a button, but after a pause in stray typing it is likelier to be more text.
  private var spaceAllowance: Duration { time * 1.25 }

  /// Clicks do not wait for the keyboard, since one of them may be what brought it.
  private func keysEnd(given exposure: Exposure) -> Duration {
    let start = max(exposure.since ?? .zero, exposure.keyboardSince ?? .zero)
    return max(start + time, keyRunEnd, questionEnd, strayEnd)
  }
}
