import XAlertCore

/// Lays blocks side by side in cells of one width, from the leading edge.
@MainActor
struct Row {
  var cells: Int
  var gap: Double

  func cellWidth(in width: Double) -> Double { (width + gap) / Double(cells) - gap }

  func cell(_ index: Int, in frame: Rect, _ env: BlockEnvironment) -> Rect {
    let width = cellWidth(in: frame.width)
    let x = frame.x + Double(index) * (width + gap)
    return env.mirrored(Rect(x: x, y: frame.y, width: width, height: frame.height), in: frame)
  }

  func place(_ blocks: [Block], in frame: Rect, _ env: BlockEnvironment) {
    for (index, block) in blocks.enumerated() {
      block.frame = cell(index, in: frame, env)
      block.arrange(in: env)
    }
  }
}

extension Array {
  /// The elements in runs of `length`, the last of which may be shorter.
  func rows(of length: Int) -> [[Element]] {
    stride(from: 0, to: count, by: length).map { Array(self[$0...].prefix(length)) }
  }
}
