import XAlertCore

/// An icon that stands beside the short texts after it. In a panel that is not centred, it would
/// otherwise be left alone on a row.
@MainActor
struct IconLead {
  private static let gap: Double = 14
  /// A larger icon is a picture, which keeps its row.
  private static let largestSide: Double = 48
  private static let leastWidth: Double = 300

  /// The places of the icon and of its texts among a column's blocks.
  private let icon: Int
  private let texts: [Int]
  private let side: Double

  init?(among blocks: [Block], width: Double, in env: BlockEnvironment) {
    guard !env.isCentred, width >= IconLead.leastWidth,
      let icon = blocks.firstIndex(where: { $0 is IconBlock }),
      let size = (blocks[icon] as? IconBlock)?.size(forWidth: width, in: env), size.height > 0,
      size.height <= IconLead.largestSide, size.width <= 1.5 * size.height
    else { return nil }
    let after = blocks.indices.dropFirst(icon + 1).filter {
      (blocks[$0] as? TextBlock)?.isInTitleBar(env) != true
    }
    let texts = after.prefix { (blocks[$0] as? TextBlock)?.isBrief == true }
    guard !texts.isEmpty else { return nil }
    // It takes no height of its own, and may reach only into the gaps around a single line.
    let isCrowded = after.dropFirst(texts.count).first.map { blocks[$0] is TextBlock } == true
    (self.icon, self.texts) = (icon, Array(texts))
    side = min(size.height, isCrowded ? 28 : texts.count > 1 ? IconLead.largestSide : 40)
  }

  /// What the block at `index` wants of a column that is `width` wide.
  func height(of block: Block, at index: Int, width: Double, in env: BlockEnvironment)
    -> BlockHeight
  {
    guard index != icon else { return BlockHeight(0) }
    return block.height(forWidth: texts.contains(index) ? width - indent : width, in: env)
  }

  func adjust(_ places: inout [Rect], in env: BlockEnvironment) {
    guard let first = texts.first.map({ places[$0] }), let last = texts.last.map({ places[$0] })
    else { return }
    let y = first.y + min(0, (last.maxY - first.y - side) / 2).rounded()
    places[icon] = env.mirrored(Rect(x: first.x, y: y, width: side, height: side), in: first)
    for text in texts {
      places[text] = env.mirrored(places[text].trimmed(leading: indent), in: first)
    }
  }

  private var indent: Double { side + IconLead.gap }
}
