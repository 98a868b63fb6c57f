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
  /// Whether the user has called for the panel, so that keys count from the moment that it shows.
  var isSummoned: Bool = false
  private(set) var letters: LetterWatch = LetterWatch()
  private var keyRunEnd: Duration = .zero
  private var clickRunEnd: Duration = .zero
  private var questionEnd: Duration = .zero
  private var strayEnd: Duration = .zero
  /// Until when a row that came under the cursor by itself, and a button that a letter chose, are
  /// too new to answer with.
  private var (rowEnd, letterEnd): (Duration, Duration) = (.zero, .zero)
  private var (hasTyped, isRowBeforeTyping): (Bool, Bool) = (false, false)
  /// The places on the panel where a row has just come by itself.
  private var newRows: [(frame: Rect, end: Duration)] = []
  /// The last key, if it would have answered and was held back.
  private var refused: (key: KeyPress.Key, moment: Duration)?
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
    let lastShift = max(exposure.since ?? .zero, exposure.lastShift ?? .zero)
    let choices = max(rowEnd, letterEnd, newRows.last?.end ?? .zero)
    return max(keysEnd(given: exposure), clickRunEnd, lastShift + time, choices)
  }

  /// Whether what a press would answer with has been there for long enough.
  func isSettled(forClick: Bool, at moment: Duration) -> Bool {
    time == .zero || moment >= max(rowEnd, forClick ? .zero : letterEnd)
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

  /// Other rows would be the answer now. Those that the user put there need no wait.
  mutating func noteNewChoice(isUsersDoing: Bool, at now: Duration) {
    (rowEnd, isRowBeforeTyping) = (isUsersDoing ? .zero : now + time, !hasTyped)
  }

  /// Typing picks among the rows that were there before it began, even if the cursor stays.
  mutating func noteText() {
    if isRowBeforeTyping { rowEnd = .zero }
    hasTyped = true
  }

  mutating func noteNewRows(in frames: [Rect], at now: Duration) {
    newRows.removeAll { $0.end + time < now || frames.contains($0.frame) }
    newRows += frames.map { ($0, now + time) }
  }

  /// Backing out need not wait for this, but a move of the focus does.
  mutating func noteLetterChoice(at now: Duration) {
    letters.noteChoice()
    letterEnd = now + time
  }

  mutating func notePointerMove() {
    hasAimed = true
  }

  mutating func judge(_ press: KeyPress, at moment: Duration, given exposure: Exposure) -> Verdict {
    let wasGoingOn = earlierKey.map { moment - $0 < time } ?? false
    let isBlind = !exposure.isInView && moment >= typingEnd
    let isFromElsewhere = !isSummoned && (wasGoingOn || isBlind)
    // Only more typing lengthens the wait, and a second try at the same key is none.
    let refused = refused.take()
    let isRetry = refused.map { $0.key == press.key && moment - $0.moment >= time } ?? false
    let allowance = press.key == .space && refused == nil ? spaceAllowance : .zero
    let isRun = strayEnd > .zero && moment < strayEnd + allowance
    if !isRun { strayEnd = .zero }
    letters.note(press.text, at: moment, gap: time, continuesTyping: isFromElsewhere)
    // A letter and then Tab is a shell's completion, and two letters are a word.
    let followsLetter =
      moment < letterEnd && ![.return, .space, .escape, .other].contains(press.key)
      && (press.text.isEmpty || letters.standing == .afterGap)
    if isFromElsewhere || followsLetter || (isRun && press.isTyping && !isRetry) {
      noteStrayKey(at: moment)
    }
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
  }

  /// Follows `judge` for any other key that was held back, so that no quick run of them answers.
  mutating func noteHeldKey(_ key: KeyPress.Key, wouldAnswer: Bool, at moment: Duration) {
    keyRunEnd = max(keyRunEnd, moment + time)
    if wouldAnswer { refused = (key, moment) }
  }

  mutating func judgeClick(on point: Point, at moment: Duration, given exposure: Exposure)
    -> Verdict
  {
    guard let since = exposure.since(at: point) else { return .unmeant }
    guard time > .zero else { return .meant }
    let rowEnd = newRows.last { $0.frame.contains(point) }?.end ?? .zero
    if moment < max(since + time, rowEnd, clickRunEnd, hasAimed ? .zero : strayEnd) {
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
    let shown = exposure.since ?? .zero
    let start = isSummoned ? shown : max(shown, exposure.keyboardSince ?? .zero) + time
    return max(start, keyRunEnd, questionEnd, strayEnd)
  }
}

extension KeyPress {
  /// Whether it belongs to work on a text, though it may type nothing.
  package var isTyping: Bool {
    switch key {
    case .backspace, .delete, .insert, .character: true
    case .other: modifiers != .alt || !text.isEmpty
    default: !text.isEmpty
    }
  }
}
