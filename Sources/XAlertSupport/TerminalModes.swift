import Glibc

/// The modes that this process has changed on its terminal. A signal handler may restore them.
package enum TerminalModes {
  nonisolated(unsafe) private static var descriptor: Int32 = -1
  nonisolated(unsafe) private static var original: termios = termios()
  nonisolated(unsafe) private static var ownFlags: tcflag_t = 0
  nonisolated(unsafe) private static var farewell: StaticString = ""

  /// Applies `edit` to the terminal's modes. `restore` writes `farewell` before it undoes that.
  package static func change(
    on terminal: Int32, farewell: StaticString, _ edit: (inout termios) -> Void
  ) {
    if descriptor < 0 { guard tcgetattr(terminal, &original) == 0 else { return } }
    var modes = original
    edit(&modes)
    (descriptor, ownFlags, self.farewell) = (terminal, modes.c_lflag, farewell)
    evenInBackground { tcsetattr(terminal, TCSANOW, &modes) }
  }

  package static func restore() {
    let terminal = descriptor
    guard terminal >= 0 else { return }
    descriptor = -1
    var modes = termios()
    // A shell that has taken the terminal back has set modes of its own.
    guard tcgetattr(terminal, &modes) == 0, modes.c_lflag == ownFlags else { return }
    evenInBackground {
      if Pipe.isReady(terminal, for: POLLOUT, within: 200) {
        _ = write(terminal, farewell.utf8Start, farewell.utf8CodeUnitCount)
      }
      // The rest of a password must not reach the shell.
      tcflush(terminal, TCIFLUSH)
      tcsetattr(terminal, TCSANOW, &original)
    }
  }

  /// Runs `body` without being stopped for using a terminal that another group has.
  package static func evenInBackground(_ body: () -> Void) {
    var (stops, before) = (sigset_t(), sigset_t())
    sigemptyset(&stops)
    sigaddset(&stops, SIGTTOU)
    sigaddset(&stops, SIGTTIN)
    pthread_sigmask(SIG_BLOCK, &stops, &before)
    body()
    pthread_sigmask(SIG_SETMASK, &before, nil)
  }
}
