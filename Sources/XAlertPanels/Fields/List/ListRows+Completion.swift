import XAlertCore

extension ListRows {
  /// An item may be a whole document, and this much of it tells it from the others.
  private static let completionLimit: Int = 256

  /// Takes Tab in the filter on a display. It puts the cursor's row into the filter, and with nothing
  /// to complete it moves on: to the next field, or else to the default button and never to Cancel.
  func complete(on press: KeyPress, in block: BlockState) -> BlockReaction {
    guard press.isPlain(.tab), !block.env.isTextOnly, let filter, block.host.focus === filter else {
      return .ignored
    }
    let later = block.host.parts.drop { $0 !== filter }.dropFirst()
    let isLast = later.first(where: \.acceptsFocus) is Button?
    // Tab passes through a form's filter that nothing was typed into.
    guard isLast || filter.editor.count > 0 else { return .ignored }
    if complete(filter, in: block) { return .redraw }
    guard isLast else { return .ignored }
    let main = later.filter { ($0 as? Button)?.isDefault == true }
    return block.host.moveFocus(by: 1, among: main, in: block)
  }

  /// Returns whether that changed the filter. The cursor stays on its row, though others look the same.
  private func complete(_ filter: TextField, in block: BlockState) -> Bool {
    guard let row = state.cursorRow, row >= 0 else { return false }
    let whole = list.text(ofRow: row, in: list.visibleColumns).drop(while: \.isWhitespace)
    let line = String(whole.prefix(ListRows.completionLimit).prefix { !$0.isNewline }).printable
    let text = String(line.map { $0 == "\t" ? " " : $0 })
    guard !text.isEmpty, text != filter.editor.text else { return false }
    _ = filter.handle(.setValue(control: filter.id, values: [text]), in: block)
    if let place = state.place(of: row), place != state.cursor { go(to: place, modifiers: []) }
    return true
  }
}
