import Testing
import XAlertCore
import XAlertTestSupport

/// Checks the one rule of `Attention` against a record of what really happened, over random
/// interleavings of keys, clicks, covers, locks, moves, new questions and rows, checks, stalls and
/// timeouts.
@MainActor
struct TrustPropertyTests {
  nonisolated static let modes: [AlertSettings.Mode] = [.overlay, .window, .toast]

  @Test(arguments: modes) func noAnswerIsUnmeantOrLost(mode: AlertSettings.Mode) throws {
    var causes: Set<String> = []
    for seed in 0..<300 {
      let trial = try Trial(mode: mode, seed: seed)
      trial.run()
      #expect(trial.breaches.isEmpty, "seed \(seed)")
      causes.formUnion(trial.outcomes.responses)
    }
    #expect(
      causes
        == Set(["click", "timeout", "script"] + (mode == .toast ? [] : ["key", "checked key"])))
  }

  @Test(arguments: Trial.Defect.allCases) func theCheckNoticesABrokenClause(defect: Trial.Defect)
    throws
  {
    let isNoticed = try (0..<300).contains { seed in
      let trial = try Trial(mode: .window, seed: seed, defect: defect)
      trial.run()
      return !trial.breaches.isEmpty
    }
    #expect(isNoticed)
  }
}

/// One alert's life. It is also the alert's content, and checks each answer as that is given.
@MainActor
final class Trial: AlertContent {
  /// A fact that is kept from the presenter, which must then break the rule.
  enum Defect: CaseIterable {
    case noGuard, noEventTimes, noCovers, noLocks, noMoves, noNewQuestions, noAudit, noIdleCounter
    case noSession, noPendingAnswers, noRows
  }

  private static let guardTime = Duration.milliseconds(400)
  private static let button = Rect(x: 110, y: 60, width: 80, height: 30)

  let outcomes = Outcomes<String>()
  private(set) var breaches: [String] = []
  private let desktop: LaggingDesktop
  private let mode: AlertSettings.Mode
  private let defect: Defect?
  private let hasField: Bool
  private let timeout: Duration?
  private var random: SeededRandom
  private var handle: AlertHandle?
  private var context: AlertContext?
  private var version = 0
  /// How often another row has come under the cursor.
  private var row = 0
  private var typed = 0
  /// Whether Return answers only after a check, as with a validator.
  private let checksKeys: Bool
  private var check: (pending: PendingAnswer, version: Int, row: Int, objection: String?)?

  // What really happened.
  private var panel = LaggingDesktop.panel
  private var cover: Rect?
  private var isLocked = false
  /// Whether only the desktop's services know of a lock, and not the display.
  private let locksUnseen: Bool
  private var isPointerDown = false
  private var viewStart: Duration
  private var buttonStart: Duration
  private var questionStart: Duration
  private var rowStart = Duration.zero
  private var lastKey: Duration
  /// The last letter, or the first key of a run that began elsewhere.
  private var lastTyping = Duration.zero
  private var isTypingStray: Bool?
  private var timeInView = Duration.zero
  private var stall = Duration.zero
  private var lettersSent = 0
  private var lastAnswer: String?
  /// Why the input that is being delivered must not answer.
  private var objection: String?
  private var pressObjection: String?
  private var pressVersion = 0

  init(mode: AlertSettings.Mode, seed: Int, defect: Defect? = nil) throws {
    (self.mode, self.defect, desktop) = (mode, defect, try LaggingDesktop())
    random = SeededRandom(seed: UInt64(seed))
    hasField = random.below(2) == 0
    timeout = random.below(2) == 0 ? .milliseconds(500 + random.below(4000)) : nil
    (locksUnseen, checksKeys) = (seed % 2 == 1, seed % 3 == 2)
    (viewStart, buttonStart, questionStart) = (desktop.now, desktop.now, desktop.now)
    lastKey = desktop.now - .milliseconds(random.pick([30, 200, 5000]))
    desktop.status.lastKeyElsewhere = defect == .noIdleCounter ? .zero : lastKey
    desktop.forgetsTimes = defect == .noEventTimes
  }

