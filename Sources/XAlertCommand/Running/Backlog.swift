import Dispatch
import Glibc
import Synchronization
import XAlertSupport

/// Goes on reading a pipe while the main thread is stuck, as in a call to a display that has frozen,
/// so that its writer is not held up. What it has kept is read before the rest of the pipe.
final class Backlog: Sendable {
  private struct State {
    var pieces: [[UInt8]] = []
    var size: Int = 0
    /// How often the main thread has read.
    var reads: Int = 0
    var isStopped: Bool = false
  }

  /// Past this many bytes the writer waits after all, since any line may bear on the result.
  private static let limit: Int = 64 << 20
  /// In microseconds: how long input may lie unread, and the pause for a fast writer to refill.
  private static let patience: UInt32 = 1_000_000
  private static let refillTime: UInt32 = 5000

  private let descriptor: Int32
  private let pieceSize: Int
  private let state: Mutex<State> = Mutex(State())

  /// Starts its thread, which sleeps while there is nothing to read.
  init(_ descriptor: Int32, pieceSize: Int) {
    (self.descriptor, self.pieceSize) = (descriptor, pieceSize)
    DispatchQueue(label: "xalert.backlog").async { self.run() }
  }

  var isEmpty: Bool { state.withLock { $0.pieces.isEmpty } }

  /// Stands in for `read`, with a buffer of `pieceSize` bytes.
  func read(into buffer: inout [UInt8]) -> Int {
    state.withLock { state in
      state.reads += 1
      guard !state.pieces.isEmpty else { return Glibc.read(descriptor, &buffer, pieceSize) }
      let piece = state.pieces.removeFirst()
      state.size -= piece.count
      buffer.replaceSubrange(..<piece.count, with: piece)
      return piece.count
    }
  }

  /// After this, the descriptor may be closed.
  func stop() { state.withLock { $0.isStopped = true } }

  private func run() {
    while !state.withLock({ $0.isStopped }) {
      guard Pipe.isReady(descriptor, within: -1) else { continue }
      let reads = state.withLock { $0.reads }
      usleep(Backlog.patience)
      while keepWaitingInput(unreadSince: reads) > 0 { usleep(Backlog.refillTime) }
    }
  }

  /// Returns how many bytes it took. It leaves the last one, for which the event loop then wakes.
  private func keepWaitingInput(unreadSince reads: Int) -> Int {
    state.withLock { state in
      let before = state.size
      var waiting: Int32 = 0
      while !state.isStopped, state.reads == reads, state.size < Backlog.limit,
        ioctl(descriptor, UInt(FIONREAD), &waiting) == 0, waiting > 1
      {
        var piece = [UInt8](repeating: 0, count: min(Int(waiting) - 1, pieceSize))
        let count = Glibc.read(descriptor, &piece, piece.count)
        guard count > 0 else { break }
        piece.removeLast(piece.count - count)
        if let last = state.pieces.indices.last, state.pieces[last].count + count <= pieceSize {
          state.pieces[last] += piece
        } else {
          state.pieces.append(piece)
        }
        state.size += count
      }
      return state.size - before
    }
  }
}
