import XAlertCore

/// A line of text or a password. Its caret does not blink, so an idle alert needs no timer.
class TextField: Field {
  private static let sidePadding: Double = 14
  private static let revealWidth: Double = 40
  /// The space between the caret and a placeholder, without which it reads as part of a letter.
  private static let placeholderGap: Double = 3

  var editor: TextEditor
  var composition: Composition?
  /// Whether the last text that was typed or pasted did not fit.
  var didOverflow: Bool = false
  /// Whether the pointer is selecting.
  var isDragging: Bool = false
  /// Gets each key first. A list steers its rows with this.
  var intercept: (KeyPress, BlockState) -> BlockReaction = { _, _ in .ignored }
  var onChange: (String) -> Void = { _ in }
  /// The id of the list that intercepts its keys.
  var steeredList: String?
  /// One more name that scripts may give it.
  var alias: String?
  let reveal: Toggle?
  private var kind: TextKind
  private var line: ShapedLine?
  /// The room that the keyboard layout's name took when it was last drawn in a password field.
  private var badgeRoom: Double = 0
  /// Where the shaped line starts, from the left of the text's area.
  private var shift: Double = 0

  init(_ kind: TextKind = TextKind(), id: String, keepsLines: Bool = false) {
    self.kind = kind
    editor = TextEditor(kind.value, isSecret: kind.isSecret, keepsLines: keepsLines)
    reveal = kind.isSecret ? Toggle(.reveal, id: id + "-reveal") : nil
    reveal?.label = Phrase.showPassword.text()
    super.init(id: id)
  }

