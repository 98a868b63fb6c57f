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
  let spacing: Double = 6
  var hint: (BlockState) -> Hint? = { _ in nil }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    BlockHeight(look.lineHeight(HintBlock.textStyle))
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    guard let hint = hint(state) else { return }
    let (look, place) = (state.look, frame.trimmed(leading: 2, trailing: 2))
    look.draw(
      look.layout(hint.text, HintBlock.textStyle, width: place.width), in: place,
      color: hint.isWarning ? look.theme.warning : look.theme.secondaryText, on: canvas)
  }
}
