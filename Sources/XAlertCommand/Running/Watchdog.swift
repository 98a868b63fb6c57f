import Dispatch
import Glibc
import Synchronization
import XAlertKit
import XAlertSupport

/// Keeps the promise of `--max-wait` and `--deadline` while the main thread is stuck, as in a call to
/// a frozen display. An alert whose process cannot run is unseen. The watch has a thread of its own.
enum Watchdog {
  private struct State {
    var isEnabled: Bool = false
    /// The whole of the nearer of the two, once that is known.
    var limit: Duration?
    var printsJSON: Bool = false
    var status: Int32?
    /// How long it may be until the next sign of life.
    var allowance: Duration = .zero
    var wasShown: Bool = false
    /// The job's own ending, if only leaving the display is left to do.
    var ending: Exit?
  }

  /// Past its allowance, the process is looked at this often.
  private static let lookTime: Duration = .milliseconds(100)
  /// It is stuck after so many looks in a row find it idle. Slow work, such as loading every font
  /// on a busy machine, gets `mostLooks`.
  private static let idleLooks: Int = 12
  private static let mostLooks: Int = 300

  private static let state: Mutex<State> = Mutex(State())
  private static let signsOfLife: DispatchSemaphore = DispatchSemaphore(value: 0)

  /// Only a program may end its process, and that only while it is not ending by itself.
  static func setEnabled(_ isEnabled: Bool) { state.withLock { $0.isEnabled = isEnabled } }

  /// Starts the watch, if `source` has a longest wait or a deadline. `status` is for a timeout.
  static func watch(_ source: some OptionSource, status: Int32? = nil) {
    let limits = [
      try? source.value(of: .maxWait, ValueText.seconds),
      (try? source.deadline()).map { max(.zero, $0 - .wallTime) },
    ]
    guard let limit = limits.compactMap({ $0 }).min() else { return }
    let printsJSON = source.printsJSON
    let isNew = state.withLock { state in
      guard state.isEnabled else { return false }
      defer { (state.limit, state.printsJSON, state.status) = (limit, printsJSON, status) }
      state.allowance = allowance(for: limit)
      return state.limit == nil
    }
    if isNew { DispatchQueue(label: "xalert.watchdog").async { run() } }
  }

  /// Gives a sign of life each time that the display has answered. Nothing else would tell that it
  /// has frozen under an idle alert.
  @MainActor
  static func follow(_ screen: ProgramDisplay, left: Duration? = nil) {
    guard let limit = state.withLock({ $0.limit }) else { return }
    DispatchClock.main.schedule(after: interval(for: left ?? limit)) {
      let wait = screen.presenter.nearestWait
      state.withLock { $0.wasShown = wait?.wasShown ?? $0.wasShown }
      screen.display.sync()
      state.withLock { $0.allowance = allowance(for: wait?.left ?? limit) }
      signsOfLife.signal()
      follow(screen, left: wait?.left)
    }
  }

  /// An answer that has been given is not lost to a display that freezes afterwards.
  static func keep(_ ending: Exit) { state.withLock { $0.ending = ending } }

  /// The time between signs of life, which come more often as the wait that is `left` runs out.
  private static func interval(for left: Duration) -> Duration {
    min(max(left / 8, .milliseconds(500)), .seconds(15))
  }

  /// The looks end with the wait, unless that leaves too little time to tell frozen from slow.
  private static func allowance(for left: Duration) -> Duration {
    max(left - lookTime * idleLooks, interval(for: left) * 2)
  }

  private static func run() {
    while hearsLife(within: state.withLock { $0.allowance }) || recovers() {}
    // The lock is held to the end, so that the main thread cannot print a second result.
    state.withLock { state in
      guard state.isEnabled else { return }
      let ending =
        state.ending
        ?? Reply(verdict: .timeout, status: state.status).exit(
          asJSON: state.printsJSON, wasShown: state.wasShown)
      TerminalModes.restore()
      ChildGroup.end()
      _exit(ending.carriedOut().status)
    }
  }

  /// Counting looks, and not time, leaves out any time for which the process was stopped.
  private static func recovers() -> Bool {
    var (idle, worked) = (0, processorTime)
    for _ in 0..<mostLooks where idle < idleLooks {
      if hearsLife(within: lookTime) { return true }
      let total = processorTime
      (idle, worked) = (total - worked < .milliseconds(2) ? idle + 1 : 0, total)
    }
    return false
  }

  private static func hearsLife(within time: Duration) -> Bool {
    signsOfLife.wait(timeout: .now() + time / .seconds(1)) == .success
  }

  private static var processorTime: Duration {
    var time = timespec()
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
    return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
  }
}
