import XAlertCore
import XAlertPanels

/// Some of a list's rows, in columns.
@MainActor
struct Table {
  private static let gap: Int = 2
  /// A cell may be megabytes long. One with more bytes than this keeps only its two ends.
  private static let longestCell: Int = 2048

  let header: [Line]
  let rows: [(id: Int, cells: [Line], isChosen: Bool)]
  /// What each column needs.
  let widths: [Int]

  init(_ list: Outline.Rows, places: Range<Int>, atLeast known: [Int] = []) {
    header = list.header.map { Table.line(StyledText($0), Style(.faint, .underline)) }
    rows = places.map(list.row).map {
      ($0.id, $0.cells.map { Table.line($0, .plain) }, $0.isChosen)
    }
    let all = [header.map(\.width), known] + rows.map { $0.cells.map(\.width) }
    widths = (0..<(all.map(\.count).max() ?? 0)).map { column in
      all.compactMap { $0.dropFirst(column).first }.max() ?? 0
    }
  }

  func line(of cells: [Line], width: Int, look: TerminalLook) -> Line {
    let fitted = ColumnWidths.share(
      Double(width), among: widths.map { Double($0) }, gap: Double(Table.gap), narrowest: 4
    ).map { Int($0) }
    let pieces = zip(cells, cells.count == 1 ? [width] : fitted).enumerated().map { column, pair in
      pair.0.cut(to: pair.1, with: look.ellipsis, keepsEnd: true)
        .padded(to: column == min(cells.count, fitted.count) - 1 ? 0 : pair.1)
    }
    return Line(joining: pieces, with: .space(Table.gap))
  }

  private static func line(_ text: StyledText, _ style: Style) -> Line {
    guard text.string.utf8.count > longestCell else { return Line(text, style) }
    let scalars = text.string.unicodeScalars
    return Line(
      String(scalars.prefix(longestCell / 4)) + String(scalars.suffix(longestCell / 4)), style)
  }
}
