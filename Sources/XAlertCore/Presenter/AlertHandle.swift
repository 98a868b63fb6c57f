/// Refers to one request, whatever it answers with. Dropping it leaves the alert up.
@MainActor
public class AlertHandle {
  let serial: Int
  weak var presentation: Presentation?
  /// Stands in for the presentation until that is needed.
  var sleeper: Sleeper?

  /// Whether the alert has been in view at any time.
  package internal(set) var wasShown: Bool = false
  /// Whether its window's close button was pressed, or its terminal's input ended.
  package internal(set) var wasAskedToClose: Bool = false

  /// Whether a toast is kept off the screen. It is listed as waiting, and takes no room.
  package var isHeld: Bool = false {
    didSet {
      guard isHeld != oldValue, let presentation else { return }
      presentation.presenter.runner.followHold(of: presentation)
    }
  }

  /// Called when the alert stops or starts waiting. It must not use the presenter there and then.
  package var onWaitingChange: (@MainActor () -> Void)? {
    didSet { wasWaiting = state == .waiting }
  }
  private var wasWaiting: Bool = true
  private var onProof: (@MainActor () -> Void)?

  init(serial: Int) {
    self.serial = serial
  }

  /// Where the alert is in its life, or `nil` once it has gone.
  public var state: AlertState? { sleeper == nil ? presentation?.state : .waiting }

  /// What the alert shows, until it starts to close.
  package var content: (any AlertContent)? {
    awake.flatMap { $0.delivery == nil ? $0.request.content : nil }
  }

  /// Its options' settings over the presenter's, until it has gone.
  package var settings: AlertSettings? { awake?.options.settings }

  /// Withdraws the alert, whether it is waiting or showing. Does nothing if it is already ending.
  public func dismiss() {
    sleeper?.presenter.endSleep(of: self, with: nil)
    presentation?.dismiss(.withdrawn)
  }

  /// Opens a quiet alert that waits as a card, as a click on that does.
  public func open() { presentation?.quiet?.open() }

  /// Tells `observer` of each later change to the alert's controls.
  package func observeControls(_ observer: @escaping @MainActor (AlertSummary.Change) -> Void) {
    awake?.remote.observe(observer)
  }

  /// Shows content that has changed in place, at the next frame, and starts its time again.
  package func renew(timeout: Duration?) {
    awake?.renew(timeout: timeout)
  }

  /// The same, while its time runs on.
  package func refresh() { presentation?.refresh() }

  /// Its presentation, which is made now if need be.
  var awake: Presentation? {
    sleeper?.presenter.wake(self)
    return presentation
  }

  /// Ends at once, as withdrawn unless it failed.
  func abort(with error: AlertError? = nil) {
    sleeper?.presenter.endSleep(of: self, with: error)
    presentation?.abort(with: error)
  }

  /// Calls `action` as soon as `wasShown` no longer waits for the desktop's word, unless it ends first.
  package func whenProven(_ action: @escaping @MainActor () -> Void) {
    onProof = action
    followProof()
  }

  private func followProof() {
    guard let onProof, presentation?.attention.exposure.awaitsProof != true else { return }
    self.onProof = nil
    onProof()
  }

  func followState() {
    followProof()
    guard let onWaitingChange, wasWaiting != (state == .waiting) else { return }
    wasWaiting.toggle()
    onWaitingChange()
  }
}
