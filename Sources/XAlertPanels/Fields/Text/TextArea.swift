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

/// A text field that adds lines, wrapping and scrolling.
final class TextArea: TextField {
  private static let padding: Double = 12

  private var shaped: (source: String, text: ProseDocument)?
  private var shapedSize: Size = .zero
  private var top: TextAnchor = TextAnchor()
  /// The caret's place when it was last scrolled into view.
  private var followed: Int = 0
  private var rows: Double = 12

  override func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? LinesKind else { return false }
    let text = editor.text
    rows = Double(kind.rows)
    take(TextKind(value: kind.value), label: model.label, markBytes: model.markBytes)
    if !editor.text.hasSameBytes(as: text) { editor.move(to: 0) }
    return true
  }

  override var growsAlone: Bool { true }
  override func didGainFocus() {}

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    isDocument ? 512 : standard
  }

  override func firstLineHeight(in env: BlockEnvironment) -> Double {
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
    if frame.size != shapedSize { (shaped, shapedSize) = (nil, frame.size) }
    shaped?.text.prepare(width: area.width, in: env)
  }

  override func input(in state: BlockState) -> Outline.Input? {
    var input = super.input(in: state)
    input?.height = Int(rows)
    return input
  }

  override func draw(with pen: Pen) {
    let (theme, text, composed) = (pen.theme, text(in: pen.env), composed)
    pen.drawBorder(of: self)
    let (editor, places, caret) = (composed.editor, composed.editor.selection, caret(in: text))
    let selection = editor.offset(of: places.lowerBound)..<editor.offset(of: places.upperBound)
    let showsCaret = pen.state.isFocused(self) && selection.isEmpty && pen.state.context.hasKeyboard
    pen.canvas.clip(to: Path(area.inset(by: -1))) {
      for (piece, top, _) in text.visible(from: top, height: area.height) {
        guard let layout = text.layout(of: piece) else { continue }
        let (origin, start) = (area.origin.offsetBy(y: top), text.pieces[piece].lowerBound)
        @MainActor func rects(for range: Range<Int>) -> [Rect] {
          layout.rects(for: range.lowerBound - start..<range.upperBound - start)
        }
        for band in rects(for: selection) {
          pen.fill(band.offsetBy(x: origin.x, y: origin.y), with: theme.accent.opacity(0.3))
        }
        pen.canvas.draw(layout, at: origin, color: theme.text)
        for (range, thickness) in composed.underlines {
          for rect in rects(for: range) {
            let y = origin.y.rounded() + rect.maxY.rounded() - 1
            let rule = Rect(x: origin.x + rect.x, y: y, width: rect.width, height: thickness)
            pen.fill(rule, with: theme.text)
          }
        }
        guard showsCaret, piece == caret.piece else { continue }
        pen.fill(caret.rect.leading(1).offsetBy(x: origin.x, y: origin.y), with: theme.text)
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
      return super.handle(.key(KeyPress(.other, text: "\n")), in: state)
    case .key(let press):
      guard let target = destination(of: press, in: state.env) else {
        return super.handle(event, in: state)
      }
      editor.move(to: target, extends: press.modifiers.contains(.shift))
    case .scroll(_, let steps):
      let text = text(in: state.env)
      top = min(text.move(top, by: steps * 60), text.end(showing: area.height))
    default:
      return edit(by: event, in: state) {
        let text = text(in: state.env)
        return place(x: $0.x - area.x, at: text.move(top, by: $0.y - area.y), in: text)
      }
    }
    return .redraw
  }

  private var isDocument: Bool { rows > 8 }
  private var area: Rect { frame.inset(by: TextArea.padding) }

  /// The text as it is now, scrolled to the caret if that has moved.
  private func text(in env: BlockEnvironment) -> ProseDocument {
    let editor = composed.editor
    let source = editor.text
    let known = shaped.flatMap { $0.source.hasSameBytes(as: source) ? $0.text : nil }
    let text = known ?? ProseDocument(StyledText(source))
    if known == nil {
      text.prepare(width: area.width, in: env)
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
    let isControl = press.modifiers.contains(.control)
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

  private func destination(of key: KeyPress.Key, onRowsOf text: ProseDocument) -> Int? {
    let caret = caret(in: text)
    func place(x: Double, down distance: Double) -> Int {
      let line = TextAnchor(piece: caret.piece, offset: caret.rect.center.y)
      return self.place(x: x, at: text.move(line, by: distance), in: text)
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

  private func caret(in text: ProseDocument) -> (piece: Int, rect: Rect) {
    let editor = composed.editor
    let offset = editor.offset(of: editor.caret)
    let piece = text.pieces.lastIndex { $0.lowerBound <= offset } ?? 0
    let rect = text.layout(of: piece)?.caret(at: offset - text.pieces[piece].lowerBound)
    return (piece, rect ?? .zero)
  }

  private func place(x: Double, at anchor: TextAnchor, in text: ProseDocument) -> Int {
    guard let layout = text.layout(of: anchor.piece) else { return 0 }
    let point = Point(x: x, y: min(anchor.offset, layout.size.height - 1))
    return editor.place(ofOffset: text.pieces[anchor.piece].lowerBound + layout.offset(at: point))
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

  func makeField(id: String) -> Field { TextArea(id: id, keepsLines: true) }
}
