import AlertCore

/// A list or a table, below its filter and above the fields that edit a row, if it has them.
final class ListField: Field {
  private static let gap: Double = 10

  var frame: Rect = .zero
  let rows: ListRows
  private let filter: TextField?
  private var filterHeight: Double = 0
  private let editors: [TextField]
  private var editorHeight: Double = 0
  private var editedRow: Int?

  init(_ list: AlertList, id: String, label: String) {
    let rows = ListRows(list, id: id, label: label)
    self.rows = rows
    filter =
      list.hasFilter
      ? TextField(
        id: id + "-filter", label: "", editor: TextEditor(), placeholder: Phrase.filter.text())
      : nil
    editors = (list.isEditable ? list.visibleColumns : []).map { column in
      let title = list.columns.dropFirst(column).first ?? ""
      let editor = TextField(
        id: "\(id)-\(column + 1)", label: title, editor: TextEditor(), placeholder: title)
      editor.onChange = { text, _ in rows.edit(column: column, to: text) }
      return editor
    }
    if list.isEditable { rows.onChange = { [weak self] in self?.loadEditors() } }
    loadEditors()
    rows.filter = filter
    filter?.intercept = { rows.steer(by: $0, in: $1) }
    filter?.onChange = { rows.narrow(to: $0, in: $1) }
  }

  var parts: [any Block] { (filter.map { [$0, rows] } ?? [rows]) + editors }
  var isFilled: Bool { rows.state.chosenCount > 0 }
  var isEdited: Bool { rows.state.isEdited }

  var value: FieldValue {
    let (list, chosen) = (rows.state.list, rows.state.chosen)
    return .selection(
      FieldValue.Selection(
        rows: chosen, items: chosen.map { list.cell(row: $0, column: 0) },
        allowsSeveral: list.allowsSeveral,
        cells: chosen.map { row in (0..<list.columnCount).map { list.cell(row: row, column: $0) } })
    )
  }

  func preferredWidth(standard: Double, in look: Look) -> Double {
    rows.preferredWidth(standard: standard, in: look)
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    filterHeight = filter.map { $0.height(forWidth: width, in: look).ideal + ListField.gap } ?? 0
    let wish = rows.height(forWidth: width, in: look)
    editorHeight =
      editors.first.map { $0.height(forWidth: width, in: look).ideal + ListField.gap } ?? 0
    let fields = filterHeight + editorHeight
    return BlockHeight(fields + wish.ideal, compact: fields + wish.compact, grows: wish.grows)
  }

  func arrange(in look: Look) {
    filter?.frame = Rect(
      x: frame.x, y: frame.y, width: frame.width, height: filterHeight - ListField.gap)
    rows.frame = Rect(
      x: frame.x, y: frame.y + filterHeight, width: frame.width,
      height: frame.height - filterHeight - editorHeight
    )
    rows.arrange(in: look)
    let pitch = (frame.width + ListField.gap) / Double(max(1, editors.count))
    for (place, editor) in editors.enumerated() {
      let cell = Rect(
        x: frame.x + Double(place) * pitch, y: rows.frame.maxY + ListField.gap,
        width: pitch - ListField.gap,
        height: editorHeight - ListField.gap)
      editor.frame = look.mirrored(cell, in: frame)
    }
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    for part in parts { part.draw(on: canvas, in: state) }
  }

  private func loadEditors() {
    let state = rows.state
    let row = state.count > 0 ? state.row(at: state.cursor) : nil
    guard row != editedRow else { return }
    editedRow = row
    for (editor, column) in zip(editors, state.list.visibleColumns) {
      editor.editor = TextEditor(row.map { state.list.cell(row: $0, column: column) } ?? "")
    }
  }
}
