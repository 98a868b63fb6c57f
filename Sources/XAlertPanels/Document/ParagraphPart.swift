import XAlertCore

/// One of a text's blocks, or as much of a long one as makes a piece.
struct ParagraphPart {
  typealias Cell = (text: StyledText, alignment: Double)

  /// With its marker.
  let text: StyledText
  let paragraph: TextStructure.Paragraph
  let previous: TextStructure.Paragraph?
  /// Whether it starts its paragraph, and whether it ends it.
  let isFirst: Bool
  let isLast: Bool
  /// Whether it is a table's first row.
  let isHead: Bool

  var markerLength: Int { isFirst ? min(paragraph.markerLength, text.string.utf8.count) : 0 }
  var marker: String { text.string.slice(0..<markerLength) }

  /// What follows the marker.
  var body: StyledText {
    guard markerLength > 0 else { return text }
    let range = markerLength..<text.string.utf8.count
    return StyledText(
      text.string.slice(range),
      spans: text.spans.map {
        StyledText.Span($0.attribute, range: $0.range.clamped(to: range).shifted(by: -markerLength))
      })
  }

  func outline() -> Outline.Piece { dressed(Outline.Piece(body)) }

  /// A row, with each cell filled up to so many characters.
  func outline(cells: [Cell], widths: [Int]) -> Outline.Piece {
    var row = StyledText("")
    for (place, cell) in cells.enumerated() {
      let spare = max(0, (place < widths.count ? widths[place] : 0) - cell.text.string.count)
      let before = Int(Double(spare) * cell.alignment)
      row.string += (place == 0 ? "" : " | ") + String(repeating: " ", count: before)
      let start = row.string.utf8.count
      row.spans += cell.text.spans.map { .init($0.attribute, range: $0.range.shifted(by: start)) }
      row.string += cell.text.string
      if place + 1 < cells.count { row.string += String(repeating: " ", count: spare - before) }
    }
    return dressed(Outline.Piece(row))
  }

  private func dressed(_ plain: Outline.Piece) -> Outline.Piece {
    var piece = plain
    let levels = (0..<min(paragraph.nesting.depth, 8)).map {
      paragraph.nesting.isQuote($0) ? "> " : "  "
    }
    let outer = (markerLength > 0 ? levels.dropLast() : levels[...]).joined()
    piece.lead = outer + (paragraph.kind == .code ? "  " : marker)
    piece.hang = outer + String(repeating: " ", count: piece.lead.count - outer.count)
    piece.hasGap = isFirst && previous != nil && !paragraph.isTight
    piece.keepsColumns = paragraph.kind == .code || paragraph.kind == .row
    return piece
  }
}