  func run() {
    let settings = AlertSettings(
      mode: mode, isAnimated: random.below(2) == 0,
      inputGuard: defect == .noGuard ? .zero : Trial.guardTime)
    handle = desktop.presenter.enqueue(
      self, options: AlertOptions(timeout: timeout, settings: settings),
      completion: outcomes.record)
    for _ in 0..<60 where isOpen {
      wait(.milliseconds(random.pick([0, 5, 40, 90, 90, 250, 390, 410, 550, 1600])))
      if isOpen { act() }
    }
    // Once all is calm, one click must do.
    desktop.resume()
    if isOpen, typed < lettersSent { breaches.append("typing was dropped") }
    if isOpen, typed > lettersSent { breaches.append("typing at the lock was kept") }
    if isPointerDown { desktop.input(.pointerCancelled) }
    isPointerDown = false
    see {
      (cover, isLocked) = (nil, false)
    }
    wait(.seconds(2))
    for _ in 0..<2 where isOpen { pressOrRelease() }
    wait(.seconds(1))
    if outcomes.all.count != 1 { breaches.append("it ended \(outcomes.all.count) times") }
  }

  private var isOpen: Bool { handle?.state.map { $0 != .closing } ?? false }
  private var isInView: Bool { !isLocked && cover.map { $0.width < 100 } ?? true }

  private func wait(_ duration: Duration) {
    let step = Duration.milliseconds(50)
    var left = duration
    repeat {
      // A countdown that stands frozen in front of the user for long does not run.
      stall = desktop.isStalled ? stall + min(step, left) : .zero
      if isInView, !isPointerDown, stall <= .milliseconds(1550) { timeInView += min(step, left) }
      desktop.advance(by: min(step, left))
      left -= step
    } while left > .zero
  }

  private func act() {
    switch random.below(20) {
    case 0..<4: key(KeyPress(.character("a"), text: "a"))
    case 4..<7: key(KeyPress(.return))
    case 7..<11: pressOrRelease()
    case 11, 12:
      let covers = [panel, Trial.button.offsetBy(x: panel.x, y: panel.y)]
      see { cover = cover == nil ? random.pick(covers) : nil }
    case 13: see { isLocked.toggle() }
    case 14 where cover == nil:
      see { panel.x += 30 }
      buttonStart = desktop.now
    case 15 where !desktop.isStalled:
      version += 1
      questionStart = desktop.now
      context?.redraw()
    case 16, 17:
      desktop.isStalled ? desktop.resume() : desktop.stall()
    case 18 where !desktop.isStalled && random.below(4) == 0:
      try? desktop.presenter.perform(.press(label: "OK"), on: 1, isTrusted: false)
    case 18... where !desktop.isStalled:
      (row, rowStart) = (row + 1, desktop.now)
      context?.redraw()
    default: break
    }
  }

  /// Changes what is on the screen.
  private func see(_ change: () -> Void) {
    let (wasInView, wasCovered) = (isInView, cover != nil)
    change()
    if isInView, !wasInView { viewStart = desktop.now }
    if wasCovered, cover == nil { buttonStart = desktop.now }
    if !isInView, isPointerDown {
      isPointerDown = false
      desktop.post { self.pressObjection = "it was hidden during the click" }
    }
    let placement = LaggingDesktop.placement(
      at: defect == .noMoves ? LaggingDesktop.panel : panel,
      under: defect == .noCovers ? [] : [cover].compactMap { $0 })
    let isHidden = isLocked && !locksUnseen && defect != .noLocks
    desktop.say(isLocked && locksUnseen && defect != .noSession ? .locked : .open)
    desktop.change { ($0.placement, $0.visibility) = (placement, isHidden ? .hidden : .visible) }
  }

  private func objection(since start: Duration, withQuestion: Bool = true) -> String? {
    guard isInView else { return "it was out of view" }
    let age =
      desktop.now - max(start, viewStart, withQuestion ? max(questionStart, rowStart) : .zero)
    return age < Trial.guardTime ? "it was only \(age) old" : nil
  }

