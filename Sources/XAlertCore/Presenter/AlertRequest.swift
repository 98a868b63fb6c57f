/// The handle that showing an alert returns: it updates the alert, dismisses it, and gives its
/// outcome.
public final class AlertRequest<Response>: AlertHandle {
  /// An array keeps the outcome out of line, since a long queue has very many handles.
  private var ending: [AlertOutcome<Response>] = []
  private var waiters: [CheckedContinuation<Void, Never>] = []

  /// Waits until the alert has gone and its completion handler has run. Any number of tasks may
  /// wait, and cancelling one withdraws the alert.
  public var outcome: AlertOutcome<Response> {
    get async {
      await withTaskCancellationHandler {
        if ending.isEmpty { await withCheckedContinuation { waiters.append($0) } }
      } onCancel: {
        Task { @MainActor [handle = self as AlertHandle] in handle.dismiss() }
      }
      return ending[0]
    }
  }

  /// The outcome, if it has come.
  var knownOutcome: AlertOutcome<Response>? { ending.first }

  func end(with outcome: AlertOutcome<Response>) {
    ending = [outcome]
    for waiter in exchange(&waiters, with: []) { waiter.resume() }
  }
}
