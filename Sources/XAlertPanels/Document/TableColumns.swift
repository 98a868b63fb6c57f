import XAlertCore

/// The widths of the columns of a text's tables. They follow the first rows, so that a table of any
/// length opens at once. What is wider further down wraps.
@MainActor
struct TableColumns {
  private static let sampledRows: Int = 40
  private static let narrowest: Double = 44

  /// By the place of each table's first row.
  private var known: [Int: [Double]?] = [:]
  private var knownCharacters: [Int: [Int]] = [:]

  /// `nil` if it has too many columns for the room.
  mutating func widths(ofTable table: Int, in document: ProseDocument, for layout: ParagraphLayout)
    -> [Double]?
  {
    if let widths = known[table] { return widths }
    let columns = TableColumns.sample(of: table, in: document.structure)
    var widths: [Double]?
    if Double(columns.count) * TableColumns.narrowest <= layout.room {
      let wishes = columns.map { cells in
        let longest = cells.sorted { $0.count > $1.count }.prefix(3)
        let widest = longest.map {
          $0.count > 400 ? layout.room : layout.naturalWidth(of: document.styled($0))
        }
        return (widest.max() ?? 0) + 2 * ParagraphLayout.cellPadding
      }
      widths = wishes.levelled(to: layout.room, floors: wishes.map { _ in 0 })
    }
    known[table] = .some(widths)
    return widths
  }

  /// The same for a screen that has only text.
  mutating func characters(ofTable table: Int, in document: ProseDocument) -> [Int] {
    if let widths = knownCharacters[table] { return widths }
    let widths = TableColumns.sample(of: table, in: document.structure).map { cells in
      cells.map { $0.count > 160 ? 40 : min(40, document.styled($0).string.count) }.max() ?? 0
    }
    knownCharacters[table] = widths
    return widths
  }

  /// The offsets of the first cells of each column.
  private static func sample(of table: Int, in structure: TextStructure) -> [[Range<Int>]] {
    var columns: [[Range<Int>]] = []
    for row in structure.paragraphs[table...].prefix(sampledRows)
    where row.kind == .row && row.table == table {
      for (place, cell) in structure.cells[row.cells].enumerated() {
        if place == columns.count { columns.append([]) }
        columns[place].append(cell.range)
      }
    }
    return columns
  }
}
