/// The life of one request, from waiting to its outcome. It has the window and the motion, and
/// joins the parts that see to input, answers, deadlines and remote driving.
@MainActor
final class Presentation {
  /// The facts that show in a panel.
  private struct Looks: Equatable {
    var isActive: Bool = false
    var hasKeyboard: Bool = false
    var awaitsKeyboard: Bool = false
    var isCapsLockOn: Bool = false
    var keyboardLayout: String?
    var notice: PanelNotice?
  }

  /// For this long a new panel is still arriving, and other colours do not look like a flash.
  private static let arrivalTime: Duration = .milliseconds(100)

  private(set) var options: AlertOptions
  private let callerAllowsEscape: Bool
  /// The kind of its window. That of a quiet alert's card is a toast.
  private(set) var mode: AlertSettings.Mode
  private(set) var quiet: QuietWait?
  let request: Request
  let clock: any AlertClock
  let context: AlertContext = AlertContext()
  let handle: AlertHandle
  /// Keeps the presenter alive until the request has ended, even if its caller lets go of it.
  let presenter: AlertPresenter

  /// As last read, since every change of state publishes it.
  private(set) lazy var title: String = summary.title
  private(set) var window: (any AlertWindow)?
  private(set) var isTop: Bool = false
  /// Set when the outcome is decided. The first one stands.
  private(set) var delivery: Delivery?
  private(set) var hasLeft: Bool = false
  private var closingManner: WindowClosing = .normally

  var painter: PanelPainter = PanelPainter()
  var attention: Attention
  /// Set while it joins the queue. One that opens later has waited for its turn.
  var isJustAsked: Bool = false
  private(set) lazy var input: InputRouter = InputRouter(self)
  private(set) lazy var referee: Referee = Referee(self)
  private(set) lazy var deadlines: Deadlines = Deadlines(self)
  private(set) lazy var remote: RemoteControl = RemoteControl(self)
  /// Set at the first picture, if the presenter has assistants.
  private(set) var assisted: AssistedAlert?
  private(set) var appearance: Appearance = Appearance()
  private var appearedAt: Duration?
  private var motion: Motion?
  private var seen: Stopwatch = Stopwatch()
  /// What content and the notice last drew from, so that a change of it needs a paint.
  private var painted: Looks = Looks()

  init(
    handle: AlertHandle, request: Request, options: AlertOptions,
    mode: AlertSettings.Mode, card: (any QuietCard)?, presenter: AlertPresenter
  ) {
    self.handle = handle
    self.request = request
    (self.options, callerAllowsEscape) = (options, options.allowsEscape)
    self.mode = mode
    self.presenter = presenter
    self.clock = presenter.clock
    attention = Attention(options, mode: card == nil ? mode : .toast, at: clock.now)
    context.presentation = self
    guard let card else { return }
    quiet = QuietWait(self, card: card)
    (self.mode, self.options.settings) = (.toast, card.settings(from: options.settings))
  }

  var serial: Int { handle.serial }
  private var session: SessionState { presenter.session?.state ?? .open }
  var isActive: Bool { isTop && Exposure.isInView(window?.status, in: session) }
  var lacksKeyboard: Bool { mode == .overlay && isActive && window?.status.hasKeyboard == false }
  var awaitsKeyboard: Bool { lacksKeyboard && window?.status.expectsKeyboard == false }
  /// What its window shows.
  var content: any AlertContent { quiet.map { $0.card as any AlertContent } ?? request.content }
  var summary: AlertSummary { content.summary }
  var timeOnScreen: Duration { seen.elapsed(at: clock.now) }
  var isAnimated: Bool { options.settings.isAnimated ?? window?.screen.isAnimated ?? false }
  /// A window manager animates ordinary windows in its own way.
  private var moves: Bool { isAnimated && isTop && mode != .window && !isGuest }
  /// Whether its window is a session's, which has the turn and the motion.
  var isGuest: Bool { options.loan?.part == .guest }

