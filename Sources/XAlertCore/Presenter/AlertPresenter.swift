/// Shows alerts in turn, and routes each one's outcome to its completion handler.
///
/// Every request ends exactly once. Its handler runs on the main actor, after its window has gone
/// and never from within the call that caused it, and may use the presenter again.
@MainActor
public final class AlertPresenter {
  /// The settings of later alerts, where their own options leave a gap.
  public var settings: AlertSettings

  package let clock: any AlertClock
  /// They learn of each later alert once it has appeared.
  package var assistants: [any AlertAssistant] = []
  package var appearance: (any AppearanceSource)?
  /// With none, only the display can say that the screen is locked.
  package var session: (any SessionSource)?
  /// Opens the display that takes over for an alert whose settings ask for a fallback.
  package var openFallback: (@MainActor () throws(AlertError) -> any AlertDisplay)?
  /// With none, or on a terminal, a quiet alert is asked as any other is.
  package var makeCard: (@MainActor () throws(AlertError) -> any QuietCard)?
  /// Set where the event loop is the caller's, who may fail to run it.
  package var loopWatch: (any LoopWatch)?
  /// The session whose window later alerts show in.
  package var lender: (any WindowLender)?
  /// Is told of each alert that appears there, since the display sees only the one window.
  package var onGuest: (@MainActor (AlertSummary) -> Void)?
  package private(set) var hasFallenBack: Bool = false
  package private(set) var display: any AlertDisplay
  /// Why the latest request could not be shown, for a test that waits for it in vain.
  package private(set) var lastFailure: AlertError?
  private(set) var presentations: [Int: Presentation] = [:]
  /// The requests that have a ``Sleeper`` in place of a presentation.
  private(set) var asleep: [Int: AlertHandle] = [:]
  private(set) lazy var runner: QueueRunner = QueueRunner(presenter: self)
  private(set) lazy var tending: Tending = Tending(presenter: self)
  let absence: Absence = Absence()
  /// Whether a session's guest has opened before the display was reached.
  var owesConnection: Bool = false
  private var deliveries: ArraySlice<Delivery> = []
  private var isDeliveryScheduled: Bool = false
  private var lastSerial: Int = 0

  /// A presenter on the given display and clock.
  package init(
    display: any AlertDisplay, clock: any AlertClock, settings: AlertSettings = AlertSettings()
  ) {
    self.display = display
    self.clock = clock
    self.settings = settings
    absence.onChange = { [weak self] in
      for toast in self?.inOrder ?? [] where toast.mode == .toast { toast.update() }
    }
  }

  /// Watches for the user's absence, as the settings, each toast and one that is `coming` measure it.
  package func watchAbsence(coming: Duration? = nil) {
    let toasts = presentations.values.filter { $0.mode == .toast }
    let times = [settings.idleAfter, coming] + toasts.map(\.options.settings.idleAfter)
    absence.follow(times, on: display)
  }

