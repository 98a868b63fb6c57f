import XAlertCore

/// The line above the buttons that says why one is disabled, or warns of Caps Lock.
/// Its place is kept while it is empty, so that the panel holds still as the user types.
final class HintBlock: ModelBlock<Bool> {
  private static let textStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)

  /// Whether it follows a field and lines up with it. Below centred text, it is centred too.
  private var followsField: Bool { model }
  var warning: String?
  var note: String?
  /// A terminal has it from the field itself.
  var complaint: String?

  /// It stands nearer to the buttons than to a field, or it would read as that field's help.
  override var spacing: Double { followsField ? 16 : 10 }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) { env.hint = self }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(env.hasButtonRow ? 0 : env.lineHeight(HintBlock.textStyle))
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.hint(warning ?? note ?? "", warning == nil ? .quiet : .warning)]
  }

  override func draw(with pen: Pen) { draw(in: frame, with: pen) }

  func draw(in place: Rect, with pen: Pen) {
    guard let text = warning ?? complaint ?? note else { return }
    let theme = pen.theme
    let color =
      warning != nil ? theme.warning : complaint != nil ? theme.error : theme.secondaryText
    var style = HintBlock.textStyle
    if pen.env.hasButtonRow { style.lineLimit = 2 }
    guard !followsField, pen.env.isCentred else {
      return pen.draw(text, style: style, in: place, color: color)
    }
    style.alignment = .center
    pen.canvas.draw(pen.env.layout(text, style, width: place.width), at: place.origin, color: color)
  }
}
