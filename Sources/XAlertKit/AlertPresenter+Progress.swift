import Synchronization
import XAlertSupport

extension AlertPresenter {
  /// Shows a progress bar for as long as `work` runs, off the main actor, and returns its result.
  ///
  /// It is an ordinary window, unless `options` name a mode. If it cannot be shown, the work goes on
  /// and there is a warning. Unless `isCancellable` is off, any other early end of the panel cancels
  /// the work's task. So does cancelling the caller's.
  /// - Throws: What `work` throws. If it was cancelled but returns, `CancellationError`, since its
  ///   result may be half made. Either way the work has ended and the panel has gone.
  public func withProgress<Success: Sendable>(
    _ title: String, message: String = "", icon: AlertIcon? = nil, isCancellable: Bool = true,
    options: AlertOptions = AlertOptions(),
    work: @escaping @Sendable (AlertProgress.Reporter) async throws -> Success
  ) async throws -> Success {
    try Task.checkCancellation()
    let progress = AlertProgress(title, message: message, icon: icon)
    progress.isCancellable = isCancellable
    let scope = ProgressScope(progress, options: options, in: self, work: work)
    await withTaskCancellationHandler {
      await scope.task.value
    } onCancel: {
      scope.cancel()
    }
    scope.close()
    _ = await scope.request.outcome
    return try scope.result.get()
  }

  /// The same for a synchronous `main`, which it blocks as ``runModal(_:options:)`` does.
  public func runWithProgress<Success: Sendable>(
    _ title: String, message: String = "", icon: AlertIcon? = nil, isCancellable: Bool = true,
    options: AlertOptions = AlertOptions(),
    work: @escaping @Sendable (AlertProgress.Reporter) async throws -> Success
  ) throws -> Success {
    let progress = AlertProgress(title, message: message, icon: icon)
    progress.isCancellable = isCancellable
    let scope = ProgressScope(progress, options: options, in: self, work: work)
    MainLoop.run { scope.isDone }
    scope.close()
    clock.runProgram { scope.request.state == nil }
    return try scope.result.get()
  }
}

/// Joins a progress alert to a task.
@MainActor
private final class ProgressScope<Success: Sendable> {
  private final class Ending: Sendable {
    let result: Mutex<Result<Success, any Error>?> = Mutex(nil)
  }

  let request: AlertRequest<AlertProgress.Ending>
  nonisolated let task: Task<Void, Never>
  nonisolated private let reporter: AlertProgress.Reporter
  private let progress: AlertProgress
  private let ending: Ending
  private let watch: AlertTimer

  init(
    _ progress: AlertProgress, options: AlertOptions, in presenter: AlertPresenter,
    work: @escaping @Sendable (AlertProgress.Reporter) async throws -> Success
  ) {
    let (reporter, ending) = (AlertProgress.Reporter(title: progress.alert.title), Ending())
    let task = Task.detached(priority: Task.currentPriority) {
      let result: Result<Success, any Error>
      do {
        let value = try await work(reporter)
        result = reporter.isCancelled ? .failure(CancellationError()) : .success(value)
      } catch {
        result = .failure(error)
      }
      ending.result.withLock { $0 = result }
      reporter.bell.ring()
    }
    // Until the news is taken the bell is silent, so a busy worker wakes the loop once a frame.
    watch = reporter.bell.listen {
      DispatchClock.main.schedule(after: Motion.frameInterval) { reporter.show(in: progress) }
    }
    var options = options
    options.settings.mode = options.settings.mode ?? .window
    request = presenter.enqueue(progress, options: options) { outcome in
      if case .failed(let error) = outcome { return Output.warn(error) }
      guard progress.isCancellable, ending.result.withLock({ $0 == nil }) else { return }
      reporter.isCancelled = true
      task.cancel()
    }
    (self.progress, self.reporter, self.ending, self.task) = (progress, reporter, ending, task)
  }

  var isDone: Bool { ending.result.withLock { $0 != nil } }
  var result: Result<Success, any Error> {
    ending.result.withLock { $0 } ?? .failure(CancellationError())
  }

  nonisolated func cancel() {
    reporter.isCancelled = true
    task.cancel()
  }

  /// Takes the panel down, once the work has ended.
  func close() {
    watch.cancel()
    reporter.show(in: progress)
    if case .success = result { progress.finish() }
    request.dismiss()
  }
}
