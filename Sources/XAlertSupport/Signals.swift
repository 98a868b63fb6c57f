import Glibc
import XAlertCore

/// Turns signals into calls on the main actor. For programs only: a library leaves signals alone.
@MainActor
package enum Signals {
  /// Those that end a process unless it catches them, and that do not come from a crash.
  private static let endings: [Int32] =
    [
      SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
      SIGIO, SIGPWR, SIGSTKFLT,
    ] + Array(__libc_current_sigrtmin()...__libc_current_sigrtmax())

  private static let crashes: [Int32] = [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP]

  private static var actions: [Int32: @MainActor (Int32) -> Void] = [:]

  /// Undoes the inherited settings that would hide a failure, and makes failed writes errors.
  package static func reset() {
    var none = sigset_t()
    sigemptyset(&none)
    pthread_sigmask(SIG_SETMASK, &none, &inherited.mask)
    inherited.ignored = [SIGINT, SIGTERM, SIGCHLD, SIGPIPE, SIGXFSZ, SIGCONT].filter(isIgnored)
    // While it is ignored, a child's status is thrown away.
    signal(SIGCHLD, SIG_DFL)
    // Swift's own handler would run whatever is called swift-backtrace in the working folder, and
    // keep the keyboard until that had ended.
    for number in crashes { signal(number, SIG_DFL) }
    // A handler, unlike SIG_IGN, is not passed on to another program.
    for number in [SIGPIPE, SIGXFSZ] { install(doNothing, for: number) }
  }

  /// Puts back what the caller had set, for a program that is about to take this one's place.
  nonisolated package static func restore() {
    for number in inherited.ignored { signal(number, SIG_IGN) }
    pthread_sigmask(SIG_SETMASK, &inherited.mask, nil)
  }

  /// Calls `action` on the first signal that would end the process, which it must then end.
  /// A process that is stuck dies of the signal five seconds later.
  ///
  /// Signals that the caller has us ignore, as `nohup` does, stay ignored. SIGINT and SIGTERM are
  /// always heard, since a shell ignores the first in any background job.
  package static func onEnding(_ action: @escaping @MainActor (Int32) -> Void) throws(AlertError) {
    for number in endings where number == SIGINT || number == SIGTERM || !isIgnored(number) {
      try register(number, noteEnding, action: action)
    }
  }

  /// Sends `child` the signals that would end this process, which then waits for it to end.
  package static func passEndings(to child: pid_t) {
    heir = child
    terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK)
    var handling = sigaction()
    handling.__sigaction_handler.sa_sigaction = passOn
    handling.sa_flags = SA_RESTART | SA_SIGINFO
    for number in endings where !isIgnored(number) { sigaction(number, &handling, nil) }
  }

  /// The child has ended with `status`. If that came of our signal, this process dies of it too.
  package static func stopPassingEndings(after status: Int32) {
    heir = 0
    if passed != 0, status == 128 + passed { ending = passed }
  }

  /// For when nothing is left to clean up: dies of a signal that has come, or of the next at once.
  package static func stopDeferringEndings() {
    defersEndings = false
    if ending != 0 { die(of: ending) }
  }

  /// Calls `action` on a signal that would stop the process. It gets ready, and calls `stop`.
  package static func onStop(_ action: @escaping @MainActor () -> Void) throws(AlertError) {
    install(noteContinuing, for: SIGCONT)
    for number in [SIGTSTP, SIGTTIN, SIGTTOU] where !isIgnored(number) {
      // A read from the terminal raises its signal until the process stops, so the second one must.
      let flags = number == SIGTSTP ? 0 : Int32(bitPattern: SA_RESETHAND)
      try register(number, noteStop, flags: flags) { _ in
        if wantsStop { action() }
        install(noteStop, for: number, flags: flags)
      }
    }
  }

  /// Stops until SIGCONT, unless that has come already.
  package static func stop() {
    guard wantsStop else { return }
    wantsStop = false
    raise(SIGSTOP)
  }

  /// Forgets a request to stop that has not been carried out yet.
  nonisolated package static func cancelStop() { wantsStop = false }

  package static func on(_ number: Int32, _ action: @escaping @MainActor (Int32) -> Void)
    throws(AlertError)
  {
    try register(number, forward, action: action)
  }

  /// Makes a crash end the `ChildGroup` and restore the `TerminalModes`, in place of a backtrace.
  package static func endChildGroupOnCrash() {
    for number in crashes { install(noteCrash, for: number, flags: SA_ONSTACK) }
  }

  /// Ends the `ChildGroup`, and then this process by that very signal. A shell stops its loop only
  /// for a program that died of SIGINT, and not for one that exits 130.
  nonisolated package static func die(of number: Int32) -> Never {
    TerminalModes.restore()
    ChildGroup.end(after: number)
    signal(number, SIG_DFL)
    var only = sigset_t()
    sigemptyset(&only)
    sigaddset(&only, number)
    pthread_sigmask(SIG_UNBLOCK, &only, nil)
    raise(number)
    // The first process of a container survives that.
    _exit(128 + number)
  }

  private static func isIgnored(_ number: Int32) -> Bool {
    var handling = sigaction()
    sigaction(number, nil, &handling)
    return unsafeBitCast(handling.__sigaction_handler, to: Int.self)
      == unsafeBitCast(SIG_IGN, to: Int.self)
  }

  nonisolated private static func install(
    _ handler: @convention(c) (Int32) -> Void, for number: Int32, flags: Int32 = 0
  ) {
    var handling = sigaction()
    handling.__sigaction_handler.sa_handler = handler
    handling.sa_flags = SA_RESTART | flags
    sigaction(number, &handling, nil)
  }

  private static func register(
    _ number: Int32, _ handler: @convention(c) (Int32) -> Void, flags: Int32 = 0,
    action: @escaping @MainActor (Int32) -> Void
  ) throws(AlertError) {
    if actions.isEmpty { try listen() }
    actions[number] = action
    install(handler, for: number, flags: flags)
  }

  private static func listen() throws(AlertError) {
    let pipe = try Pipe()
    signalPipe = pipe.writeEnd
    _ = fcntl(signalPipe, F_SETFL, O_NONBLOCK)
    _ = DispatchClock.main.watch(pipe.readEnd) {
      var number: UInt8 = 0
      guard Pipe.isReady(pipe.readEnd), read(pipe.readEnd, &number, 1) == 1 else { return }
      actions[Int32(number)]?(Int32(number))
    }
  }
}

