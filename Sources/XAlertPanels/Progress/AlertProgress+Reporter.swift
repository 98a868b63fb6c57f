import Synchronization
import XAlertCore
import XAlertSupport

extension AlertProgress {
  /// What the work of `withProgress` reports to. Any task or thread may use it, at any rate.
  public final class Reporter: Sendable {
    private struct State {
      var fraction: Double?
      var label: String = ""
      var title: String
      var steps: [AlertStep] = []
      /// What has yet to be added to the log.
      var log: [UInt8] = []
      /// What has yet to show. Whatever has not been set keeps any change by `xalert update`.
      var news: Set<Part> = []
      var isCancelled: Bool = false
    }

    private enum Part {
      case fraction, label, title, steps, log
    }

    /// As much as the log keeps.
    private static let logLimit: Int = 1 << 20

    /// Rings at the first news since ``show(in:)``.
    package let bell: Doorbell = Doorbell()
    private let state: Mutex<State>

    package init(title: String) { state = Mutex(State(title: title)) }

    /// How much is done, from 0 to 1. With `nil` the bar pulses.
    public var fraction: Double? {
      get { state.withLock { $0.fraction } }
      set { report(.fraction) { $0.fraction = newValue } }
    }

    /// The text below the bar, in up to eight lines.
    public var label: String {
      get { state.withLock { $0.label } }
      set { report(.label) { $0.label = newValue } }
    }

    /// The title of the alert.
    public var title: String {
      get { state.withLock { $0.title } }
      set { report(.title) { $0.title = newValue } }
    }

    /// The checklist above the bar.
    public var steps: [AlertStep] {
      get { state.withLock { $0.steps } }
      set { report(.steps) { $0.steps = newValue } }
    }

    /// Whether the work has been cancelled. A thread that is no task can learn it here.
    public package(set) var isCancelled: Bool {
      get { state.withLock { $0.isCancelled } }
      set { state.withLock { $0.isCancelled = newValue } }
    }

    /// Adds to ``fraction`` in one step, as tasks that work side by side must.
    public func advance(by share: Double) {
      report(.fraction) { $0.fraction = ($0.fraction ?? 0) + share }
    }

    /// Changes the step that has this label, or adds it. One past a limit gives a warning.
    public func setStep(_ label: String, to stepState: AlertStep.State) {
      var refusal: AlertError?
      report(.steps) { state in
        do throws(AlertError) { try state.steps.set(AlertStep(label, state: stepState)) } catch {
          refusal = error
        }
      }
      if let refusal { Output.warn(refusal) }
    }

    /// Adds output to the log, in pieces of any size.
    public func appendToLog(_ text: String) {
      report(.log) { state in
        state.log += text.utf8
        if state.log.count > 2 * Reporter.logLimit {
          state.log = Array(state.log.suffix(Reporter.logLimit).drop { $0 & 0xC0 == 0x80 })
        }
      }
    }

    @MainActor
    package func show(in progress: AlertProgress) {
      let now = state.withLock { state in
        defer { (state.log, state.news) = ([], []) }
        return state
      }
      for part in now.news {
        switch part {
        case .fraction: progress.fraction = now.fraction
        case .label: progress.label = now.label
        case .title: progress.alert.title = now.title
        case .steps: progress.steps = now.steps
        case .log: progress.appendToLog(String(decoding: now.log, as: UTF8.self))
        }
      }
    }

    private func report(_ part: Part, _ change: (inout State) -> Void) {
      let isFirst = state.withLock { state in
        change(&state)
        defer { state.news.insert(part) }
        return state.news.isEmpty
      }
      if isFirst { bell.ring() }
    }
  }
}
