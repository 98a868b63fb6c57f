import AlertCore

/// Where a wizard is: a segment for each page, above the page's title and its number.
final class PageHeader: Block {
  private static let titleStyle: TextStyle = TextStyle(size: 15, weight: .semibold, lineLimit: 1)
  private static let barHeight: Double = 4
  private static let gap: Double = 14

  private var title: String = ""
  private var number: Int = 1
  private var count: Int = 1

  /// Returns whether it looks different.
  func follow(_ state: FormState) -> Bool {
    let (before, route) = ((title, number, count), state.route)
    (title, number, count) = (
      state.pages[state.page].title, route.count { $0 <= state.page }, route.count
    )
    return before != (title, number, count)
  }

  override var spacing: Double { 16 }
  override var control: Control? {
    Control(.page, id: "page", label: title, frame: frame, value: "\(number)/\(count)")
  }

  /// It heads the page's text in any case.
  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    env.isTitleInBar = false
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(PageHeader.barHeight + PageHeader.gap + env.lineHeight(PageHeader.titleStyle))
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.page(title: title, place: Phrase.pageOf.text(String(number), String(count)))]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    let row = Row(cells: count, gap: 6)
    for index in 0..<count {
      var segment = row.cell(index, in: frame, env)
      segment.height = PageHeader.barHeight
      canvas.fill(Path(segment, radius: 2), with: index < number ? theme.accent : theme.button)
    }
    var line = frame.offsetBy(y: PageHeader.barHeight + PageHeader.gap)
    line.height = frame.maxY - line.y
    let (place, small) = (
      Phrase.pageOf.text(String(number), String(count)), TextStyle(size: 13, lineLimit: 1)
    )
    guard !title.isEmpty else {
      return env.draw(place, style: small, in: line, color: theme.secondaryText, on: canvas)
    }
    let taken = env.drawTrailing(
      place, style: small, in: line, color: theme.secondaryText, on: canvas)
    let rest = env.mirrored(line.trimmed(trailing: taken + 16), in: line)
    env.draw(title, style: PageHeader.titleStyle, in: rest, color: theme.text, on: canvas)
  }
}
