import Glibc
import XAlertCommand
import XAlertKit
import XAlertSupport

extension Dialect {
  package static let pinentry: Dialect = Dialect(
    name: "pinentry", links: ["pinentry-xalert"], alternatives: ["pinentry"],
    operands: "[OPTION...]",
    summary: "ask for passphrases on behalf of gpg-agent", usageStatus: 2
  ) { (words, environment) throws(AlertError) in
    let flags: FlagList = """
      display= xauthority= timeout= lc-messages= lc-ctype= ttyname= ttytype= ttyalert= parent-wid=
      colors= no-global-grab debug version help
      """
    let aliases = [
      "-D": "--display", "-o": "--timeout", "-M": "--lc-messages", "-C": "--lc-ctype",
      "-T": "--ttyname", "-N": "--ttytype", "-a": "--ttyalert", "-W": "--parent-wid",
      "-c": "--colors", "-g": "--no-global-grab", "-d": "--debug", "-h": "--help",
    ]
    let arguments = try flags.read(words, aliases: aliases, environment: environment)
    if arguments.has("version") {
      return .exit(Exit(output: "pinentry-xalert (xalert) \(Program.version)\n"))
    }
    guard !arguments.has("help") else {
      let usage = """
        Usage: pinentry-xalert [OPTION...]
        Asks for passphrases. It speaks the Assuan protocol on stdin and stdout.
        To use it, put 'pinentry-program' and its full path in ~/.gnupg/gpg-agent.conf.

        """
      return .exit(Exit(output: usage + flags.help("Options")))
    }
    return .show(PinentryJob(arguments, timeout: try arguments.integer("timeout")))
  }
}

/// Joins a `PinentrySession` to the standard streams.
private final class PinentryJob: Job {
  private let arguments: Arguments
  private let timeout: Int?
  private var reading: AlertTimer?

  init(_ arguments: Arguments, timeout: Int?) {
    (self.arguments, self.timeout) = (arguments, timeout)
  }

  var holdsSecrets: Bool { true }

  func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    let session = PinentrySession(
      presenter, environment: arguments.environment, write: { Output.standard.write($0) },
      finish: finish)
    session.timeout = timeout ?? session.timeout
    // The display is opened for the first prompt, and Xlib then reads these.
    session.export = { setenv($0, $1.systemString, 1) }
    for (name, value) in arguments.options where PinentrySession.variables[name] != nil {
      try? session.setOption(name, to: value.text)
    }
    session.onIdle = { [self, unowned session] in listen(for: session) }
    listen(for: session)
    // The writing end of a pipe is ready only once its reader has gone.
    guard Pipe.type(of: STDOUT_FILENO) == S_IFIFO else { return }
    _ = DispatchClock.main.watch(STDOUT_FILENO) {
      if PinentryJob.isOutputClosed { session.end(status: 1) }
    }
  }

  /// Starts or stops reading, as the session wants. A file cannot be watched, but never blocks.
  private func listen(for session: PinentrySession) {
    guard session.wantsInput else {
      reading?.cancel()
      return reading = nil
    }
    guard reading == nil else { return }
    if Pipe.mayBlock(STDIN_FILENO) {
      reading = DispatchClock.main.watch(STDIN_FILENO) { [self] in
        readInput(for: session, isFile: false)
      }
    } else {
      reading = DispatchClock.main.schedule(after: .zero) { [self] in
        reading = nil
        readInput(for: session, isFile: true)
      }
    }
  }

  /// After requests it reads once more, to find an end that has come right behind them.
  private func readInput(for session: PinentrySession, isFile: Bool) {
    var buffer = [UInt8](repeating: 0, count: 16_384)
    for isSecond in [false, true] where session.wantsInput && (isFile || Pipe.isReady(STDIN_FILENO))
    {
      let count = read(STDIN_FILENO, &buffer, buffer.count)
      if count > 0 {
        session.receive(buffer[..<count])
      } else if count == 0 || (errno != EAGAIN && errno != EINTR) {
        session.endInput(atOnce: isFile || isSecond)
        if PinentryJob.isOutputClosed { session.end(status: 1) }
      }
    }
    listen(for: session)
  }

  private static var isOutputClosed: Bool { Pipe.isReady(STDOUT_FILENO, for: 0) }
}
