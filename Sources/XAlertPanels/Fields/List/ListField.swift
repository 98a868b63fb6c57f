import XAlertCore

/// A list or a table, below its filter and above the fields that edit a row, if it has them.
final class ListField: Field {
  private static let gap: Double = 10

  let rows: ListRows
  private let filter: TextField?
  private let status: ListStatus?
  private let editors: [TextField]
  private var editedRow: Int?
  /// Those of the texts typed into the filter that have any.
  private var typedMarks: [String: MarkBytes] = [:]
  /// Those of the edited cells, by their row and column.
  private var cellMarks: [[Int]: MarkBytes] = [:]

  init(_ list: AlertList, id: String) {
    let rows = list.isGrouped ? GroupedRows(list, id: id) : ListRows(list, id: id)
    self.rows = rows
    filter =
      list.hasFilter
      ? TextField(TextKind(placeholder: Phrase.filter.text()), id: id + "-filter") : nil
    status = list.feed.flatMap {
      $0.opensUnfinished ? ListStatus(of: rows, feed: $0, id: id + "-status") : nil
    }
    editors = (list.isEditable ? list.visibleColumns : []).map { column in
      let title = list.columns.dropFirst(column).first ?? ""
      let editor = TextField(TextKind(placeholder: title), id: "\(id)-\(column + 1)")
      editor.label = title
      return editor
    }
    super.init()
    rows.onChange = { [weak self] in self?.followRows() }
    followRows()
    rows.filter = filter
    filter?.steeredList = id
    filter?.intercept = { press, block in
      rows.steer(by: press, in: block).or(rows.complete(on: press, in: block))
    }
    filter?.onChange = { [unowned self] text in
      typedMarks[text] = filter?.markBytes.isEmpty == false ? filter?.markBytes : nil
      rows.narrow(to: text)
    }
    for (editor, column) in zip(editors, list.visibleColumns) {
      editor.onChange = { [unowned self, unowned editor] text in
        if let editedRow { cellMarks[[editedRow, column]] = editor.markBytes }
        rows.edit(column: column, to: text)
      }
    }
  }

  override func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? AlertList, case let old = rows.list,
      (new.style, new.hasFilter, new.isEditable) == (old.style, old.hasFilter, old.isEditable),
      (new.columns, new.hiddenColumns) == (old.columns, old.hiddenColumns)
    else { return false }
    if new != rows.state.given { editedRow = nil }
    rows.update(to: new, label: model.label)
    return true
  }

  override var growsAlone: Bool { true }
  override var request: String { Phrase.chooseOne.text() }
  /// A single choice lacks a value only when the list itself says that nothing matches.
  override var explainsEmptiness: Bool { rows.list.style == .single }

  /// The filter may hide rows that are ticked.
  override var note: String? {
    rows.list.allowsSeveral ? Phrase.selectedCount.text(count: rows.state.chosenCount) : nil
  }

  override var parts: [Block] { ([filter, rows, status] as [Block?]).compactMap { $0 } + editors }
  override var isFilled: Bool { rows.state.chosenCount > 0 && !rows.state.awaitsSelection }

  override var error: String? { didSet { rows.error = error } }

  override var value: FieldValue? {
    let (state, chosen) = (rows.state, rows.state.chosen)
    return .selection(
      FieldValue.Selection(
        rows: chosen.filter { $0 >= 0 }, items: chosen.map(state.item),
        allowsSeveral: state.list.allowsSeveral,
        cells: chosen.map(state.cells), markBytes: typedMarks, cellMarks: cellMarks))
  }

  override var choice: Terms.Choice? {
    let state = rows.state
    return state.chosenCount > Terms.Choice.namingLimit
      ? Terms.Choice(rows: state.selection.marks, cells: state.list.cells)
      : Terms.Choice(rows: Set(state.chosen), cells: state.chosen.flatMap(state.cells))
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    rows.preferredWidth(standard: standard, in: env)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let (wish, (above, below)) = (rows.height(forWidth: width, in: env), roomAroundRows(in: env))
    let rest = above + below
    return BlockHeight(rest + wish.ideal, compact: rest + wish.compact, grows: wish.grows)
  }

  override func arrange(in env: BlockEnvironment) {
    let (above, below) = roomAroundRows(in: env)
    filter?.frame = frame.top(env.fieldHeight)
    rows.arrange(at: frame.trimmed(top: above, bottom: below), in: env)
    status?.frame = frame.bottom(below).top(ListStatus.height(in: env))
    Row(cells: editors.count, gap: ListField.gap).place(
      editors, in: frame.bottom(env.fieldHeight), env)
  }

  override func firstLineHeight(in env: BlockEnvironment) -> Double {
    filter == nil ? 36 : env.fieldHeight
  }

  override func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    // While arrow keys in the filter move the cursor, that is what the user looks at.
    part === rows || (part === filter && rows.isSteering) ? rows.cursorFrame : part.frame
  }

  private func roomAroundRows(in env: BlockEnvironment) -> (above: Double, below: Double) {
    let box = env.fieldHeight + ListField.gap
    let line = status == nil ? 0 : ListStatus.height(in: env)
    return (filter == nil ? 0 : box, line + (editors.isEmpty ? 0 : box))
  }

  private func followRows() {
    let state = rows.state
    isEdited = state.isEdited
    let row = state.cursorRow.flatMap { $0 < 0 ? nil : $0 }
    guard !editors.isEmpty, row != editedRow else { return }
    editedRow = row
    for (editor, column) in zip(editors, state.list.visibleColumns) {
      let text = row.map { state.list.cell(row: $0, column: column) } ?? ""
      editor.editor = TextEditor(text)
      guard let row, text.hasReplacementMark else { continue }
      editor.editor.markBytes =
        cellMarks[[row, column]] ?? state.list.feed?.rawCell(row, column, text).markBytes ?? [:]
    }
  }
}