  var state: AlertState {
    if delivery != nil { return .closing }
    guard let window, window.status.visibility != .waiting else { return .waiting }
    guard isActive else { return .covered }
    return motion != nil || painter.isResizing || attention.isGuarding(at: clock.now)
      || lacksKeyboard || attention.exposure.awaitsProof || window.status.isEasing
      ? .opening : .ready
  }

  /// What the foot of the panel says. Content that asks for a secret tells of the keyboard itself.
  var notice: String? {
    switch attention.notice(at: clock.now) {
    case .heldBack: context.heldBackNotice
    case .waitIsOver: context.waitIsOverNotice
    case .noKeyboard: summary.isSensitive ? nil : context.keyboardNotices.lacking
    case .lostKeys: context.keyboardNotices.lost
    case nil: nil
    }
  }

  func open(on display: any AlertDisplay, isTop: Bool) {
    self.isTop = isTop
    if presenter.appearance?.appearance(beside: nil).reducesMotion == true {
      options.settings.isAnimated = options.settings.isAnimated ?? false
    }
    let summary = summary
    let mayBeSummoned = isJustAsked && mode != .toast && summary.allowsSummoning
    let windowRequest = WindowRequest(
      serial: serial, mode: mode, options: options, title: summary.title,
      isSensitive: summary.isSensitive, isTop: isTop, mayBeSummoned: mayBeSummoned)
    do {
      let onEvent: @MainActor (WindowEvent) -> Void = { [weak self] in self?.receive($0) }
      window = try options.loan?.lender.makeWindow(for: windowRequest, onEvent: onEvent)
      if options.loan == nil {
        window = try display.makeWindow(for: windowRequest, onEvent: onEvent)
      }
      (painter, appearedAt, attention.mayBeSummoned) = (PanelPainter(), nil, mayBeSummoned)
      readAppearance()
      update()
    } catch {
      // It opens again once the presenter has found its display back.
      if !presenter.tending.isCutOff { abort(with: error) }
    }
  }

  /// Takes the desktop's appearance, and returns whether it differs. A panel that has settled keeps
  /// its colours, unless the user has just changed them or needs more contrast to read it.
  @discardableResult
  func readAppearance(isLive: Bool = false) -> Bool {
    guard let window, window.canPaint || painter.hasAppeared,
      var new = presenter.appearance?.appearance(beside: window.screen.theme)
    else { return false }
    if !isLive, let appearedAt, clock.now - appearedAt > Presentation.arrivalTime {
      let isHighContrast = new.isHighContrast || appearance.isHighContrast
      new = appearance
      new.isHighContrast = isHighContrast
    }
    defer { appearance = new }
    return new != appearance
  }

  func setTop(_ isTop: Bool) {
    guard isTop != self.isTop, !hasLeft else { return }
    self.isTop = isTop
    window?.setTop(isTop)
    painter.needsLayout = true
    update()
  }

  /// Gives up the window but keeps the content, to open again later.
  func putAway() {
    guard delivery == nil else { return abort() }
    window?.close(.immediately)
    (window, motion, isTop) = (nil, nil, false)
    deadlines.forgetAudit()
    update()
  }

  /// Puts the whole panel in the place of a quiet alert's card. Its guard and its timeout start afresh.
  func leaveCard() {
    guard let opened = quiet?.opened, delivery == nil else { return }
    putAway()
    guard delivery == nil else { return }
    assisted.take()?.end()
    (quiet, mode, options.settings) = (nil, opened.mode, opened.settings)
    (attention, input) = (Attention(options, mode: mode, at: clock.now), InputRouter(self))
    presenter.runner.reopen(self)
  }

  func dismiss(_ reason: DismissReason) { finish(with: request.dismissal(reason)) }

  /// Ends at once, as withdrawn unless it failed. An answer that was already given is delivered.
  func abort(with error: AlertError? = nil) {
    delivery = delivery ?? error.map(request.failure) ?? request.dismissal(.withdrawn)
    window?.close(.immediately)
    window = nil
    presenter.didEnd(self)
  }

