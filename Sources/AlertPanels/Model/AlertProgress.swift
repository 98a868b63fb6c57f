import AlertCore

/// A progress alert, and the handle that updates it. Present it once, like any alert.
///
/// Updates may come at any rate, since the alert is repainted at most once a frame.
@MainActor
public final class AlertProgress: Presentable {
  /// How a progress alert was answered.
  public enum Ending: Hashable, Sendable {
    /// ``AlertProgress/finish()`` closed it.
    case finished
    /// A button was pressed: Cancel, or another of the alert's.
    case pressed(AlertAnswer)
  }

  /// What is shown around the bar. Changes count only until it is presented.
  public var alert: Alert
  /// How much is done, from 0 to 1. With `nil` the bar pulses.
  public var fraction: Double? { didSet { show() } }
  /// The line below the bar.
  public var label: String = "" { didSet { show() } }
  /// Whether an estimate of the time left is shown, once there is one.
  public var showsTimeLeft: Bool = true { didSet { show() } }
  /// Whether the alert stays up when the work is done. Its default button is disabled until then.
  public var waitsAtEnd: Bool = false { didSet { show() } }
  /// Whether ``finish()`` has been called.
  public private(set) var isFinished: Bool = false
  private weak var panel: Panel?

  /// A bar that pulses until it is given a fraction.
  public init(
    _ title: String, message: String = "", icon: AlertIcon? = nil,
    buttons: [AlertButton] = [.cancel()]
  ) {
    alert = Alert(title, message: message, icon: icon, buttons: buttons)
  }

  /// Says that the work is done. The alert closes, even if it is still waiting in the queue,
  /// unless it `waitsAtEnd`.
  public func finish() {
    isFinished = true
    show()
  }

  public func makeContent() throws(AlertError) -> any AlertContent<Ending> {
    var alert = alert
    alert.progress = bar
    // A stray Return must not cancel the work.
    if !alert.buttons.contains(where: { $0.role == .normal }) { alert.impliesDefaultButton = false }
    let panel = try Panel(alert)
    self.panel = panel
    return MappedPanel(panel, answer: { .answer(.pressed($0)) }) {
      self.isFinished && !self.waitsAtEnd ? .finished : nil
    }
  }

  private func show() { panel?.update(to: bar) }

  private var bar: Alert.Progress {
    Alert.Progress(
      fraction: isFinished ? 1 : fraction, label: label, showsTimeLeft: showsTimeLeft,
      holdsButton: waitsAtEnd && !isFinished)
  }
}
