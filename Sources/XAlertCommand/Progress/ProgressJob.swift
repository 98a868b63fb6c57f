import Glibc
import XAlertKit
import XAlertSupport

/// What feeds a progress alert: a command, or stdin.
@MainActor
package protocol ProgressWork: AnyObject {
  /// Whether its end can never be seen.
  var isEndless: Bool { get }
  /// Called before the display is reached, which may have frozen or be missing.
  func prepare()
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
  private let outlastsEscape: Bool
  private var panel: (outcome: AlertOutcome<AlertProgress.Ending>, wasShown: Bool)?
  private var hasStarted: Bool = false
  private var hasEnded: Bool = false

  /// With `outlastsEscape`, the user may close the panel, but that is no Cancel.
  package init(
    showing dialog: AlertJob<AlertProgress>, for work: any ProgressWork,
    outlastsEscape: Bool = false
  ) {
    (self.dialog, self.work, self.outlastsEscape) = (dialog, work, outlastsEscape)
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    work.prepare()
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
    let isOutlasted =
      switch outcome {
      case .failed: true
      case _ where work.isEndless: false
      case .dismissed(.cancelled) where outlastsEscape: !dialog.content.isFinished
      case .answered, .dismissed: !dialog.content.isCancellable
      }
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
  private var onEnd: (@MainActor (AlertError?) -> Void)?
  /// Whether the writer is let go on if no panel can be opened.
  var outlastsRefusal: Bool = false

  package init(_ reader: LineReader, onEndOfInput: @escaping @MainActor () -> Void) {
    (self.reader, self.onEndOfInput) = (reader, onEndOfInput)
  }

  package var isEndless: Bool { Pipe.isEndless(reader.descriptor) }

  /// For a line that says that the work is done, though its writer may keep the pipe open.
  package func end() { onEnd.take()?(nil) }

  package func prepare() { reader.keepUpWithWriter() }

  package func start(
    beside presenter: AlertPresenter, onEnd: @escaping @MainActor (AlertError?) -> Void
  ) -> Bool {
    // On the terminal that it falls back to, the keys are the alert's.
    guard !presenter.hasFallenBack || tcgetsid(STDIN_FILENO) <= 0 else { return false }
    (self.onEnd, outlastsRefusal) = (onEnd, false)
    reader.start { [self] failure in
      if failure == nil { onEndOfInput() }
      self.onEnd.take()?(failure)
    }
    return true
  }

  package func leave() {
    if outlastsRefusal { try? StandbyReader.start(on: STDIN_FILENO) }
  }
}
