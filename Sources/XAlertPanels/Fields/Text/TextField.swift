import XAlertCore

/// A line of text or a password. Its caret does not blink, so an idle alert needs no timer.
class TextField: Block, Field {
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
  var isEdited: Bool = false
  /// Gets each key first. A list steers its rows with this.
  var intercept: (KeyPress, BlockState) -> BlockReaction = { _, _ in .ignored }
  var onChange: (String, BlockEnvironment) -> Void = { _, _ in }
  /// The id of the list that intercepts its keys.
  var steeredList: String?
  let reveal: Toggle?
  private let id: String
  private var label: String
  private var kind: TextKind
  private var line: ShapedLine?
  /// The keyboard layout's name, as last drawn in a password field.
  private var badge: LayoutBadge?
  /// Where the shaped line starts, from the left of the text's area.
  private var shift: Double = 0

  init(_ kind: TextKind, id: String, label: String = "", keepsLines: Bool = false) {
    self.kind = kind
    self.id = id
    self.label = label
    editor = TextEditor(kind.value, isSecret: kind.isSecret, keepsLines: keepsLines)
    reveal = kind.isSecret ? Toggle(.reveal, id: id + "-reveal") : nil
    reveal?.label = Phrase.showPassword.text()
  }

  func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? TextKind, new.isSecret == isSecret else { return false }
    if !isEdited, !new.value.hasSameBytes(as: kind.value) {
      editor = TextEditor(new.value, isSecret: isSecret, keepsLines: editor.keepsLines)
    }
    (kind, label) = (new, model.label)
    return true
  }

  var fault: String? { nil }
  /// The room that the text leaves at the trailing end.
  var trailingWidth: Double { reveal == nil ? TextField.sidePadding : TextField.revealWidth }
  var value: FieldValue? {
    editor.secret.map { .secret($0.copy(with: markBytes)) } ?? .text(editor.value)
  }
  var markBytes: MarkBytes { editor.markBytes }
  var isFilled: Bool { editor.characters.contains { !$0.isWhitespace } }
  var isSecret: Bool { editor.secret != nil }
  /// Whether the line, as last shaped, leaves its spare room on the left.
  var isFlushRight: Bool { shift > 0 }
  var composed: ComposedText { ComposedText(editor, composition: composition) }
  override var acceptsFocus: Bool { true }
  override var parts: [Block] { reveal.map { [self, $0] } ?? [self] }

  override var control: Control? {
    var control = Control(
      isSecret ? .password : .text, id: id, label: label, frame: frame,
      value: isSecret ? nil : editor.text)
    control.editing = Control.Editing(
      caret: editor.caret, anchor: editor.anchor, length: editor.count,
      isMultiline: editor.keepsLines)
    (control.placeholder, control.steeredList) = (kind.placeholder, steeredList)
    return control
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(env.fieldHeight)
  }

  override func arrange(in env: BlockEnvironment) {
    let width = TextField.revealWidth
    reveal?.frame = env.mirrored(
      Rect(x: frame.maxX - width, y: frame.y, width: width, height: frame.height), in: frame)
  }

  override func warning(in context: AlertContext) -> String? {
    didOverflow
      ? Phrase.tooLong.text() : isSecret && context.isCapsLockOn ? Phrase.capsLock.text() : nil
  }

  func wipe() { editor.secret?.wipe() }
  override func didGainFocus() { editor.select(0..<editor.count) }

  override func outline(in state: BlockState) -> [Outline.Item] {
    input(in: state).map { [.input($0)] } ?? []
  }

  func input(in state: BlockState) -> Outline.Input? {
    state.control(of: self).map { Outline.Input(control: $0, characters: editor.characters) }
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    let isFocused = state.isFocused(self)
    env.drawBorder(of: frame, isFocused: isFocused, isWrong: error != nil, on: canvas)
    reveal?.draw(on: canvas, in: state)
    let layoutName = isSecret && isFocused ? state.context.keyboardLayout : nil
    badge = layoutName.map { LayoutBadge($0, in: frame.trimmed(trailing: trailingWidth), env) }
    badge?.draw(on: canvas, in: env, mirroredIn: frame)
    let (area, composed) = (textArea(in: env), composed)
    let editor = composed.editor
    if editor.count == 0 {
      env.draw(kind.placeholder, in: area, color: env.placeholderColor, on: canvas)
    }
    let line = shape(in: env)
    let height = env.lineHeight()
    let top = (frame.center.y - height / 2).rounded()
    let gap = editor.count == 0 && !kind.placeholder.isEmpty ? TextField.placeholderGap : 0
    canvas.clip(to: Path(area.inset(by: -1 - gap))) {
      let left = area.x + shift
      for rect in isFocused ? line.rects(for: editor.selection) : [] {
        let band = Rect(x: left + rect.x, y: top, width: rect.width, height: height)
        canvas.fill(Path(band), with: theme.accent.opacity(0.3))
      }
      let origin = Point(x: left, y: frame.center.y - line.layout.size.height / 2)
      canvas.draw(line.layout, at: origin, color: theme.text)
      for (range, thickness) in composed.underlines {
        let places =
          editor.place(ofOffset: range.lowerBound)..<editor.place(ofOffset: range.upperBound)
        for rect in line.rects(for: places) {
          let rule = Rect(
            x: left + rect.x, y: top + height - 1, width: rect.width, height: thickness)
          canvas.fill(Path(rule), with: theme.text)
        }
      }
      guard isFocused, editor.selection.isEmpty, state.context.hasKeyboard else { return }
      let outward = editor.count > 0 ? 0 : env.isRightToLeft ? gap : -1 - gap
      let x = left + line.x(of: editor.caret) + outward
      canvas.fill(Path(Rect(x: x, y: top, width: 1, height: height)), with: theme.text)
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

  private func textArea(in env: BlockEnvironment) -> Rect {
    let trailing = trailingWidth + (badge?.room ?? 0)
    return env.mirrored(
      frame.trimmed(leading: TextField.sidePadding, trailing: trailing), in: frame)
  }
}
