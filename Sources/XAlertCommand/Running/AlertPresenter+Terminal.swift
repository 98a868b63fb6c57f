import XAlertKit
import XAlertSupport
import XAlertTerminal

extension AlertPresenter {
  /// Lets alerts whose settings ask for it go to a terminal, if there is no display: the one at
  /// `path`, or else this process's.
  package func allowTerminal(at path: String? = nil, in environment: Environment) {
    let isDetached = environment[WaitingParent.variable] != nil
    openFallback = { [clock] () throws(AlertError) in
      TerminalDisplay(
        device: try SystemTerminal(path: path), look: TerminalLook(environment), clock: clock,
        isDetached: isDetached)
    }
  }
}
