import Synchronization
import XAlertSupport

/// Keeps a frame at the foot of what a terminal has shown. Any thread may write lines above it.
///
/// The cursor rests hidden at the frame's top, which is the one place that is still known after a
/// terminal has rewrapped its lines.
final class FrameWriter: Sendable {
  private struct State {
    var frame: [UInt8] = []
    /// What has been written since the last line feed, which the frame would cover.
    var unfinished: [UInt8] = []
  }

  /// It starts in the second column, since tmux takes an erasure from its corner for a new page.
  static let erasure: [UInt8] = Array("\r \u{1B}[J\r\u{1B}[K".utf8)
  private static let lineLimit: Int = 4096

  private let output: Output
  private let state: Mutex<State> = Mutex(State())

  init(descriptor: Int32) {
    output = Output(descriptor: descriptor)
  }

  func show(_ rows: [[UInt8]]) {
    // With wrapping off, a terminal that counts a character wider cannot add a row.
    let body = rows.map { $0 + "\u{1B}[K".utf8 }.joined(separator: "\r\n".utf8)
    let back = rows.count > 1 ? "\u{1B}[\(rows.count - 1)A" : ""
    let frame = Array("\r\u{1B}[?7l".utf8) + body + "\u{1B}[J\(back)\r\u{1B}[?7h".utf8
    state.withLock {
      $0.frame = frame
      send(frame)
    }
  }

  func write(_ bytes: [UInt8]) {
    state.withLock { state in
      guard !state.frame.isEmpty else { return send(bytes) }
      state.unfinished += bytes
      if state.unfinished.count > FrameWriter.lineLimit, !state.unfinished.contains(0x0A) {
        state.unfinished.append(0x0A)
      }
      guard let end = state.unfinished.lastIndex(of: 0x0A) else { return }
      send(FrameWriter.erasure + state.unfinished[...end] + state.frame)
      state.unfinished.removeSubrange(...end)
    }
  }

  /// Forgets the frame. It stays on the screen unless `erases`.
  func end(erases: Bool) {
    state.withLock { state in
      guard !state.frame.isEmpty else { return }
      send((erases ? FrameWriter.erasure : []) + state.unfinished)
      state = State()
    }
  }

  private func send(_ bytes: [UInt8]) { TerminalModes.evenInBackground { output.write(bytes) } }
}
