import AlertCore

/// A log or a document in a box that scrolls, below the line that unfolds it.
final class DetailsBlock: Block {
  private static let padding: Double = 12
  /// The text's scroll bar lies in here.
  private static let trailingPadding: Double = 20
  private static let gap: Double = 10

  var frame: Rect = .zero
  let spacing: Double = 16
  private let toggle: Toggle?
  private let text: TextBlock
  private var toggleHeight: Double = 0

  init(_ details: String, folds: Bool) {
    toggle = folds ? Toggle(.disclosure, id: "details", label: Phrase.details.text()) : nil
    text = TextBlock(StyledText(details), role: .soleMessage, isMonospaced: true)
  }

  var parts: [any Block] { (toggle.map { [$0] } ?? []) + (isOpen ? [self] : []) }
  var hitArea: Rect { box }
  var fillsWidth: Bool { isOpen }

  func preferredWidth(standard: Double, in look: Look) -> Double {
    guard isOpen else { return standard }
    return min(760, text.preferredWidth(standard: standard - sides, in: look) + sides)
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    toggleHeight = toggle?.height(forWidth: width, in: look).ideal.rounded(.up) ?? 0
    guard isOpen else { return BlockHeight(toggleHeight) }
    let wish = text.height(forWidth: width - sides, in: look)
    let around = boxTop + 2 * DetailsBlock.padding
    return BlockHeight(
      around + min(wish.ideal, toggle == nil ? 400 : 240), compact: around + wish.compact,
      minimum: around + wish.minimum, grows: true)
  }

  func arrange(in look: Look) {
    toggle?.frame = Rect(x: frame.x, y: frame.y, width: frame.width, height: toggleHeight)
    toggle?.arrange(in: look)
    guard isOpen else { return }
    let extra = DetailsBlock.trailingPadding - DetailsBlock.padding
    text.frame = look.mirrored(
      box.inset(by: DetailsBlock.padding).trimmed(trailing: extra), in: box)
    text.arrange(in: look)
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    toggle?.draw(on: canvas, in: state)
    guard isOpen else { return }
    canvas.fill(Path(box, radius: state.look.radius), with: state.look.theme.button.opacity(0.6))
    text.draw(on: canvas, in: state)
  }

  func canScroll(by steps: Double) -> Bool { text.canScroll(by: steps) }

  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    text.handle(event, in: state)
  }

  func handleSpareKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    isOpen ? text.handleSpareKey(press, in: state) : .ignored
  }

  private var isOpen: Bool { toggle?.isOn ?? true }
  private var sides: Double { DetailsBlock.padding + DetailsBlock.trailingPadding }
  private var boxTop: Double { toggle == nil ? 0 : toggleHeight + DetailsBlock.gap }
  private var box: Rect {
    Rect(x: frame.x, y: frame.y + boxTop, width: frame.width, height: frame.height - boxTop)
  }
}
