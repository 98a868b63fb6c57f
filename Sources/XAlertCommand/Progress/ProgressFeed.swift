import XAlertKit
import XAlertSupport

/// Turns the lines of stdin or of a command into a progress alert's bar, steps, log and end.
@MainActor
package final class ProgressFeed {
  /// When the panel stays after the work has ended.
  package enum Hold: String, CaseIterable, Sendable {
    case never, failure, always
  }

  package let progress: AlertProgress
  package var readsSteps: Bool = false
  package var scans: Bool = false
  package var hold: Hold = .never
  /// What the label says in place of its own text, while the command is stopped.
  var notice: String? {
    didSet {
      if oldValue == nil { coveredLabel = progress.label }
      progress.label = notice ?? coveredLabel
    }
  }
  private var coveredLabel: String = ""
  private var scanner: PercentScanner = PercentScanner()
  /// Whether the last piece of stdout was an instruction, whose line break is none of the log's.
  private var didObey: Bool = false
  private var hasWarned: Bool = false
  /// The command's, once it has ended.
  private var status: Int32?

  package init(_ progress: AlertProgress) {
    self.progress = progress
  }

  /// Whether it has a use for any output, and not only for lines that were written for it.
  var readsEverything: Bool { scans || progress.showsLog }

  /// Takes the text before a break. Only stdout gives instructions.
  package func take(
    _ text: String, before ending: LineSplitter.Break, from stream: ProgressLog.Stream
  ) {
    if stream == .output, ending != .lineFeedAfterReturn { didObey = obey(text) }
    let log = progress.output
    if stream == .output, didObey { return log.setUnfinished("", from: stream) }
    if scans, let fraction = scanner.fraction(in: text) ?? ProgressFeed.barePercent(text) {
      progress.fraction = fraction
    }
    guard progress.showsLog else { return }
    log.setUnfinished(text, from: stream)
    ending == .carriageReturn ? log.returnCarriage(of: stream) : log.endLine(of: stream)
  }

  /// Takes the text that has no break yet, once all that was waiting has been read.
  package func pause(at text: String, from stream: ProgressLog.Stream) {
    if scans, let fraction = scanner.fraction(in: text) { progress.fraction = fraction }
    guard progress.showsLog else { return }
    progress.output.setUnfinished(text, from: stream)
    progress.show()
  }

  /// Closes the alert, unless it is held. A pipe gives no `status`.
  package func end(status: Int32?) {
    notice = nil
    settle(status: status)
    if !progress.isHeld { progress.finish() }
  }

  /// Notes how the work has ended, and holds the alert if that was asked for. The end of a pipe does
  /// not tell how its writer did, so only a step can tell of failure there, and nothing of success.
  func settle(status: Int32?) {
    self.status = status
    for place in progress.steps.indices where progress.steps[place].state == .running {
      if let status { progress.steps[place].state = status == 0 ? .done : .failed }
    }
    if let status, status != 0 {
      progress.failure = Phrase.failedWith.text(String(status))
    } else if isFailure {
      progress.failure = ProgressPhrase.failed.text()
    }
    guard hold == .always || (hold == .failure && isFailure) else { return }
    if let failure = progress.failure {
      progress.hold(saying: failure, as: .failure)
    } else if status == nil {
      progress.hold(saying: ProgressPhrase.ended.text(), as: .unknown)
    } else {
      progress.hold(saying: Phrase.finished.text(), as: .success)
    }
  }

  /// The result of a panel that has closed with `ending`. Once the work has ended, that decides it,
  /// however a held panel is closed.
  func reply(to ending: AlertProgress.Ending) -> Reply {
    var reply = Reply()
    if case .pressed(let press) = ending { reply = Reply(press) }
    guard ending == .finished || progress.isHeld else { return reply }
    if isFailure { (reply.verdict, reply.status) = (.failed, status == 0 ? nil : status) }
    if let status { reply.members.append(JSON.Member("status", .integer(Int(status)))) }
    return reply
  }

  /// What every result says of the checklist.
  var stepMembers: [JSON.Member] {
    let steps = progress.steps.map {
      JSON(["label": .string($0.label), "state": .string($0.state.rawValue)])
    }
    return steps.isEmpty && !readsSteps ? [] : [JSON.Member("steps", .array(steps))]
  }

  private var isFailure: Bool { (status ?? 0) != 0 || progress.hasFailedStep }

  /// Other programs' output may hold anything, and must not end the work with a line too long.
  func reader(of descriptor: Int32, as stream: ProgressLog.Stream, isCommand: Bool) -> LineReader {
    let splitter = LineSplitter(
      skipsLongLines: isCommand || readsEverything || !progress.isCancellable)
    let reader = LineReader(descriptor, splitter: splitter) {
      self.take($0.unmarkedText, before: $1, from: stream)
    }
    reader.onRead = { [unowned reader] in self.pause(at: reader.splitter.unfinished, from: stream) }
    return reader
  }

  /// Returns whether `line` was an instruction.
  private func obey(_ line: String) -> Bool {
    if readsSteps, let step = AlertStep(line: line) {
      do { try progress.setStep(step.label, to: step.state) } catch {
        if !hasWarned { Output.warn("a step is left out: \(error)") }
        hasWarned = true
        return false
      }
      return true
    }
    guard !(scans && ProgressFeed.isCurlBar(line)),
      progress.apply(line, mayBeOutput: readsEverything)
    else { return false }
    // Lines that were written before a stop may be read after it, and must not hide the notice.
    if let notice, progress.label != notice {
      (coveredLabel, progress.label) = (progress.label, notice)
    }
    return true
  }

  /// `curl -#` draws with number signs, and is no label.
  private static func isCurlBar(_ line: String) -> Bool {
    line.utf8.drop { $0 == 0x20 }.first == UInt8(ascii: "#") && line.utf8.count > 20
      && line.utf8.allSatisfy("#=O- 0123456789.,%".utf8.contains)
  }

  /// A number alone on its line, as `pv -n` writes to stderr.
  private static func barePercent(_ line: String) -> Double? {
    UInt8(line).flatMap { $0 <= 100 ? Double($0) / 100 : nil }
  }
}
