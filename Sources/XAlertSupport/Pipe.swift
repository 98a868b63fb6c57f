import Glibc
import XAlertCore

/// The two ends of a pipe, which child processes do not inherit. Whoever holds an end closes it.
package struct Pipe: Sendable {
  package let readEnd: Int32
  package let writeEnd: Int32

  package init() throws(AlertError) {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else {
      throw .invalid("cannot make a pipe: \(systemError); raise the limit on open files")
    }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    (readEnd, writeEnd) = (ends[0], ends[1])
  }

  /// Whether a read or a write would return at once, waiting up to `milliseconds`. -1 is no limit.
  package static func isReady(
    _ descriptor: Int32, for event: Int32 = POLLIN, within milliseconds: Int32 = 0
  ) -> Bool {
    var wait = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    return poll(&wait, 1, milliseconds) > 0
  }

  /// What `descriptor` is open on, such as `S_IFIFO`.
  package static func type(of descriptor: Int32) -> mode_t {
    var facts = stat()
    fstat(descriptor, &facts)
    return facts.st_mode & S_IFMT
  }

  /// Whether a read may wait, so that the descriptor is to be watched. A file never does, and
  /// neither does the wrong end of a pipe, which fails at once but never becomes readable.
  package static func mayBlock(_ descriptor: Int32) -> Bool {
    ([S_IFIFO, S_IFSOCK].contains(type(of: descriptor)) || isatty(descriptor) != 0)
      && fcntl(descriptor, F_GETFL) & O_ACCMODE != O_WRONLY
  }
}
