import XAlertKit
import XAlertSupport

/// Leaves a toast on the screen, in a `DetachedCopy`, and ends once that is up or waiting.
package final class DetachedToastJob: Job {
  private let makeToast: @MainActor () throws(AlertError) -> Toast
  private let options: AlertOptions
  private let failureStatus: Int32?
  private let tellsIfShown: Bool
  private let report: @MainActor (_ isShown: Bool) -> Exit
  private let copy: DetachedCopy = DetachedCopy()

  /// - Parameters:
  ///   - makeToast: Runs in the copy alone, so it may read stdin.
  ///   - options: The level, id, times and settings. The rest is set as a toast needs it.
  ///   - failureStatus: Another tool's status for every error.
  ///   - tellsIfShown: Whether `report` needs the truth, for which it waits a moment.
  ///   - report: How this process ends, given whether the toast is in view.
  package init(
    _ makeToast: @escaping @MainActor () throws(AlertError) -> Toast, options: AlertOptions,
    failureStatus: Int32? = nil, tellsIfShown: Bool = false,
    report: @escaping @MainActor (Bool) -> Exit = { _ in Exit() }
  ) {
    (self.makeToast, self.options) = (makeToast, options)
    (self.failureStatus, self.tellsIfShown, self.report) = (failureStatus, tellsIfShown, report)
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    let fail: @MainActor (AlertError) -> Void = {
      finish(Exit($0).failing(with: self.failureStatus))
    }
    do {
      guard let parent = WaitingParent() else {
        return try copy.start(report: report, finish: finish)
      }
      let toast = try makeToast()
      let handle = presenter.enqueue(toast, options: options.showing(toast)) { outcome in
        if case .failed(let error) = outcome { fail(error) } else { finish(Exit()) }
      }
      // The notification server may yet refuse it, and never says whether it is in view.
      if (handle.content as? ToastCard)?.isRelayed == true {
        handle.onWaitingChange = { [weak handle] in
          guard handle?.state != .waiting else { return }
          handle?.onWaitingChange = nil
          parent.release(isShown: false)
        }
        return
      }
      // A display that was lost meanwhile is reported first, from the event loop.
      presenter.clock.schedule(after: .zero) { [tellsIfShown] in
        let release: @MainActor () -> Void = { parent.release(isShown: handle.wasShown) }
        if handle.state != nil { tellsIfShown ? handle.whenProven(release) : release() }
        // A line on a terminal stays by itself.
        if presenter.hasFallenBack { finish(Exit()) }
      }
    } catch {
      fail(error)
    }
  }

  package func interrupt() { copy.interrupt() }
}
