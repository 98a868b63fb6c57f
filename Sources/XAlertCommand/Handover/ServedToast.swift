import XAlertKit
import XAlertSupport

/// Has our notification server show a toast. If none runs on this display, or it freezes or ends
/// before its work is done, another job shows the toast from this process.
@MainActor
final class ServedToast: Job {
  /// Makes the ending. With no outcome, the toast has been placed, and nobody waits for more.
  typealias Report = @MainActor (AlertOutcome<ToastAnswer>?, _ wasShown: Bool) -> Exit

  /// Called once the server has placed a toast whose ending is awaited.
  var onPlaced: @MainActor () -> Void = {}
  private var request: ToastRequest
  private let fallback: any Job
  private let report: Report
  private var channel: LineChannel?
  private var timer: AlertTimer?
  private var isPlaced: Bool = false
  private var wasShown: Bool = false
  /// Called if the server leaves a line unanswered.
  private var onSilence: @MainActor () -> Void = {}

  init(_ request: ToastRequest, otherwise fallback: any Job, report: @escaping Report) {
    (self.request, self.fallback, self.report) = (request, fallback, report)
  }

  /// Waits for the end of the toast that `job` would show.
  convenience init(_ job: AlertJob<Toast>) {
    self.init(ToastRequest(job.content, options: job.options, wait: .ending), otherwise: job) {
      job.report($0 ?? .dismissed(.withdrawn), $1)
    }
  }

  func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    let system = request.options.settings.displaySystem
    channel = ServerSocket.connect(wanting: system, environment: .current)
    let showHere: @MainActor () -> Void = { [self] in
      stopTalking()
      fallback.start(presenter, finish: finish)
    }
    guard let channel, (try? request.toast.validate()) != nil else { return showHere() }
    let end: @MainActor (AlertOutcome<ToastAnswer>?) -> Void = { [self] in
      stopTalking()
      finish(report($0, wasShown))
    }
    onSilence = { [self] in isPlaced ? end(.dismissed(.waitedTooLong)) : showHere() }
    request.captureIcon()
    channel.read(onLine: { [self] in take(ToastReply($0), end: end) }, onEnd: showHere)
    guard channel.send(request.json) else { return showHere() }
    awaitWord()
  }

  /// The toast leaves the screen before the process does.
  func interrupt() {
    guard let channel = channel.take() else { return fallback.interrupt() }
    channel.hangUp()
  }

  func setStopped(_ isStopped: Bool) {
    timer?.cancel()
    channel?.send(JSON(["stopped": .bool(isStopped)]))
  }

  private func take(_ reply: ToastReply, end: @MainActor (AlertOutcome<ToastAnswer>?) -> Void) {
    switch reply {
    case .heard: break
    case .warning(let text): return Output.warn(text)
    case .placed(let wasShown):
      (isPlaced, self.wasShown) = (true, wasShown)
      guard request.wait == .ending else { return end(nil) }
      onPlaced()
    case .ended(let outcome, let wasShown):
      self.wasShown = wasShown
      return end(outcome)
    }
    // The server keeps the time of `--max-wait`, which must run out even if that has frozen.
    timer?.cancel()
    guard let delay = isPlaced ? request.options.maxWait : .zero else { return }
    timer = DispatchClock.main.schedule(after: max(delay, .seconds(1))) { [self] in
      channel?.send(.object([]))
      awaitWord()
    }
  }

  private func awaitWord() {
    let hurry = request.options.maxWait.map { max($0, .seconds(1)) } ?? UnixSocket.patience
    let patience = min(hurry, UnixSocket.patience)
    timer = DispatchClock.main.schedule(after: patience) { [self] in onSilence() }
  }

  private func stopTalking() {
    timer?.cancel()
    channel.take()?.close()
  }
}
