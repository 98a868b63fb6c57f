import AlertSupport
import XAlertKit

/// Cuts a stream at LF, CR or CRLF. The bytes stay as they are, except that a byte order mark is
/// dropped and UTF-16 that has one becomes text in the locale's set.
package struct LineSplitter {
  /// What came after a piece of text.
  package enum Break {
    case lineFeed, carriageReturn
    /// The second half of CRLF, which has no text before it.
    case lineFeedAfterReturn
  }

  /// The most bytes in a line, so that a stream with no breaks takes no more memory.
  package static let lineLimit: Int = 1 << 20

  private let skipsLongLines: Bool
  private var line: [UInt8] = []
  private var isSkipping: Bool = false
  private var followsReturn: Bool = false
  /// The stream's first two bytes.
  private var mark: [UInt8] = []
  /// The first half of a UTF-16 unit.
  private var half: UInt8?

  /// With `skipsLongLines`, a line past the limit is left out whole, instead of refused.
  package init(skipsLongLines: Bool = false) {
    self.skipsLongLines = skipsLongLines
  }

  package mutating func add(_ bytes: ArraySlice<UInt8>, onLine: ([UInt8]) -> Void)
    throws(AlertError)
  {
    try cut(bytes) { if $1 != .lineFeedAfterReturn { onLine($0) } }
  }

  /// The same for a reader that treats the breaks differently, as a terminal does.
  package mutating func cut(_ bytes: ArraySlice<UInt8>, onPiece: ([UInt8], Break) -> Void)
    throws(AlertError)
  {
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
      let isReturn = unit == 0x0D
      if isReturn || (unit == 0x0A && !followsReturn) {
        flush { onPiece($0, isReturn ? .carriageReturn : .lineFeed) }
      } else if unit == 0x0A {
        onPiece([], .lineFeedAfterReturn)
      } else if !isSkipping {
        if isWide { line.append(UInt8(unit >> 8)) }
        line.append(UInt8(truncatingIfNeeded: unit))
        isSkipping = line.count > LineSplitter.lineLimit
        if isSkipping, !skipsLongLines { throw .command(.lineTooLong) }
      }
      followsReturn = isReturn
    }
  }

  /// Hands on a last line that has no break.
  package mutating func end(onLine: ([UInt8]) -> Void) {
    if !line.isEmpty { flush(onLine) }
  }

  /// What has come since the last break. Of a long text, only the two ends.
  package var unfinished: [UInt8] {
    let end = 4096
    guard !isSkipping else { return [] }
    return text(of: line.count > 2 * end ? Array(line.prefix(end) + line.suffix(end)) : line)
  }

  private var isWide: Bool { mark.count == 2 && mark[0] >= 0xFE && mark[0] ^ mark[1] == 1 }

  private mutating func flush(_ onLine: ([UInt8]) -> Void) {
    if !isSkipping { onLine(text(of: line)) }
    isSkipping = false
    line.removeAll(keepingCapacity: true)
  }

  private func text(of line: [UInt8]) -> [UInt8] {
    if isWide { return Charset.current.encode(TextDecoding.decode([0xFE, 0xFF] + line)) }
    let hasMark = line.count >= 3 && line[0] == 0xEF && line[1] == 0xBB && line[2] == 0xBF
    return hasMark ? Array(line[3...]) : line
  }
}
