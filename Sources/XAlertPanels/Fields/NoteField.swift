import XAlertCore

extension AlertField {
  /// Words among the fields, written in Markdown. They are no part of the answer.
  public static func note(_ id: String, label: String = "", text: String) -> AlertField {
    AlertField(id: id, label: label, isRequired: false, kind: NoteKind(text: text))
  }
}

struct NoteKind: FieldKind {
  var text: String
  var holdsValue: Bool { false }

  func validate() throws(AlertError) { try Alert.checkLength(of: [text]) }
  func makeField(id: String) -> Field { NoteField(id: id) }
}

/// A message across the whole form. It always starts at the leading edge, as the fields do.
final class NoteField: Field {
  private let body: TextBlock = TextBlock(TextBlock.Model(text: "", role: .message))
  private var source: String?
  private var text: StyledText = ""

  override func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? NoteKind else { return false }
    if kind.text != source { (source, text) = (kind.text, StyledText(markdown: kind.text)) }
    (label, body.viewID) = (model.label, id)
    return body.update(to: TextBlock.Model(text: text, role: .message))
  }

  override var acceptsFocus: Bool { false }
  override var parts: [Block] { [self] + body.parts }
  override var control: Control? { makeControl(.note, label: label, value: body.shownText) }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    body.preferredWidth(standard: standard, in: env)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let wasCentred = exchange(&env.isCentred, with: false)
    defer { env.isCentred = wasCentred }
    return body.height(forWidth: width, in: env)
  }

  override func arrange(in env: BlockEnvironment) { body.arrange(at: frame, in: env) }
  override func draw(with pen: Pen) { body.draw(with: pen) }

  override func outline(in state: BlockState) -> [Outline.Item] {
    (label.isEmpty ? [] : [.heading(label, id: id + "-label")])
      + [.remark(id: id, body.passage(as: .message))]
  }
}
