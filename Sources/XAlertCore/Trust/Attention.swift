/// Decides for one alert whether an input may answer it, and whether its timeout runs.
///
/// A button other than Cancel is pressed only by
/// 1. a key or click that began after the panel had been in view, with its question unchanged, for
///    the guard time, or a key after the opening of a panel that the user summoned;
/// 2. a countdown that ran in view; or
/// 3. a script's request.
///
/// It is a value with no timer and no display: facts and their times go in, and verdicts and the
/// next deadline come out. Every kind of window obeys it.
struct Attention {
  /// What content made of an event.
  enum Use {
    case ignored, used
    /// It answered or dismissed the alert, or would have.
    case answer
  }

  /// How long the notice of a held-back answer outlasts the guard.
  private static let noticeTime: Duration = .seconds(3)

  /// How soon after it shows a panel must get the keyboard, to stay the one that was called for.
  private static let summonsTime: Duration = .seconds(1)

  private(set) var exposure: Exposure
  /// Whether content is checking an answer, which the timeout must not overtake.
  var isChecking: Bool = false
  /// Whether a screen reader listens. Hearing an alert takes longer than seeing it.
  var hasReader: Bool = false
  /// Whether a key has ended the countdown for good.
  private(set) var isTimeoutStopped: Bool = false
  /// How many times the panel has had a notice to give.
  private(set) var noticeCount: Int = 0
  /// Whether the display's word that the user called for the panel still counts.
  var mayBeSummoned: Bool = false
  private(set) var inputGuard: InputGuard
  /// Only an overlay promises to have the keys.
  private var keyLoss: KeyLoss? {
    didSet { if let new = keyLoss?.notice, new != oldValue?.notice { noticeCount += 1 } }
  }
  private var timeout: TimeoutClock?
  private var isTimeoutFixed: Bool = false
  private var status: WindowStatus?
  private var question: Question?
  /// How many times the question has changed.
  private var edition: Int = 0
  /// Whether the guard last began with a new page, and not with an update.
  private(set) var isNewPage: Bool = false
  private var hasField: Bool = false
  private var rows: [String: [Terms.Row]] = [:]
  private var hasHadKeyboard: Bool = false
  private var timeoutPresses: Bool = false
  private var isPointerDown: Bool = false
  private var typingEnd: Duration?
  private var noticeEnd: Duration?
  private var waitStart: Duration = .zero
  private var nextLook: Duration?

  init(guardTime: Duration, isOverlay: Bool = false) {
    keyLoss = isOverlay ? KeyLoss() : nil
    exposure = Exposure(memory: guardTime)
    inputGuard = InputGuard(time: guardTime)
  }

  // MARK: Facts

  /// The panel's foot has this much room for a notice, which moves nothing above it.
  mutating func noteFoot(height: Double) { exposure.footHeight = height }

  /// `status` is `nil` for an alert with no window, or beneath another alert.
  mutating func observe(_ status: WindowStatus?, in session: SessionState = .open, at now: Duration)
  {
    let before = exposure
    self.status = status
    exposure.observe(status, in: session, at: now)
    if before.keyboardSince == nil, exposure.keyboardSince == now {
      inputGuard.noteKeyboard(lastKey: status?.lastKeyElsewhere ?? now, at: now)
      if hasHadKeyboard || now - (before.since ?? now) > Attention.summonsTime {
        mayBeSummoned = false
      }
      hasHadKeyboard = true
    }
    if !exposure.isInView, before.isInView || status?.visibility != .waiting {
      mayBeSummoned = false
    }
    inputGuard.isSummoned = mayBeSummoned && status?.isCalledFor == true
    let since = exposure.since
    keyLoss?.observe(status, inViewSince: since, at: now)
    if !exposure.isInView { isPointerDown = false }
    if let typingEnd, now >= typingEnd { self.typingEnd = nil }
    if let noticeEnd, now >= noticeEnd { self.noticeEnd = nil }
    followTimeout(at: now)
  }

  /// Notes what the panel shows now. Returns whether its question changed under the user's hands.
  mutating func read(_ summary: AlertSummary, isUsersDoing: Bool, at now: Duration) -> Bool {
    hasField = summary.hasField
    if !summary.allowsSummoning { (mayBeSummoned, inputGuard.isSummoned) = (false, false) }
    if !isUsersDoing { inputGuard.noteNewRows(in: summary.terms.frames(since: rows), at: now) }
    rows = summary.terms.rows
    timeoutPresses = summary.timeoutButton != nil && !isTimeoutStopped
    followTimeout(at: now)
    let (old, new) = (question, Question(summary))
    question = new
    guard let old, old != new else { return false }
    edition += 1
    if new.choices != old.choices { inputGuard.noteNewChoice(isUsersDoing: isUsersDoing, at: now) }
    return !isUsersDoing && new.needsGuard(after: old) && noteNewQuestion(at: now)
  }

