import Glibc
import XAlertCore

/// A ``StyledText`` as a document. Each of its blocks is a piece, unless it is too long for one.
final class ProseDocument: Document {
  nonisolated private static let bytesPerPiece: Int = 4096
  nonisolated private static let linesPerPiece: Int = 48

  var style: TextStyle = TextStyle()
  /// Whether the items of lists in text without blocks wrap beside their markers.
  var hangsItems: Bool = false
  let structure: TextStructure
  /// The UTF-8 offsets of each piece, without the break that ends it.
  let pieces: [Range<Int>]
  /// The place of each piece's paragraph, if the text has blocks.
  private let owners: [Int]
  private let bytes: [UInt8]
  /// In the order of their starts, and for each the furthest that it or an earlier one reaches.
  private let spans: [StyledText.Span]
  private let reaches: [Int]
  private var tables: TableColumns = TableColumns()

  /// Text without blocks is shown as it is given, so it must be `printable`.
  init(_ text: StyledText) {
    let bytes = Array(text.string.utf8)
    var (pieces, owners, reach) = ([Range<Int>](), [Int](), 0)
    bytes.withUnsafeBytes { bytes in
      if text.structure.isEmpty { ProseDocument.cut(bytes.indices, of: bytes, into: &pieces) }
      for (place, paragraph) in text.structure.paragraphs.enumerated() {
        ProseDocument.cut(paragraph.range, of: bytes, into: &pieces)
        owners += repeatElement(place, count: pieces.count - owners.count)
      }
    }
    (self.bytes, self.pieces, self.owners, structure) = (bytes, pieces, owners, text.structure)
    spans = text.spans.sorted { $0.range.lowerBound < $1.range.lowerBound }
    reaches = spans.map {
      reach = max(reach, $0.range.upperBound)
      return reach
    }
  }

  override var numbers: Range<Int> { pieces.indices }
  var byteCount: Int { bytes.count }
  var hasLinks: Bool { spans.contains { $0.link != nil } }

  /// That of a piece of text without blocks, or of its first line if items hang in it.
  func layout(of piece: Int) -> (any TextLayout)? { shaped(piece)?.runs.first?.layout }

  func lineCount(of piece: Int) -> Int {
    shaped(piece)?.runs.reduce(0) { $0 + $1.layout.lineCount } ?? 0
  }

  override func text(of piece: Int) -> String {
    let text = String(decoding: bytes[pieces[piece]], as: UTF8.self)
    return structure.isEmpty ? text : text.printable
  }

  /// The part at these offsets, with its spans.
  func styled(_ range: Range<Int>) -> StyledText {
    let local = spans(in: range).map {
      StyledText.Span(
        $0.attribute, range: $0.range.clamped(to: range).shifted(by: -range.lowerBound))
    }
    let text = StyledText(String(decoding: bytes[range], as: UTF8.self), spans: local)
    return structure.isEmpty ? text : text.printable
  }

  override func separator(after piece: Int) -> String {
    guard piece + 1 < pieces.count, pieces[piece].upperBound <= pieces[piece + 1].lowerBound
    else { return "" }
    let gap = pieces[piece].upperBound..<pieces[piece + 1].lowerBound
    return String(decoding: bytes[gap], as: UTF8.self)
  }

  /// In bytes.
  override func span(of piece: Int) -> (start: Double, length: Double) {
    (Double(pieces[piece].lowerBound), Double(pieces[piece].count + 1))
  }

  override func hasTargets(in piece: Int) -> Bool {
    spans(in: pieces[piece]).contains { $0.link != nil }
  }

  override func prepare(width: Double?, in env: BlockEnvironment) {
    super.prepare(width: width, in: env)
    tables = TableColumns()
  }

  override func shape(_ piece: Int, width: Double?, in env: BlockEnvironment) -> ShapedPiece {
    guard let part = part(piece), let width else {
      let text = styled(pieces[piece])
      var shape = ShapedPiece(text: text.string)
      for (line, offset) in (hangsItems && width != nil ? text.listLines() : nil) ?? [(text, 0)] {
        let origin = Point(x: 0, y: shape.height)
        let size = shape.add(line, from: offset, style: style, at: origin, width: width, in: env)
        shape.height += size.height
      }
      return shape
    }
    let layout = ParagraphLayout(part: part, style: style, width: width, env: env)
    guard let cells = cells(of: part),
      let widths = tables.widths(ofTable: part.paragraph.table, in: self, for: layout),
      cells.count <= widths.count
    else { return layout.shape() }
    return layout.shape(cells: cells, widths: widths)
  }

  override func outline(of piece: Int) -> Outline.Piece {
    guard let part = part(piece) else { return Outline.Piece(styled(pieces[piece])) }
    guard let cells = cells(of: part) else { return part.outline() }
    return part.outline(
      cells: cells, widths: tables.characters(ofTable: part.paragraph.table, in: self))
  }

  private func part(_ piece: Int) -> ParagraphPart? {
    guard !structure.isEmpty else { return nil }
    let place = owners[piece]
    return ParagraphPart(
      text: styled(pieces[piece]), paragraph: structure.paragraphs[place],
      previous: place > 0 ? structure.paragraphs[place - 1] : nil,
      isFirst: piece == 0 || owners[piece - 1] != place,
      isLast: piece + 1 == owners.count || owners[piece + 1] != place,
      isHead: structure.paragraphs[place].table == place)
  }

  /// `nil` unless it is a whole row of a table.
  private func cells(of part: ParagraphPart) -> [ParagraphPart.Cell]? {
    guard part.paragraph.kind == .row, part.isFirst, part.isLast else { return nil }
    return structure.cells[part.paragraph.cells].map { (styled($0.range), $0.alignment) }
  }

  private func spans(in range: Range<Int>) -> [StyledText.Span] {
    let first = reaches.indices.firstPlace { reaches[$0] > range.lowerBound }
    return spans[first...].prefix { $0.range.lowerBound < range.upperBound }
      .filter { $0.range.overlaps(range) }
  }

  /// Cuts at a line's end where it can, else at a space, else between two characters.
  /// An editor does this at every key, so it leaps from break to break.
  nonisolated private static func cut(
    _ range: Range<Int>, of bytes: UnsafeRawBufferPointer, into pieces: inout [Range<Int>]
  ) {
    let limit = range.upperBound
    var start = range.lowerBound
    while true {
      var full = start + bytesPerPiece
      while full < limit, UTF8.isContinuation(bytes[full]) { full += 1 }
      let reach = start..<min(full + 1, limit)
      let breaks = last(UInt8(ascii: "\n"), ofFirst: linesPerPiece, in: reach, of: bytes)
      guard full < limit || breaks.count == linesPerPiece else {
        return pieces.append(start..<limit)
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

extension ShapedPiece {
  /// Adds a run for `text`, which starts at `offset` of the piece's own, and a target for each of
  /// its links. Returns its size.
  @discardableResult
  mutating func add(
    _ text: StyledText, from offset: Int, style: TextStyle, at origin: Point, width: Double?,
    in env: BlockEnvironment
  ) -> Size {
    let layout = env.space.resources.layout(text.themed(env.theme), style: style, width: width)
    let range = offset..<offset + text.string.utf8.count
    runs.append(Run(layout: layout, origin: origin, range: range))
    for span in text.spans {
      guard let address = span.link, !span.range.isEmpty else { continue }
      let areas = rects(for: span.range.shifted(by: offset))
      targets.append(
        Target(kind: .link(address), label: text.string.slice(span.range), areas: areas))
    }
    return layout.size
  }
}