  func finish(with delivery: @escaping Delivery) {
    guard self.delivery == nil else { return }
    self.delivery = delivery
    guard window != nil else { return presenter.didEnd(self) }
    let handsOver = isActive && presenter.runner.hasSuccessor(after: self)
    closingManner = handsOver ? .handingOver : .normally
    let opacity = motion?.pose(at: clock.now).opacity ?? 1
    // Whoever summoned it is waiting for what comes next.
    let fades = moves && isActive && !attention.inputGuard.isSummoned
    motion = Motion(
      options.settings.resolvedStyle.closing, from: fades ? opacity : 0, to: 0,
      at: clock.now, holdsBackdrop: handsOver)
    deadlines.setTimer(clock.now)
    presenter.runner.publish(self)
  }

  func renew(timeout: Duration?) {
    options.timeout = timeout
    attention.setTimeout(timeout, at: clock.now)
    refresh()
  }

  /// Content may take Escape away for a time, but cannot give what the caller has refused.
  func allowEscape(_ isAllowed: Bool) { options.allowsEscape = isAllowed && callerAllowsEscape }

  func refresh() {
    painter.needsLayout = true
    read(summary)
    requestRedraw(after: .zero)
  }

  /// Takes note of what the panel says. A change that the user made needs no new guard.
  func read(_ summary: AlertSummary, isUsersDoing: Bool = false) {
    title = summary.title
    deadlines.asksForSecret = summary.controls.contains { $0.role == .password }
    if attention.read(summary, isUsersDoing: isUsersDoing, at: clock.now) {
      input.pointer.distrust()
    }
    remote.report(summary)
  }

  func reread(isUsersDoing: Bool = false) { read(summary, isUsersDoing: isUsersDoing) }

  func restartGuard(forNewPage: Bool = false) {
    if attention.noteNewQuestion(isNewPage: forNewPage, at: clock.now) { input.pointer.distrust() }
  }

  func requestRedraw(after delay: Duration) {
    painter.requestPaint(at: clock.now + delay)
    deadlines.bringTimerForward(to: painter.deadline)
  }

  /// Shows the content as it is. No deadline fires, since that could change it again.
  func paintAtOnce(on window: any AlertWindow) {
    painter.requestPaint(at: clock.now)
    painter.paintIfDue(self, on: window, isUrgent: true)
    animate(window)
    deadlines.bringTimerForward(to: clock.now)
  }

  /// Does whatever is due, then sets the timer for what comes next.
  func update() {
    guard !hasLeft else { return }
    followStatus()
    input.routeWaiting()
    if delivery == nil { deadlines.fire() }
    guard !hasLeft, delivery == nil || window != nil else { return }
    if let window { animate(window) }
    guard !hasLeft else { return }
    let frame = motion.map { min($0.end, painter.lastFrame + Motion.frameInterval) }
    let due = [
      window?.canPaint == true ? painter.deadline : nil, attention.deadline(at: clock.now),
      deadlines.next,
    ]
    deadlines.setTimer((delivery == nil ? due + [frame] : [frame]).earliest)
    presenter.runner.publish(self)
    handle.followState()
    window?.setReady(state == .ready)
    assisted?.follow()
  }

  private func receive(_ event: WindowEvent) {
    // Only a guest's first paint goes ahead of that. It cannot be in view before.
    if painter.drawing != nil || window?.canPaint == false { presenter.connectLate() }
    deadlines.note(event)
    switch event {
    case .input(let event):
      if event == .closeRequested, delivery == nil { handle.wasAskedToClose = true }
      followStatus()
      input.route(UserInput(event))
    case .terminalInput(let given):
      followStatus()
      input.route(fromTerminal: given)
    case .line(let take):
      followStatus()
      take(input.ruleOnLine())
    case .consumedKey(let text): input.noteConsumedKey(typing: text)
    case .unaskedLine: attention.noteUnaskedLine(at: clock.now)
    case .unfinishedInput: attention.noteUnfinishedInput(at: clock.now)
    case .statusChanged: break
    case .screenChanged: painter.needsLayout = true
    case .failed(let error): abort(with: error)
    case .closed:
      window = nil
      presenter.didEnd(self)
    }
    update()
  }