  /// Returns whether a press in progress has lost its right to answer.
  mutating func noteNewQuestion(isNewPage: Bool = false, at now: Duration) -> Bool {
    (edition, self.isNewPage) = (edition + 1, isNewPage)
    // What the page says is not one more change.
    if isNewPage { question = nil }
    inputGuard.noteNewQuestion(at: now)
    return inputGuard.time > .zero
  }

  /// The panel could not really be seen before `now`, since it was not drawn or had not faded in.
  mutating func noteAppearance(at now: Duration) {
    exposure.renew(at: now)
    if !isTimeoutFixed { timeout?.setRunning(false, at: now) }
    followTimeout(at: now)
  }

  // MARK: Keys and clicks

  func holdsKeys(at moment: Duration) -> Bool { inputGuard.holdsKeys(at: moment, given: exposure) }

  /// How far an input from `moment` may answer, apart from what ``judge(_:at:)`` adds.
  func warrant(isMeant: Bool, from source: Warrant.Source = .other, at moment: Duration) -> Warrant
  {
    Warrant(
      isMeant: isMeant, source: source,
      isSettled: inputGuard.isSettled(forClick: source == .click, at: moment))
  }

  /// Whether Escape may back out, though it may not answer.
  func allowsBackingOut(at moment: Duration) -> Bool {
    inputGuard.holdsOnlyForQuestion(at: moment, given: exposure)
  }

  /// Whether any key or click would be held back.
  func isGuarding(at now: Duration) -> Bool { now < inputGuard.end(given: exposure) }

  /// Missing keys come before a held-back answer, which would otherwise be given again without them.
  func notice(at now: Duration) -> PanelNotice? {
    keyLoss?.notice ?? wait(at: now).map { $0 > 0 ? .heldBack : .waitIsOver }
  }

  /// The share of its wait that a held-back answer has left, while the notice of it shows.
  func wait(at now: Duration) -> Double? {
    guard noticeEnd != nil, keyLoss?.notice == nil else { return nil }
    let end = inputGuard.end(given: exposure)
    return now < end ? (end - now) / (end - min(now, waitStart)) : 0
  }

  mutating func judge(_ press: KeyPress, at moment: Duration) -> Warrant {
    let isMeant = inputGuard.judge(press, at: moment, given: exposure) == .meant
    var warrant = warrant(
      isMeant: isMeant, from: press.isRepeat ? .repeatedKey : .other, at: moment)
    if !hasField, exposure.isInView { warrant.letter = inputGuard.letters.standing }
    // A letter within a word is no button's key, though the word began by choosing a button.
    if !hasField, !press.text.isEmpty, press.key != .space, warrant.letter == .inRun {
      warrant.isSettled = false
    }
    return warrant
  }

  mutating func noteLetterChoice(at now: Duration) { inputGuard.noteLetterChoice(at: now) }

  /// Follows `judge`, once content has had the key.
  mutating func note(
    _ press: KeyPress, use: Use, warrant: Warrant, at moment: Duration, now: Duration
  ) {
    let isLetter = !press.text.isEmpty && press.key != .space
    if use == .used, hasField || isLetter {
      noteTyping(at: moment, now: now)
      if isLetter { inputGuard.noteText() }
    } else if use == .ignored, hasField ? !press.text.isEmpty : press.isTyping {
      inputGuard.noteStrayKey(at: moment)
    } else if !warrant.isMeant || (use == .answer && !warrant.isSettled) {
      inputGuard.noteHeldKey(press.key, wouldAnswer: use == .answer, at: moment)
    }
    let end = inputGuard.end(given: exposure) + Attention.noticeTime
    noticeEnd = warrant.isMeant ? nil : noticeEnd.map { max($0, end) }
  }

  /// Stands in for `judge` and `note`, for a key that a filter kept from the content.
  mutating func noteConsumed(_ press: KeyPress, at moment: Duration, now: Duration) {
    if judge(press, at: moment).isMeant { noticeEnd = nil }
    noteTyping(at: moment, now: now)
  }

  /// A run of lines that nothing asked for is held back for as long as it goes on.
  mutating func noteUnaskedLine(at now: Duration) {
    if holdsKeys(at: now) { inputGuard.noteStrayKey(at: now) }
  }

  /// A key was thrown away for fear of a lock, and may have been meant for the panel.
  mutating func noteDroppedKey(at now: Duration) {
    if hasField { keyLoss?.show(at: now) }
  }

  private mutating func noteTyping(at moment: Duration, now: Duration) {
    inputGuard.noteTyping(at: moment)
    if hasField { keyLoss?.noteTyping(at: moment, now: now) }
    pauseForTyping(since: moment, at: now)
  }

