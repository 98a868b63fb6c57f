/// What is due for one alert as time passes: content's wake, the timeout, the longest wait and the
/// deadline. One timer serves them all and the painter too, but the deadline is on the wall clock.
final class Deadlines: PresentationPart {
  /// How long a pause in the typing of a secret must be, before a limit may end it.
  private static let secretPause: Duration = .seconds(5)

  var unseen: Stopwatch = Stopwatch()
  /// Whether the panel shows a password field.
  var asksForSecret: Bool = false
  private var secretTypingEnd: Duration = .zero
  private var wakeTime: Duration?
  private var timer: (time: Duration, handle: AlertTimer)?
  private var isAuditing: Bool = false
  private var wall: (time: Duration, timer: AlertTimer)?

  /// When `fire` next has something to do.
  var next: Duration? {
    let reprieve = isPastDeadline ? secretTypingEnd : nil
    return [wakeTime, nextAudit, waitEnd, reprieve, presentation.input.heldReturn.deadline].earliest
  }

  /// How much longer the alert may be unseen, if there is a limit.
  var waitLeft: Duration? {
    [presentation.options.maxWait.map { $0 - unseen.elapsed(at: now) }, wallDeadline?.left].earliest
      .map { max($0, secretTypingEnd - now) }
  }

  var wallDeadline: (time: Duration, left: Duration)? {
    wall.map { ($0.time, $0.time - presentation.clock.wallTime) }
  }

  func start() {
    let clock = presentation.clock
    guard let time = presentation.options.deadline?.wallTime(from: clock.wallTime) else { return }
    wall = (
      time, clock.schedule(atWallTime: time) { [weak presentation] in presentation?.update() }
    )
  }

  func stop() {
    setTimer(nil)
    wall?.timer.cancel()
  }

  func endIfOverdue() {
    if isPastDeadline, now >= secretTypingEnd { presentation.dismiss(.timeout) }
  }

  /// A prompt that closed in the middle of a secret would leave the rest to the window behind it.
  /// So typing there ends any timeout for good, and puts off the longest wait and the deadline.
  func note(_ event: WindowEvent) {
    guard asksForSecret, event.entersText, !presentation.attention.exposure.isShutOut else {
      return
    }
    secretTypingEnd = now + Deadlines.secretPause
    guard presentation.attention.countdown(at: now) != nil else { return }
    presentation.attention.stopTimeout()
    presentation.painter.needsLayout = true
  }

  func requestWake(at time: Duration) {
    wakeTime = min(wakeTime ?? time, time)
    bringTimerForward(to: wakeTime)
  }

  func fire() {
    let now = now
    if let wakeTime, now >= wakeTime {
      self.wakeTime = nil
      // With no window, no paint will read what has changed.
      if referee.send(.wake) == .used, presentation.window == nil { presentation.reread() }
    }
    if let nextAudit, now >= nextAudit { audit(until: now) }
    if let waitEnd, now >= waitEnd { presentation.dismiss(.waitedTooLong) }
    endIfOverdue()
  }

  /// A window that has closed will never catch up.
  func forgetAudit() { isAuditing = false }

  func bringTimerForward(to time: Duration?) {
    guard let time, !presentation.hasLeft, timer.map({ time < $0.time }) ?? true else { return }
    setTimer(time)
  }

  func setTimer(_ time: Duration?) {
    guard time != timer?.time else { return }
    timer?.handle.cancel()
    timer = time.map { time in
      let handle = presentation.clock.schedule(at: time) { [weak presentation] in
        presentation?.deadlines.timer = nil
        presentation?.update()
      }
      return (time, handle)
    }
  }

  private var isPastDeadline: Bool { wallDeadline.map { $0.left <= .zero } ?? false }
  private var nextAudit: Duration? { isAuditing ? nil : presentation.attention.nextAudit }
  private var waitEnd: Duration? {
    unseen.deadline(for: presentation.options.maxWait).map { max($0, secretTypingEnd) }
  }

  /// A click, a key or a cover from before the deadline may still be on its way. So may the news of
  /// a lock, which is asked for before the time runs out.
  private func audit(until moment: Duration) {
    guard let window = presentation.window else { return concludeAudit(until: moment) }
    isAuditing = true
    let catchUp: @MainActor () -> Void = { [weak presentation, weak window] in
      window?.catchUp { [weak presentation] in
        guard let presentation, presentation.deadlines.isAuditing else { return }
        presentation.deadlines.isAuditing = false
        presentation.followStatus()
        presentation.input.routeWaiting()
        presentation.deadlines.concludeAudit(until: moment)
        presentation.update()
      }
    }
    guard let source = presentation.presenter.session,
      presentation.attention.countdown(at: moment)?.remaining == .zero
    else { return catchUp() }
    source.catchUp(catchUp)
  }

  private func concludeAudit(until moment: Duration) {
    guard presentation.attention.audit(until: moment) else { return }
    referee.give(.timeout, Warrant(isMeant: presentation.attention.mayTimeoutAnswer))
    presentation.dismiss(.timeout)
  }
}

extension WindowEvent {
  fileprivate var entersText: Bool {
    switch self {
    case .input(let event): event.entersText
    case .terminalInput(let input): input.event.entersText
    case .consumedKey(let text): !text.isEmpty
    case .unfinishedInput(let isText): isText
    default: false
    }
  }
}

extension AlertEvent {
  fileprivate var entersText: Bool {
    switch self {
    case .key(let press): !press.text.isEmpty
    case .pasted(let text), .committed(let text): !text.isEmpty
    case .composing(.some), .setValue: true
    default: false
    }
  }
}
