import XAlertKit
import XAlertSupport

/// Shows an alert, and fills its list with what is still to come of its input.
package struct FillingListJob: Job {
  /// Makes the list's cells of each batch that was read.
  package var convert: @MainActor ([String]) -> [String] = { $0 }
  /// Sees each batch of cells after the feed has, and may select rows in it.
  package var onCells: @MainActor ([String]) -> Void = { _ in }
  /// Judges the input once all of it has come. An error closes the alert and ends the program.
  package var checkWhole: @MainActor () -> AlertError? = { nil }
  private let dialog: AlertJob<Panel<AlertAnswer>>
  private let input: ListInput
  private let feed: ListFeed

  /// The list of `dialog` has `feed`, and starts with the cells that `input` has read so far.
  package init(_ dialog: AlertJob<Panel<AlertAnswer>>, input: ListInput, feed: ListFeed) {
    (self.dialog, self.input, self.feed) = (dialog, input, feed)
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    dialog.start(presenter) { exit in
      input.stop()
      finish(exit)
    }
    input.readRest { cells in
      feed.append(convert(cells))
      onCells(cells)
    } onEnd: { failure in
      if let failure, input.count > 0 {
        // The user may be in the middle of choosing, and can still take what has come.
        Output.warn(failure)
        feed.end(as: .cutShort)
      } else if let error = failure ?? checkWhole() {
        finish(dialog.report(.failed(error), false))
      } else {
        feed.end(as: .complete)
      }
    }
  }
}
