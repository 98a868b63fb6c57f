import Glibc

/// Lets the processes of one session use its terminal in turn, as a bar and a question from the
/// same script must. Each session has two bytes of `/dev/tty` to lock, so a crash leaves nothing.
struct TerminalTurn {
  private enum Lock: Int {
    case screen, waitingQuestion
  }

  let descriptor: Int32
  private let session: Int = Int(getsid(0))

  var isQuestionWaiting: Bool { holder(of: .waitingQuestion) != nil }
  var isHeldElsewhere: Bool { holder(of: .screen) != nil }

  func take(isReport: Bool) -> Bool {
    if isReport, isQuestionWaiting { return false }
    if set(.screen, to: F_WRLCK) || !isHeldElsewhere {
      set(.waitingQuestion, to: F_UNLCK)
      return true
    }
    guard !isReport else { return false }
    set(.waitingQuestion, to: F_RDLCK)
    nudgeHolder()
    return false
  }

  func release() {
    set(.screen, to: F_UNLCK)
    set(.waitingQuestion, to: F_UNLCK)
  }

  /// Has whoever holds the screen draw it again, and see whether a question waits.
  func nudgeHolder() {
    if let holder = holder(of: .screen) { kill(holder, SIGWINCH) }
  }

  /// Every user can lock this file, so a process of another session counts for nothing.
  private func holder(of lock: Lock) -> pid_t? {
    var range = range(of: lock, type: F_WRLCK)
    guard fcntl(descriptor, F_GETLK, &range) == 0, range.l_type != Int16(F_UNLCK), range.l_pid > 0,
      Int(getsid(range.l_pid)) == session
    else { return nil }
    return range.l_pid
  }

  @discardableResult
  private func set(_ lock: Lock, to type: Int32) -> Bool {
    var range = range(of: lock, type: type)
    return fcntl(descriptor, F_SETLK, &range) == 0
  }

  private func range(of lock: Lock, type: Int32) -> flock {
    flock(
      l_type: Int16(type), l_whence: Int16(SEEK_SET), l_start: 2 * session + lock.rawValue,
      l_len: 1, l_pid: 0)
  }
}
