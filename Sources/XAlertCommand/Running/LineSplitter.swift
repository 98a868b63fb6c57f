import Glibc
import XAlertKit
import XAlertSupport

/// Cuts a stream at LF, CR or CRLF, a piece at a time. It is in the locale's encoding, unless a byte
/// order mark names another. Each line keeps its bytes, but UTF-16 and UTF-32 take the locale's.
package struct LineSplitter {
  /// What came after a piece of text.
  package enum Break {
    case lineFeed, carriageReturn
    /// The second half of CRLF, which has no text before it.
    case lineFeedAfterReturn
  }

  /// The usual most bytes in a line, so that a stream with no breaks takes no more memory.
  package static let lineLimit: Int = 1 << 20

  private let limit: Int
  private let skipsLongLines: Bool
  private let endsAtZero: Bool
  /// `nil` while the first bytes may yet turn out to be a mark.
  private var charset: Charset?
  /// What has come since the last break.
  private var pending: [UInt8] = []
  private var isSkipping: Bool = false
  private var followsReturn: Bool = false

  /// With `skipsLongLines`, a line past the limit is left out whole, instead of refused. With
  /// `endsAtZero`, only NUL ends a line, and counts as its line feed.
  package init(
    limit: Int = LineSplitter.lineLimit, skipsLongLines: Bool = false, endsAtZero: Bool = false
  ) {
    (self.limit, self.skipsLongLines, self.endsAtZero) = (limit, skipsLongLines, endsAtZero)
  }

  package mutating func cut(_ bytes: ArraySlice<UInt8>, onPiece: (SystemText, Break) -> Void)
    throws(AlertError)
  {
    let searched = charset.map { pending.count - pending.count % $0.width } ?? 0
    pending += bytes
    let mayBeMark = Charset.marks.contains { $0.bytes != pending && $0.bytes.starts(with: pending) }
    guard charset != nil || !mayBeMark else { return }
    let charset = charset ?? takeMark()
    var (rest, start, isRefused) = (pending, 0, false)
    pending = []
    rest.withUnsafeBytes { all in
      var feeds = Search(endsAtZero ? "\0" : "\n", in: all, charset)
      var returns = Search("\r", in: all, charset)
      while true {
        let from = max(start, searched)
        let (feed, carriage) = (
          feeds.next(from: from), endsAtZero ? all.count : returns.next(from: from)
        )
        let end = min(feed, carriage)
        isSkipping = isSkipping || end - start > limit
        isRefused = isSkipping && !skipsLongLines
        guard end < all.count, !isRefused else { return }
        if followsReturn, feed == start, !isSkipping {
          onPiece("", .lineFeedAfterReturn)
        } else if !isSkipping {
          onPiece(
            line(.init(rebasing: all[start..<end])), end == feed ? .lineFeed : .carriageReturn)
        }
        (start, followsReturn, isSkipping) = (end + charset.width, end == carriage, false)
      }
    }
    if isRefused { throw .command(.lineTooLong) }
    rest.removeFirst(isSkipping ? rest.count - rest.count % charset.width : start)
    pending = rest
  }

  /// Hands on a last line that has no break.
  package mutating func end(onLine: (SystemText) -> Void) {
    if charset == nil { _ = takeMark() }
    if !pending.isEmpty, !isSkipping { onLine(pending.withUnsafeBytes(line)) }
    pending = []
  }

  /// What has come since the last break. Of a long text, only the two ends.
  package var unfinished: String {
    guard let charset, !isSkipping else { return "" }
    let (end, whole) = (4096, pending.dropLast(pending.count % charset.width))
    return charset.decode(
      Array(whole.count > 2 * end ? whole.prefix(end) + whole.suffix(end) : whole))
  }

  private mutating func takeMark() -> Charset {
    let (named, length) = Charset.marked(in: pending) ?? (.current, 0)
    pending.removeFirst(length)
    charset = named
    return named
  }

  private func line(_ bytes: UnsafeRawBufferPointer) -> SystemText {
    let charset = charset ?? .current
    return charset.width > 1
      ? SystemText(charset.decode(bytes)) : SystemText(bytes: bytes, in: charset)
  }

  /// Finds one kind of break again and again, and looks at each byte once.
  private struct Search {
    private let byte: UInt8
    private let unit: [UInt8]
    private let bytes: UnsafeRawBufferPointer
    private var place: Int = -1

    init(_ wanted: Unicode.Scalar, in bytes: UnsafeRawBufferPointer, _ charset: Charset) {
      (byte, unit, self.bytes) = (UInt8(ascii: wanted), charset.encode(String(wanted)), bytes)
    }

    /// The end of the bytes if there is no more.
    mutating func next(from start: Int) -> Int {
      guard place < start else { return place }
      var from = start
      while let base = bytes.baseAddress,
        let found = memchr(base + from, Int32(byte), bytes.count - from)
      {
        from = UnsafeRawPointer(found) - base + 1
        place = (from - 1) / unit.count * unit.count
        if unit.count == 1 || bytes[place...].starts(with: unit) { return place }
      }
      place = bytes.count
      return place
    }
  }
}
