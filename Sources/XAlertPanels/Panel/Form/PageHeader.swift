import XAlertCore

struct PageHeading: Equatable {
  let title: String
  let number: Int
  let count: Int
}

/// Where a wizard is: a segment for each page, above the page's title and its number.
final class PageHeader: ModelBlock<PageHeading> {
  private static let titleStyle: TextStyle = TextStyle(size: 15, weight: .semibold, lineLimit: 1)
  private static let barHeight: Double = 4
  private static let gap: Double = 14

  private var place: String { Phrase.pageOf.text(String(model.number), String(model.count)) }
  override var spacing: Double { 16 }
  override var control: Control? {
    Control(
      .page, id: "page", label: model.title, frame: frame, value: "\(model.number)/\(model.count)")
  }

  /// It heads the page's text in any case.
  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    env.isTitleInBar = false
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(PageHeader.barHeight + PageHeader.gap + env.lineHeight(PageHeader.titleStyle))
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.page(title: model.title, place: place)]
  }

  override func draw(with pen: Pen) {
    let (row, theme) = (Row(cells: model.count, gap: 6), pen.theme)
    for index in 0..<model.count {
      let segment = row.cell(index, in: frame.top(PageHeader.barHeight), pen.env)
      pen.fill(segment, radius: 2, with: index < model.number ? theme.accent : theme.button)
    }
    let line = frame.trimmed(top: PageHeader.barHeight + PageHeader.gap)
    let small = TextStyle(size: 13, lineLimit: 1)
    guard !model.title.isEmpty else {
      return pen.draw(place, style: small, in: line, color: theme.secondaryText)
    }
    let taken = pen.drawTrailing(place, style: small, in: line, color: theme.secondaryText)
    let rest = pen.env.mirrored(line.trimmed(trailing: taken + 16), in: line)
    pen.draw(model.title, style: PageHeader.titleStyle, in: rest, color: theme.text)
  }
}
