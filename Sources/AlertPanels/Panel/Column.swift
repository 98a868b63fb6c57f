import AlertCore

/// Stacks blocks in the smallest panel that holds them and fits the screen.
@MainActor
enum Column {
  static func layOut(_ blocks: [any Block], in look: Look) -> Size {
    let room = look.space.maximumSize
    let standard = min(Look.standardWidth, room.width) - 2 * Look.padding
    let wanted =
      look.space.requestedWidth.map { $0 - 2 * Look.padding }
      ?? blocks.map { $0.preferredWidth(standard: standard, in: look) }.max() ?? standard
    let width = max(1, min(wanted.rounded(.up), (room.width - 2 * Look.padding).rounded(.down)))

    let wishes = blocks.map { $0.height(forWidth: width, in: look) }
    var heights = wishes.map { $0.ideal.rounded(.up) }
    let spacings = blocks.map(\.spacing)
    func gaps() -> [Double] {
      let first = heights.firstIndex { $0 > 0 }
      return heights.indices.map { heights[$0] > 0 && $0 != first ? spacings[$0] : 0 }
    }
    func total() -> Double { (heights + gaps()).reduce(2 * Look.padding, +) }
    for floor in [\BlockHeight.compact, \.minimum] {
      for index in blocks.indices where total() > room.height {
        let least = wishes[index][keyPath: floor].rounded(.up)
        heights[index] =
          least == 0 ? 0 : max(least, (heights[index] + room.height - total()).rounded(.down))
      }
    }

    // What still does not fit leaves by the top, so that the buttons stay on the screen.
    let height = min(total(), look.space.monitorSize.height.rounded(.down))
    var y = Look.padding + height - total()
    for (index, gap) in gaps().enumerated() {
      blocks[index].frame = Rect(x: Look.padding, y: y + gap, width: width, height: heights[index])
      blocks[index].arrange(in: look)
      y += gap + heights[index]
    }
    return Size(width: width + 2 * Look.padding, height: height)
  }
}
