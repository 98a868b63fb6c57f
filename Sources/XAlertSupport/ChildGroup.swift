import Glibc

/// The process group of the command that this program runs, and ends along with itself.
/// There is one to a process, and all here is safe to call from a signal handler.
package enum ChildGroup {
  /// How long the group has to clean up, in steps of 5 ms: two seconds.
  private static var graceSteps: Int { 400 }

  /// The group's leader, or 0. Clear it when the leader has been waited for.
  nonisolated(unsafe) package static var id: pid_t = 0
  /// If its stderr goes through this process: a pipe that closes when all of that is passed on.
  nonisolated(unsafe) package static var lastWords: Int32 = -1

  /// Whether the command must never be interrupted. It then gets only the signals of the keyboard.
  nonisolated(unsafe) package static var isSpared: Bool = false

  package static func send(_ signal: Int32) {
    let id = id
    if id > 0 { kill(-id, signal) }
  }

  /// Passes on a signal that asks programs to end, and sends SIGTERM for any other. Then it waits
  /// for the group to go, and kills what will not.
  package static func end(after signal: Int32 = SIGTERM) {
    let id = id
    guard id > 0 else { return }
    guard !isSpared else { return signal == SIGINT || signal == SIGQUIT ? send(signal) : () }
    defer {
      self.id = 0
      if lastWords >= 0 { _ = Pipe.isReady(lastWords, within: 100) }
    }
    kill(-id, signal == SIGINT || signal == SIGHUP || signal == SIGQUIT ? signal : SIGTERM)
    kill(-id, SIGCONT)
    var steps = 0
    while steps < graceSteps {
      waitpid(id, nil, WNOHANG)
      guard kill(-id, 0) == 0 else { return }
      poll(nil, 0, 5)
      steps += 1
    }
    kill(-id, SIGKILL)
  }
}
