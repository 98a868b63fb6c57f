import XAlertKit
import XAlertSupport

/// The toasts of a program that stays, each in the last one's place. Each goes through our
/// notification server if that runs by then.
@MainActor
package final class ToastSeries {
  private let program: String
  private var options: AlertOptions
  private let presenter: AlertPresenter
  private let onEnd: @MainActor (_ failure: Exit?) -> Void
  /// The latest that is not on its way yet. In a flood, those before it are never sent.
  private var next: Toast?
  private var isPlacing: Bool = false
  private var sentCount: Int = 0
  /// The number of the last one sent, while the server has it.
  private var served: Int?
  private var own: AlertRequest<ToastAnswer>?

  /// The server knows them as the toasts of `program`. `onEnd` is called when one has gone.
  package init(
    of program: String, options: AlertOptions, on presenter: AlertPresenter,
    onEnd: @escaping @MainActor (_ failure: Exit?) -> Void
  ) {
    (self.program, self.options, self.presenter, self.onEnd) = (program, options, presenter, onEnd)
    self.options.id = "\(program)-\(UInt32.random(in: 0 ... .max))"
  }

  /// Whether no toast is up, held back or on its way.
  package var isIdle: Bool { next == nil && served == nil && own?.state == nil }

  package func show(_ toast: Toast) {
    next = toast
    if !isPlacing { sendSoon() }
  }

  private func sendSoon() {
    isPlacing = next != nil
    guard isPlacing else { return }
    presenter.clock.schedule(after: .zero) { [self] in
      if let toast = next.take() { send(toast) }
    }
  }

  private func send(_ toast: Toast) {
    sentCount += 1
    let number = sentCount
    served = number
    var isPlaced = false
    let didPlace: @MainActor () -> Void = { [self] in
      if !exchange(&isPlaced, with: true) { sendSoon() }
    }
    let here = ClosureJob { [self] _, _ in
      guard served == number else { return }
      served = nil
      showHere(toast)
      didPlace()
    }
    var request = ToastRequest(toast, options: options, wait: .ending)
    request.program = program
    let job = ServedToast(request, otherwise: here) { outcome, _ in
      outcome.flatMap { Exit(failureIn: $0) } ?? Exit()
    }
    job.onPlaced = didPlace
    job.start(presenter) { [self] exit in
      guard served == number else { return }
      served = nil
      didPlace()
      onEnd(exit.status == 0 ? nil : exit)
    }
  }

  private func showHere(_ toast: Toast) {
    guard own?.update(toast) != true else { return }
    own = presenter.notify(toast, options: options) { [self] in onEnd(Exit(failureIn: $0)) }
  }
}
