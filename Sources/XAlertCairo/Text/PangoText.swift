import CXAlertPango
import XAlertCore

/// Text shaped by Pango. It is laid out in pixels, so hinting stays sharp at any scale.
final class PangoText: TextLayout {
  /// No line limit shows this many bytes, and shaping them would only cost time.
  private static let bytesPerLine: Int = 2048
  /// Pango takes the square of a line's tabs to place them. This many reach past any screen.
  private static let tabsPerLine: Int = 128

  let size: Size
  let layout: GObjectReference
  /// Pango units per unit.
  private let unit: Double
  private var byteCount: Int
  /// Whether paragraphs past the line limit were left out.
  private var isCut: Bool = false

  init(
    _ text: StyledText, style: TextStyle, font: FontRequest, width: Double?,
    context: GObjectReference,
    scale: Double
  ) {
    unit = scale * 1024
    layout = GObjectReference(pango_layout_new(context.pointer))
    let pango = layout.pointer
    var string = text.string
    if let lines = style.lineLimit, width != nil, string.utf8.count > lines * PangoText.bytesPerLine
    {
      string = String(string.unicodeScalars.prefix(lines * PangoText.bytesPerLine))
    }
    string = PangoText.withSpaces(string)
    byteCount = string.utf8.count
    pango_layout_set_text(pango, string, Int32(byteCount))

    font.withDescription { pango_layout_set_font_description(pango, $0) }

    let attributes = PangoText.makeAttributes(
      text.spans, lineHeight: (font.size * 0.72).rounded() * 2)
    if width != nil { PangoText.divideLongWords(of: string, in: attributes) }
    pango_layout_set_attributes(pango, attributes)
    pango_attr_list_unref(attributes)

    pango_layout_set_wrap(pango, PANGO_WRAP_WORD_CHAR)
    if style.alignment == .center {
      pango_layout_set_alignment(pango, PANGO_ALIGN_CENTER)
    } else if style.leadingEdge == .right {
      pango_layout_set_alignment(pango, PANGO_ALIGN_RIGHT)
    }
    if let width {
      pango_layout_set_width(
        pango, Int32((width * scale).clamped(1, 1e6).rounded()) * 1024)
    }
    if style.lineLimit == 1 { pango_layout_set_single_paragraph_mode(pango, 1) }
    if text.structure.paragraphs.count == 1, style.alignment == .leading {
      PangoText.hang(pango, beside: text.structure.paragraphs[0].markerLength, style: style)
    }
    if let lines = style.lineLimit, width != nil {
      if let start = PangoText.paragraphs(of: string, within: lines, in: pango) {
        (isCut, byteCount) = (true, start.utf8.count)
        pango_layout_set_text(pango, start + "…", -1)
      }
      PangoText.limit(pango, to: lines)
    }

    var (pixelWidth, pixelHeight): (Int32, Int32) = (0, 0)
    pango_layout_get_pixel_size(pango, &pixelWidth, &pixelHeight)
    size = Size(
      width: Double(pixelWidth) / scale, height: Double(pixelHeight) / scale)
  }

  var lineCount: Int { Int(pango_layout_get_line_count(layout.pointer)) }
  var isTruncated: Bool { isCut || pango_layout_is_ellipsized(layout.pointer) != 0 }
  var isRightToLeft: Bool {
    pango_layout_line_get_resolved_direction(pango_layout_get_line_readonly(layout.pointer, 0))
      == PANGO_DIRECTION_RTL
  }

  func offset(at point: Point) -> Int {
    var (index, trailing): (Int32, Int32) = (0, 0)
    func units(_ value: Double) -> Int32 { Int32((value * unit).clamped(-2e9, 2e9)) }
    pango_layout_xy_to_index(layout.pointer, units(point.x), units(point.y), &index, &trailing)
    return advance(index, byScalars: trailing)
  }

  func caret(at offset: Int) -> Rect {
    var rect = PangoRectangle()
    pango_layout_get_cursor_pos(layout.pointer, index(offset), &rect, nil)
    return Rect(
      x: Double(rect.x) / unit, y: Double(rect.y) / unit, width: 0,
      height: Double(rect.height) / unit)
  }

  func offset(beside offset: Int, toTheRight: Bool) -> Int {
    var (moved, trailing): (Int32, Int32) = (0, 0)
    pango_layout_move_cursor_visually(
      layout.pointer, 1, index(offset), 0, toTheRight ? 1 : -1, &moved, &trailing)
    return moved < 0 || moved == .max ? offset : advance(moved, byScalars: trailing)
  }

