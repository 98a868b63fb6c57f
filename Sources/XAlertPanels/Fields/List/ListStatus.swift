import XAlertCore

/// The line below a list that fills as it shows: whether more is to come, and how much there is.
final class ListStatus: Block {
  private static let style: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let gap: Double = 6

  private let rows: ListRows
  private let feed: ListFeed

  init(of rows: ListRows, feed: ListFeed, id: String) {
    (self.rows, self.feed) = (rows, feed)
    super.init(id: id)
  }

  private var text: String {
    let count = String(rows.list.rowCount)
    return switch feed.phase {
    case .reading: Phrase.reading.text() + (rows.list.rowCount > 0 ? " " + count : "")
    case .complete: ListPhrase.itemCount.text(count)
    case .cutShort: ListPhrase.cutShort.text(count)
    }
  }

  override var statusLine: String? { feed.phase == .complete ? text : nil }
  override var control: Control? {
    feed.phase == .complete ? nil : makeControl(.progress, label: text)
  }

  static func height(in env: BlockEnvironment) -> Double {
    (env.lineHeight(style) + gap).rounded(.up)
  }

  override func outline(in state: BlockState) -> [Outline.Item] { [.note(text, .quiet)] }

  override func draw(with pen: Pen) {
    let color = feed.phase == .cutShort ? pen.theme.warning : pen.theme.secondaryText
    pen.draw(text, style: ListStatus.style, in: frame.trimmed(top: ListStatus.gap), color: color)
  }
}