/// The signals that the caller had blocked, and those that it ignored though we do not.
nonisolated(unsafe) private var inherited: (mask: sigset_t, ignored: [Int32]) = (sigset_t(), [])

// What the handlers share with the main actor. Each is one word.
nonisolated(unsafe) private var signalPipe: Int32 = -1
nonisolated(unsafe) private var ending: Int32 = 0
nonisolated(unsafe) private var defersEndings: Bool = true
nonisolated(unsafe) private var wantsStop: Bool = false
nonisolated(unsafe) private var heir: pid_t = 0
nonisolated(unsafe) private var passed: Int32 = 0
nonisolated(unsafe) private var terminal: Int32 = -1

private func forward(_ number: Int32) {
  let saved = errno
  var byte = UInt8(truncatingIfNeeded: number)
  _ = write(signalPipe, &byte, 1)
  errno = saved
}

/// A second signal changes nothing, since `timeout` and a closing terminal each send two at once.
private func noteEnding(_ number: Int32) {
  guard defersEndings else { Signals.die(of: number) }
  guard ending == 0 else { return }
  ending = number
  signal(SIGALRM) { _ in Signals.die(of: ending) }
  alarm(5)
  forward(number)
}

/// Ctrl-C has reached the whole job already, be it from the kernel or from an alert on the terminal.
private func passOn(
  _ number: Int32, _ facts: UnsafeMutablePointer<siginfo_t>?, _ context: UnsafeMutableRawPointer?
) {
  guard heir > 0 else { return noteEnding(number) }
  let (saved, sender) = (errno, facts?.pointee._sifields._kill.si_pid ?? 0)
  let isFromTerminal =
    (number == SIGINT || number == SIGQUIT) && tcgetpgrp(terminal) == getpgrp()
    && sender != getppid() && (sender == 0 || getsid(sender) == getsid(0))
  passed = number
  if !isFromTerminal { kill(heir, number) }
  errno = saved
}

private func noteStop(_ number: Int32) {
  wantsStop = true
  forward(number)
}

private func noteContinuing(_ number: Int32) { wantsStop = false }

private func noteCrash(_ number: Int32) { Signals.die(of: number) }

private func doNothing(_ number: Int32) {}
