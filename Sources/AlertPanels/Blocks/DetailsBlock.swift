import AlertCore

/// A log or a document in a box that scrolls, below the line that unfolds it.
final class DetailsBlock: Block {
  private static let padding: Double = 12
  /// The text's scroll bar lies in here.
  private static let trailingPadding: Double = 20
  private static let gap: Double = 10

  override var spacing: Double { 16 }
  private var toggle: Toggle?
  private let text: TextBlock = TextBlock()
  private var toggleHeight: Double = 0

  func update(to alert: Alert) {
    toggle = alert.foldsDetails ? toggle ?? Toggle(.disclosure, id: "details") : nil
    toggle?.label = Phrase.details.text()
    text.update(
      to: StyledText(alert.details ?? ""), role: .soleMessage, isMonospaced: true,
      followsEnd: alert.followsEnd)
  }

  var isOpen: Bool { toggle?.isOn ?? true }
  override var parts: [Block] { (toggle.map { [$0] } ?? []) + (isOpen ? [self] : []) }
  override var hitArea: Rect { box }
  override var scrolls: Bool { isOpen && text.scrolls }
  override var fillsWidth: Bool { isOpen }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    guard isOpen else { return standard }
    return min(760, text.preferredWidth(standard: standard - sides, in: env) + sides)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    toggleHeight = toggle?.height(forWidth: width, in: env).ideal.rounded(.up) ?? 0
    guard isOpen else { return BlockHeight(toggleHeight) }
    let wish = text.height(forWidth: width - sides, in: env)
    let around = boxTop + 2 * DetailsBlock.padding
    return BlockHeight(
      around + min(wish.ideal, toggle == nil ? 400 : 240), compact: around + wish.compact,
      minimum: around + wish.minimum, grows: true)
  }

  override func arrange(in env: BlockEnvironment) {
    toggle?.frame = Rect(x: frame.x, y: frame.y, width: frame.width, height: toggleHeight)
    toggle?.arrange(in: env)
    guard isOpen else { return }
    let extra = DetailsBlock.trailingPadding - DetailsBlock.padding
    text.frame = env.mirrored(
      box.inset(by: DetailsBlock.padding).trimmed(trailing: extra), in: box)
    text.arrange(in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    (toggle?.outline(in: state) ?? []) + (isOpen ? [.passage(text.passage(as: .details))] : [])
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    toggle?.draw(on: canvas, in: state)
    guard isOpen else { return }
    canvas.fill(Path(box, radius: state.env.radius), with: state.env.theme.button.opacity(0.6))
    text.draw(on: canvas, in: state)
  }

  override func canScroll(by steps: Double) -> Bool { text.canScroll(by: steps) }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    text.handle(event, in: state)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    isOpen ? text.handleUnusedKey(press, in: state) : .ignored
  }

  private var sides: Double { DetailsBlock.padding + DetailsBlock.trailingPadding }
  private var boxTop: Double { toggle == nil ? 0 : toggleHeight + DetailsBlock.gap }
  private var box: Rect {
    Rect(x: frame.x, y: frame.y + boxTop, width: frame.width, height: frame.height - boxTop)
  }
}
