import XAlertCore
import XAlertSupport

/// Where and as whom a command would run. Each is spelled out whole, as the command is.
final class CircumstancesBlock: ModelBlock<ExactCommand> {
  private static let labelStyle: TextStyle = TextStyle(size: 13, lineLimit: 1)
  private static let valueStyle: TextStyle = TextStyle(size: 13, isMonospaced: true)
  private static let gap: Size = Size(width: 12, height: 4)

  private lazy var facts: [(id: String, label: String, value: String)] = [
    ("folder", DecisionPhrase.folder.text(), ExactText(system: model.folder).shown),
    ("user", DecisionPhrase.user.text(), ExactText(system: model.user).shown),
  ]
  /// Each place is measured from the block's top.
  private var rows: [(label: any TextLayout, value: any TextLayout, place: Rect)] = []
  private var indent: Double = 0
  /// The width that the labels are laid out in, which is more than they take.
  private var labelRoom: Double = 0

  override var spacing: Double { 10 }
  /// A long path must not take the place of the command.
  override var staysInSight: Bool { rows.allSatisfy { $0.value.lineCount <= 2 } }

  override var controls: [Control] {
    facts.enumerated().map { place, fact in
      let row = rows.dropFirst(place).first?.place.offsetBy(x: frame.x, y: frame.y)
      return Control(
        .message, id: fact.id, label: fact.label, frame: row ?? frame, value: fact.value)
    }
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let gap = CircumstancesBlock.gap
    labelRoom = (width / 3).rounded()
    let labels = facts.map { env.layout($0.label, CircumstancesBlock.labelStyle, width: labelRoom) }
    indent = (labels.map(\.size.width).max() ?? 0).rounded(.up) + gap.width
    var top = 0.0
    rows = zip(labels, facts).map { label, fact in
      let value = env.layout(fact.value, CircumstancesBlock.valueStyle, width: width - indent)
      let height = max(label.size.height, value.size.height).rounded(.up)
      defer { top += height + gap.height }
      return (label, value, Rect(x: 0, y: top, width: width, height: height))
    }
    return BlockHeight(top - gap.height)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.facts(facts.map { "\($0.label): \($0.value)" })]
  }

  override func draw(with pen: Pen) {
    for ((label, value, place), (fact, given)) in zip(rows, zip(facts, [model.folder, model.user]))
    {
      let isMarked = !fact.value.utf8.elementsEqual(given.bytes)
      let line = place.offsetBy(x: frame.x, y: frame.y)
      let head = line.leading(labelRoom).top(max(label.size.height, value.lineHeight))
      pen.draw(label, in: pen.env.mirrored(head, in: frame), color: pen.theme.secondaryText)
      pen.draw(
        value, in: pen.env.mirrored(line.trimmed(leading: indent), in: frame),
        color: isMarked ? pen.theme.warning : pen.theme.text
      )
    }
  }
}
