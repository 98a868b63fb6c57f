import Glibc
import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func progress() throws(AlertError) -> any Job {
    let (progress, parent) = (AlertProgress(""), getppid())
    var percent = Double(try flags.integer("percentage") ?? 0)
    var pulses = flags.has("pulsate")
    @MainActor func moveBar() { progress.fraction = pulses ? nil : percent / 100 }
    progress.alert = alert(DialectPhrase.progress.text())
    progress.alert.impliesDefaultButton = false
    moveBar()
    progress.waitsAtEnd = !flags.has("auto-close")
    progress.showsTimeLeft = flags.has("time-remaining")
    let dialog = AlertJob(progress, options: options) { outcome, _ in
      switch outcome {
      case .answered(.finished): return Exit(status: status("OK") ?? 0)
      case .dismissed(let reason): return exit(for: .dismissed(reason))
      case .failed(let error): return Exit(error)
      case .answered(.pressed(let answer)):
        let isCancel = answer.trigger == .press && !answer.isAccepted && !progress.isFinished
        // An orphan's parent is no longer the script.
        if isCancel, flags.has("auto-kill"), getppid() == parent { kill(parent, SIGHUP) }
        return exit(for: .answered(answer))
      }
    }
    weak var running: PipedWork?
    let reader = LineReader { line in
      if let label = line.after("#") {
        let text = StyledText(markup: label.unescaped, syntax: .inline).string.trimmed
        progress.label = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
          .map { Output.oneLine(String($0)) }.joined(separator: "\n")
      } else if let choice = line.after("pulsate") {
        pulses = !choice.lowercased().mentions("false")
        moveBar()
      } else if line.first?.isNumber == true {
        percent = strtod(line, nil)
        moveBar()
        guard percent >= 100 else { return }
        progress.finish()
        if !progress.waitsAtEnd { running?.end() }
      }
    }
    let work = PipedWork(reader, onEndOfInput: progress.finish)
    running = work
    return ProgressJob(showing: dialog, for: work, outlastsEscape: flags.has("no-cancel"))
  }
}
