import XAlertCore

/// Rows with an icon and two lines. Each run of one group has that group's name beside it.
final class GroupedRows: ListRows {
  private enum Column: Int {
    case title, text, group, note
  }

  private static let iconSide: Double = 32
  private static let gap: Double = 12
  private static let titleStyle: TextStyle = TextStyle(weight: .medium, lineLimit: 1)
  private static let textStyle: TextStyle = TextStyle(size: 13, lineLimit: 1)
  private static let groupStyle: TextStyle = TextStyle(size: 13, weight: .semibold, lineLimit: 1)
  private static let noteStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)

  /// By their names. `nil` stands for one that cannot be loaded.
  private var pictures: [String: IconBlock?] = [:]

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double { standard }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let lines = env.lineHeight(GroupedRows.titleStyle) + env.lineHeight(GroupedRows.textStyle)
    (pitch, pictures) = ((lines + 22).rounded(.up), [:])
    return BlockHeight(Double(idealCount) * pitch, compact: 2 * pitch, grows: true)
  }

  override func drawRow(at place: Int, in rect: Rect, with pen: Pen) {
    let (env, theme, gap) = (pen.env, pen.theme, GroupedRows.gap)
    let margin = min(132, (rect.width / 4).rounded())
    let band = rect.trimmed(leading: margin, top: 2, bottom: 1)
    func draw(_ text: String, _ style: TextStyle, in line: Rect, _ color: Color) {
      pen.draw(text, style: style, in: env.mirrored(line, in: rect), color: color)
    }
    drawBand(
      env.mirrored(band, in: rect), at: place,
      fill: state.isChosen(at: place) ? env.highlight : nil, ringWidth: nil, with: pen)
    let square = band.trimmed(leading: 10).leadingSquare(GroupedRows.iconSide)
    drawIcon(at: place, in: env.mirrored(square, in: rect), with: pen)

    let (title, text, group) = (cell(.title, place), cell(.text, place), cell(.group, place))
    let heights = [GroupedRows.titleStyle, GroupedRows.textStyle].map(env.lineHeight)
    let hasBoth = !title.isEmpty && !text.isEmpty
    let column = band.trimmed(leading: square.maxX - band.x + gap, trailing: gap)
    let first = column.middle(heights[0] + (hasBoth ? heights[1] + 1 : 0)).top(heights[0]).aligned
    let isUrgent = list.urgentRows.contains(state.row(at: place))
    let taken = pen.drawTrailing(
      cell(.note, place), style: GroupedRows.noteStyle, in: env.mirrored(first, in: rect),
      color: isUrgent ? theme.error : theme.secondaryText)
    let room = first.leading(max(1, first.width - taken - gap))
    draw(title.isEmpty ? text : title, GroupedRows.titleStyle, in: room, theme.text)
    if hasBoth {
      let second = first.offsetBy(y: heights[0] + 1).top(heights[1])
      draw(text, GroupedRows.textStyle, in: second, theme.secondaryText)
    }

    // The name stays in view for as long as any of its rows does.
    guard place == top || cell(.group, place - 1) != group else { return }
    if place > top { pen.drawRule(across: rect, atY: rect.y - 1) }
    draw(
      group, GroupedRows.groupStyle, in: band.offsetBy(x: -margin).leading(margin - gap), theme.text
    )
  }

  private func cell(_ column: Column, _ place: Int) -> String {
    list.shownCell(row: state.row(at: place), column: column.rawValue)
  }

  /// The group's initial stands in for a missing icon.
  private func drawIcon(at place: Int, in square: Rect, with pen: Pen) {
    let name = list.iconColumn.map { list.cell(row: state.row(at: place), column: $0) } ?? ""
    if !name.isEmpty, pictures.index(forKey: name) == nil {
      let block = IconBlock(IconModel(icon: AlertIcon(name), side: square.width))
      block.frame.height = block.height(forWidth: square.width, in: pen.env).ideal
      pictures[name] = .some(block.frame.height > 0 ? block : nil)
    }
    if case let picture?? = pictures[name] {
      picture.frame = square.middle(picture.frame.height).aligned
      return picture.draw(with: pen)
    }
    let initial = pen.env.layout(cell(.group, place).prefix(1).uppercased(), GroupedRows.groupStyle)
    pen.fill(square, radius: square.width, with: pen.theme.text.opacity(0.08))
    pen.draw(
      initial, from: square.center.x - initial.size.width / 2, in: square,
      color: pen.theme.secondaryText)
  }
}
