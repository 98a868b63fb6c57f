import XAlertCore
import XAlertPanels

extension Outline {
  /// The items, with those of each field in its place.
  var leaves: [Item] {
    items.flatMap { if case .field(let field) = $0 { field.items } else { [$0] } }
  }

  var fields: [Field] { items.compactMap { if case .field(let field) = $0 { field } else { nil } } }
  var buttons: [Button] {
    items.flatMap { if case .buttons(let all) = $0 { all } else { [Button]() } }
  }
  var bar: Bar? { items.lazy.compactMap { if case .bar(let bar) = $0 { bar } else { nil } }.first }

  var hint: (text: String, tone: Tone)? {
    for case .hint(let text, let tone) in items where !text.isEmpty { return (text, tone) }
    return nil
  }

  /// Whether it follows work, and asks nothing.
  var isReport: Bool {
    fields.isEmpty
      && items.contains {
        switch $0 {
        case .bar, .steps: true
        default: false
        }
      }
  }

  /// What takes the keys. A filter gives way to the rows that it steers.
  var focus: Item? { leaves.last { $0.control?.isFocused == true } }

  var focusedInput: Input? {
    for case .input(let input) in leaves where input.control.isFocused { return input }
    return nil
  }

  var hasExactText: Bool {
    items.contains { if case .passage(let passage) = $0 { passage.isExact } else { false } }
  }

  /// Whether the keys go to the field that Ctrl-F opens.
  var isFinding: Bool { focusedInput?.control.id == Outline.findID }

  /// Whether the buttons are all that there is to work, as under a picker's question.
  var hasOnlyButtons: Bool { !fields.contains { $0.items.contains { $0.control != nil } } }

  /// The button that Return presses, unless the focus has a use for that key.
  var defaultButton: Control? { buttons.first(where: \.control.isDefault)?.control }

  /// With nothing else to show where the keys go, the default button looks focused.
  func lighting(_ buttons: [Button]) -> [Button] {
    guard focus == nil else { return buttons }
    return buttons.map {
      var button = $0
      button.control.isFocused = button.control.isDefault
      return button
    }
  }

  /// The one button that `text` names.
  func button(named text: String) -> Control? {
    let places = buttons.map { ($0.control.label, $0.role) }.places(named: text)
    return places.count == 1 ? buttons[places[0]].control : nil
  }
}

extension Outline.Item {
  /// For buttons, that of the one with the focus.
  var control: Control? {
    switch self {
    case .input(let input): input.control
    case .toggle(let control), .slider(let control), .dropdown(let control, _): control
    case .rows(let rows): rows.control
    case .calendar(let calendar): calendar.control
    case .buttons(let buttons): buttons.first(where: \.control.isFocused)?.control
    default: nil
    }
  }
}

extension Outline.Field {
  /// A picker's files.
  var entries: Outline.Rows? {
    for case .rows(let rows) in items where rows.folder != nil { return rows }
    return nil
  }
}

extension Outline.Rows {
  var allowsSeveral: Bool { control.choice == .multiple || control.choice == .check }
}

extension Control {
  var isOn: Bool { value == "true" }
  /// What a dropdown shows.
  var chosenLabel: String? { children.chosen.first.map { children[$0].label } }
}
