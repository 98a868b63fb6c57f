extension AlertPresenter {
  /// Enqueues `alert` and waits for its outcome. Cancelling the task withdraws the alert.
  public func response<Response: Sendable>(
    to alert: some Presentable<Response>, options: AlertOptions = AlertOptions()
  ) async -> AlertOutcome<Response> {
    if Task.isCancelled { return .dismissed(.withdrawn) }
    let (outcomes, continuation) = AsyncStream.makeStream(of: AlertOutcome<Response>.self)
    let handle = enqueue(alert, options: options) { continuation.yield($0) }
    // A task of its own outlives the cancellation, so an answer given just before is not lost.
    let waiter = Task { await outcomes.first { @Sendable _ in true } }
    return await withTaskCancellationHandler {
      await waiter.value ?? .dismissed(.withdrawn)
    } onCancel: {
      Task { @MainActor in handle.dismiss() }
    }
  }

  /// Enqueues `alert` and blocks until its outcome, for a program with no run loop.
  ///
  /// Alerts keep working meanwhile, but nothing else on the main queue runs.
  public func runModal<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions = AlertOptions()
  ) -> AlertOutcome<Response> {
    var outcome: AlertOutcome<Response>?
    let handle = enqueue(alert, options: options) { outcome = $0 }
    clock.run { outcome != nil }
    if let outcome { return outcome }
    handle.dismiss()
    return .failed(.invalid("the clock ran out of work before the alert was answered; use enqueue"))
  }
}
