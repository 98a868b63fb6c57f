import Glibc
import XAlertKit
import XAlertSupport

/// Hands on a stream's lines as they arrive, without ever blocking the alert.
@MainActor
package final class LineReader {
  typealias OnPiece = @MainActor (SystemText, LineSplitter.Break) -> Void

  private static let setPipeSize: Int32 = 1031

  /// Follows each read, the one that finds the end too. What it throws ends the stream.
  var onRead: @MainActor () throws(AlertError) -> Void = {}
  let descriptor: Int32
  private(set) var splitter: LineSplitter
  /// How many bytes have come.
  private(set) var size: Int = 0
  private(set) var hasEnded: Bool = false
  /// Why the stream ended early: it could not be read, or was past a limit.
  private(set) var failure: AlertError?
  private let mayBlock: Bool
  private let onPiece: OnPiece
  private var buffer: [UInt8] = [UInt8](repeating: 0, count: 65_536)
  private var watch: AlertTimer?
  private var backlog: Backlog?

  package convenience init(
    descriptor: Int32 = STDIN_FILENO, skipsLongLines: Bool = false,
    onLine: @escaping @MainActor (String) -> Void
  ) {
    self.init(descriptor, splitter: LineSplitter(skipsLongLines: skipsLongLines)) {
      if $1 != .lineFeedAfterReturn { onLine($0.unmarkedText) }
    }
  }

  init(_ descriptor: Int32, splitter: LineSplitter, onPiece: @escaping OnPiece) {
    (self.descriptor, self.splitter, self.onPiece) = (descriptor, splitter, onPiece)
    mayBlock = Pipe.mayBlock(descriptor)
    // A roomy pipe lets the writer run on while a frame is painted.
    _ = fcntl(descriptor, LineReader.setPipeSize, 1 << 20)
  }

  /// Lets the writer go on even while the event loop is stuck.
  func keepUpWithWriter() {
    guard backlog == nil, mayBlock, isatty(descriptor) == 0 else { return }
    backlog = Backlog(descriptor, pieceSize: buffer.count)
  }

  /// Reads from the event loop until the stream ends, and lives that long. A file cannot be
  /// watched, so it is read a piece a turn. `onEnd` gets the `failure`, if there is one.
  package func start(onEnd: @escaping @MainActor (AlertError?) -> Void) {
    let (clock, isWatched) = (DispatchClock.main, mayBlock && !hasEnded)
    let step: @MainActor () -> Void = { [self] in
      readIfReady()
      guard watch != nil else { return }
      guard hasEnded else { return isWatched ? () : start(onEnd: onEnd) }
      stop()
      onEnd(failure)
    }
    watch = isWatched ? clock.watch(descriptor, step) : clock.schedule(after: .zero, step)
  }

  /// Reads no more, and does not report the end.
  func stop() {
    watch?.cancel()
    backlog?.stop()
    (watch, hasEnded) = (nil, true)
  }

  /// Hands on what has been written so far, without waiting for the end, and closes the stream.
  func finishAndClose() {
    backlog?.stop()
    while backlog?.isEmpty == false, readIfReady() {}
    // A pipe holds this many reads, and a writer that goes on must not keep us here.
    for _ in 0..<16 { readIfReady() }
    if !hasEnded { take(count: 0) }
    abandon()
  }

  /// Closes the stream without reading any more of it.
  func abandon() {
    stop()
    close(descriptor)
  }

  /// Blocks to read what comes within half a second. It needs no event loop.
  package func readBriefly() throws(AlertError) {
    let deadline = DispatchClock.main.now + .milliseconds(500)
    while !hasEnded, isatty(descriptor) == 0, DispatchClock.main.now < deadline {
      readIfReady(within: 50)
    }
    if let failure { throw failure }
  }

  /// Returns whether there was anything to read within `milliseconds`.
  @discardableResult
  func readIfReady(within milliseconds: Int32 = 0) -> Bool {
    guard !hasEnded, !mayBlock || Pipe.isReady(descriptor, within: milliseconds) else {
      return false
    }
    let count = backlog?.read(into: &buffer) ?? read(descriptor, &buffer, buffer.count)
    if count >= 0 {
      take(count: count)
    } else if errno != EAGAIN, errno != EINTR {
      (failure, hasEnded) = (Files.unreadable("-"), true)
    }
    return true
  }

  /// Takes the start of the buffer. With none of it, the stream has ended.
  private func take(count: Int) {
    (size, hasEnded) = (size + count, count == 0)
    do throws(AlertError) {
      try splitter.cut(buffer[..<count], onPiece: onPiece)
      if count == 0 { splitter.end { onPiece($0, .lineFeed) } }
      try onRead()
    } catch {
      (failure, hasEnded) = (error, true)
    }
  }
}

extension SystemText {
  /// Files that are joined into one stream may each have a byte order mark.
  var unmarkedText: String { String(text.unicodeScalars.drop { $0 == "\u{FEFF}" }) }
}