  func rects(for range: Range<Int>) -> [Rect] {
    let lines = pango_layout_get_iter(layout.pointer)
    defer { pango_layout_iter_free(lines) }
    var rects: [Rect] = []
    repeat {
      guard let line = pango_layout_iter_get_line_readonly(lines) else { break }
      let start = max(index(range.lowerBound), line.pointee.start_index)
      let end = min(index(range.upperBound), line.pointee.start_index + line.pointee.length)
      guard start < end else { continue }
      var (top, bottom, count): (Int32, Int32, Int32) = (0, 0, 0)
      var edges: UnsafeMutablePointer<Int32>?
      pango_layout_iter_get_line_yrange(lines, &top, &bottom)
      pango_layout_line_get_x_ranges(line, start, end, &edges, &count)
      let spans = UnsafeBufferPointer(start: edges, count: Int(count) * 2).map { Double($0) / unit }
      g_free(edges)
      for pair in stride(from: 0, to: spans.count, by: 2) {
        rects.append(
          Rect(
            x: spans[pair], y: Double(top) / unit, width: spans[pair + 1] - spans[pair],
            height: Double(bottom - top) / unit))
      }
    } while pango_layout_iter_next_line(lines) != 0
    return rects
  }

  private func index(_ offset: Int) -> Int32 { Int32(offset.clamped(0, byteCount)) }

  private func advance(_ index: Int32, byScalars count: Int32) -> Int {
    guard let text = pango_layout_get_text(layout.pointer),
      let end = g_utf8_offset_to_pointer(text + Int(index), Int(count))
    else { return Int(index) }
    return UnsafePointer(end) - text
  }

  /// Puts a space, which keeps the offsets as they are, for each tab past the limit and for each
  /// NUL, at which Pango would stop.
  private static func withSpaces(_ text: String) -> String {
    let tab = UInt8(ascii: "\t")
    guard text.utf8.contains(where: { $0 == 0 || $0 == tab }) else { return text }
    var tabs = 0
    let bytes = text.utf8.map { byte in
      tabs = byte == UInt8(ascii: "\n") ? 0 : tabs + (byte == tab ? 1 : 0)
      return byte == 0 || (byte == tab && tabs > tabsPerLine) ? UInt8(ascii: " ") : byte
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Indents the later lines of a list's item past its marker, which has so many bytes.
  private static func hang(_ pango: OpaquePointer?, beside marker: Int, style: TextStyle) {
    guard marker > 0, pango_layout_get_line_count(pango) > 1,
      let first = pango_layout_get_line_readonly(pango, 0), marker < first.pointee.length
    else { return }
    var (edges, count): (UnsafeMutablePointer<Int32>?, Int32) = (nil, 0)
    pango_layout_line_get_x_ranges(first, 0, Int32(marker), &edges, &count)
    defer { g_free(edges) }
    let ends = UnsafeBufferPointer(start: edges, count: Int(count) * 2)
    let width = stride(from: 0, to: ends.count, by: 2).reduce(0) { $0 + ends[$1 + 1] - ends[$1] }
    guard width < pango_layout_get_width(pango) / 2 else { return }
    // Pango indents at the edge that it aligns to, which must be the marker's.
    if style.leadingEdge != nil {
      let isRight = pango_layout_line_get_resolved_direction(first) == PANGO_DIRECTION_RTL
      pango_layout_set_alignment(pango, isRight ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT)
    }
    pango_layout_set_indent(pango, -width)
  }

  /// The paragraphs that start within `lines` lines, if there are more. Pango would give each of
  /// the others a line, whatever its limit.
  private static func paragraphs(of text: String, within lines: Int, in pango: OpaquePointer?)
    -> String?
  {
    let count = Int(pango_layout_get_line_count(pango))
    guard lines > 1, count > lines else { return nil }
    let later = (lines..<count).lazy.compactMap {
      pango_layout_get_line_readonly(pango, Int32($0))?.pointee
    }
    guard let next = later.first(where: { $0.is_paragraph_start != 0 }) else { return nil }
    var start = String(decoding: text.utf8.prefix(Int(next.start_index)), as: UTF8.self)
    while start.last?.isWhitespace == true { start.removeLast() }
    return start
  }

  /// Pango's own line limit is per paragraph, so the limit is set as the height of those lines.
  private static func limit(_ pango: OpaquePointer?, to lines: Int) {
    if lines > 1 {
      guard pango_layout_get_line_count(pango) > lines else { return }
      let cursor = pango_layout_get_iter(pango)
      for _ in 1..<lines { pango_layout_iter_next_line(cursor) }
      var bottom: Int32 = 0
      pango_layout_iter_get_line_yrange(cursor, nil, &bottom)
      pango_layout_iter_free(cursor)
      pango_layout_set_height(pango, bottom + 1024)
    }
    pango_layout_set_ellipsize(pango, PANGO_ELLIPSIZE_END)
  }
}