  func followStatus() {
    let now = clock.now
    var status = isTop ? window?.status : nil
    if mode == .toast, presenter.absence.isAway(after: options.settings.idleAfter) {
      status?.holdsTime = true
    }
    attention.isChecking = context.isBusy
    attention.observe(status, in: session, at: now)
    let exposure = attention.exposure
    // A window is not kept waiting while it is only being drawn or mapped.
    let isOnItsWay =
      window?.status.visibility == .waiting && window?.canPaint == true
      && (mode == .window || painter.size == .zero)
    let isUnseen = !attention.isSeen && !isOnItsWay && !exposure.awaitsProof
    deadlines.unseen.setRunning(isUnseen || quiet != nil, at: now)
    seen.setRunning(exposure.isInView && status?.holdsTime == false && quiet == nil, at: now)
    if exposure.isInView, !exposure.awaitsProof, status?.certainty != .unproven,
      status?.isTakenOnTrust != true
    {
      handle.wasShown = true
    }
    let last = painted
    painted = Looks(
      isActive: exposure.isInView, hasKeyboard: status?.hasKeyboard == true,
      awaitsKeyboard: mode == .overlay && status?.hasKeyboard == false
        && status?.expectsKeyboard == false,
      isCapsLockOn: status?.isCapsLockOn == true, keyboardLayout: status?.keyboardLayout,
      notice: attention.notice(at: now))
    guard painted != last else { return }
    if !exposure.isInView, last.isActive { input.cancelPointer() }
    painter.requestPaint(at: now)
  }

  private func animate(_ window: any AlertWindow) {
    if delivery == nil {
      painter.paintIfDue(self, on: window)
      // Motion starts after the first paint, which may be slow, and only once it can be seen.
      if !painter.hasAppeared, window.status.visibility == .visible {
        (painter.hasAppeared, appearedAt) = (true, clock.now)
        if isGuest { presenter.onGuest?(summary) }
        if assisted == nil, !presenter.assistants.isEmpty {
          assisted = AssistedAlert(self, assistants: presenter.assistants)
        }
        if moves {
          motion = Motion(
            options.settings.resolvedStyle.opening, at: clock.now - Motion.frameInterval,
            holdsBackdrop: window.status.inheritsBackdrop)
        }
        attention.noteAppearance(at: clock.now)
      } else if motion?.pose(at: painter.lastFrame).opacity ?? 1 < 0.5 {
        // A process that stalls as the panel fades in leaves nothing that can be read.
        attention.noteAppearance(at: clock.now)
      }
    }
    let now = clock.now
    let isOver = motion.map { now >= $0.end } ?? true
    if isOver, delivery != nil {
      hasLeft = true
      deadlines.setTimer(nil)
      return window.close(closingManner)
    }
    if isOver { motion = nil }
    var pose = motion?.pose(at: now) ?? Pose()
    pose.offset = pose.offset.offsetBy(x: input.pointer.drift.x, y: input.pointer.drift.y)
    painter.show(pose, on: window, at: now)
  }

  /// Stops all work, once the presenter has taken the outcome.
  func retire() {
    hasLeft = true
    deadlines.stop()
    (context.presentation, remote.observer) = (nil, nil)
    input.dropUnproven()
    assisted?.end()
  }
}

extension Attention {
  fileprivate init(_ options: AlertOptions, mode: AlertSettings.Mode, at now: Duration) {
    self.init(guardTime: options.settings.resolvedGuard, isOverlay: mode == .overlay)
    setTimeout(options.timeout, isFixed: options.isTimeoutFixed, at: now)
  }
}
