import Glibc
import XAlertKit
import XAlertSupport
import XAlertTerminal

/// Shows a progress alert, and feeds it.
package struct ProgressJob: Job {
  private enum Source {
    case input(LineReader, onEnd: @MainActor () -> Void)
    case command(ProgressCommand)
  }

  private let dialog: AlertJob<AlertProgress>
  private let source: Source

  /// Each line of stdin goes to `apply`, and its end finishes the bar.
  package init(_ dialog: AlertJob<AlertProgress>, apply: @escaping @MainActor (String) -> Void) {
    (self.dialog, source) = (
      dialog, .input(LineReader(onLine: apply), onEnd: dialog.content.finish)
    )
  }

  /// With no `command`, `feed` gets stdin.
  init(_ dialog: AlertJob<AlertProgress>, feed: ProgressFeed, command: ProgressCommand?) {
    self.dialog = dialog
    source =
      command.map(Source.command)
      ?? .input(feed.reader(of: STDIN_FILENO, as: .output, isCommand: false)) {
        feed.end(status: nil)
      }
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    dialog.start(presenter) {
      interrupt()
      finish($0)
    }
    // With no display, no command may start, and the end of the input must not pass for success.
    guard !presenter.listings.isEmpty else { return }
    let fail: @MainActor (AlertError) -> Void = { finish(dialog.report(.failed($0), false)) }
    switch source {
    // The keys are the alert's.
    case .input where presenter.hasFallenBack && tcgetsid(STDIN_FILENO) > 0: break
    case .input(let reader, let onEnd): reader.start { $0.map(fail) ?? onEnd() }
    case .command(let command):
      if presenter.hasFallenBack { TerminalLoan.offer() }
      let sharesTerminal = presenter.hasFallenBack && tcgetsid(STDERR_FILENO) > 0
      do { try command.start(relaysErrors: sharesTerminal) } catch { fail(error) }
    }
  }

  package func interrupt() {
    if case .command(let command) = source { command.stopReadingErrors() }
  }
}
