import Dispatch
import Glibc
import XAlertKit
import XAlertSupport

/// Passes a command's stderr on to ours, and gives a copy to read. It works on a thread of its own,
/// so a caller who does not read stderr holds up the command, as ever, and never the panel.
struct ErrorRelay: Sendable {
  private let source: Pipe
  private let copy: Pipe
  /// Closed to ask for the end of the copy.
  private let request: Pipe
  /// Closed by the thread when all has been passed on.
  private let completion: Pipe

  init() throws(AlertError) {
    (source, copy, request, completion) = (try Pipe(), try Pipe(), try Pipe(), try Pipe())
  }

  /// What the command writes to.
  var inlet: Int32 { source.writeEnd }
  /// Where it is read from.
  var readEnd: Int32 { source.readEnd }
  /// Where the copy is read. The reader closes it.
  var outlet: Int32 { copy.readEnd }

  /// Call it once the command has its `inlet`.
  func start() {
    close(inlet)
    ChildGroup.lastWords = completion.readEnd
    DispatchQueue(label: "xalert.errors").async { run() }
  }

  /// Ends the copy after what has been written so far. A process that the command left behind may
  /// keep the stream itself open for good.
  func endCopy() { close(request.writeEnd) }

  private func run() {
    var buffer = [UInt8](repeating: 0, count: 65_536)
    func pass(to descriptors: Int32...) -> Bool {
      let count = read(source.readEnd, &buffer, buffer.count)
      guard count > 0 else { return count < 0 && errno == EINTR }
      for descriptor in descriptors {
        Output(descriptor: descriptor).write(Array(buffer[..<count]))
      }
      return true
    }
    var waits = [source, request].map { pollfd(fd: $0.readEnd, events: Int16(POLLIN), revents: 0) }
    var isOpen = true
    while isOpen, waits[1].revents == 0 {
      guard poll(&waits, 2, -1) > 0, waits[0].revents != 0 else { continue }
      isOpen = pass(to: STDERR_FILENO, copy.writeEnd)
    }
    // The largest pipe holds this many reads.
    for _ in 0..<16 where isOpen && Pipe.isReady(source.readEnd) {
      isOpen = pass(to: STDERR_FILENO, copy.writeEnd)
    }
    close(copy.writeEnd)
    while isOpen { isOpen = pass(to: STDERR_FILENO) }
    close(completion.writeEnd)
  }
}
