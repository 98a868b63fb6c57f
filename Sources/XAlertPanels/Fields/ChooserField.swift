import XAlertCore

/// A box in which a value is typed, with its chooser above it or in a popup. A click on the
/// chooser's symbol opens the popup.
final class ChooserField: TextField {
  private static let gap: Double = 14
  private static let symbolWidth: Double = 42

  private var kind: any ChooserKind
  private let chooser: Chooser
  /// What the box held when the popup opened.
  private var beforePopup: (editor: TextEditor, isEdited: Bool)?
  /// Whether a key has stepped the value. Readers say nothing of text that replaces a selection.
  private var isSteered: Bool = false

  init(_ kind: any ChooserKind, id: String) {
    (self.kind, chooser) = (kind, kind.makeChooser(id: id))
    super.init(id: id)
    chooser.field = self
    onChange = { [unowned self] _ in updateChooser() }
    intercept = { [unowned self] in steer(by: $0, in: $1) }
  }

  override func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? any ChooserKind, new.isInline == isInline,
      chooser.update(to: new)
    else { return false }
    kind = new
    take(TextKind(value: new.startText, placeholder: new.placeholder), label: model.label)
    updateChooser()
    return true
  }

  override var value: FieldValue? {
    if case .value(let text) = kind.reading(of: editor.text) { .text(text) } else { nil }
  }

  override var fault: String? {
    guard isFilled, case .fault(let message) = kind.reading(of: editor.text) else { return nil }
    return message
  }

  var isInline: Bool { kind.isInline }
  /// With its chooser in view it must have a value, so an empty box is a wrong one.
  override var isFilled: Bool { isInline || super.isFilled }
  override var explainsEmptiness: Bool { isInline }
  override var parts: [Block] { isInline ? chooser.parts + [self] : [self] }
  override var statusLine: String? { isSteered ? chooser.valueInWords : nil }
  override var trailingWidth: Double {
    chooser.hasSymbol ? ChooserField.symbolWidth : super.trailingWidth
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    chooser.preferredWidth(standard: standard, in: env)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    guard isInline else { return BlockHeight(env.fieldHeight) }
    let wish = chooser.height(forWidth: width, in: env)
    let rest = ChooserField.gap + env.fieldHeight
    return BlockHeight(wish.ideal + rest, compact: wish.compact + rest)
  }

  /// It keeps only the box as its own frame.
  override func arrange(in env: BlockEnvironment) {
    guard isInline else { return }
    chooser.arrange(at: frame.trimmed(bottom: ChooserField.gap + env.fieldHeight), in: env)
    frame = frame.bottom(env.fieldHeight)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    (isInline ? chooser.outline(in: state) : []) + super.outline(in: state)
  }

  override func input(in state: BlockState) -> Outline.Input? {
    var input = super.input(in: state)
    input?.completion = completion
    input?.note = chooser.note(on: editor.text)
    input?.swatch = chooser.swatch
    return input
  }

  override func draw(with pen: Pen) {
    let env = pen.env
    if isInline { chooser.draw(with: pen) }
    super.draw(with: pen)
    if chooser.hasSymbol { chooser.drawSymbol(at: symbol(in: env).center, with: pen) }
    guard let note = chooser.note(on: editor.text).map({ env.layout($0, TextStyle(size: 13)) }),
      case let area = textArea(in: env),
      shape(in: env).layout.size.width + 12 + note.size.width <= area.width
    else { return }
    let x = isFlushRight ? area.x : area.maxX - note.size.width
    pen.draw(note, from: x, in: area, color: env.theme.secondaryText)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if case .pointerDown(let press) = event, press.button == .primary, !isInline,
      symbol(in: state.env).contains(press.location)
    {
      return openChooser(in: state)
    }
    let reaction = super.handle(event, in: state)
    guard case .setValue = event, !reaction.isIgnored else { return reaction }
    return chooser.close(in: state)
  }

  /// Puts the chooser's value in the box, selected so that typing replaces it.
  func choose(_ text: String) -> BlockReaction {
    text == editor.text ? .redraw : show((TextEditor(text), isEdited: true))
  }

  /// Undoes what was chosen in the popup.
  func revert() -> BlockReaction { beforePopup.map(show) ?? .ignored }

  /// Takes a key that the chooser had no use for. One that edits text goes on in the box.
  func type(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    let edits =
      !press.text.isEmpty || [.backspace, .delete, .insert].contains(press.key)
      || "acvxu".contains { press.isShortcut($0) }
    guard edits else { return .ignored }
    let reaction = chooser.close(in: state)
    state.host.focus = self
    didGainFocus()
    _ = handle(.key(press), in: state)
    return reaction
  }

  private func show(_ content: (editor: TextEditor, isEdited: Bool)) -> BlockReaction {
    (editor, isEdited) = content
    updateChooser()
    return .redraw
  }

  private func openChooser(in state: BlockState) -> BlockReaction {
    beforePopup = (editor, isEdited)
    state.host.openPopup(chooser, from: self)
    return .relayout
  }

  /// What Tab adds to an unfinished value, where there is no popup to choose from.
  private var completion: String {
    guard value == nil, super.isFilled, editor.count < 32, editor.caret == editor.count,
      case let typed = editor.text.lowercased()
    else { return "" }
    let whole = chooser.suggestions(for: typed).first { $0.hasPrefix(typed) }
    return String(whole?.dropFirst(typed.count) ?? "")
  }

  private func updateChooser() {
    isSteered = false
    chooser.show(value?.text)
  }

  private func steer(by press: KeyPress, in state: BlockState) -> BlockReaction {
    if state.env.isTextOnly, press.isPlain(.tab), !completion.isEmpty {
      defer { editor.move(to: editor.count) }
      return choose(editor.text + completion)
    }
    let isUntouched = editor.selection.count == editor.count
    if !isInline, !state.env.isTextOnly,
      (press.key == .down && press.modifiers == .alt) || (press.key == .space && isUntouched)
    {
      return state.context.isDeliberate ? openChooser(in: state) : .handled
    }
    guard press.isVertical, press.modifiers.isSubset(of: [.shift, .control]) else {
      return .ignored
    }
    let reaction = chooser.steer(by: press)
    isSteered = !reaction.isIgnored
    return reaction
  }

  private func symbol(in env: BlockEnvironment) -> Rect {
    env.mirrored(frame.trailing(ChooserField.symbolWidth), in: frame)
  }
}