  private mutating func pauseForTyping(since moment: Duration, at now: Duration) {
    // A process that was stalled cannot know yet that the typing has stopped.
    typingEnd = now + InputGuard.typingPause
    pauseTimeout(since: moment, at: now)
  }

  mutating func judgeClick(on point: Point, at moment: Duration) -> InputGuard.Verdict {
    let verdict = inputGuard.judgeClick(on: point, at: moment, given: exposure)
    if verdict == .meant { noticeEnd = nil }
    return verdict
  }

  mutating func notePointer(isDown: Bool, at moment: Duration, now: Duration) {
    isPointerDown = isDown
    pauseTimeout(since: moment, at: now)
  }

  mutating func notePointerMove() { inputGuard.notePointerMove() }

  mutating func noteHeldBackAnswer(at now: Duration) {
    noticeCount += 1
    if wait(at: now) ?? 0 == 0 { waitStart = now }
    noticeEnd = max(now, inputGuard.end(given: exposure)) + Attention.noticeTime
    followTimeout(at: now)
  }

  // MARK: Answers

  var pendingAnswer: PendingAnswer { PendingAnswer(edition: edition) }

  /// A press answers only the question that was asked, however long its check takes.
  mutating func conclude(_ answer: PendingAnswer, at now: Duration) -> Ruling {
    if answer == pendingAnswer { return .taken }
    noteHeldBackAnswer(at: now)
    return .void
  }

  // MARK: The timeout

  /// Starts the timeout afresh. A fixed one counts from now on, whatever happens.
  mutating func setTimeout(_ total: Duration?, isFixed: Bool = false, at now: Duration) {
    (timeout, isTimeoutFixed) = (total.map(TimeoutClock.init), isFixed)
    isTimeoutStopped = false
    followTimeout(at: now)
  }

  /// Comes first for every key, the reader's own too. Returns whether it stopped the countdown.
  mutating func noteAnyKey() -> Bool {
    guard hasReader, timeout != nil, exposure.isInView else { return false }
    stopTimeout()
    return true
  }

  /// Ends the countdown for good.
  mutating func stopTimeout() { (timeout, isTimeoutStopped, nextLook) = (nil, true, nil) }

  /// The start of a key, a paste or a line has come, and the timeout waits for the rest.
  mutating func noteUnfinishedInput(at now: Duration) { pauseForTyping(since: now, at: now) }

  func countdown(at now: Duration) -> AlertContext.Countdown? {
    timeout.map { AlertContext.Countdown(remaining: $0.remaining(at: now), total: $0.total) }
  }

  /// Whether the panel is in view, with enough certainty for its time to run.
  var isSeen: Bool {
    exposure.isInView && !exposure.awaitsProof
      && exposure.certainty >= (timeoutPresses ? .sure : .likely)
  }

  /// Whether the timeout may press a button, as opposed to giving up.
  var mayTimeoutAnswer: Bool { !isTimeoutFixed && exposure.certainty == .sure }

  /// When the display should next deliver all that has happened so far, ahead of `audit`.
  var nextAudit: Duration? { timeout?.deadline ?? nextLook }

  /// Counts the time until `moment`, up to which all facts are in. Returns whether it has run out.
  mutating func audit(until moment: Duration) -> Bool {
    nextLook = nil
    timeout?.bank(until: moment)
    followTimeout(at: moment)
    return timeout?.isOver ?? false
  }

  /// When something changes with time alone, apart from the timeout.
  func deadline(at now: Duration) -> Duration? {
    let guardEnd = exposure.isInView && isGuarding(at: now) ? inputGuard.end(given: exposure) : nil
    return [guardEnd, timeout == nil ? nil : typingEnd, noticeEnd, keyLoss?.deadline].earliest
  }

  private mutating func pauseTimeout(since moment: Duration, at now: Duration) {
    timeout?.bank(until: moment)
    followTimeout(at: now)
  }

  private mutating func followTimeout(at now: Duration) {
    let isAudited = timeoutPresses && !isTimeoutFixed
    // A held-back answer may have been Cancel, and the countdown must not win against it.
    let isBusy =
      isPointerDown || typingEnd != nil || status?.holdsTime == true
      || (isAudited && noticeEnd != nil)
    timeout?.isAudited = isAudited || (status?.needsAudits == true && !isTimeoutFixed)
    let isRunning = isTimeoutFixed || (isSeen && !isBusy && !isChecking)
    timeout?.setRunning(isRunning, at: now)
    // No event tells an unfocused window that another program has let go of the keyboard.
    let isInDoubt = isAudited && exposure.isInView && exposure.certainty == .likely
    nextLook = isInDoubt ? nextLook ?? now + .seconds(1) : nil
  }
}
