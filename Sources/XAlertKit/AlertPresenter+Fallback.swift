import XAlertSupport
import XAlertTerminal

extension AlertPresenter {
  /// Lets later alerts ask on this process's terminal if there is no display.
  ///
  /// Once one does, the library handles SIGWINCH, and the signals of a crash so as to restore the
  /// terminal.
  public func allowTerminal() {
    settings.fallback = .terminal
    offerTerminal(at: nil, in: .current, isDetached: false)
  }

  package func offerTerminal(at path: String?, in environment: Environment, isDetached: Bool) {
    openFallback = { [clock] () throws(AlertError) in
      TerminalDisplay(
        device: try SystemTerminal(path: path), look: TerminalLook(environment), clock: clock,
        isDetached: isDetached)
    }
  }
}
