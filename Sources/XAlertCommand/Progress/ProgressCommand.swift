import Glibc
import XAlertKit
import XAlertSupport
import XAlertTerminal

/// A command whose output feeds a progress alert. It runs as the `ChildGroup`.
@MainActor
final class ProgressCommand: ProgressWork {
  /// The command's status, once it has ended.
  private var status: Int32?
  private let feed: ProgressFeed
  private let command: [SystemText]
  /// Reads the copy of its stderr, until that has ended.
  private var errors: LineReader?
  private var onEnd: (@MainActor (AlertError?) -> Void)?

  init(_ command: [SystemText], feeding feed: ProgressFeed) {
    (self.command, self.feed) = (command, feed)
  }

  var isEndless: Bool { false }

  func prepare() {}

  func start(beside presenter: AlertPresenter, onEnd: @escaping @MainActor (AlertError?) -> Void)
    throws(AlertError) -> Bool
  {
    self.onEnd = onEnd
    if presenter.hasFallenBack { TerminalLoan.offer() }
    try start(relaysErrors: presenter.hasFallenBack && tcgetsid(STDERR_FILENO) > 0)
    return true
  }

  func leave() { stopReadingErrors() }

  /// With `relaysErrors`, its stderr goes through this process even if the feed has no use for it.
  private func start(relaysErrors: Bool) throws(AlertError) {
    let pipe = try Pipe()
    defer { close(pipe.writeEnd) }
    // Outside the terminal's process group, reading from it would stop the command for good.
    var descriptors: [Int32: Int32?] = [STDOUT_FILENO: pipe.writeEnd]
    if isatty(STDIN_FILENO) != 0 { descriptors[STDIN_FILENO] = .some(nil) }
    let relay = feed.readsEverything || relaysErrors ? try ErrorRelay() : nil
    if let relay { descriptors[STDERR_FILENO] = relay.inlet }
    let isSpared = !feed.progress.isCancellable
    if isSpared { try ProgressCommand.keepOpen(pipe.readEnd, and: relay) }
    ChildGroup.isSpared = isSpared
    try Signals.on(SIGCHLD) { [self] _ in noticeStop() }
    let child = try Subprocess(command, descriptors: descriptors, leadsGroup: true)
    ChildGroup.id = child.id
    Signals.endChildGroupOnCrash()
    relay?.start()
    let output = feed.reader(of: pipe.readEnd, as: .output, isCommand: true)
    output.start { _ in }
    errors = relay.map {
      feed.readsEverything
        ? feed.reader(of: $0.outlet, as: .errors, isCommand: true)
        : LineReader(descriptor: $0.outlet, skipsLongLines: true) { _ in }
    }
    for reader in [output, errors] { reader?.keepUpWithWriter() }
    errors?.start { [self] _ in
      stopReadingErrors()
      endIfAllIsRead()
    }
    try child.onExit { [self] in
      (status, ChildGroup.id) = ($0, 0)
      // What it has left running, such as a daemon, must not die of writing its next line.
      if !isSpared { try? ProgressCommand.keepOpen(pipe.readEnd, and: relay) }
      output.finishAndClose()
      relay?.endCopy()
      endIfAllIsRead()
    }
  }

  private static func keepOpen(_ output: Int32, and relay: ErrorRelay?) throws(AlertError) {
    try StandbyReader.start(on: output)
    if let relay { try StandbyReader.start(on: relay.readEnd, copyingTo: STDERR_FILENO) }
  }

  /// Call it before the end, so that a copy which nobody reads holds up no stderr.
  private func stopReadingErrors() {
    errors?.abandon()
    errors = nil
  }

  private func endIfAllIsRead() {
    guard let status, errors == nil, let onEnd = onEnd.take() else { return }
    feed.end(status: status)
    onEnd(nil)
  }

  /// Says so when the command stops, which would otherwise look like work that never ends.
  private func noticeStop() {
    let id = ChildGroup.id
    guard id > 0 else { return }
    var info = siginfo_t()
    guard waitid(P_PID, id_t(id), &info, WSTOPPED | WCONTINUED | WNOHANG) == 0, info.si_signo != 0
    else { return }
    let signal = info._sifields._sigchld.si_status
    guard signal != SIGCONT else { return feed.notice = nil }
    let name = command.first?.text ?? ""
    let wantsTerminal = signal == SIGTTIN || signal == SIGTTOU
    feed.notice = (wantsTerminal ? ProgressPhrase.needsTerminal : .stopped).text()
    let error: CommandError =
      wantsTerminal ? .stoppedByTerminal(command: name) : .stoppedBySignal(command: name, group: id)
    Output.complain(error.description)
  }
}
