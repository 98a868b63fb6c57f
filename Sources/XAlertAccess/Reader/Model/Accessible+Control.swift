import XAlertCore

extension Accessible {
  /// A reader speaks a name whole, and the rest of a longer text is there to be walked through.
  private static let nameLimit: Int = 4000

  private static let roles: [Control.Role: Role] = [
    .button: .pushButton, .text: .entry, .password: .passwordText, .checkbox: .checkBox,
    .list: .listBox, .slider: .slider, .progress: .progressBar, .disclosure: .toggleButton,
    .dropdown: .comboBox, .step: .label, .page: .label, .message: .label,
    .code: .text, .diff: .text, .document: .text, .link: .link, .heading: .label, .note: .label,
  ]

  /// Words that cannot be acted on.
  init(_ id: ID, label: String, frame: Rect) {
    self.init(id, .label, name: String(label.prefix(Accessible.nameLimit)))
    (text, self.frame) = (AccessibleText(label), frame)
  }

  /// `isLong` makes a list a table, whose rows Orca does not fetch in order to count them.
  package init(_ id: ID, showing control: Control, isLong: Bool = false) {
    let role = Accessible.role(of: control, isLong: isLong)
    if role == .label {
      self.init(id, label: control.spokenLine, frame: control.frame)
      self.control = control
      return
    }
    self.init(id, role, name: control.spokenLabel ?? control.label)
    (self.control, frame) = (control, control.frame)
    // A button's value says why it is disabled.
    let reason = control.role == .button && control.spokenLabel == nil ? control.value : nil
    description =
      [control.error, reason, control.help, control.keys.first?.caption].joinedSentences
    if !control.placeholder.isEmpty { attributes["placeholder-text"] = control.placeholder }
    set(.enabled, control.isEnabled)
    set(.sensitive, control.isEnabled)
    set(.focusable, role != .progressBar)
    set(.focused, control.isFocused)
    set(.required, control.isRequired)
    set(.invalidEntry, control.error != nil && control.wholeText == nil)
    set(.isDefault, control.isDefault)
    describeValue(of: control)
  }

  /// The row at `place` in a list or a menu.
  init(rowAt place: Int, of list: Accessible, showing row: Control) {
    var id = list.id
    id.row = ID.Row(place: place, digest: ID.digest(of: row.id, row.label))
    let marks: [Control.Choice?: Role] = [.check: .checkBox, .radio: .radioButton]
    let mark = marks[list.control?.choice]
    let cells = (row.spokenLabel ?? row.label).split(separator: "\t").joined(separator: ", ")
    self.init(id, list.role == .menu ? .menuItem : mark ?? .listItem, name: cells)
    (parent, index, frame, control) = (list.id, place, row.frame, list.control)
    (description, action) = (row.help, mark == nil ? "select" : "toggle")
    attributes = ["posinset": String(place + 1), "setsize": String(list.childCount)]
    // A reader keeps no copy of what is transient, and so needs no event when many rows change.
    states.formUnion([.transient, .focusable, mark == nil ? .selectable : .checkable])
    set(mark == nil ? .selected : .checked, row.value == "true")
    set(.enabled, row.isEnabled)
    set(.sensitive, row.isEnabled)
    let isInside = list.role == .menu || list.frame.contains(row.frame.center)
    set(.showing, isInside && list.states.contains(.showing))
  }

  /// A role that is not known here is told by its facts, and a value that fits none by its name.
  static func role(of control: Control, isLong: Bool) -> Role {
    let guess: Role =
      control.editing != nil
      ? .entry
      : control.range != nil ? .slider : control.children.isEmpty ? .pushButton : .listBox
    return switch roles[control.role] ?? guess {
    case .entry where control.range != nil: .spinButton
    case .entry where control.editing?.isMultiline == true: .text
    case .listBox where isLong: .table
    case let role: role
    }
  }

  private mutating func describeValue(of control: Control) {
    let value = control.value ?? ""
    if [.spinButton, .progressBar].contains(role) || (role == .slider && Double(value) != nil) {
      let given = Double(value).flatMap { $0.isFinite ? $0 : nil }
      let range = control.range ?? min(0, given ?? 0)...max(100, given ?? 0)
      number = Number(
        value: given ?? 0.clamped(range.lowerBound, range.upperBound), range: range,
        step: control.step ?? 0)
      set(.indeterminate, role == .progressBar && given == nil)
    }
    switch role {
    case .text where control.wholeText != nil:
      text = control.wholeText.map { AccessibleText($0) }
      states.insert(.multiLine)
    case .link: (action, description) = ("jump", value)
    case .entry, .text, .passwordText, .spinButton:
      let editing = control.editing ?? Control.Editing(caret: value.count, length: 0)
      let shown =
        role == .passwordText ? String(repeating: "●", count: max(0, editing.length)) : value
      text = AccessibleText(shown, caret: editing.caret, anchor: editing.anchor)
      states.insert(editing.isMultiline ? .multiLine : .singleLine)
      set(.editable, control.isEnabled)
    case .checkBox:
      action = "toggle"
      states.insert(.checkable)
      set(.checked, value == "true")
    case .toggleButton:
      action = "toggle"
      states.insert(.expandable)
      set(.expanded, value == "true")
    case .comboBox:
      let chosen = control.children.chosen.first.map { control.children[$0].label }
      (action, text) = (
        "press", AccessibleText(chosen ?? (value.isEmpty ? control.placeholder : value))
      )
      states.insert(.expandable)
      set(.expanded, control.isExpanded)
    case .listBox, .table:
      states.insert(.managesDescendants)
      set(.multiselectable, control.choice == .multiple)
    case .pushButton:
      action = "click"
      if control.role != .button { name = control.spokenLine }
    case .slider where number == nil: name = control.spokenLine
    case .slider: states.insert(.horizontal)
    default: break
    }
  }
}

extension Control {
  /// Its label and its value in words.
  var spokenLine: String {
    var parts = spokenLabel.map { [$0] } ?? [label, value ?? ""]
    if role == .page, let numbers = value?.split(separator: "/"), numbers.count == 2 {
      parts = [ReaderPhrase.page(String(numbers[0]), of: String(numbers[1])), label]
    } else if role == .step, let state = value.flatMap(ReaderPhrase.init(rawValue:)) {
      parts = [label, state.text(), help]
    }
    return parts.filter { !$0.isEmpty }.joined(separator: ", ")
  }
}

extension [String?] {
  /// Those that say something, with a pause between them.
  var joinedSentences: String {
    compactMap { $0 }.filter { !$0.isEmpty }.reduce("") { joined, next in
      joined.last.map { joined + ($0.isPunctuation && $0 != "”" ? " " : ". ") + next } ?? next
    }
  }
}