  override func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? TextKind, new.isSecret == isSecret else { return false }
    take(new, label: model.label, markBytes: model.markBytes)
    return true
  }

  final func take(_ new: TextKind, label: String, markBytes: MarkBytes = [:]) {
    if !isEdited, !new.value.hasSameBytes(as: kind.value) {
      editor = TextEditor(new.value, isSecret: isSecret, keepsLines: editor.keepsLines)
    }
    if !isEdited, !markBytes.isEmpty { editor.markBytes = markBytes }
    (kind, self.label) = (new, label)
  }

  /// The room that the text leaves at the trailing end.
  var trailingWidth: Double { reveal == nil ? TextField.sidePadding : TextField.revealWidth }
  override var value: FieldValue? {
    editor.secret.map { .secret($0.copy(with: markBytes)) } ?? .text(editor.value)
  }
  override var markBytes: MarkBytes { editor.markBytes }
  override var isFilled: Bool { editor.characters.contains { !$0.isWhitespace } }
  var isSecret: Bool { editor.secret != nil }
  /// Whether the line, as last shaped, leaves its spare room on the left.
  var isFlushRight: Bool { shift > 0 }
  var composed: ComposedText { ComposedText(editor, composition: composition) }
  override var parts: [Block] { reveal.map { [self, $0] } ?? [self] }

  override var control: Control? {
    var control = makeControl(
      isSecret ? .password : .text, label: label, value: isSecret ? nil : editor.text)
    control.editing = Control.Editing(
      caret: editor.caret, anchor: editor.anchor, length: editor.count,
      isMultiline: editor.keepsLines)
    (control.placeholder, control.steeredList, control.alias) = (
      kind.placeholder, steeredList, alias
    )
    return control
  }

  override func arrange(in env: BlockEnvironment) {
    reveal?.frame = env.mirrored(frame.trailing(TextField.revealWidth), in: frame)
  }

  override func warning(in context: AlertContext) -> String? {
    didOverflow
      ? Phrase.tooLong.text() : isSecret && context.isCapsLockOn ? Phrase.capsLock.text() : nil
  }

  override func wipe() { editor.secret?.wipe() }
  override func didGainFocus() { editor.select(0..<editor.count) }

  override func outline(in state: BlockState) -> [Outline.Item] {
    input(in: state).map { [.input($0)] } ?? []
  }

  func input(in state: BlockState) -> Outline.Input? {
    state.control(of: self).map { Outline.Input(control: $0, characters: editor.characters) }
  }

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    let isFocused = pen.state.isFocused(self)
    pen.drawBorder(of: self)
    reveal?.draw(with: pen)
    let layoutName = isSecret && isFocused ? pen.state.context.keyboardLayout : nil
    badgeRoom = layoutName.map { drawBadge($0, with: pen) } ?? 0
    let (area, composed) = (textArea(in: env), composed)
    let editor = composed.editor
    if editor.count == 0 { pen.draw(kind.placeholder, in: area, color: env.placeholderColor) }
    let line = shape(in: env)
    let height = env.lineHeight()
    let top = (frame.center.y - height / 2).rounded()
    let gap = editor.count == 0 && !kind.placeholder.isEmpty ? TextField.placeholderGap : 0
    pen.canvas.clip(to: Path(area.inset(by: -1 - gap))) {
      let left = area.x + shift
      func span(_ rect: Rect) -> Rect {
        Rect(x: left + rect.x, y: top, width: rect.width, height: height)
      }
      for rect in isFocused ? line.rects(for: editor.selection) : [] {
        pen.fill(span(rect), with: theme.accent.opacity(0.3))
      }
      pen.draw(line.layout, from: left, in: frame, color: theme.text)
      for (range, thickness) in composed.underlines {
        let places =
          editor.place(ofOffset: range.lowerBound)..<editor.place(ofOffset: range.upperBound)
        for rect in line.rects(for: places) {
          pen.fill(span(rect).top(thickness).offsetBy(y: height - 1), with: theme.text)
        }
      }
      guard isFocused, editor.selection.isEmpty, pen.state.context.hasKeyboard else { return }
      let outward = editor.count > 0 ? 0 : env.isRightToLeft ? gap : -1 - gap
      let x = left + line.x(of: editor.caret) + outward
      pen.fill(Rect(x: x, y: top, width: 1, height: height), with: theme.text)
    }
  }

  override func textCaret(in state: BlockState) -> Rect? {
    guard !isSecret else { return nil }
    let x = shape(in: state.env).x(of: composed.editor.caret) + textArea(in: state.env).x + shift
    // As tall as the field, so that the candidates leave its border clear.
    return Rect(x: x, y: frame.y, width: 1, height: frame.height)
  }

  /// Shapes the text as it is now, and scrolls the caret into view.
  func shape(in env: BlockEnvironment) -> ShapedLine {
    let editor = composed.editor
    let shaped = ShapedLine(editor, isRevealed: reveal?.isOn == true, after: line, in: env)
    if let line, line.range.lowerBound != shaped.range.lowerBound {
      shift += line.x(of: editor.caret) - shaped.x(of: editor.caret)
    }
    line = shaped
    let width = textArea(in: env).width
    let spare = width - shaped.layout.size.width
    if spare >= 0 {
      let isNeutral = editor.count == 0 || (isSecret && reveal?.isOn != true)
      // A number, a date or a colour starts at the panel's leading edge, beside its label.
      let isFigure = env.isRightToLeft && editor.characters.first?.isLetter != true
      shift = (isNeutral ? env.isRightToLeft : shaped.layout.isRightToLeft || isFigure) ? spare : 0
    } else {
      let caret = shaped.x(of: editor.caret)
      shift = max(spare, min(0, max(-caret, min(shift, width - caret)))).rounded()
    }
    return shaped
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    edit(by: event, in: state) {
      shape(in: state.env).place(atX: $0.x - textArea(in: state.env).x - shift)
    }
  }

  final func textArea(in env: BlockEnvironment) -> Rect {
    let area = frame.trimmed(leading: TextField.sidePadding, trailing: trailingWidth + badgeRoom)
    return env.mirrored(area, in: frame)
  }

  /// Draws the keyboard layout's name, since bullets cannot show a wrong one. Returns the room that
  /// the text must leave to it, which is at most about half.
  private func drawBadge(_ name: String, with pen: Pen) -> Double {
    let (env, style, padding) = (pen.env, TextStyle(size: 12, lineLimit: 1), 7.0)
    let area = frame.trimmed(trailing: trailingWidth)
    let wanted = env.layout(name, style).size.width + 1 + 2 * padding
    let width = min(wanted, area.width / 2).rounded(.up)
    var badge = env.mirrored(area.trailing(width), in: frame).middle(env.lineHeight(style) + 6)
    badge.y.round()
    pen.fill(badge, radius: 6, with: pen.theme.secondaryText.opacity(0.14))
    pen.draw(name, style: style, in: badge.trimmed(sides: padding), color: pen.theme.secondaryText)
    return width + padding
  }
}
