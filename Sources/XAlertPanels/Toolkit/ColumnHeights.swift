import XAlertCore

/// The heights of a column's blocks and of the gaps above them, as they give way or take room.
struct ColumnHeights {
  private static let tightPadding: Double = 12
  private static let tightGap: Double = 10

  private(set) var heights: [Double]
  /// The space above the first block and below the last.
  private(set) var padding: Double
  private let wishes: [BlockHeight]
  private var spacings: [Double]

  init(_ wishes: [BlockHeight], spacings: [Double], padding: Double) {
    (self.wishes, self.spacings, self.padding) = (wishes, spacings, padding)
    heights = wishes.map { $0.ideal.rounded(.up) }
  }

  var gaps: [Double] {
    let first = heights.firstIndex { $0 > 0 }
    return heights.indices.map { heights[$0] > 0 && $0 != first ? spacings[$0] : 0 }
  }

  var total: Double { (heights + gaps).reduce(2 * padding, +) }

  /// Where each block lies if the first starts at `origin`.
  func places(from origin: Point, width: Double) -> [Rect] {
    var y = origin.y
    return zip(gaps, heights).map { gap, height in
      defer { y += gap + height }
      return Rect(x: origin.x, y: y + gap, width: width, height: height)
    }
  }

  /// Takes what is too much from the blocks, the top one first, down to their `floor`.
  mutating func shrink(to room: Double, floor: KeyPath<BlockHeight, Double>) {
    if total > room {
      let floors = zip(wishes, heights).map { $0.isElastic ? min($1, $0.compact.rounded(.up)) : $1 }
      heights = heights.levelled(to: heights.reduce(room - total, +), floors: floors)
    }
    let last = heights.indices.filter { wishes[$0].givesWayLast }
    for index in heights.indices.filter({ !last.contains($0) }) + last where total > room {
      let least = wishes[index][keyPath: floor].rounded(.up)
      heights[index] = least == 0 ? 0 : max(least, (heights[index] + room - total).rounded(.down))
    }
  }

  /// Gives up the pictures, which say nothing that the text does not, and most of the white space.
  mutating func tighten() {
    padding = ColumnHeights.tightPadding
    spacings = spacings.map { min($0, ColumnHeights.tightGap) }
    for index in heights.indices where wishes[index].minimum == 0 { heights[index] = 0 }
  }

  /// Shares what is left of `room` among the blocks that can use it.
  mutating func grow(to room: Double) {
    let growers = heights.indices.filter { wishes[$0].grows }
    for (done, index) in growers.enumerated() where total < room {
      heights[index] += ((room - total) / Double(growers.count - done)).rounded(.down)
    }
  }
}

extension [Double] {
  /// These lengths, with the greatest cut down to one level until they come to `total`. None goes
  /// below its floor.
  func levelled(to total: Double, floors: [Double]) -> [Double] {
    func cut(to level: Int) -> [Double] {
      zip(self, floors).map { Swift.max($1, Swift.min($0, Double(level))) }
    }
    let levels = 0..<Int((self.max() ?? 0).rounded(.up)) + 1
    return cut(to: levels.firstPlace { cut(to: $0).reduce(0, +) > total } - 1)
  }
}
