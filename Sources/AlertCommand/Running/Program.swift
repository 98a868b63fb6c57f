import AlertCairo
import AlertSupport
import AlertX11
import Dispatch
import Glibc
import XAlertKit

/// The process around a command: its signals, its output and its exit.
@MainActor
package struct Program {
  nonisolated package static let version: String = "0.1.0"
  /// Each waiting process holds one of the X server's few hundred client slots.
  private static let waitingLimit: Int = 64

  /// The name in front of error messages.
  private let name: String

  package init(name: String = "xalert") {
    self.name = name
    // A closed standard stream would otherwise hand its number to the X connection.
    for descriptor in 0...STDERR_FILENO where fcntl(descriptor, F_GETFD) < 0 {
      _ = open("/dev/null", O_RDONLY)
    }
    signal(SIGPIPE, SIG_IGN)
    // Compose sequences depend on the locale.
    if setlocale(LC_CTYPE, "").map({ String(cString: $0) }) ?? "C" == "C" {
      setlocale(LC_CTYPE, "C.UTF-8")
    }
  }

  /// Carries out what `plan` returns. Its error ends the program with the usual status.
  package func run(_ plan: () throws(AlertError) -> Action) -> Never {
    do {
      switch try plan() {
      case .exit(let exit): end(exit)
      case .show(let job):
        if let rendering = job.rendering { end(try rendering.draw(job)) }
        try show(job)
      }
    } catch {
      end(Exit(error))
    }
    dispatchMain()
  }

  package func end(_ exit: Exit) -> Never {
    var exit = exit
    if !Output.standard.write(exit.bytes) {
      exit = Exit(
        status: Exit.unwritable,
        complaint: "cannot write the answer: \(systemError); check where the output goes")
    }
    if let complaint = exit.complaint { Output.complain(complaint, from: name) }
    // Pango's threads may still be busy, so nothing is torn down.
    _exit(exit.status)
  }

  /// Runs `body` with stderr shut. XCB prints a refusal there itself, and ours says more.
  package static func quietly<Value>(_ body: () throws(AlertError) -> Value) throws(AlertError)
    -> Value
  {
    let (saved, null) = (fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3), open("/dev/null", O_WRONLY))
    if saved >= 0 { dup2(null, STDERR_FILENO) }
    defer {
      dup2(saved, STDERR_FILENO)
      close(saved)
      close(null)
    }
    return try body()
  }

  private func show(_ job: Job) throws(AlertError) {
    FontLibrary.useCache(.current)
    let display = X11Display()
    display.waitingLimit = Program.waitingLimit
    display.aroundConnecting = { (connect) throws(AlertError) in try Program.quietly(connect) }
    let presenter = AlertPresenter(display: display, clock: DispatchClock.main)
    try Signals.onTermination { number in
      presenter.abortAll()
      display.sync()
      job.onSignal(number)
      end(Exit(status: 128 + number))
    }
    try Signals.on(SIGTSTP) { _ in
      presenter.suspend()
      display.sync()
      raise(SIGSTOP)
      presenter.resume()
    }
    job.start(presenter) { end($0) }
  }
}
