import AlertSupport
import XAlertKit

/// What a command line comes to.
package enum Action {
  case exit(Exit)
  case show(Job)
}

/// How the program ends.
package struct Exit: Equatable, Sendable {
  package static let cancelled: Int32 = 1
  package static let timedOut: Int32 = 5
  package static let unwritable: Int32 = 74

  package var status: Int32
  /// What goes to stdout. It need not be text, since a file's name may be any bytes.
  package var bytes: [UInt8]
  /// One line for stderr.
  package var complaint: String?

  package init(status: Int32 = 0, output: String = "", complaint: String? = nil) {
    self.init(status: status, bytes: Charset.current.encode(output), complaint: complaint)
  }

  /// JSON is UTF-8 in any locale.
  package init(status: Int32 = 0, json: JSON) {
    self.init(status: status, bytes: Array((json.text.withoutByteMarks + "\n").utf8))
  }

  package init(status: Int32 = 0, bytes: [UInt8], complaint: String? = nil) {
    self.status = status
    self.bytes = bytes
    self.complaint = complaint
  }

  package init(_ error: AlertError) {
    let status: Int32 =
      switch error.kind {
      case .invalid: 64
      case .noDisplay, .displayLost: 69
      case .queueFull: 75
      }
    self.init(status: status, complaint: error.description)
  }

  /// `bytes` as text.
  package var output: String { Charset.current.decode(bytes) }
}

/// Something to show, and how its outcome ends the program.
package struct Job {
  package typealias Finish = @MainActor (Exit) -> Void

  /// Makes the request, and sees to it that the second argument is called in the end.
  package var start: @MainActor (AlertPresenter, @escaping Finish) -> Void
  /// Runs when a signal is about to end the program.
  package var onSignal: @MainActor () -> Void = {}
  /// A picture to draw in place of showing anything.
  package var rendering: Rendering?

  /// `report` also learns whether the alert was ever in view.
  @MainActor
  package init<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions, skipsWait: Bool = false,
    report: @escaping @MainActor (AlertOutcome<Response>, _ wasShown: Bool) -> Exit
  ) {
    start = { presenter, finish in
      var handle: AlertHandle?
      let completion: @MainActor (AlertOutcome<Response>) -> Void = {
        finish(report($0, handle?.wasShown ?? false))
      }
      handle =
        skipsWait
        ? presenter.present(alert, options: options, completion: completion)
        : presenter.enqueue(alert, options: options, completion: completion)
    }
  }
}
