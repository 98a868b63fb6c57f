import AlertCore

/// A line of text or a password. Its caret does not blink, so an idle alert needs no timer.
final class TextField: Field {
  private static let sidePadding: Double = 14
  private static let revealWidth: Double = 40

  var frame: Rect = .zero
  var editor: TextEditor
  /// Whether the last text that was typed or pasted did not fit.
  var didOverflow: Bool = false
  /// Whether the pointer is selecting.
  var isDragging: Bool = false
  var isEdited: Bool = false
  /// Gets each key first. A list steers its rows with this.
  var intercept: (KeyPress, BlockState) -> BlockReaction = { _, _ in .ignored }
  var onChange: (String, Look) -> Void = { _, _ in }
  let reveal: Toggle?
  private let id: String
  private let label: String
  private let placeholder: String
  private var line: ShapedLine?
  /// Where the shaped line starts, from the left of the text's area.
  private var shift: Double = 0

  init(id: String, label: String, editor: TextEditor, placeholder: String) {
    self.id = id
    self.label = label
    self.editor = editor
    self.placeholder = placeholder
    reveal =
      editor.secret == nil
      ? nil : Toggle(.reveal, id: id + "-reveal", label: Phrase.showPassword.text())
  }

  var value: FieldValue { editor.secret.map { .secret($0.copy()) } ?? .text(editor.value) }
  var isFilled: Bool { editor.characters.contains { !$0.isWhitespace } }
  var isSecret: Bool { editor.secret != nil }
  var acceptsFocus: Bool { true }
  var focusOnClick: (any Block)? { self }
  var parts: [any Block] { reveal.map { [self, $0] } ?? [self] }

  var control: Control? {
    Control(
      isSecret ? .password : .text, id: id, label: label, frame: frame,
      value: isSecret ? nil : editor.text)
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    BlockHeight(max(40, look.lineHeight() + 16))
  }

  func arrange(in look: Look) {
    let width = TextField.revealWidth
    reveal?.frame = look.mirrored(
      Rect(x: frame.maxX - width, y: frame.y, width: width, height: frame.height), in: frame)
  }

  func didGainFocus() { editor.select(0..<editor.count) }

  func draw(on canvas: any Canvas, in state: BlockState) {
    let (look, theme) = (state.look, state.look.theme)
    let isFocused = state.isFocused(self)
    canvas.outline(
      frame, radius: look.radius, with: isFocused ? theme.accent : theme.border,
      width: isFocused ? 2 : 1)
    reveal?.draw(on: canvas, in: state)
    let area = textArea(in: look)
    if editor.count == 0 {
      look.draw(placeholder, in: area, color: theme.secondaryText, on: canvas)
    }
    let line = shape(in: look)
    let height = look.lineHeight()
    let top = (frame.center.y - height / 2).rounded()
    canvas.clip(to: Path(area.inset(by: -1))) {
      let left = area.x + shift
      for rect in isFocused ? line.rects(for: editor.selection) : [] {
        let band = Rect(x: left + rect.x, y: top, width: rect.width, height: height)
        canvas.fill(Path(band), with: theme.accent.opacity(0.3))
      }
      let origin = Point(x: left, y: frame.center.y - line.layout.size.height / 2)
      canvas.draw(line.layout, at: origin, color: theme.text)
      guard isFocused, editor.selection.isEmpty, state.context.hasKeyboard else { return }
      // In an empty field it stands clear of the placeholder.
      let x = left + line.x(of: editor.caret) - (editor.count == 0 && !look.isRightToLeft ? 1 : 0)
      canvas.fill(Path(Rect(x: x, y: top, width: 1, height: height)), with: theme.text)
    }
  }

  /// Shapes the text as it is now, and scrolls the caret into view.
  func shape(in look: Look) -> ShapedLine {
    let shaped = ShapedLine(editor, isRevealed: reveal?.isOn == true, after: line, in: look)
    if let line, line.range.lowerBound != shaped.range.lowerBound {
      shift += line.x(of: editor.caret) - shaped.x(of: editor.caret)
    }
    line = shaped
    let width = textArea(in: look).width
    let spare = width - shaped.layout.size.width
    if spare >= 0 {
      let isNeutral = editor.count == 0 || (isSecret && reveal?.isOn != true)
      shift = (isNeutral ? look.isRightToLeft : shaped.layout.isRightToLeft) ? spare : 0
    } else {
      let caret = shaped.x(of: editor.caret)
      shift = max(spare, min(0, max(-caret, min(shift, width - caret)))).rounded()
    }
    return shaped
  }

  func place(at point: Point, in look: Look) -> Int {
    let line = shape(in: look)
    return line.place(atX: point.x - textArea(in: look).x - shift)
  }

  private func textArea(in look: Look) -> Rect {
    let trailing = reveal == nil ? TextField.sidePadding : TextField.revealWidth
    return look.mirrored(
      frame.trimmed(leading: TextField.sidePadding, trailing: trailing), in: frame)
  }
}
