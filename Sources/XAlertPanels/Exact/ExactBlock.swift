import XAlertCore

/// Code or a diff in its box, with what has to be said about it above and below.
final class ExactBlock: FoldBlock<ExactView>, ViewBlock {
  struct Model: Equatable {
    let text: ExactText
    let isDiff: Bool
    /// That of its control.
    let id: String

    static func code(_ text: ExactText, id: String = "code") -> Model {
      Model(text: text, isDiff: false, id: id)
    }

    static func diff(_ text: ExactText, id: String = "diff") -> Model {
      Model(text: text, isDiff: true, id: id)
    }
  }

  private static let noteStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let gap: Double = 6
  private static let signWidth: Double = 20

  private let model: Model
  private var warnings: [any TextLayout] = []
  private var lineHeight: Double = 0
  /// Whether code has a line that says how much of it is out of view. A diff says so above its box.
  private var hasFootnote: Bool = false

  init(_ model: Model) {
    self.model = model
    super.init(content: ExactView(model))
  }

  func update(to new: Model) -> Bool { new == model }

  override var spacing: Double { 16 }
  override var staysInSight: Bool { !model.isDiff }
  override var widest: Double { model.isDiff ? 1120 : 840 }
  override var verticalPadding: Double { model.isDiff ? 0 : 10 }
  override var margins: (top: Double, bottom: Double) {
    let line = lineHeight + ExactBlock.gap
    let below = warnings.reduce(hasFootnote ? line : 0) { $0 + $1.size.height + ExactBlock.gap }
    return (model.isDiff ? line : 0, below)
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    if model.isDiff { env.isCentred = false }
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    (lineHeight, hasFootnote) = (env.lineHeight(ExactBlock.noteStyle), false)
    warnings = content.warnings.map {
      env.layout($0, TextStyle(size: 12, lineLimit: 3), width: width - ExactBlock.signWidth)
    }
    var height = super.height(forWidth: width, in: env)
    height.grows = content.fullHeight > 200
    if !model.isDiff {
      height.givesWayLast = true
      height.minimum = min(height.compact, height.minimum + lineHeight + ExactBlock.gap)
    }
    return height
  }

  override func arrange(in env: BlockEnvironment) {
    hasFootnote = false
    super.arrange(in: env)
    guard !model.isDiff, content.scrolls else { return }
    hasFootnote = true
    super.arrange(in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    (model.isDiff ? [.note(content.summary.string, .question)] : []) + content.outline(in: state)
      + content.warnings.map { .note($0, .warning) }
  }

  override func draw(with pen: Pen) {
    var y = box.maxY + ExactBlock.gap
    var note = Rect(x: frame.x, y: y, width: frame.width, height: lineHeight)
    if model.isDiff {
      note.y = frame.y
      drawDiff(below: note, with: pen)
    } else {
      super.draw(with: pen)
      if hasFootnote { y += lineHeight + ExactBlock.gap }
    }
    if let text = content.outOfView {
      pen.drawTrailing(text, style: ExactBlock.noteStyle, in: note, color: pen.theme.secondaryText)
    }
    for warning in warnings {
      let line = Rect(x: frame.x, y: y, width: frame.width, height: warning.size.height)
      let sign = pen.env.mirrored(line.top(warning.lineHeight).leadingSquare(14), in: frame).center
      let ink = pen.theme.warning
      pen.stroke([(0, -5.5), (6, 5), (-6, 5), (0, -5.5)], at: sign, with: ink, width: 1.25)
      pen.stroke([(0, -1.5), (0, 0.75)], at: sign, with: ink, width: 1.25)
      pen.stroke([(0, 3), (0, 3)], at: sign, with: ink, width: 1.25)
      let words = pen.env.mirrored(line.trimmed(leading: ExactBlock.signWidth), in: frame)
      pen.draw(warning, in: words, color: ink)
      y = line.maxY + ExactBlock.gap
    }
  }

  private func drawDiff(below line: Rect, with pen: Pen) {
    let summary = content.summary.styled(in: pen.theme)
    let label = pen.env.space.resources.layout(
      summary, style: ExactBlock.noteStyle, width: line.width)
    pen.draw(label, in: line, color: pen.theme.text)
    guard box.height > 0 else { return }
    // A rounded clip would slow down every row, so the corners are painted over instead.
    pen.canvas.clip(to: Path(box)) {
      content.draw(with: pen)
      pen.outline(box.inset(by: -6), radius: pen.env.radius + 6, with: pen.theme.panel, width: 6)
    }
    let isLit = pen.state.isFocused(content) && content.controls.first?.isFocused == true
    pen.outline(
      box, radius: pen.env.radius, with: isLit ? pen.theme.accent : pen.theme.border,
      width: isLit ? 2 : 1)
  }
}
