import XAlertCore

extension AlertField {
  /// A heading over the fields that follow it. It is no part of the answer.
  public static func heading(_ id: String, label: String) -> AlertField {
    AlertField(id: id, label: label, isRequired: false, kind: HeadingKind())
  }
}

struct HeadingKind: FieldKind {
  var holdsValue: Bool { false }

  func makeField(id: String) -> Field { HeadingField(id: id) }
}

/// A few bold words above a rule, across the whole form.
final class HeadingField: Field {
  private static let style: TextStyle = TextStyle(weight: .semibold, lineLimit: 3)
  private static let ruleGap: Double = 7

  private var text: (any TextLayout)?

  override func update(to model: AlertField) -> Bool {
    label = model.label
    return model.kind is HeadingKind
  }

  override var gapAbove: Double { 24 }
  override var acceptsFocus: Bool { false }
  override var drawsLabel: Bool { true }
  override var control: Control? { makeControl(.heading, label: label) }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    text = env.layout(label, HeadingField.style, width: width)
    return BlockHeight((text?.size.height ?? 0).rounded(.up) + HeadingField.ruleGap)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.heading(label, id: id)]
  }

  override func draw(with pen: Pen) {
    guard let text else { return }
    pen.draw(text, in: frame.trimmed(bottom: HeadingField.ruleGap), color: pen.theme.text)
    pen.drawRule(across: frame, atY: frame.maxY - 1)
  }
}
