import AlertCore

/// The line above the buttons that says why one is disabled, or warns of Caps Lock.
/// Its place is kept while it is empty, so that the panel holds still as the user types.
final class HintBlock: Block {
  struct Hint {
    var text: String
    var isWarning: Bool = false
  }

  /// The gap that the buttons keep below it.
  static let gap: Double = 10
  private static let textStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)

  var frame: Rect = .zero
  /// Whether it follows a field and lines up with it. Below centred text, it is centred too.
  var followsField: Bool = true
  var hint: (BlockState) -> Hint? = { _ in nil }

  var spacing: Double { followsField ? 6 : 10 }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    BlockHeight(look.lineHeight(HintBlock.textStyle))
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    guard let hint = hint(state) else { return }
    let (look, place) = (state.look, frame.trimmed(leading: 2, trailing: 2))
    let color = hint.isWarning ? look.theme.warning : look.theme.secondaryText
    var style = HintBlock.textStyle
    if followsField {
      return look.draw(hint.text, style: style, in: place, color: color, on: canvas)
    }
    style.alignment = .center
    canvas.draw(look.layout(hint.text, style, width: place.width), at: place.origin, color: color)
  }
}
