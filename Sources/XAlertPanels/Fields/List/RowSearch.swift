import XAlertCore

/// Finds the rows that a script names. A script asks again and again for a row that has yet to
/// arrive, so the search goes on from where it stopped.
struct RowSearch {
  let names: [String]
  /// The rows that have each name, by the column that it stands in.
  private var found: [String: [Int: [(row: Int, cell: String)]]] = [:]
  private var searchedCount: Int = 0

  init(for names: [String]) {
    self.names = names
    for name in names { found[name] = [:] }
  }

  /// Whether a name has lost bytes, and so fits several rows.
  var isVague: Bool {
    found.contains { name, columns in
      columns.values.contains { name.isVague(among: $0.map(\.cell)) }
    }
  }

  /// An earlier column wins, and then the same bytes, since equal strings may differ in how their
  /// accents are written.
  func row(named name: String) -> Int? {
    guard let rows = found[name]?.min(by: { $0.key < $1.key })?.value else { return nil }
    return (rows.first { $0.cell.hasSameBytes(as: name) } ?? rows.first)?.row
  }

  /// Looks through the rows that `list` has gained at its end.
  @MainActor mutating func extend(to list: AlertList) {
    let table = names.allSatisfy { $0.utf8.contains(UInt8(ascii: "\t")) } ? nil : list.table
    for row in searchedCount..<list.rowCount {
      var cells = list.cells(ofRow: row)
      for column in cells.indices where cells[column].hasReplacementMark {
        cells[column] = list.feed?.rawCell(row, column, cells[column]).scriptName ?? cells[column]
      }
      if let table, let line = cells.last { cells += table.cells(of: line) }
      for (column, cell) in cells.enumerated() {
        found[cell]?[column, default: []].append((row, cell))
      }
    }
    searchedCount = list.rowCount
  }
}
