import XAlertCore

/// A text in a tinted box, below the line that unfolds it if it has one.
class FoldBlock<Content: DocumentBlock>: Block {
  private static var padding: Double { 12 }
  /// The content's scroll bar lies in here.
  private static var trailingPadding: Double { 20 }
  private static var gap: Double { 10 }

  final let content: Content
  final var toggle: Toggle?
  /// The widest that it asks to be.
  var widest: Double { .infinity }
  var verticalPadding: Double { Self.padding }
  /// The room that a subclass takes above the box, and below it.
  var margins: (top: Double, bottom: Double) { (0, 0) }
  private var toggleHeight: Double = 0

  init(content: Content) { self.content = content }

  final var isOpen: Bool { toggle?.isOn ?? true }
  final var box: Rect { frame.trimmed(top: boxTop, bottom: margins.bottom) }
  override var parts: [Block] { (toggle.map { [$0] } ?? []) + (isOpen ? [content] : []) }
  override var fillsWidth: Bool { isOpen }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    guard isOpen else { return standard }
    return min(widest, content.preferredWidth(standard: standard - sides, in: env) + sides)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    toggleHeight = toggle?.height(forWidth: width, in: env).ideal.rounded(.up) ?? 0
    guard isOpen else { return BlockHeight(toggleHeight) }
    let wish = content.height(forWidth: width - sides, in: env)
    let around = boxTop + 2 * verticalPadding + margins.bottom
    // A caller who has asked for a height does not want all of the screen's.
    let tallest: Double = env.space.requestedHeight == nil ? .infinity : 400
    var height = BlockHeight(
      around + min(wish.ideal, tallest), compact: around + wish.compact,
      minimum: around + wish.minimum, grows: true)
    height.isElastic = true
    return height
  }

  override func arrange(in env: BlockEnvironment) {
    toggle?.arrange(at: frame.top(toggleHeight), in: env)
    guard isOpen else { return }
    let inside = box.trimmed(
      leading: Self.padding, trailing: Self.trailingPadding, top: verticalPadding,
      bottom: verticalPadding)
    content.box = box
    content.arrange(at: env.mirrored(inside, in: box), in: env)
  }

  override func draw(with pen: Pen) {
    toggle?.draw(with: pen)
    guard isOpen else { return }
    pen.fill(box, radius: pen.env.radius, with: pen.theme.button.opacity(0.6))
    content.draw(with: pen)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    isOpen ? content.handleUnusedKey(press, in: state) : .ignored
  }

  private var sides: Double { Self.padding + Self.trailingPadding }
  private var boxTop: Double { margins.top + (toggle == nil ? 0 : toggleHeight + Self.gap) }
}
