import XAlertCore

/// Where a wizard is: a segment for each page, above the page's title and its number.
final class PageHeader: Block, ViewBlock {
  struct Model: Equatable {
    let title: String
    let number: Int
    let count: Int
  }

  private static let titleStyle: TextStyle = TextStyle(size: 15, weight: .semibold, lineLimit: 1)
  private static let barHeight: Double = 4
  private static let gap: Double = 14

  private let title: String
  private let number: Int
  private let count: Int

  init(_ model: Model) {
    (title, number, count) = (model.title, model.number, model.count)
  }

  private var place: String { Phrase.pageOf.text(String(number), String(count)) }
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
    [.page(title: title, place: place)]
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
    let small = TextStyle(size: 13, lineLimit: 1)
    guard !title.isEmpty else {
      return env.draw(place, style: small, in: line, color: theme.secondaryText, on: canvas)
    }
    let taken = env.drawTrailing(
      place, style: small, in: line, color: theme.secondaryText, on: canvas)
    let rest = env.mirrored(line.trimmed(trailing: taken + 16), in: line)
    env.draw(title, style: PageHeader.titleStyle, in: rest, color: theme.text, on: canvas)
  }
}
