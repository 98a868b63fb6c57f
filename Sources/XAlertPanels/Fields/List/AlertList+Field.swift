import XAlertCore

extension AlertList: FieldKind {
  var wording: [String] {
    let hidden = hiddenColumns.union(table?.hidden ?? []).sorted()
    return ["\(style) \(allowsNew) \(selected) \(hidden) \(table?.titles ?? columns)"]
      + ["\(iconColumn ?? -1)"] + (0..<rowCount).flatMap(cells(ofRow:))
  }

  static let columnLimit: Int = 1000

  func validate() throws(AlertError) {
    guard columns.count <= AlertList.columnLimit else {
      throw refusal("\(columns.count) columns are past the limit of 1,000; use fewer")
    }
    guard rowCount <= AlertList.rowLimit || feed != nil else {
      throw refusal("the list is longer than the limit of 100,000 items; give fewer")
    }
    guard hasFilter || !(isFuzzy || allowsNew) else {
      throw refusal("a list with isFuzzy or allowsNew has no filter to type in; set hasFilter")
    }
    if let iconColumn, table == nil, !(0..<columnCount).contains(iconColumn) {
      throw refusal(
        "iconColumn is \(iconColumn), but the list has \(columnCount) columns; count them from 0")
    }
    if let row = selected.first(where: { $0 < 0 || $0 >= rowCount }) {
      throw refusal("row \(row) is selected, but the list has \(rowCount); count them from 0")
    }
  }

  @MainActor var work: (any FieldWork)? { feed }
  func makeField(id: String) -> Field { ListField(self, id: id) }
}
