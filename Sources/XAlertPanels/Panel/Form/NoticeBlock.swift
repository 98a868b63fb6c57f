import XAlertCore

/// What is wrong with a form as a whole, in a tinted box. It takes no room while nothing is.
final class NoticeBlock: Block {
  private static let padding: Double = 12

  var notice: String?
  private var text: (any TextLayout)?

  override var spacing: Double { 16 }
  override var control: Control? {
    var control = notice.map { Control(.message, id: "message", label: $0, frame: frame) }
    control?.error = notice
    return control
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let room = width - 2 * NoticeBlock.padding
    text = notice.map { env.layout($0, TextStyle(size: 13, lineLimit: 6), width: room) }
    return BlockHeight(text.map { $0.size.height + 20 } ?? 0)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    notice.map { [.note($0, .error)] } ?? []
  }

  override func draw(with pen: Pen) {
    guard let text else { return }
    pen.fill(frame, radius: pen.env.radius, with: pen.theme.error.opacity(0.12))
    pen.draw(text, in: frame.trimmed(sides: NoticeBlock.padding), color: pen.theme.text)
  }
}
