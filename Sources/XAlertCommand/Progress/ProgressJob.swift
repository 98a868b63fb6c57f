import Glibc
import XAlertKit
import XAlertSupport

/// What feeds a progress alert: a command, or stdin.
@MainActor
package protocol ProgressWork: AnyObject {
  /// Calls `onEnd` once the work has ended, with the reason if it could not be followed so far.
  /// Returns whether there is any work to wait for.
  func start(beside presenter: AlertPresenter, onEnd: @escaping @MainActor (AlertError?) -> Void)
    throws(AlertError) -> Bool
  /// Called when the program is about to end.
  func leave()
}

/// Shows a progress alert, and follows its work. Whoever ends the panel ends the program, and so
/// the work. But nobody meant to lose the display, and work that cannot be cancelled outlasts any
/// end of the panel. The program then ends with the work, and gives its result.
@MainActor
package final class ProgressJob: Job {
  private let dialog: AlertJob<AlertProgress>
  private let work: any ProgressWork
  private var panel: (outcome: AlertOutcome<AlertProgress.Ending>, wasShown: Bool)?
  private var hasStarted: Bool = false
  private var hasEnded: Bool = false

  package init(showing dialog: AlertJob<AlertProgress>, for work: any ProgressWork) {
    (self.dialog, self.work) = (dialog, work)
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    var watched = dialog
    watched.report = { [self] outcome, wasShown in
      panel = (outcome, wasShown)
      if case .failed(let error) = outcome, hasStarted, !hasEnded {
        Output.warn("the work goes on unseen, since \(error)")
      }
      return Exit()
    }
    watched.start(presenter) { [self] _ in conclude(finish) }
    // With no display, no command may start, and the end of the input must not pass for success.
    guard !presenter.listings.isEmpty else { return }
    do {
      hasStarted = try work.start(beside: presenter) { [self] failure in
        if let failure { return finish(Exit(failure)) }
        hasEnded = true
        conclude(finish)
      }
    } catch {
      finish(Exit(error))
    }
  }

  package func interrupt() { work.leave() }

  private func conclude(_ finish: Finish) {
    guard let (outcome, wasShown) = panel else { return }
    let isOutlasted = !dialog.content.isCancellable || Exit(failureIn: outcome) != nil
    guard hasEnded || !hasStarted || !isOutlasted else { return }
    work.leave()
    // A panel that waits for OK asks a question, which the end of the work does not answer.
    let isDecided = hasEnded && outcome.response == nil && !dialog.content.waitsAtEnd
    finish(dialog.report(isDecided ? .answered(.finished) : outcome, wasShown))
  }
}

/// Work that another process does, and tells of on stdin.
@MainActor
package final class PipedWork: ProgressWork {
  private let reader: LineReader
  private let onEndOfInput: @MainActor () -> Void

  package init(_ reader: LineReader, onEndOfInput: @escaping @MainActor () -> Void) {
    (self.reader, self.onEndOfInput) = (reader, onEndOfInput)
  }

  package func start(
    beside presenter: AlertPresenter, onEnd: @escaping @MainActor (AlertError?) -> Void
  ) -> Bool {
    // On the terminal that it falls back to, the keys are the alert's.
    guard !presenter.hasFallenBack || tcgetsid(STDIN_FILENO) <= 0 else { return false }
    reader.start { [self] failure in
      if failure == nil { onEndOfInput() }
      onEnd(failure)
    }
    return true
  }

  package func leave() {}
}
