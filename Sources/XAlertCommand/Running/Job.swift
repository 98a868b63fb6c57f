import XAlertCairo
import XAlertKit

/// Work that needs a display, and that ends the program.
@MainActor
package protocol Job {
  typealias Finish = @MainActor (Exit) -> Void

  /// Whether the process's memory must be protected before it starts.
  var holdsSecrets: Bool { get }
  /// Makes its requests, and sees to it that `finish` is called in the end.
  func start(_ presenter: AlertPresenter, finish: @escaping Finish)
  /// Called when a signal is about to end the program.
  func interrupt()
  /// Called as the process is about to stop, and when it goes on.
  func setStopped(_ isStopped: Bool)
}

extension Job {
  package var holdsSecrets: Bool { false }
  package func interrupt() {}
  package func setStopped(_ isStopped: Bool) {}

  /// This job with the `status` that another tool has for each of its failures.
  package func failing(with status: @escaping @MainActor (Exit) -> Int32) -> any Job {
    ClosureJob(holdsSecrets: holdsSecrets, onInterrupt: { interrupt() }) { presenter, finish in
      start(presenter) { finish($0.failing(with: status($0))) }
    }
  }
}

/// A job that is written where it is needed. What its steps throw ends the program.
package struct ClosureJob: Job {
  package typealias Steps = @MainActor (AlertPresenter, @escaping Finish) throws(AlertError) -> Void

  package let holdsSecrets: Bool
  private let onInterrupt: @MainActor () -> Void
  private let steps: Steps

  package init(
    holdsSecrets: Bool = false, onInterrupt: @escaping @MainActor () -> Void = {},
    steps: @escaping Steps
  ) {
    (self.holdsSecrets, self.onInterrupt, self.steps) = (holdsSecrets, onInterrupt, steps)
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    do { try steps(presenter, finish) } catch { finish(Exit(error)) }
  }

  package func interrupt() { onInterrupt() }
}

/// Shows one alert, whose outcome ends the program.
package struct AlertJob<Content: Presentable>: Job {
  package typealias Report = @MainActor (AlertOutcome<Content.Response>, _ wasShown: Bool) -> Exit

  package var holdsSecrets: Bool
  var report: Report
  /// Called with a control whose value has changed.
  package var onChange: (@MainActor (Control) -> Void)?
  package let content: Content
  var skipsWait: Bool = false
  let options: AlertOptions

  package init(_ content: Content, options: AlertOptions, report: @escaping Report) {
    (self.content, self.options, self.report) = (content, options, report)
    holdsSecrets = (content as? Alert)?.holdsSecrets ?? false
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    if case .image(.named(let name))? = (content as? Alert)?.icon {
      IconLookup.warmUp(for: name, size: Int(options.settings.resolvedStyle.iconSize))
    }
    var handle: AlertHandle?
    let completion: @MainActor (AlertOutcome<Content.Response>) -> Void = {
      finish(report($0, handle?.wasShown ?? false))
    }
    handle =
      skipsWait
      ? presenter.present(content, options: options, completion: completion)
      : presenter.enqueue(content, options: options, completion: completion)
    if let onChange { handle?.observeControls { if case .value(let new) = $0 { onChange(new) } } }
  }
}
