import XAlertCairo
import XAlertHarness
import XAlertKit
import XAlertSharing
import XAlertSupport
import XAlertWindowing

/// Follows one command that drives an alert, and adds it to the ``Journal`` with a picture.
@MainActor
final class ReportedStep {
  /// When a command's picture is taken.
  enum Moment {
    /// Once the alert is ready, and before a press takes it away.
    case beforehand
    /// The same for a command that does not wait for that.
    case atOnce
    case afterwards
    /// Afterwards, unless the keys have ended the alert. Text for a password is left out.
    case afterKeys
    /// The command calls `show`.
    case byItself
  }

  private var step: Journal.Step
  private let moment: Moment
  private let driver: AlertDriver
  private let display: RemoteDesktop
  private let folder: SystemText
  private let start: Duration

  /// `nil` unless there is to be a report.
  init?(
    _ name: String, _ arguments: Arguments, pictured moment: Moment, by driver: AlertDriver,
    on display: RemoteDesktop
  ) {
    let environment = arguments.environment
    guard let folder = environment.raw(Journal.variable) else { return nil }
    (self.folder, self.moment, self.driver, self.display) = (folder, moment, driver, display)
    start = driver.now
    // Pytest adds the phase, as in " (call)".
    let running = environment["PYTEST_CURRENT_TEST"].map {
      $0.prefix(upTo: $0.lastIndex(of: " ") ?? $0.endIndex)
    }
    step = Journal.Step(test: environment["XALERT_TEST"] ?? running.map(String.init), command: name)
    let shot =
      switch moment {
      case .beforehand, .afterKeys: photograph(with: driver)
      case .atOnce: photograph(with: driver.impatient)
      case .afterwards, .byItself: Shot?.none
      }
    let isSecret = moment == .afterKeys && shot?.sight.isSecret != false
    let flags = arguments.options.flatMap {
      ["--" + $0.name] + ($0.value.isEmpty ? [] : [$0.value.text])
    }
    step.command = Report.commandLine([name] + (isSecret ? ["•••"] : arguments.operands) + flags)
  }

  func show(_ shot: Shot, _ verdict: Reference.Verdict? = nil) {
    (step.title, step.text) = (shot.sight.entry.title, String(shot.sight.entry.text.prefix(2000)))
    step.picture = Journal.base64(shot.bitmap.png)
    step.expected = verdict?.mismatch.map { Journal.base64($0.expected.png) }
    step.difference = verdict?.mismatch.map { Journal.base64($0.difference.picture.png) }
  }

  func end(with exit: Exit) {
    (step.status, step.complaint) = (exit.status, exit.complaint)
    step.seconds = (driver.now - start).inSeconds
    let hasFailed = exit.status != 0
    if moment == .afterwards || moment == .afterKeys || (hasFailed && step.picture == nil) {
      photograph(with: driver.impatient)
    }
    if hasFailed, step.picture == nil {
      step.picture = display.screen.map { Journal.base64($0.png) }
    }
    Journal.add(step, begunAt: start, to: folder)
  }

  /// A picture that cannot be had is no reason for the step to fail.
  @discardableResult
  private func photograph(with driver: AlertDriver) -> Shot? {
    guard let shot = try? display.shot(with: driver, panelOnly: true) else { return nil }
    show(shot)
    return shot
  }
}
