import XAlertCore

/// A block in a tinted box, below the line that unfolds it if it has one.
class FoldBlock<Content: Block>: Block {
  private static var padding: Double { 12 }
  /// The content's scroll bar lies in here.
  private static var trailingPadding: Double { 20 }
  private static var gap: Double { 10 }

  final let content: Content
  final var toggle: Toggle?
  /// The widest that it asks to be, and the tallest that it lets the content ask to be.
  var largest: Size { Size(width: .infinity, height: .infinity) }
  private var toggleHeight: Double = 0

  init(content: Content) { self.content = content }

  final var isOpen: Bool { toggle?.isOn ?? true }
  override var parts: [Block] { (toggle.map { [$0] } ?? []) + (isOpen ? [self] : []) }
  override var hitArea: Rect { box }
  override var scrolls: Bool { isOpen && content.scrolls }
  override var fillsWidth: Bool { isOpen }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    guard isOpen else { return standard }
    return min(largest.width, content.preferredWidth(standard: standard - sides, in: env) + sides)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    toggleHeight = toggle?.height(forWidth: width, in: env).ideal.rounded(.up) ?? 0
    guard isOpen else { return BlockHeight(toggleHeight) }
    let wish = content.height(forWidth: width - sides, in: env)
    let around = boxTop + 2 * Self.padding
    return BlockHeight(
      around + min(wish.ideal, largest.height), compact: around + wish.compact,
      minimum: around + wish.minimum, grows: true)
  }

  override func arrange(in env: BlockEnvironment) {
    toggle?.arrange(at: frame.top(toggleHeight), in: env)
    guard isOpen else { return }
    let inside = box.inset(by: Self.padding).trimmed(trailing: Self.trailingPadding - Self.padding)
    content.arrange(at: env.mirrored(inside, in: box), in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    (toggle?.outline(in: state) ?? []) + (isOpen ? content.outline(in: state) : [])
  }

  override func draw(with pen: Pen) {
    toggle?.draw(with: pen)
    guard isOpen else { return }
    pen.fill(box, radius: pen.env.radius, with: pen.theme.button.opacity(0.6))
    content.draw(with: pen)
  }

  override func canScroll(by steps: Double) -> Bool { content.canScroll(by: steps) }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    isOpen ? content.handle(event, in: state) : .ignored
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    isOpen ? content.handleUnusedKey(press, in: state) : .ignored
  }

  private var sides: Double { Self.padding + Self.trailingPadding }
  private var boxTop: Double { toggle == nil ? 0 : toggleHeight + Self.gap }
  private var box: Rect { frame.trimmed(top: boxTop) }
}
