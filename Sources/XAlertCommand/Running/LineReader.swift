import Glibc
import XAlertKit
import XAlertSupport

/// Hands on a stream's lines as they arrive, without ever blocking the alert.
@MainActor
package final class LineReader {
  private static let setPipeSize: Int32 = 1031

  private let descriptor: Int32
  private let onPiece: @MainActor (SystemText, LineSplitter.Break) -> Void
  private let onPause: (@MainActor (String) -> Void)?
  private var splitter: LineSplitter
  private var buffer: [UInt8] = [UInt8](repeating: 0, count: 65_536)
  private var watch: AlertTimer?
  private(set) var hasEnded: Bool = false
  /// Why the stream ended early: it could not be read, or a line was past the limit.
  private var failure: AlertError?

  package convenience init(
    descriptor: Int32 = STDIN_FILENO, skipsLongLines: Bool = false,
    onLine: @escaping @MainActor (String) -> Void
  ) {
    self.init(
      descriptor: descriptor, skipsLongLines: skipsLongLines,
      onPiece: { if $1 != .lineFeedAfterReturn { onLine($0) } }, onPause: nil)
  }

  /// `onPiece` also gets each break. `onPause` follows each read, with the text that has none yet.
  init(
    descriptor: Int32, skipsLongLines: Bool,
    onPiece: @escaping @MainActor (String, LineSplitter.Break) -> Void,
    onPause: (@MainActor (String) -> Void)?
  ) {
    self.descriptor = descriptor
    splitter = LineSplitter(skipsLongLines: skipsLongLines)
    // Files that are joined into one stream may each have a byte order mark.
    self.onPiece = { onPiece(String($0.text.unicodeScalars.drop { $0 == "\u{FEFF}" }), $1) }
    self.onPause = onPause
    // A roomy pipe lets the writer run on while a frame is painted.
    _ = fcntl(descriptor, LineReader.setPipeSize, 1 << 20)
  }

  /// Reads from the event loop until the stream ends, and lives that long.
  /// `onEnd` gets the `failure`, if there is one.
  package func start(onEnd: @escaping @MainActor (AlertError?) -> Void) {
    var facts = stat()
    fstat(descriptor, &facts)
    let isStream = [S_IFIFO, S_IFSOCK].contains(facts.st_mode & S_IFMT) || isatty(descriptor) != 0
    // The wrong end of a pipe never becomes readable, but a read says so at once.
    let isReadable = fcntl(descriptor, F_GETFL) & O_ACCMODE != O_WRONLY
    guard isStream, isReadable, !hasEnded else { return readFile(onEnd: onEnd) }
    watch = DispatchClock.main.watch(descriptor) { [self] in
      if Pipe.isReady(descriptor) { readOnce() }
      guard hasEnded, watch != nil else { return }
      watch?.cancel()
      watch = nil
      onEnd(failure)
    }
  }

  /// Hands on what has been written so far, without waiting for the end, and closes the stream.
  package func finishAndClose() {
    // A pipe holds this many reads, and a writer that goes on must not keep us here.
    for _ in 0..<16 where !hasEnded && Pipe.isReady(descriptor) { readOnce() }
    if !hasEnded { endLastLine() }
    abandon()
  }

  /// Closes the stream without reading any more of it.
  func abandon() {
    watch?.cancel()
    (watch, hasEnded) = (nil, true)
    close(descriptor)
  }

  /// Blocks to read what comes within half a second. It needs no event loop.
  package func readBriefly() throws(AlertError) {
    let deadline = DispatchClock.main.now + .milliseconds(500)
    while !hasEnded, isatty(descriptor) == 0, DispatchClock.main.now < deadline {
      if Pipe.isReady(descriptor, within: 50) { readOnce() }
    }
    if let failure { throw failure }
  }

  /// A file or `/dev/null` never blocks and cannot be watched, so it is read a piece a turn.
  private func readFile(onEnd: @escaping @MainActor (AlertError?) -> Void) {
    DispatchClock.main.schedule(after: .zero) { [self] in
      if !hasEnded { readOnce() }
      hasEnded ? onEnd(failure) : readFile(onEnd: onEnd)
    }
  }

  private func endLastLine() {
    splitter.end { onPiece($0, .lineFeed) }
    onPause?("")
  }

  private func readOnce() {
    let count = read(descriptor, &buffer, buffer.count)
    do throws(AlertError) {
      if count > 0 {
        try splitter.cut(buffer[..<count], onPiece: onPiece)
        onPause?(splitter.unfinished)
        return
      }
      if count < 0, errno == EAGAIN || errno == EINTR { return }
      if count < 0 { throw Files.unreadable("-") }
      endLastLine()
    } catch {
      failure = error
    }
    hasEnded = true
  }
}
