import Glibc
import XAlertKit
import XAlertSupport

/// A process that takes over the reading of a pipe when this one ends, even by SIGKILL, so that the
/// writer never meets a closed pipe.
enum StandbyReader {
  /// What it reads goes to `output`, or nowhere. Nothing is started for a file, a terminal, or a
  /// pipe that has no writer left or would never end.
  static func start(on descriptor: Int32, copyingTo output: Int32? = nil) throws(AlertError) {
    guard [S_IFIFO, S_IFSOCK].contains(Pipe.type(of: descriptor)),
      !Pipe.isReady(descriptor, for: 0),
      !Pipe.isEndless(descriptor)
    else { return }
    // Nothing is written to this pipe. It ends with this process, and `cat` then turns to stdin.
    let life = try Pipe()
    defer { close(life.readEnd) }
    _ = try Subprocess(
      ["cat", "/proc/self/fd/\(life.readEnd)", "-"],
      descriptors: [
        STDIN_FILENO: descriptor, STDOUT_FILENO: output, STDERR_FILENO: nil,
        life.readEnd: life.readEnd,
      ], leadsGroup: true)
  }
}

extension Pipe {
  /// Whether it is a FIFO that was opened for writing too, whose reader so never finds its end.
  static func isEndless(_ descriptor: Int32) -> Bool {
    type(of: descriptor) == S_IFIFO && fcntl(descriptor, F_GETFL) & O_ACCMODE == O_RDWR
  }
}
