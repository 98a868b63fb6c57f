import AlertSupport
import AlertTerminal
import XAlertKit

extension AlertPresenter {
  /// Lets alerts whose settings ask for it go to this process's terminal, if there is no display.
  func allowTerminal(in environment: Environment) {
    let isDetached = environment[WaitingParent.variable] != nil
    openFallback = { [clock] () throws(AlertError) in
      TerminalDisplay(
        device: try ControllingTerminal(), look: TerminalLook(environment), clock: clock,
        isDetached: isDetached)
    }
  }
}