  /// Shows `alert` once nothing of its level or higher is showing or waiting ahead of it.
  @discardableResult
  public func enqueue<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions = AlertOptions(),
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void = { _ in }
  ) -> AlertRequest<Response> {
    submit(alert, options: options, skipsWait: false, completion: completion)
  }

  /// Shows `alert` at once: above others of its level, but beneath higher ones.
  @discardableResult
  public func present<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions = AlertOptions(),
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void = { _ in }
  ) -> AlertRequest<Response> {
    submit(alert, options: options, skipsWait: true, completion: completion)
  }

  /// Withdraws the topmost of this presenter's alerts that is on the screen and not yet closing.
  public func dismissTop() {
    inOrder.first { $0.window != nil && $0.delivery == nil }?.dismiss(.withdrawn)
  }

  /// Withdraws all of this presenter's alerts, showing and waiting.
  public func dismissAll() {
    // The waiting go first, so that no backdrop is kept up for them.
    let all = handlesInOrder
    for handle in all where handle.presentation?.window == nil { handle.dismiss() }
    for handle in all { handle.dismiss() }
  }

  /// Clears the screen before it returns, and withdraws every alert that has no answer yet.
  package func abortAll() {
    for handle in handlesInOrder { handle.abort() }
  }

  /// Call when `appearance` knows better. `isLive` if the user has just changed it.
  package func appearanceDidChange(isLive: Bool) {
    for presentation in presentations.values where presentation.readAppearance(isLive: isLive) {
      presentation.refresh()
    }
  }

  /// Call when the state of `session` has changed.
  package func sessionDidChange() {
    for presentation in presentations.values where presentation.window != nil {
      presentation.update()
    }
  }

  /// How much longer the alert with the nearest limit may be unseen, and whether it has been seen.
  package var nearestWait: (left: Duration, wasShown: Bool)? {
    presentations.values.compactMap { presentation in
      presentation.deadlines.waitLeft.map { (left: $0, wasShown: presentation.handle.wasShown) }
    }.min { $0.left < $1.left }
  }

  /// Frees the screen, the keyboard and the queue, for a process that is about to stop.
  package func suspend() { runner.suspend() }

  /// Brings back what `suspend` put away, each alert in its old place in the queue.
  package func resume() { runner.resume() }

  /// The top alert first, then the covered ones, then the waiting ones.
  var handlesInOrder: [AlertHandle] {
    (presentations.values.map(\.handle) + asleep.values)
      .map { (handle: $0, notice: runner.notice(for: $0)) }
      .sorted { $0.notice.isListed(before: $1.notice) }.map(\.handle)
  }

  /// The same, of those that are awake.
  var inOrder: [Presentation] { handlesInOrder.compactMap(\.presentation) }

  /// The presentation of a request, which wakes for it.
  subscript(serial: Int) -> Presentation? { presentations[serial] ?? asleep[serial]?.awake }

  func wake(_ handle: AlertHandle) {
    guard let sleeper = handle.sleeper else { return }
    do {
      let request = try sleeper.makeRequest()
      (handle.sleeper, asleep[handle.serial]) = (nil, nil)
      attach(request, to: handle, options: sleeper.options, mode: .overlay, card: nil).update()
    } catch {
      // The queue may be in the middle of a step.
      clock.schedule(after: .zero) { handle.abort(with: error) }
    }
  }

  func endSleep(of handle: AlertHandle, with error: AlertError?) {
    guard let sleeper = handle.sleeper else { return }
    (handle.sleeper, asleep[handle.serial]) = (nil, nil)
    runner.remove(handle.serial)
    deliver(sleeper.ending(with: error))
  }

  func didEnd(_ presentation: Presentation) {
    guard let delivery = presentation.delivery,
      presentations.removeValue(forKey: presentation.serial) != nil
    else { return }
    presentation.retire()
    presentation.handle.presentation = nil
    runner.remove(presentation.serial)
    deliver(delivery)
  }

  func submit<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions, skipsWait: Bool,
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void
  ) -> AlertRequest<Response> {
    lastSerial += 1
    lastFailure = nil
    let handle = AlertRequest<Response>(serial: lastSerial)
    let completion: @MainActor (AlertOutcome<Response>) -> Void = {
      completion($0)
      handle.end(with: $0)
    }
    handle.isHeld = options.startsHeld
    var options = options
    if options.parentWindow != nil {
      (options.settings.mode, options.openedMode) = (options.settings.mode ?? .window, .window)
    }
    options.settings = options.settings.over(settings)
    let traits = alert.presentationTraits
    traits.adjustOptions(&options)
    if presentations.isEmpty { display.expect(options) }
    appearance?.prepare()
    var request: Request?
    do {
      if !skipsWait, runner.isLong || tending.isLong, lender == nil, mode(for: options) == .overlay,
        options.letsSleep, let validate = traits.validate
      {
        try validate()
        let sleeper = TypedSleeper(
          alert, options, after: asleep[handle.serial - 1]?.sleeper, in: self,
          completion: completion)
        (handle.sleeper, asleep[handle.serial]) = (sleeper, handle)
        tending.admit(handle) { [self, level = options.level] in
          runner.add(asleep: handle.serial, level: level)
        }
        return handle
      }
      let made = Request(content: try alert.makeContent(), completion: completion)
      request = made
      if !made.content.presentationTraits.answersAtOnce {
        try findPlace(for: made.content, options: &options, skipsWait: skipsWait)
      }
      if options.settings.mode == .toast { watchAbsence(coming: options.settings.idleAfter) }
      let card = options.settings.mode == .quiet && !hasFallenBack ? try makeCard?() : nil
      let presentation = attach(
        made, to: handle, options: options, mode: mode(for: options), card: card)
      tending.admit(handle) { [self] in
        if presentation.delivery == nil { runner.add(presentation, skipsWait: skipsWait) }
        presentation.update()
      }
    } catch {
      lastFailure = error
      deliver { [request] in request.map { $0.failure(error)() } ?? completion(.failed(error)) }
    }
    return handle
  }

  private func attach(
    _ request: Request, to handle: AlertHandle, options: AlertOptions, mode: AlertSettings.Mode,
    card: (any QuietCard)?
  ) -> Presentation {
    let presentation = Presentation(
      handle: handle, request: request, options: options, mode: mode, card: card, presenter: self)
    (handle.presentation, presentations[handle.serial]) = (presentation, presentation)
    presentation.deadlines.start()
    presentation.referee.send(.attached)
    presentation.deadlines.endIfOverdue()
    return presentation
  }

  func connect(fallback: AlertSettings.Fallback?) throws(AlertError) {
    do {
      try runner.connect()
    } catch {
      guard error.kind == .noDisplay, fallback == .terminal, let openFallback else { throw error }
      do { display = try openFallback() } catch let second {
        throw AlertError(.noDisplay, "\(second), and \(error)")
      }
      hasFallenBack = true
    }
  }

  /// That of a quiet alert is the one that it opens in.
  private func mode(for options: AlertOptions) -> AlertSettings.Mode {
    let asked = [options.settings.mode, options.openedMode, settings.mode].compactMap { $0 }
    let mode = asked.first { $0 != .quiet } ?? display.defaultMode
    return mode == .overlay && !display.allowsOverlays ? .window : mode
  }

  private func deliver(_ delivery: @escaping Delivery) {
    deliveries.append(delivery)
    scheduleDeliveries()
  }

  /// Handlers run one to a turn, so that one which blocks on another alert holds up no other.
  /// The next alert opens after the last of them, which so find the keyboard free.
  private func scheduleDeliveries() {
    guard !isDeliveryScheduled, !deliveries.isEmpty else { return }
    isDeliveryScheduled = true
    clock.schedule(after: .zero) { [self] in
      isDeliveryScheduled = false
      let delivery = deliveries.popFirst()
      if deliveries.isEmpty { deliveries = [] }
      scheduleDeliveries()
      delivery?()
      if deliveries.isEmpty { runner.advance() }
    }
  }
}
