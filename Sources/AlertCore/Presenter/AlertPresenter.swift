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
  /// Opens the display that takes over for an alert whose settings ask for a fallback.
  package var openFallback: (@MainActor () throws(AlertError) -> any AlertDisplay)?
  package private(set) var hasFallenBack: Bool = false
  private(set) var display: any AlertDisplay
  private(set) var presentations: [Int: Presentation] = [:]
  private(set) lazy var runner: QueueRunner = QueueRunner(presenter: self)
  let absence: Absence = Absence()
  private var deliveries: ArraySlice<Delivery> = []
  private var isDeliveryScheduled: Bool = false
  private var lastSerial: Int = 0

  /// A presenter on the given display and clock.
  public init(
    display: any AlertDisplay, clock: any AlertClock, settings: AlertSettings = AlertSettings()
  ) {
    self.display = display
    self.clock = clock
    self.settings = settings
    absence.onChange = { [weak self] in
      for toast in self?.inOrder ?? [] where toast.mode == .toast { toast.update() }
    }
  }

  /// The display, if it can tell what the user is doing.
  package var activity: (any ActivityDisplay)? { display as? any ActivityDisplay }

  /// Starts to watch for the user's absence ahead of the first toast, as the settings say.
  package func watchAbsence() { absence.follow(after: settings.idleAfter, on: activity) }

  /// Shows `alert` once nothing of its level or higher is showing or waiting ahead of it.
  @discardableResult
  public func enqueue<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions = AlertOptions(),
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void = { _ in }
  ) -> AlertHandle {
    submit(alert, options: options, skipsWait: false, completion: completion)
  }

  /// Shows `alert` at once: above others of its level, but beneath higher ones.
  @discardableResult
  public func present<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions = AlertOptions(),
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void = { _ in }
  ) -> AlertHandle {
    submit(alert, options: options, skipsWait: true, completion: completion)
  }

  /// Withdraws the topmost of this presenter's alerts that is on the screen and not yet closing.
  public func dismissTop() {
    inOrder.first { $0.window != nil && $0.delivery == nil }?.dismiss(.withdrawn)
  }

  /// Withdraws all of this presenter's alerts, showing and waiting.
  public func dismissAll() {
    // The waiting go first, so that no backdrop is kept up for them.
    let all = inOrder
    for presentation in all where presentation.window == nil { presentation.dismiss(.withdrawn) }
    for presentation in all { presentation.dismiss(.withdrawn) }
  }

  /// Clears the screen before it returns, and withdraws every alert that has no answer yet.
  package func abortAll() {
    for presentation in inOrder { presentation.abort() }
  }

  /// Frees the screen, the keyboard and the queue, for a process that is about to stop.
  package func suspend() { runner.suspend() }

  /// Brings back what `suspend` put away, each alert in its old place in the queue.
  package func resume() { runner.resume() }

  /// The top alert first, then the covered ones, then the waiting ones.
  var inOrder: [Presentation] {
    presentations.values.map { (presentation: $0, notice: runner.notice(for: $0)) }
      .sorted { $0.notice.isListed(before: $1.notice) }.map(\.presentation)
  }

  func didEnd(_ presentation: Presentation) {
    guard let delivery = presentation.delivery,
      presentations.removeValue(forKey: presentation.serial) != nil
    else { return }
    presentation.retire()
    presentation.handle.presentation = nil
    runner.remove(presentation)
    deliver(delivery)
  }

  private func submit<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions, skipsWait: Bool,
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void
  ) -> AlertHandle {
    lastSerial += 1
    let handle = AlertHandle(serial: lastSerial)
    var options = options
    if options.parentWindow != nil { options.settings.mode = options.settings.mode ?? .window }
    options.settings = options.settings.over(settings)
    options = (alert as? any OptionsAdjusting)?.adjusting(options) ?? options
    if presentations.isEmpty { (display as? any ChoosingDisplay)?.expect(options) }
    var request: Request?
    do {
      let made = Request(content: try alert.makeContent(), completion: completion)
      request = made
      try connect(fallback: options.settings.fallback)
      if options.settings.mode == .toast {
        absence.follow(after: options.settings.idleAfter, on: activity)
      }
      let presentation = Presentation(
        handle: handle, request: made, options: options, mode: mode(for: options.settings),
        presenter: self)
      (handle.presentation, presentations[handle.serial]) = (presentation, presentation)
      presentation.send(.attached)
      if presentation.delivery == nil { runner.add(presentation, skipsWait: skipsWait) }
      presentation.update()
    } catch {
      deliver { [request] in request.map { $0.failure(error)() } ?? completion(.failed(error)) }
    }
    return handle
  }

  private func connect(fallback: AlertSettings.Fallback?) throws(AlertError) {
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

  private func mode(for settings: AlertSettings) -> AlertSettings.Mode {
    let mode = settings.mode ?? display.defaultMode
    return mode == .overlay && (display as? any SharedDisplay)?.allowsOverlays == false
      ? .window : mode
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
