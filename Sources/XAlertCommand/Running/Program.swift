import CXAlertEpoll
import Glibc
import XAlertKit
import XAlertSupport

/// The process around a command: its signals, its output and its exit.
@MainActor
package struct Program {
  nonisolated package static let version: String = "0.1.0"
  /// Each process holds one of the X server's few hundred client slots.
  package static let processLimit: Int = 64
  /// Enough for the event loop, the display, the buses, a command's pipes and the font files.
  private static let descriptorsNeeded: Int = 24

  /// The name in front of error messages.
  private let name: String

  package init(name: String = "xalert") {
    self.name = name
    // A closed standard stream would otherwise hand its number to the X connection.
    for descriptor in 0...STDERR_FILENO where fcntl(descriptor, F_GETFD) < 0 {
      _ = open("/dev/null", O_RDONLY)
    }
    Signals.reset()
    // The other threads do little, and each would map a heap of its own.
    mallopt(M_ARENA_MAX, 1)
    // Compose sequences depend on the locale.
    if setlocale(LC_CTYPE, "").map({ String(cString: $0) }) ?? "C" == "C" {
      setlocale(LC_CTYPE, "C.UTF-8")
    }
  }

  /// Carries out what `plan` returns. Its error ends the program with the usual status.
  package func run(_ plan: () throws(AlertError) -> Action) -> Never {
    Watchdog.setEnabled(true)
    do {
      try Program.checkDescriptors()
      switch try plan() {
      case .exit(let exit): end(exit)
      case .show(let job): try show(job)
      }
    } catch {
      end(Exit(error))
    }
    MainLoop.run()
  }

  package func end(_ exit: Exit) -> Never {
    Watchdog.setEnabled(false)
    ChildGroup.end()
    Signals.stopDeferringEndings()
    let exit = exit.carriedOut()
    if let complaint = exit.complaint { Output.complain(complaint, from: name) }
    // Pango's threads may still be busy, so nothing is torn down.
    _exit(exit.status)
  }

  /// Runs `body`, which connects, with stderr held back. XCB prints a refusal there itself, and
  /// nowhere else tells that the server is full.
  package static func connecting<Value>(_ body: () throws(AlertError) -> Value) throws(AlertError)
    -> Value
  {
    let (pipe, saved) = (try Pipe(), fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3))
    for end in [pipe.readEnd, pipe.writeEnd] { _ = fcntl(end, F_SETFL, O_NONBLOCK) }
    if saved >= 0 { dup2(pipe.writeEnd, STDERR_FILENO) }
    close(pipe.writeEnd)
    defer {
      dup2(saved, STDERR_FILENO)
      close(saved)
      close(pipe.readEnd)
    }
    do {
      return try body()
    } catch {
      var said = [UInt8](repeating: 0, count: 4096)
      _ = read(pipe.readEnd, &said, said.count)
      guard String(decoding: said, as: UTF8.self).mentions("Maximum number of clients") else {
        throw error
      }
      throw AlertError(.queueFull, CommandError.serverFull.description)
    }
  }

  /// Keeps this process's memory from core dumps and from the user's other processes.
  private static func protectMemory() {
    var none = rlimit(rlim_cur: 0, rlim_max: 0)
    setrlimit(__rlimit_resource_t(RLIMIT_CORE.rawValue), &none)
    // The limit does not stop a dump that is piped to a handler. Swift cannot import `prctl`.
    typealias Control = @convention(c) (Int32, UInt, UInt, UInt, UInt) -> Int32
    let setDumpable: Int32 = 4
    guard let symbol = dlsym(nil, "prctl") else { return }
    _ = unsafeBitCast(symbol, to: Control.self)(setDumpable, 0, 0, 0, 0)
  }

  /// Dispatch and GLib trap when they cannot get a descriptor.
  private static func checkDescriptors() throws(AlertError) {
    let free = (0..<getdtablesize()).lazy.filter { fcntl($0, F_GETFD) < 0 }
    guard free.dropFirst(descriptorsNeeded - 1).isEmpty else { return }
    throw .command(.fewDescriptors(needed: descriptorsNeeded))
  }

  private func show(_ job: any Job) throws(AlertError) {
    if job.holdsSecrets { Program.protectMemory() }
    let screen = try ProgramDisplay()
    screen.display.hooks.processLimit = Program.processLimit
    screen.presenter.joiningSession()
    screen.onStop = { job.setStopped($0) }
    // Whoever is at this terminal is not the one who was to be asked.
    if !SessionEntry.isEntered { screen.presenter.allowTerminal(in: .current) }
    try Signals.onEnding { number in
      Watchdog.setEnabled(false)
      job.interrupt()
      screen.close { Signals.die(of: number) }
    }
    Watchdog.follow(screen)
    job.start(screen.presenter) { exit in
      Watchdog.keep(exit)
      screen.close { end(exit) }
    }
  }
}
