import XAlertCore

extension ListRows {
  func outlineRows(in block: BlockState) -> Outline.Rows? {
    guard var control = block.control(of: self) else { return nil }
    control.isFocused = control.isFocused || filter.map(block.isFocused) == true
    let (state, columns) = (state.snapshot, list.visibleColumns)
    return Outline.Rows(
      control: control, header: hasHeader ? columns.map { list.columns[$0] } : [],
      count: state.count, cursor: control.currentChild, height: idealCount,
      emptyNote: list.rowCount > 0 ? Phrase.noMatches.text() : nil,
      row: { place in
        let row = state.row(at: place)
        let cells =
          state.newItem(inRow: row).map { [StyledText(Phrase.useTyped.text($0))] }
          ?? columns.map { column in
            state.fuzzy.map {
              MarkedCell(row: row, column: column, of: state.list, query: $0).whole
            }
              ?? StyledText(state.list.cell(row: row, column: column))
          }
        return Outline.Rows.Row(id: row, cells: cells, isChosen: state.isChosen(at: place))
      }, place: { state.place(of: $0) })
  }
}
