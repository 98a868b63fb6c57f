import AlertSupport
import Glibc
import XAlertKit

/// Hands on a stream's lines as they arrive, without ever blocking the alert.
@MainActor
package final class LineReader {
  private static let setPipeSize: Int32 = 1031

  private let descriptor: Int32
  private let onLine: @MainActor (String) -> Void
  private var splitter: LineSplitter = LineSplitter()
  private var buffer: [UInt8] = [UInt8](repeating: 0, count: 65_536)
  private var watch: AlertTimer?
  private var hasEnded: Bool = false

  package init(descriptor: Int32 = STDIN_FILENO, onLine: @escaping @MainActor (String) -> Void) {
    self.descriptor = descriptor
    self.onLine = onLine
    // A roomy pipe lets the writer run on while a frame is painted.
    _ = fcntl(descriptor, LineReader.setPipeSize, 1 << 20)
  }

  /// Reads from the event loop until the stream ends or `stop` is called, and lives that long.
  package func start(onEnd: @escaping @MainActor () -> Void) {
    var facts = stat()
    fstat(descriptor, &facts)
    guard [S_IFIFO, S_IFSOCK].contains(facts.st_mode & S_IFMT) || isatty(descriptor) != 0 else {
      return readFile(onEnd: onEnd)
    }
    watch = DispatchClock.main.watch(descriptor) { [self] in
      var wait = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
      while !hasEnded, watch != nil, poll(&wait, 1, 0) > 0 {
        readOnce()
        // Dispatch reports a hang-up only once, however much is still in the pipe.
        guard wait.revents & Int16(POLLHUP) != 0 else { break }
      }
      guard hasEnded else { return }
      stop()
      onEnd()
    }
  }

  package func stop() {
    watch?.cancel()
    watch = nil
  }

  /// Blocks to read what comes within half a second. It is for `--render`, which has no event loop.
  package func readBriefly() {
    let deadline = DispatchClock.main.now + .milliseconds(500)
    while !hasEnded, isatty(descriptor) == 0, DispatchClock.main.now < deadline {
      var wait = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
      if poll(&wait, 1, 50) > 0 { readOnce() }
    }
  }

  /// A file or `/dev/null` never blocks and cannot be watched, so it is read a piece a turn.
  private func readFile(onEnd: @escaping @MainActor () -> Void) {
    watch = DispatchClock.main.schedule(after: .zero) { [self] in
      readOnce()
      guard watch != nil else { return }
      hasEnded ? onEnd() : readFile(onEnd: onEnd)
    }
  }

  private func readOnce() {
    let count = read(descriptor, &buffer, buffer.count)
    if count > 0 { return splitter.add(buffer[..<count], onLine: onLine) }
    guard count == 0 || (errno != EAGAIN && errno != EINTR) else { return }
    hasEnded = true
    splitter.end(onLine: onLine)
  }
}

/// Cuts bytes into lines that end with LF, CRLF or CR. It reads UTF-8, and UTF-16 that has a mark.
package struct LineSplitter {
  /// The rest of a longer line is dropped, so that a stream with no breaks takes no more memory.
  private static let lineLimit: Int = 65_536

  private var line: [UInt8] = []
  private var followsReturn: Bool = false
  /// The stream's first two bytes.
  private var mark: [UInt8] = []
  /// The first half of a UTF-16 unit.
  private var half: UInt8?

  package init() {}

  package mutating func add(_ bytes: ArraySlice<UInt8>, onLine: (String) -> Void) {
    let wasWide = isWide
    mark += bytes.prefix(2 - mark.count)
    let isWide = isWide
    // The mark's first byte may have come alone.
    if isWide, !wasWide { half = line.popLast() }
    for byte in bytes {
      var unit = UInt16(byte)
      if isWide {
        guard let first = half else {
          half = byte
          continue
        }
        half = nil
        unit = mark[0] == 0xFF ? unit << 8 | UInt16(first) : UInt16(first) << 8 | unit
      }
      if unit == 0x0D || (unit == 0x0A && !followsReturn) {
        flush(onLine)
      } else if unit != 0x0A, line.count < LineSplitter.lineLimit {
        if isWide { line.append(UInt8(unit >> 8)) }
        line.append(UInt8(truncatingIfNeeded: unit))
      }
      followsReturn = unit == 0x0D
    }
  }

  /// Hands on a last line that has no break.
  package mutating func end(onLine: (String) -> Void) {
    if !line.isEmpty { flush(onLine) }
  }

  private var isWide: Bool { mark.count == 2 && mark[0] >= 0xFE && mark[0] ^ mark[1] == 1 }

  private mutating func flush(_ onLine: (String) -> Void) {
    if isWide {
      onLine(TextDecoding.decode([0xFE, 0xFF] + line))
    } else {
      let hasMark = line.count >= 3 && line[0] == 0xEF && line[1] == 0xBB && line[2] == 0xBF
      onLine(String(decoding: line[(hasMark ? 3 : 0)...], as: UTF8.self))
    }
    line.removeAll(keepingCapacity: true)
  }
}
