import XAlertCore

extension AlertField {
  /// Several lines of text, in which Return starts a new line. `rows` of them show.
  public static func lines(
    _ id: String, label: String = "", value: String = "", isRequired: Bool = false, rows: Int = 12
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired, kind: LinesKind(value: value, rows: rows))
  }
}

/// Several lines of text. A text field does the editing; this adds lines, wrapping and scrolling.
final class TextArea: Block, Field {
  private static let padding: Double = 12

  private let field: TextField
  private var shaped: (source: String, text: LongText)?
  private var top: TextAnchor = TextAnchor()
  /// The caret's place when it was last scrolled into view.
  private var followed: Int = 0
  private var rows: Double = 12

  init(id: String, value: String) {
    field = TextField(TextKind(value: value), id: id, keepsLines: true)
    field.editor.move(to: 0)
  }

  func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? LinesKind else { return false }
    let text = field.editor.text
    rows = Double(kind.rows)
    defer { if !field.editor.text.hasSameBytes(as: text) { field.editor.move(to: 0) } }
    return field.update(to: .text(model.id, label: model.label, value: kind.value))
  }

  var value: FieldValue? { field.value }
  var traits: FieldTraits { FieldTraits(growsAlone: true) }
  var markBytes: MarkBytes { field.markBytes }
  var isFilled: Bool { field.isFilled }
  var isEdited: Bool { field.isEdited }
  override var acceptsFocus: Bool { true }
  override var control: Control? {
    var control = field.control
    control?.frame = frame
    return control
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    isDocument ? 512 : standard
  }

  func firstLineHeight(in env: BlockEnvironment) -> Double {
    env.lineHeight() + 2 * TextArea.padding
  }

  override func canScroll(by steps: Double) -> Bool {
    shaped.map { steps < 0 ? top != TextAnchor() : top < $0.text.end(showing: area.height) }
      ?? false
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let chrome = 2 * TextArea.padding
    return BlockHeight(
      rows * env.lineHeight() + chrome, compact: 3 * env.lineHeight() + chrome, grows: isDocument)
  }

  override func arrange(in env: BlockEnvironment) {
    // Only a new size brings the caret back into view.
    if frame.size != field.frame.size { shaped = nil }
    field.frame = frame
    shaped?.text.prepare(spans: [], style: TextStyle(), width: area.width, in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard var input = field.input(in: state) else { return [] }
    (input.control.isFocused, input.height) = (state.isFocused(self), Int(rows))
    return [.input(input)]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (theme, text, isFocused) = (state.env.theme, text(in: state.env), state.isFocused(self))
    state.env.drawBorder(of: frame, isFocused: isFocused, isWrong: error != nil, on: canvas)
    let composed = field.composed
    let (editor, places) = (composed.editor, composed.editor.selection)
    let selection = editor.offset(of: places.lowerBound)..<editor.offset(of: places.upperBound)
    let caret = caret(in: text)
    canvas.clip(to: Path(area.inset(by: -1))) {
      for shown in text.visible(from: top, height: area.height) {
        let (origin, start) = (
          area.origin.offsetBy(y: shown.top), text.pieces[shown.piece].lowerBound
        )
        for band in shown.layout.rects(
          for: selection.lowerBound - start..<selection.upperBound - start)
        {
          canvas.fill(
            Path(band.offsetBy(x: origin.x, y: origin.y)), with: theme.accent.opacity(0.3))
        }
        canvas.draw(shown.layout, at: origin, color: theme.text)
        for (range, thickness) in composed.underlines {
          for rect in shown.layout.rects(for: range.lowerBound - start..<range.upperBound - start) {
            let rule = Rect(
              x: rect.x, y: rect.maxY.rounded() - 1, width: rect.width, height: thickness)
            canvas.fill(Path(rule.offsetBy(x: origin.x, y: origin.y.rounded())), with: theme.text)
          }
        }
        guard shown.piece == caret.piece, isFocused, selection.isEmpty, state.context.hasKeyboard
        else { continue }
        let bar = Rect(x: caret.rect.x, y: caret.rect.y, width: 1, height: caret.rect.height)
        canvas.fill(Path(bar.offsetBy(x: origin.x, y: origin.y)), with: theme.text)
      }
    }
  }

  override func textCaret(in state: BlockState) -> Rect? {
    let text = text(in: state.env)
    let caret = caret(in: text)
    let piece = text.visible(from: top, height: area.height).first { $0.piece == caret.piece }
    // The wheel may have scrolled it out of view.
    let y = max(0, min(caret.rect.y + (piece?.top ?? 0), area.height - caret.rect.height))
    return Rect(x: area.x + caret.rect.x, y: area.y + y, width: 1, height: caret.rect.height + 2)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.key == .return && press.modifiers.isSubset(of: .shift):
      return field.handle(.key(KeyPress(.other, text: "\n")), in: state)
    case .key(let press):
      guard let target = destination(of: press, in: state.env) else {
        return field.handle(event, in: state)
      }
      field.editor.move(to: target, extends: press.modifiers.contains(.shift))
    case .scroll(_, let steps):
      let text = text(in: state.env)
      top = min(text.move(top, by: steps * 60), text.end(showing: area.height))
    default:
      return field.edit(by: event, in: state) {
        let text = text(in: state.env)
        return place(x: $0.x - area.x, at: text.move(top, by: $0.y - area.y), in: text)
      }
    }
    return .redraw
  }

  private var isDocument: Bool { rows > 8 }
  private var area: Rect { frame.inset(by: TextArea.padding) }

  /// The text as it is now, scrolled to the caret if that has moved.
  private func text(in env: BlockEnvironment) -> LongText {
    let editor = field.composed.editor
    let source = editor.text
    let known = shaped.flatMap { $0.source.hasSameBytes(as: source) ? $0.text : nil }
    let text = known ?? LongText(source)
    if known == nil {
      text.prepare(spans: [], style: TextStyle(), width: area.width, in: env)
      shaped = (source, text)
      top = min(top, text.end(showing: area.height))
    }
    guard known == nil || followed != editor.caret else { return text }
    followed = editor.caret
    let caret = caret(in: text)
    let line = TextAnchor(piece: caret.piece, offset: caret.rect.y)
    top = min(line, max(top, text.move(line, by: caret.rect.height - area.height)))
    return text
  }

  private func destination(of press: KeyPress, in env: BlockEnvironment) -> Int? {
    let (editor, isControl) = (field.editor, press.modifiers.contains(.control))
    switch press.key {
    case .left, .right:
      return isControl
        ? editor.wordEdge(forward: press.key == .right)
        : editor.caret + (press.key == .right ? 1 : -1)
    case .home where isControl: return 0
    case .end where isControl: return editor.count
    case let key where !env.isTextOnly: return destination(of: key, onRowsOf: text(in: env))
    // With nothing shaped, keys go by the text's own lines.
    case .home: return editor.line(at: editor.caret).lowerBound
    case .end: return editor.line(at: editor.caret).upperBound
    case let key:
      return [.up: -1, .down: 1, .pageUp: -Int(rows), .pageDown: Int(rows)][key].map(
        editor.place(linesDown:))
    }
  }

  private func destination(of key: KeyPress.Key, onRowsOf text: LongText) -> Int? {
    let caret = caret(in: text)
    func place(x: Double, down distance: Double) -> Int {
      self.place(
        x: x,
        at: text.move(
          TextAnchor(piece: caret.piece, offset: caret.rect.center.y), by: distance), in: text)
    }
    switch key {
    case .home: return place(x: -1, down: 0)
    case .end: return place(x: area.width + 1, down: 0)
    case .up: return place(x: caret.rect.x, down: -caret.rect.height)
    case .down: return place(x: caret.rect.x, down: caret.rect.height)
    case .pageUp: return place(x: caret.rect.x, down: -area.height)
    case .pageDown: return place(x: caret.rect.x, down: area.height)
    default: return nil
    }
  }

  private func caret(in text: LongText) -> (piece: Int, rect: Rect) {
    let editor = field.composed.editor
    let offset = editor.offset(of: editor.caret)
    let piece = text.pieces.lastIndex { $0.lowerBound <= offset } ?? 0
    return (
      piece, text.layout(of: piece)?.caret(at: offset - text.pieces[piece].lowerBound) ?? .zero
    )
  }

  private func place(x: Double, at anchor: TextAnchor, in text: LongText) -> Int {
    guard let layout = text.layout(of: anchor.piece) else { return 0 }
    let point = Point(x: x, y: min(anchor.offset, layout.size.height - 1))
    return field.editor.place(
      ofOffset: text.pieces[anchor.piece].lowerBound + layout.offset(at: point))
  }
}

/// Several lines of text.
struct LinesKind: FieldKind {
  let value: String
  let rows: Int

  func validate() throws(AlertError) {
    try Alert.checkLength(of: [value])
    if !(1...100).contains(rows) {
      throw refusal("a field cannot show \(rows) rows; give 1 to 100")
    }
  }

  func makeField(id: String) -> any Field { TextArea(id: id, value: value) }
}
