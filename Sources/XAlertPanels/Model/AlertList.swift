import XAlertCore

/// The rows of a list or a table, and how they are chosen. Only the visible rows are drawn.
public struct AlertList: Hashable, Sendable {
  /// How rows are chosen.
  public enum Style: Sendable {
    /// The highlighted row is the choice. It starts on the first row unless one is selected.
    case single
    /// Any number of highlighted rows. Space, Ctrl-click and Shift add to them.
    case multiple
    /// One row, marked by a radio button. None is marked unless one is selected.
    case radio
    /// Any number of rows, each with a checkbox.
    case check
  }

  /// The most rows that a list has.
  package static let rowLimit: Int = 100_000

  /// Every cell, row by row. A short last row is filled with empty cells.
  public var cells: [String]
  /// The titles of a table's columns. With none, the list has one column.
  public var columns: [String]
  /// The places in `columns` of those that are neither shown nor searched.
  public var hiddenColumns: Set<Int> = []
  /// Whether the titles are shown above a table.
  package var showsHeader: Bool = true
  public var style: Style
  /// The rows that are selected at first.
  public var selected: [Int]
  /// Whether a field above the rows narrows them down. Without it, typing jumps to a row.
  public var hasFilter: Bool
  /// Whether the filter finds letters that are apart, puts the best matches first, and marks the
  /// letters, as fzf does. Otherwise it keeps the rows that hold every word, in their order.
  public var isFuzzy: Bool = false
  /// Whether the filter's text can be chosen as well. See ``FieldValue/Selection/newItems``.
  public var allowsNew: Bool = false
  /// Whether fields below the rows edit the one under the cursor.
  package var isEditable: Bool = false
  /// Whether a list of the single style has no choice until the user makes one.
  package var startsUnchosen: Bool = false
  /// Whether a cell that is too long loses its end, as prose should, and not its middle.
  package var cutsEnds: Bool = false
  /// The columns whose text is fainter than the rest.
  package var minorColumns: Set<Int> = []
  /// Whether its first four columns are a title, a text, a group and a note, for ``GroupedRows``.
  package var isGrouped: Bool = false
  /// The rows of such a list whose note is a warning.
  package var urgentRows: Set<Int> = []
  /// The place of a column that shows as an icon before the row, and not as text. Each of its cells
  /// is empty, or a name for ``AlertIcon/init(_:)``.
  public var iconColumn: Int?
  /// Set if each row is one line that shows as several cells.
  package var table: TabbedTable?
  /// What adds rows while the list shows.
  package var feed: ListFeed?
  /// The cells that `feed` has added after `cells`.
  var arrived: ArrivedCells = ArrivedCells()

  /// A list of `cells`, or a table of them if there are `columns`.
  public init(
    _ cells: [String], columns: [String] = [], style: Style = .single, selected: [Int] = [],
    hasFilter: Bool = false
  ) {
    self.cells = cells
    self.columns = columns
    self.style = style
    self.selected = selected
    self.hasFilter = hasFilter
  }

  package var columnCount: Int { max(1, columns.count) }
  package var rowCount: Int { (cells.count + arrived.count + columnCount - 1) / columnCount }
  package var allowsSeveral: Bool { style == .multiple || style == .check }

  func cells(ofRow row: Int) -> [String] { (0..<columnCount).map { cell(row: row, column: $0) } }

  package func cell(row: Int, column: Int) -> String {
    let index = row * columnCount + column
    if index < cells.count { return cells[index] }
    return index - cells.count < arrived.count ? arrived[index - cells.count] : ""
  }

  /// How many columns there are to show, which a `table` has more of than the list stores.
  var shownColumnCount: Int { table?.width ?? columnCount }

  func shownCell(row: Int, column: Int) -> String {
    AlertList.shown(table?.cell(column, of: line(ofRow: row)) ?? cell(row: row, column: column))
  }

  /// Cuts a table's line only once, however many `columns` there are.
  func shownCells(ofRow row: Int, in columns: [Int]) -> [String] {
    let all = table?.cells(of: line(ofRow: row)) ?? cells(ofRow: row)
    return columns.map { $0 < all.count ? AlertList.shown(all[$0]) : "" }
  }

  /// The place among `columns` of the first that shows just `text`.
  func place(of text: String, inRow row: Int, among columns: [Int]) -> Int? {
    table == nil
      ? columns.firstIndex { shownCell(row: row, column: $0) == text }
      : shownCells(ofRow: row, in: columns).firstIndex(of: text)
  }

  /// On one line, only a line feed has a symbol.
  private static func shown(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "\r")) else { return text }
    return String(text.map { $0.isNewline ? "\n" : $0 })
  }

  func title(ofColumn column: Int) -> String {
    (table?.titles ?? columns).dropFirst(column).first ?? ""
  }

  /// An item with a value of its own has that before its label.
  private func line(ofRow row: Int) -> String { cell(row: row, column: columnCount - 1) }

  /// What a filter sees of a row: its cells in `columns`, with a space between them.
  func text(ofRow row: Int, in columns: [Int]) -> String {
    if let table { return table.text(of: line(ofRow: row)) }
    return columns.count == 1
      ? cell(row: row, column: columns[0])
      : columns.map { cell(row: row, column: $0) }.joined(separator: " ")
  }

  mutating func setCell(row: Int, column: Int, to text: String) {
    let index = row * columnCount + column
    if arrived.count == 0 {
      cells += Array(repeating: "", count: rowCount * columnCount - cells.count)
    }
    if index < cells.count { cells[index] = text } else { arrived[index - cells.count] = text }
  }
}
