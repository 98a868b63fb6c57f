import XAlertCore

/// Lays blocks side by side in cells of one width, from the leading edge.
@MainActor
struct Row {
  var cells: Int
  var gap: Double

  func cellWidth(in width: Double) -> Double { (width + gap) / Double(cells) - gap }

  func cell(_ index: Int, in frame: Rect, _ env: BlockEnvironment) -> Rect {
    let width = cellWidth(in: frame.width)
    return env.mirrored(frame.leading(width).offsetBy(x: Double(index) * (width + gap)), in: frame)
  }

  func place(_ blocks: [Block], in frame: Rect, _ env: BlockEnvironment) {
    for (index, block) in blocks.enumerated() {
      block.arrange(at: cell(index, in: frame, env), in: env)
    }
  }
}

extension Array {
  /// The length of the fewest and most even rows that hold the elements, with at most `most` in each.
  func evenRowLength(atMost most: Int) -> Int {
    let rows = Swift.max(1, (count + most - 1) / most)
    return (count + rows - 1) / rows
  }

  /// The elements in runs of `length`, the last of which may be shorter.
  func rows(of length: Int) -> [[Element]] {
    stride(from: 0, to: count, by: length).map { Array(self[$0...].prefix(length)) }
  }
}
