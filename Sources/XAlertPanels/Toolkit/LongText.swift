import Glibc
import XAlertCore

/// Text of any length, cut into pieces that are shaped only when they come into view.
@MainActor
final class LongText: ShapedText {
  nonisolated private static let bytesPerPiece: Int = 4096
  nonisolated private static let linesPerPiece: Int = 48

  /// The UTF-8 offsets of each piece, without the break that ends it.
  let pieces: [Range<Int>]
  private let bytes: [UInt8]
  private var spans: [StyledText.Span] = []
  private var shape: ((StyledText) -> any TextLayout)?
  private var layouts: [Int: any TextLayout] = [:]

  init(_ text: String) {
    bytes = Array(text.utf8)
    pieces = bytes.withUnsafeBytes(LongText.cut)
  }

  var numbers: Range<Int> { pieces.indices }

  /// Sets how pieces are shaped, and forgets those shaped before.
  func prepare(spans: [StyledText.Span], style: TextStyle, width: Double?, in env: BlockEnvironment)
  {
    self.spans = spans
    shape = { env.space.resources.layout($0.themed(env.theme), style: style, width: width) }
    layouts = [:]
  }

  func layout(of piece: Int) -> (any TextLayout)? {
    if let known = layouts[piece] { return known }
    if layouts.count >= 16 { layouts = [:] }
    layouts[piece] = shape?(text(of: piece))
    return layouts[piece]
  }

  /// The address of the link at `point`, which is measured from `anchor`.
  func link(at point: Point, from anchor: TextAnchor) -> String? {
    guard let shown = visible(from: anchor, height: point.y + 1).last else { return nil }
    return text(of: shown.piece).link(at: point.offsetBy(y: -shown.top), in: shown.layout)
  }

  /// In bytes.
  func span(of piece: Int) -> (start: Double, length: Double) {
    (Double(pieces[piece].lowerBound), Double(pieces[piece].count + 1))
  }

  func text(of piece: Int) -> StyledText {
    let range = pieces[piece]
    let local = spans.filter { $0.range.overlaps(range) }.map { span in
      let part = span.range.clamped(to: range)
      let start = part.lowerBound - range.lowerBound
      return StyledText.Span(span.attribute, range: start..<start + part.count)
    }
    return StyledText(String(decoding: bytes[range], as: UTF8.self), spans: local)
  }

  /// Cuts at a line's end where it can, else at a space, else between two characters.
  /// An editor does this at every key, so it leaps from break to break.
  nonisolated private static func cut(_ bytes: UnsafeRawBufferPointer) -> [Range<Int>] {
    var pieces: [Range<Int>] = []
    var start = 0
    while true {
      var full = start + bytesPerPiece
      while full < bytes.count, UTF8.isContinuation(bytes[full]) { full += 1 }
      let reach = start..<min(full + 1, bytes.count)
      let breaks = last(UInt8(ascii: "\n"), ofFirst: linesPerPiece, in: reach, of: bytes)
      guard full < bytes.count || breaks.count == linesPerPiece else {
        return pieces + [start..<bytes.count]
      }
      let gap = breaks.place ?? bytes[reach].lastIndex(of: UInt8(ascii: " "))
      let end = gap ?? full
      let endsInReturn = breaks.place != nil && end > start && bytes[end - 1] == UInt8(ascii: "\r")
      pieces.append(start..<(endsInReturn ? end - 1 : end))
      start = gap == nil ? end : end + 1
    }
  }

  /// Finds `byte` up to `limit` times, and returns the last place and how often it was found.
  nonisolated private static func last(
    _ byte: UInt8, ofFirst limit: Int, in range: Range<Int>, of bytes: UnsafeRawBufferPointer
  ) -> (place: Int?, count: Int) {
    guard let base = bytes.baseAddress else { return (nil, 0) }
    var (next, count) = (range.lowerBound, 0)
    while count < limit, let found = memchr(base + next, Int32(byte), range.upperBound - next) {
      (next, count) = (UnsafeRawPointer(found) - base + 1, count + 1)
    }
    return (count > 0 ? next - 1 : nil, count)
  }
}
