import XAlertCore
import XAlertSupport

/// A progress alert, for work that does not fit in the closure of `withProgress`. Present it once.
///
/// Updates may come at any rate, since the alert is repainted at most once a frame.
@MainActor
public final class AlertProgress: Presentable {
  /// How a progress alert was answered.
  public enum Ending: Hashable, Codable, Sendable {
    /// ``AlertProgress/finish()`` closed it.
    case finished
    /// A button was pressed: Cancel, or another of the alert's.
    case pressed(AlertAnswer)
  }

  /// The most steps in a checklist.
  public nonisolated static let stepLimit: Int = 256
  /// The most bytes of UTF-8 in a step's label.
  nonisolated static let stepLabelLimit: Int = 1024

  /// What is shown around the bar. While it is open, a change that is not valid does not show,
  /// and gives a warning.
  public var alert: Alert { didSet { if !isCatchingUp { showAlert() } } }
  /// How much is done, from 0 to 1. With `nil` the bar pulses.
  public var fraction: Double? { didSet { show() } }
  /// The text below the bar, in up to eight lines.
  public var label: String = "" { didSet { show() } }
  /// The checklist above the bar. Those past ``stepLimit`` do not show.
  public var steps: [AlertStep] = [] { didSet { show() } }
  /// Changing it unfolds or folds the log, as the user can.
  public var unfoldsLog: Bool = false { didSet { show() } }
  /// Whether an estimate of the time left is shown, once there is one.
  public var showsTimeLeft: Bool = true { didSet { show() } }
  /// Whether the alert stays up when the work is done. Its default button is disabled until then.
  public var waitsAtEnd: Bool = false { didSet { show() } }
  /// If off, the alert has no cancel button, and Escape and its close button do nothing until
  /// ``finish()``.
  public var isCancellable: Bool = true { didSet { showAlert() } }
  /// Whether ``finish()`` has been called.
  public private(set) var isFinished: Bool = false
  /// Whether the line that unfolds the log shows. The first text in the log turns it on.
  public var showsLog: Bool = false { didSet { show() } }
  package let output: ProgressLog = ProgressLog()
  /// How the work has failed, whether or not the alert stays to say so.
  package var failure: String? { didSet { show() } }
  private var verdict: Alert.Progress.Verdict?
  private weak var panel: Panel<Ending>?
  /// Set while it takes over a change that the panel has already made.
  private var isCatchingUp: Bool = false

  /// A bar that pulses until it is given a fraction.
  public init(
    _ title: String, message: String = "", icon: AlertIcon? = nil,
    buttons: [AlertButton] = [.cancel()]
  ) {
    alert = Alert(title, message: message, icon: icon, buttons: buttons)
  }

  /// What the log holds: its last 10,000 lines, or 1 MiB if that is less.
  public var log: String { output.text() }

  package var hasFailedStep: Bool { steps.contains { $0.state == .failed } }

  /// Whether the work has ended and the alert stays to say how.
  package var isHeld: Bool { verdict != nil }

  /// Changes the step that has this label, or adds it.
  /// - Throws: If the checklist is full, or the label is longer than 1 KiB.
  public func setStep(_ label: String, to state: AlertStep.State) throws(AlertError) {
    try steps.set(AlertStep(label, state: state))
  }

  /// Adds output to the log, in pieces of any size. A line feed ends a line, and after a carriage
  /// return the line is written over.
  public func appendToLog(_ text: String) {
    if output.numbers.isEmpty, !text.isEmpty { showsLog = true }
    output.write(text)
    show()
  }

  /// Ends the work but keeps the alert, which says `text` and offers only Close.
  package func hold(saying text: String, as result: WorkResult) {
    verdict = Alert.Progress.Verdict(text: text, result: result)
    // Otherwise the bar and its label tell how far the work came.
    if result == .success { (fraction, label) = (1, "") }
    unfoldsLog = true
    var closing = alert
    // Not a cancel button, which a click that was aimed at Cancel could press through the guard.
    closing.buttons = [AlertButton(Phrase.close.text(), isDefault: true).asStock("close")]
    (closing.timeoutButton, closing.escapeButton) = (nil, nil)
    alert = closing
  }

  /// Says that the work is done. The alert closes, even if it is still waiting in the queue,
  /// unless it `waitsAtEnd`.
  public func finish() {
    isFinished = true
    show()
  }

  /// Makes the panel. The presenter calls this.
  public func makeContent() throws(AlertError) -> any AlertContent<Ending> {
    let panel = try Panel<Ending>(whole) { answer, _ in .pressed(answer) }
    adopt(panel)
    return panel
  }

  /// Lets it take another one's place.
  public var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    traits.replace = { [self] (handle) throws(AlertError) in
      guard let panel = handle.content as? Panel<Ending>, let old = panel.report else {
        return false
      }
      try panel.update(to: whole)
      old.panel = nil
      adopt(panel)
      return true
    }
    return traits
  }

  /// What the alert closes with by itself, once it should.
  var ending: Ending? { isFinished && !waitsAtEnd ? .finished : nil }

  private func adopt(_ panel: Panel<Ending>) {
    (panel.report, panel.didApply, self.panel) = (self, catchUp, panel)
  }

  /// Shows the bar, the steps and the log as they are now.
  package func show() { if !isCatchingUp { panel?.update(to: bar) } }

  private func showAlert() {
    do { try panel?.update(to: whole) } catch { Output.warn(error) }
  }

  /// Takes over what `xalert update` did, which the next change from here would otherwise undo.
  private func catchUp(with change: AlertChange) {
    isCatchingUp = true
    defer { isCatchingUp = false }
    // The panel has taken the same change, so neither can fail.
    try? alert.apply(change)
    for step in change.steps { try? steps.set(step) }
    (alert.progress, fraction) = (nil, change.fraction ?? fraction)
  }

  private var whole: Alert {
    var alert = alert
    alert.progress = bar
    if !isCancellable {
      alert.buttons.removeAll { $0.role == .cancel }
      if !alert.buttons.contains(where: { $0.label == alert.timeoutButton }) {
        alert.timeoutButton = nil
      }
    }
    // A stray Return must not cancel the work.
    if !alert.buttons.contains(where: { $0.role == .normal }) { alert.impliesDefaultButton = false }
    return alert
  }

  private var bar: Alert.Progress {
    let limit = AlertProgress.stepLimit
    var shown = steps.count > limit ? Array(steps.prefix(limit)) : steps
    // Nothing runs any more, and nobody has said how these steps went.
    for place in shown.indices where isHeld && shown[place].state == .running {
      shown[place].state = .waiting
    }
    return Alert.Progress(
      fraction: isFinished && !hasFailedStep ? 1 : fraction, pulses: true, label: label,
      showsTimeLeft: showsTimeLeft,
      holdsButton: waitsAtEnd && !isFinished,
      allowsEscape: isCancellable || isFinished || isHeld, steps: shown,
      log: showsLog ? output : nil,
      unfoldsLog: unfoldsLog, verdict: verdict, failure: failure)
  }
}
