import XAlertCore

/// An editor's text as it shows: with what an input method is composing in place of the selection.
struct ComposedText {
  /// A copy, so that the value, the selection and the history know nothing of the composition.
  private(set) var editor: TextEditor
  /// The UTF-8 offsets to underline, each with its line's thickness.
  private(set) var underlines: [(range: Range<Int>, thickness: Double)] = []

  init(_ base: TextEditor, composition: Composition?) {
    editor = base
    guard let composition, case let start = base.offset(of: base.selection.lowerBound),
      editor.insert(composition.text)
    else { return }
    let end = max(start, editor.offset(of: editor.caret))
    func offset(_ inner: Int) -> Int { start + max(0, min(inner, end - start)) }
    underlines = [(start..<end, 1)]
    if let part = composition.highlight {
      underlines.append((offset(part.lowerBound)..<offset(part.upperBound), 2))
    }
    editor.move(to: editor.place(ofOffset: offset(composition.caret)))
  }
}
