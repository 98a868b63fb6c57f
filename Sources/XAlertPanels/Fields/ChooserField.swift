import XAlertCore

/// A box in which a value is typed, with its chooser above it or in a popup.
final class ChooserField: Block, Field {
  private static let gap: Double = 14

  let isInline: Bool
  private var kind: any ChooserKind
  private let chooser: Chooser
  private let box: ChooserBox
  /// What the box held when the popup opened.
  private var beforePopup: (editor: TextEditor, isEdited: Bool)?

  init(_ kind: any ChooserKind, id: String) {
    (self.kind, isInline, chooser) = (kind, kind.isInline, kind.makeChooser(id: id))
    box = ChooserBox(id: id, chooser: chooser)
    super.init()
    chooser.field = self
    box.onChange = { [weak self] _, _ in self?.updateChooser() }
    box.intercept = { [weak self] in self?.intercept($0, in: $1) ?? .ignored }
  }

  func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? any ChooserKind, new.isInline == isInline,
      chooser.update(to: new)
    else { return false }
    kind = new
    defer { updateChooser() }
    return box.update(
      to: .text(
        model.id, label: model.label, value: new.startText,
        placeholder: new.placeholder.isEmpty ? new.standardPlaceholder : new.placeholder))
  }

  var value: FieldValue? {
    if case .value(let text) = kind.reading(of: box.editor.text) { .text(text) } else { nil }
  }

  var fault: String? {
    guard isFilled, case .fault(let message) = kind.reading(of: box.editor.text) else { return nil }
    return message
  }

  /// With its chooser in view it must have a value, so an empty box is a wrong one.
  var isFilled: Bool { isInline || box.isFilled }
  var isEdited: Bool { box.isEdited }
  var traits: FieldTraits { FieldTraits(explainsEmptiness: isInline) }
  override var error: String? { didSet { box.error = error } }
  override var parts: [Block] { isInline ? chooser.parts + [box] : [box] }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    chooser.preferredWidth(standard: standard, in: env)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    guard isInline else { return BlockHeight(env.fieldHeight) }
    let (wish, rest) = (
      chooser.height(forWidth: width, in: env), ChooserField.gap + env.fieldHeight
    )
    return BlockHeight(wish.ideal + rest, compact: wish.compact + rest)
  }

  override func arrange(in env: BlockEnvironment) {
    box.frame = frame
    guard isInline else { return }
    (box.frame.y, box.frame.height) = (frame.maxY - env.fieldHeight, env.fieldHeight)
    chooser.frame = frame
    chooser.frame.height -= ChooserField.gap + env.fieldHeight
    chooser.arrange(in: env)
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    if isInline { chooser.draw(on: canvas, in: state) }
    box.draw(on: canvas, in: state)
  }

  /// Puts the chooser's value in the box, selected so that typing replaces it.
  func choose(_ text: String) -> BlockReaction {
    guard text != box.editor.text else { return .redraw }
    (box.editor, box.isEdited) = (TextEditor(text), true)
    updateChooser()
    return .redraw
  }

  /// Takes a key that the chooser had no use for. One that edits text goes on in the box.
  func type(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    let edits =
      !press.text.isEmpty || [.backspace, .delete, .insert].contains(press.key)
      || "acvxu".contains { press.isShortcut($0) }
    guard edits else { return .ignored }
    let reaction = closeChooser(in: state)
    state.host.focus = box
    box.didGainFocus()
    _ = box.handle(.key(press), in: state)
    return reaction
  }

  func openChooser(in state: BlockState) -> BlockReaction {
    beforePopup = (box.editor, box.isEdited)
    state.host.openPopup(chooser, from: box)
    return .relayout
  }

  func closeChooser(in state: BlockState) -> BlockReaction {
    state.host.popup?.content === chooser ? state.host.closePopup() : .redraw
  }

  /// Undoes what was chosen in the popup.
  func revert() -> BlockReaction {
    guard let beforePopup else { return .ignored }
    (box.editor, box.isEdited) = beforePopup
    updateChooser()
    return .redraw
  }

  /// What Tab adds to an unfinished value, where there is no popup to choose from.
  fileprivate var completion: String {
    guard value == nil, box.isFilled, box.editor.count < 32, box.editor.caret == box.editor.count,
      case let typed = box.editor.text.lowercased()
    else { return "" }
    let whole = chooser.suggestions(for: typed).first { $0.hasPrefix(typed) }
    return String(whole?.dropFirst(typed.count) ?? "")
  }

  private func updateChooser() {
    box.isSteered = false
    chooser.show(value?.text)
  }

  private func intercept(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if state.env.isTextOnly, press.key == .tab, press.modifiers.isEmpty, !completion.isEmpty {
      defer { box.editor.move(to: box.editor.count) }
      return choose(box.editor.text + completion)
    }
    let isUntouched = box.editor.selection.count == box.editor.count
    if !isInline, !state.env.isTextOnly,
      (press.key == .down && press.modifiers == .alt) || (press.key == .space && isUntouched)
    {
      return state.context.isDeliberate ? openChooser(in: state) : .handled
    }
    guard [.up, .down, .pageUp, .pageDown].contains(press.key),
      press.modifiers.isSubset(of: [.shift, .control])
    else { return .ignored }
    let reaction = chooser.steer(by: press, in: state)
    box.isSteered = !reaction.isIgnored
    return reaction
  }
}

/// The line of text, with its chooser's note and symbol. A click on the symbol opens the popup.
private final class ChooserBox: TextField {
  private static let symbolWidth: Double = 42

  /// Whether a key has stepped the value. Readers say nothing of text that replaces a selection.
  var isSteered: Bool = false
  private let chooser: Chooser

  init(id: String, chooser: Chooser) {
    self.chooser = chooser
    super.init(TextKind(), id: id)
  }

  override var statusLine: String? { isSteered ? chooser.valueInWords : nil }
  override func input(in state: BlockState) -> Outline.Input? {
    var input = super.input(in: state)
    input?.completion = chooser.field?.completion ?? ""
    input?.note = chooser.note(on: editor.text)
    input?.swatch = chooser.swatch
    return input
  }

  override var trailingWidth: Double {
    chooser.hasSymbol ? ChooserBox.symbolWidth : super.trailingWidth
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    super.draw(on: canvas, in: state)
    let env = state.env
    if chooser.hasSymbol { chooser.drawSymbol(at: symbol(in: env).center, on: canvas, in: env) }
    guard let note = chooser.note(on: editor.text).map({ env.layout($0, TextStyle(size: 13)) })
    else { return }
    let area = env.mirrored(frame.trimmed(leading: 14, trailing: trailingWidth), in: frame)
    let line = shape(in: env).layout
    guard line.size.width + 12 + note.size.width <= area.width else { return }
    let x = isFlushRight ? area.x : area.maxX - note.size.width
    let origin = Point(x: x, y: area.center.y - note.size.height / 2)
    canvas.draw(note, at: origin, color: env.theme.secondaryText)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard let field = chooser.field, !field.isInline else { return super.handle(event, in: state) }
    if case .pointerDown(let press) = event, press.button == .primary,
      symbol(in: state.env).contains(press.location)
    {
      return field.openChooser(in: state)
    }
    let reaction = super.handle(event, in: state)
    guard case .setValue = event, !reaction.isIgnored else { return reaction }
    return field.closeChooser(in: state)
  }

  private func symbol(in env: BlockEnvironment) -> Rect {
    env.mirrored(frame.trimmed(leading: frame.width - ChooserBox.symbolWidth), in: frame)
  }
}
