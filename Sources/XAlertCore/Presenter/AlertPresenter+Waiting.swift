extension AlertPresenter {
  /// Enqueues `alert` and waits for its outcome. Cancelling the task withdraws the alert.
  public func response<Response: Sendable>(
    to alert: some Presentable<Response>, options: AlertOptions = AlertOptions()
  ) async -> AlertOutcome<Response> {
    Task.isCancelled ? .dismissed(.withdrawn) : await enqueue(alert, options: options).outcome
  }

  /// Enqueues `alert` and blocks until its outcome, for a program with no run loop.
  ///
  /// Alerts keep working meanwhile. Called from a synchronous `main`, it also runs what other
  /// threads send to the main actor.
  public func runModal<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions = AlertOptions()
  ) -> AlertOutcome<Response> {
    let request = enqueue(alert, options: options)
    clock.runProgram { request.knownOutcome != nil }
    if let outcome = request.knownOutcome { return outcome }
    request.dismiss()
    return .failed(.invalid("the clock ran out of work before the alert was answered; use enqueue"))
  }
}
