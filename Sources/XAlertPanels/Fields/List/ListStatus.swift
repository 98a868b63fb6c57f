import XAlertCore

/// The line below a list that fills as it shows: whether more is to come, and how much there is.
final class ListStatus: Block {
  private static let style: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let gap: Double = 6

  private let rows: ListRows
  private let feed: ListFeed
  private let id: String

  init(of rows: ListRows, feed: ListFeed, id: String) {
    (self.rows, self.feed, self.id) = (rows, feed, id)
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
    feed.phase == .complete ? nil : Control(.progress, id: id, label: text, frame: frame)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight((env.lineHeight(ListStatus.style) + ListStatus.gap).rounded(.up))
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.note(text, .quiet)]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let theme = state.env.theme
    var line = frame.offsetBy(y: ListStatus.gap)
    line.height -= ListStatus.gap
    state.env.draw(
      text, style: ListStatus.style, in: line,
      color: feed.phase == .cutShort ? theme.warning : theme.secondaryText, on: canvas)
  }
}