  private func key(_ press: KeyPress) {
    guard mode != .toast else { return }
    let gap = desktop.now - lastKey
    let isRun = desktop.now - lastTyping < .milliseconds(1500)
    var isStray = isTypingStray.map { $0 && isRun } ?? (gap < Trial.guardTime)
    let reason = isStray ? "the typing was stray" : objection(since: .zero)
    // A key at such a lock is the lock's, and the panel must act as if it had never come.
    if isLocked, locksUnseen {
      desktop.post { self.objection = reason }
      return desktop.input(.key(press))
    }
    if !press.text.isEmpty { (isStray, lettersSent) = (isStray || !hasField, lettersSent + 1) }
    if !press.text.isEmpty || isTypingStray == nil { lastTyping = desktop.now }
    // The first typing into a filter makes the row under the cursor the user's own.
    if !press.text.isEmpty, hasField, lettersSent == 1 { rowStart = .zero }
    (isTypingStray, lastKey) = (isStray, desktop.now)
    desktop.post { self.objection = reason }
    desktop.input(.key(press))
  }

  private func pressOrRelease() {
    guard !isPointerDown else {
      isPointerDown = false
      return desktop.input(.pointerUp(Trial.button.center))
    }
    // Nothing can be clicked through another window.
    guard cover == nil, !isLocked else { return }
    isPointerDown = true
    let reason = objection(since: buttonStart)
    // Whoever aims at the panel and clicks has looked up from their typing.
    if objection(since: buttonStart, withQuestion: false) == nil { isTypingStray = false }
    desktop.post { (self.pressObjection, self.pressVersion) = (reason, self.version) }
    desktop.input(
      .pointerMoved(Trial.button.center), .pointerDown(PointerPress(at: Trial.button.center)))
  }

  // MARK: The content

  var summary: AlertSummary {
    var summary = AlertSummary(
      title: defect == .noNewQuestions ? "" : "Question \(version)",
      controls: [Control(.button, label: "OK", frame: Trial.button)]
        + (hasField ? [Control(.text, label: "Name", frame: .zero)] : []))
    summary.timeoutButton = defect == .noAudit ? nil : "OK"
    summary.terms.choices = defect == .noRows ? [] : [Terms.Choice(rows: [row])]
    return summary
  }

  func layout(in space: LayoutSpace) -> Size { LaggingDesktop.panel.size }
  func draw(on canvas: any Canvas, in context: AlertContext) {}

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<String> {
    self.context = context
    switch event {
    case .key(let press) where press.key == .return && checksKeys:
      guard context.propose(.answer) == .taken else { return .redraw }
      check = (context.pendingAnswer, version, row, objection)
      context.wake(after: .milliseconds(random.pick([20, 300, 2000])))
      // A row may come at any moment of the check.
      if random.below(4) == 0 { row += 1 }
      return .handled
    case .wake:
      guard let check = check.take() else { return .ignored }
      let isSame = check.version == version && check.row == row
      let pending = defect == .noPendingAnswers ? context.pendingAnswer : check.pending
      if context.conclude(pending) == .taken {
        return answer("checked key", isSame ? check.objection : "the question changed")
      }
      if isSame { breaches.append("a checked answer was lost") }
      return .redraw
    case .key(let press) where press.key == .return:
      return answer("key", objection)
    case .key:
      typed += 1
      return hasField ? .redraw : .ignored
    case .pointerUp:
      return answer("click", pressVersion == version ? pressObjection : "the question changed")
    case .timeout:
      let isEarly = timeInView < timeout ?? .zero
      return answer(
        "timeout", !isInView ? "it was out of view" : isEarly ? "only \(timeInView) ran" : nil)
    case .activate:
      return answer("script", nil)
    default:
      return .ignored
    }
  }

  private func answer(_ cause: String, _ objection: String?) -> AlertReaction<String> {
    lastAnswer = objection.map { "a \(cause) answered though \($0)" }
    return .answer(cause)
  }

  func didFinish(with outcome: AlertOutcome<String>) {
    breaches += [lastAnswer].compactMap { $0 }
    if outcome.response == nil { breaches.append("it ended with no answer") }
  }
}
