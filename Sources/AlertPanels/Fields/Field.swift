/// A block that holds one of the answer's values.
@MainActor
protocol Field: Block {
  var value: FieldValue { get }
  /// Whether it has what a required field needs.
  var isFilled: Bool { get }
  /// Whether it has been changed since the alert opened, even if it was changed back.
  var isEdited: Bool { get }
}

extension AlertField {
  @MainActor
  func makeBlock() -> any Field {
    switch kind {
    case .text(let value, let placeholder):
      TextField(id: id, label: label, editor: TextEditor(value), placeholder: placeholder)
    case .lines(let value): TextArea(id: id, label: label, value: value)
    case .password(let placeholder):
      TextField(id: id, label: label, editor: TextEditor(isSecret: true), placeholder: placeholder)
    case .checkbox(let isChecked): Toggle(.checkbox, id: id, label: label, isOn: isChecked)
    case .list(let list): ListField(list, id: id, label: label)
    case .slider(let slider): Slider(slider, id: id, label: label)
    }
  }
}
