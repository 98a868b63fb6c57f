import XAlertCore

/// Shows views one below another. They share its height, as far as each gives way or grows.
class Stack: Block {
  /// One for each view, hidden or not.
  private(set) final var children: [Block] = []
  private var wishes: [BlockHeight] = []

  /// The children that show.
  final override var blocks: [Block] { children.filter { !$0.isHidden } }

  /// The block of the view with this id.
  final subscript<Child: Block>(id: String) -> Child? {
    children.first { $0.viewID == id } as? Child
  }

  final func show(_ views: [View?]) { children = views.compactMap { $0 }.blocks(reusing: children) }

  override var parts: [Block] { blocks.flatMap(\.parts) }
  override var fillsWidth: Bool { blocks.contains(where: \.fillsWidth) }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    blocks.map { $0.preferredWidth(standard: standard, in: env) }.max() ?? standard
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    wishes = blocks.map { $0.height(forWidth: width, in: env) }
    let gaps = blocks.dropFirst().reduce(0) { $0 + $1.spacing }
    func total(_ part: KeyPath<BlockHeight, Double>) -> Double {
      wishes.reduce(gaps) { $0 + $1[keyPath: part].rounded(.up) }
    }
    return BlockHeight(
      total(\.ideal), compact: total(\.compact), minimum: total(\.minimum),
      grows: wishes.contains(where: \.grows))
  }

  override func arrange(in env: BlockEnvironment) {
    // Its views may have changed since it was measured, and then a layout is due.
    guard wishes.count == blocks.count else { return }
    var fit = ColumnHeights(wishes, spacings: blocks.map(\.spacing), padding: 0)
    for floor in [\BlockHeight.compact, \.minimum] { fit.shrink(to: frame.height, floor: floor) }
    fit.grow(to: frame.height)
    for (block, place) in zip(blocks, fit.places(from: frame.origin, width: frame.width)) {
      block.arrange(at: place, in: env)
    }
  }

  override func outline(in state: BlockState) -> [Outline.Item] { blocks.outline(in: state) }

  override func draw(with pen: Pen) {
    for block in blocks where block.frame.maxY > 0 && block.frame.y < pen.env.panelSize.height {
      block.draw(with: pen)
    }
  }

  override func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    blocks.first { $0.parts.includes(part) }?.bringIntoView(part, in: env)
  }
}
