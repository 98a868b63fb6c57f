import XAlertCore

/// A list or a table, below its filter and above the fields that edit a row, if it has them.
final class ListField: Block, Field {
  private static let gap: Double = 10

  let rows: ListRows
  private let filter: TextField?
  private var filterHeight: Double = 0
  private let status: ListStatus?
  private var statusHeight: Double = 0
  private let editors: [TextField]
  private var editorHeight: Double = 0
  private var editedRow: Int?
  /// Those of the texts typed into the filter or an editor that have any.
  private var typedMarks: [String: MarkBytes] = [:]

  init(_ list: AlertList, id: String) {
    let rows = ListRows(list, id: id)
    self.rows = rows
    filter =
      list.hasFilter
      ? TextField(TextKind(placeholder: Phrase.filter.text()), id: id + "-filter") : nil
    status = list.feed.flatMap {
      $0.opensUnfinished ? ListStatus(of: rows, feed: $0, id: id + "-status") : nil
    }
    editors = (list.isEditable ? list.visibleColumns : []).map { column in
      let title = list.columns.dropFirst(column).first ?? ""
      let editor = TextField(TextKind(placeholder: title), id: "\(id)-\(column + 1)", label: title)
      editor.onChange = { text, _ in rows.edit(column: column, to: text) }
      return editor
    }
    super.init()
    if list.isEditable { rows.onChange = { [weak self] in self?.loadEditors() } }
    loadEditors()
    rows.filter = filter
    filter?.steeredList = id
    filter?.intercept = { rows.steer(by: $0, in: $1) }
    filter?.onChange = { text, _ in rows.narrow(to: text) }
    for field in editors + [filter].compactMap(\.self) {
      field.onChange = { [unowned self, unowned field, change = field.onChange] text, env in
        typedMarks[text] = field.markBytes.isEmpty ? nil : field.markBytes
        change(text, env)
      }
    }
  }

  func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? AlertList, case let old = rows.list,
      (new.style, new.hasFilter, new.isEditable) == (old.style, old.hasFilter, old.isEditable),
      (new.columns, new.hiddenColumns) == (old.columns, old.hiddenColumns)
    else { return false }
    if new != rows.state.given { editedRow = nil }
    rows.update(to: new, label: model.label)
    return true
  }

  var traits: FieldTraits {
    // A single choice lacks a value only when the list itself says that nothing matches.
    FieldTraits(
      growsAlone: true, explainsEmptiness: rows.list.style == .single, request: .chooseOne)
  }

  /// The filter may hide rows that are ticked.
  var note: String? {
    rows.list.allowsSeveral ? Phrase.selectedCount.text(count: rows.state.chosenCount) : nil
  }

  override var parts: [Block] { ([filter, rows, status] as [Block?]).compactMap { $0 } + editors }
  var isFilled: Bool { rows.state.chosenCount > 0 && !rows.state.awaitsSelection }
  var isEdited: Bool { rows.state.isEdited }

  override var error: String? { didSet { rows.error = error } }

  var value: FieldValue? {
    let (state, chosen) = (rows.state, rows.state.chosen)
    return .selection(
      FieldValue.Selection(
        rows: chosen.filter { $0 >= 0 }, items: chosen.map(state.item),
        allowsSeveral: state.list.allowsSeveral,
        cells: chosen.map(state.cells), markBytes: typedMarks))
  }

  var choice: Terms.Choice? {
    let state = rows.state
    return state.chosenCount > Terms.Choice.namingLimit
      ? Terms.Choice(rows: state.selection.marks, cells: state.list.cells)
      : Terms.Choice(rows: Set(state.chosen), cells: state.chosen.flatMap(state.cells))
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    rows.preferredWidth(standard: standard, in: env)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    filterHeight = filter.map { $0.height(forWidth: width, in: env).ideal + ListField.gap } ?? 0
    let wish = rows.height(forWidth: width, in: env)
    editorHeight =
      editors.first.map { $0.height(forWidth: width, in: env).ideal + ListField.gap } ?? 0
    statusHeight = status?.height(forWidth: width, in: env).ideal ?? 0
    let fields = filterHeight + statusHeight + editorHeight
    return BlockHeight(fields + wish.ideal, compact: fields + wish.compact, grows: wish.grows)
  }

  override func arrange(in env: BlockEnvironment) {
    filter?.frame = Rect(
      x: frame.x, y: frame.y, width: frame.width, height: filterHeight - ListField.gap)
    rows.frame = Rect(
      x: frame.x, y: frame.y + filterHeight, width: frame.width,
      height: frame.height - filterHeight - statusHeight - editorHeight
    )
    rows.arrange(in: env)
    status?.frame = Rect(x: frame.x, y: rows.frame.maxY, width: frame.width, height: statusHeight)
    let line = Rect(
      x: frame.x, y: rows.frame.maxY + statusHeight + ListField.gap, width: frame.width,
      height: editorHeight - ListField.gap)
    Row(cells: editors.count, gap: ListField.gap).place(editors, in: line, env)
  }

  func firstLineHeight(in env: BlockEnvironment) -> Double { filter == nil ? 36 : env.fieldHeight }

  override func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    // While arrow keys in the filter move the cursor, that is what the user looks at.
    part === rows || (part === filter && rows.isSteering) ? rows.cursorFrame : part.frame
  }

  private func loadEditors() {
    let state = rows.state
    let row = state.cursorRow.flatMap { $0 < 0 ? nil : $0 }
    guard row != editedRow else { return }
    editedRow = row
    for (editor, column) in zip(editors, state.list.visibleColumns) {
      editor.editor = TextEditor(row.map { state.list.cell(row: $0, column: column) } ?? "")
    }
  }
}
