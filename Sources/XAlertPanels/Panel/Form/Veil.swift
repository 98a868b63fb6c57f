import XAlertCore

/// The one part of a disabled field. It tells of the field's controls, and takes no input.
final class Veil: Block {
  private let field: Field

  init(over field: Field) { self.field = field }

  override var controls: [Control] {
    field.parts.flatMap(\.controls).map { control in
      var control = control
      control.isEnabled = false
      return control
    }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard let control = controls.first(where: { $0.id == field.id }) else { return [] }
    let chosen = control.children.chosen.map { control.children[$0].label }
    let value = chosen.isEmpty ? control.value ?? "" : chosen.joined(separator: ", ")
    let line =
      control.role == .checkbox
      ? "[\(value == "true" ? "x" : " ")] \(control.label)"
      : [control.label, value].filter { !$0.isEmpty }.joined(separator: ": ")
    return [.note(line, .quiet)]
  }
}

extension Pen {
  /// Fades what has been drawn in `rect`, as a disabled button's label is.
  func dim(_ rect: Rect) { fill(rect, with: theme.panel.opacity(0.55)) }
}
