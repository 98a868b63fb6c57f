import AlertCore

/// A list or a table, below its filter if it has one.
final class ListField: Field {
  private static let gap: Double = 10

  var frame: Rect = .zero
  let rows: ListRows
  private let filter: TextField?
  private var filterHeight: Double = 0

  init(_ list: AlertList, id: String, label: String) {
    let rows = ListRows(list, id: id, label: label)
    self.rows = rows
    filter =
      list.hasFilter
      ? TextField(
        id: id + "-filter", label: "", editor: TextEditor(), placeholder: Phrase.filter.text())
      : nil
    rows.filter = filter
    filter?.intercept = { rows.steer(by: $0, in: $1) }
    filter?.onChange = { rows.narrow(to: $0, in: $1) }
  }

  var parts: [any Block] { filter.map { [$0, rows] } ?? [rows] }
  var isFilled: Bool { rows.state.chosenCount > 0 }
  var isEdited: Bool { rows.state.isEdited }

  var value: FieldValue {
    let (list, chosen) = (rows.state.list, rows.state.chosen)
    return .selection(
      FieldValue.Selection(
        rows: chosen, items: chosen.map { list.cell(row: $0, column: 0) },
        allowsSeveral: list.allowsSeveral))
  }

  func preferredWidth(standard: Double, in look: Look) -> Double {
    rows.preferredWidth(standard: standard, in: look)
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    filterHeight = filter.map { $0.height(forWidth: width, in: look).ideal + ListField.gap } ?? 0
    let wish = rows.height(forWidth: width, in: look)
    return BlockHeight(filterHeight + wish.ideal, compact: filterHeight + wish.compact)
  }

  func arrange(in look: Look) {
    filter?.frame = Rect(
      x: frame.x, y: frame.y, width: frame.width, height: filterHeight - ListField.gap)
    rows.frame = Rect(
      x: frame.x, y: frame.y + filterHeight, width: frame.width, height: frame.height - filterHeight
    )
    rows.arrange(in: look)
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    for part in parts { part.draw(on: canvas, in: state) }
  }
}
