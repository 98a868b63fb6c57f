import AlertSupport
import Glibc
import XAlertKit

/// Shows a progress alert, and feeds it.
package struct ProgressJob: Job {
  private let dialog: AlertJob<AlertProgress>
  private let apply: @MainActor (String) -> Void
  /// What moves the bar in place of stdin.
  var command: ProgressCommand?

  /// Each line of stdin goes to `apply`, and its end finishes the bar.
  package init(_ dialog: AlertJob<AlertProgress>, apply: @escaping @MainActor (String) -> Void) {
    (self.dialog, self.apply) = (dialog, apply)
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    dialog.start(presenter, finish: finish)
    // With no display, no command may start, and the end of the input must not pass for success.
    guard !presenter.listings.isEmpty else { return }
    let fail: @MainActor (AlertError) -> Void = { finish(dialog.report(.failed($0), false)) }
    guard let command else {
      return LineReader(onLine: apply).start { $0.map(fail) ?? dialog.content.finish() }
    }
    do { try command.start() } catch { fail(error) }
  }
}

/// A command whose output moves a bar. It runs as the `ChildGroup`.
@MainActor
final class ProgressCommand {
  /// The command's status, once it has ended.
  private(set) var status: Int32?
  private let progress: AlertProgress
  private let command: [String]
  /// While the command is stopped: what the bar says about that, and the label that it replaces.
  private var stop: (notice: String, label: String)?

  init(_ command: [String], moving progress: AlertProgress) {
    (self.command, self.progress) = (command, progress)
  }

  fileprivate func start() throws(AlertError) {
    let pipe = try Pipe()
    defer { close(pipe.writeEnd) }
    // Outside the terminal's process group, reading from it would stop the command for good.
    var descriptors: [Int32: Int32?] = [STDOUT_FILENO: pipe.writeEnd]
    if isatty(STDIN_FILENO) != 0 { descriptors[STDIN_FILENO] = .some(nil) }
    try Signals.on(SIGCHLD) { [self] _ in noticeStop() }
    let child = try Subprocess(command, descriptors: descriptors, leadsGroup: true)
    ChildGroup.id = child.id
    Signals.endChildGroupOnCrash()
    // A command may print anything beside its progress, and must not be ended for that.
    LineReader(descriptor: pipe.readEnd, skipsLongLines: true, onLine: apply).start { _ in }
    try child.onExit { [self] in
      (status, ChildGroup.id) = ($0, 0)
      progress.finish()
    }
  }

  /// Lines that were written before a stop may be read after it, and must not hide the notice.
  private func apply(_ line: String) {
    progress.apply(line)
    guard let notice = stop?.notice, progress.label != notice else { return }
    stop = (notice, progress.label)
    progress.label = notice
  }

  /// Says so when the command stops, which would otherwise look like work that never ends.
  private func noticeStop() {
    let id = ChildGroup.id
    guard id > 0 else { return }
    var info = siginfo_t()
    guard waitid(P_PID, id_t(id), &info, WSTOPPED | WCONTINUED | WNOHANG) == 0, info.si_signo != 0
    else { return }
    let (signal, label) = (info._sifields._sigchld.si_status, stop?.label ?? progress.label)
    guard signal != SIGCONT else {
      (stop, progress.label) = (nil, label)
      return
    }
    let name = command.first ?? ""
    let wantsTerminal = signal == SIGTTIN || signal == SIGTTOU
    progress.label = wantsTerminal ? "Stopped: it needs the terminal" : "Stopped by a signal"
    stop = (progress.label, label)
    let error: CommandError =
      wantsTerminal ? .stoppedByTerminal(command: name) : .stoppedBySignal(command: name, group: id)
    Output.complain(error.description)
  }
}

extension AlertProgress {
  /// Acts on `42`, `42%`, `3/10` or `# label`. Any other line is ignored.
  package func apply(_ line: String) {
    var line = line
    line.withUTF8 { bytes in
      let text = AlertProgress.trimmed(bytes[...])
      if text.first == UInt8(ascii: "#") {
        label = String(decoding: AlertProgress.trimmed(text.dropFirst()), as: UTF8.self)
      } else if let slash = text.firstIndex(of: UInt8(ascii: "/")) {
        guard let done = AlertProgress.number(text[..<slash]),
          let total = AlertProgress.number(text[(slash + 1)...]), total > 0
        else { return }
        fraction = min(1, done / total)
      } else if let percent = AlertProgress.number(
        text.dropLast(text.last == UInt8(ascii: "%") ? 1 : 0))
      {
        fraction = min(1, percent / 100)
      }
    }
  }

  private typealias Bytes = Slice<UnsafeBufferPointer<UInt8>>

  private static func trimmed(_ bytes: Bytes) -> Bytes {
    var rest = bytes.drop { $0 <= 0x20 }
    while let last = rest.last, last <= 0x20 { rest = rest.dropLast() }
    return rest
  }

  /// Digits, with a point or a comma before the decimals, since `printf` follows the locale.
  private static func number(_ bytes: Bytes) -> Double? {
    let digits = trimmed(bytes).map { $0 == UInt8(ascii: ",") ? UInt8(ascii: ".") : $0 }
    guard digits.allSatisfy({ (0x30...0x39).contains($0) || $0 == UInt8(ascii: ".") }) else {
      return nil
    }
    return Double(String(decoding: digits, as: UTF8.self)).flatMap { $0.isFinite ? $0 : nil }
  }
}
