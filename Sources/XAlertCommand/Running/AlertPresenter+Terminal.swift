import XAlertKit
import XAlertSupport

extension AlertPresenter {
  /// Lets alerts whose settings ask for it go to a terminal, if there is no display: the one at
  /// `path`, or else this process's.
  package func allowTerminal(at path: String? = nil, in environment: Environment) {
    offerTerminal(at: path, in: environment, isDetached: environment[WaitingParent.variable] != nil)
  }
}
