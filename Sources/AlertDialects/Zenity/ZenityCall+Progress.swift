import AlertCommand
import AlertSupport
import Glibc
import XAlertKit

extension ZenityCall {
  func progress() throws(AlertError) -> any Job {
    let feed = ProgressFeed(
      alert("Progress"), percent: try flags.integer("percentage") ?? 0,
      pulses: flags.has("pulsate"))
    let progress = feed.progress
    progress.waitsAtEnd = !flags.has("auto-close")
    progress.showsTimeLeft = flags.has("time-remaining")
    let dialog = AlertJob(progress, options: options) { outcome, _ in
      switch outcome {
      case .answered(.finished): return Exit(status: status("OK") ?? 0)
      case .dismissed(let reason): return exit(for: .dismissed(reason))
      case .failed(let error): return exit(for: error)
      case .answered(.pressed(let answer)):
        let isCancel = answer.trigger == .press && !answer.isAccepted && !progress.isFinished
        // An orphan's parent is no longer the script.
        if isCancel, flags.has("auto-kill"), getppid() == feed.parent { kill(feed.parent, SIGHUP) }
        return exit(for: .answered(answer))
      }
    }
    return ProgressJob(dialog, source: .standardInput(feed.apply))
  }
}

/// Moves a bar as the lines of zenity's input say.
@MainActor
private final class ProgressFeed {
  let progress: AlertProgress = AlertProgress("")
  let parent: pid_t = getppid()
  private var percent: Double
  private var pulses: Bool

  init(_ alert: Alert, percent: Int, pulses: Bool) {
    self.percent = Double(percent)
    self.pulses = pulses
    progress.alert = alert
    progress.alert.impliesDefaultButton = false
    show()
  }

  func apply(_ line: String) {
    if let label = line.after("#") {
      progress.label = Output.oneLine(StyledText(markup: label.unescaped).string).trimmed
    } else if let choice = line.after("pulsate") {
      pulses = !choice.lowercased().mentions("false")
      show()
    } else if line.first?.isNumber == true {
      percent = strtod(line, nil)
      show()
      if percent >= 100 { progress.finish() }
    }
  }

  private func show() {
    progress.fraction = pulses ? nil : percent / 100
  }
}
