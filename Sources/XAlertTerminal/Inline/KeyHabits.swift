import XAlertCore
import XAlertPanels

/// Gives keys the meaning that they have in a terminal, where that differs from a desktop's.
struct KeyHabits {
  private static let editingKeys: [Character: KeyPress.Key] = [
    "a": .home, "e": .end, "b": .left, "f": .right, "d": .delete,
  ]
  /// How long a pause starts a button's name afresh.
  private static let typingPause: Duration = .milliseconds(1500)

  private var typed: (text: String, time: Duration) = ("", .zero)

  /// What a key stands for, if the presenter finds that it was meant.
  mutating func meaning(of press: KeyPress, in outline: Outline, at now: Duration) -> AlertEvent? {
    if let button = button(namedBy: press, in: outline, at: now)
      ?? button(beside: press, in: outline)
    {
      return .focus(control: button.id)
    }
    // What shows as the value is made the value, and a second Return answers with it.
    let completes = press == KeyPress(.return) && outline.focusedInput?.completion.isEmpty == false
    return completes ? .key(KeyPress(.tab)) : nil
  }

  /// Whether `press` goes on with a word that began as a button's name.
  func continuesName(_ press: KeyPress, at now: Duration) -> Bool {
    !press.text.isEmpty && !typed.text.isEmpty && now - typed.time < KeyHabits.typingPause
  }

  /// The key that does the same on a desktop, or `nil` for one that must do nothing here.
  func key(for press: KeyPress, in outline: Outline) -> KeyPress? {
    if let input = outline.focusedInput, press.modifiers == .control,
      case .character(let letter) = press.key
    {
      // What a terminal has shown may stay in its history, so a password is never revealed.
      if letter == "r", input.control.role == .password { return nil }
      if case .rows(let rows) = outline.focus, letter == "a", rows.allowsSeveral { return press }
      if let key = KeyHabits.editingKeys[letter] { return KeyPress(key) }
    }
    guard press.modifiers.isEmpty, press.key == .up || press.key == .down,
      leavesField(on: press.key, in: outline)
    else { return press }
    return KeyPress(.tab, modifiers: press.key == .up ? .shift : [])
  }

  /// While nothing has the focus, Left and Right start from the default button, or from an end.
  private func button(beside press: KeyPress, in outline: Outline) -> Control? {
    guard outline.focus == nil, [.left, .right].contains(press.key) else { return nil }
    var buttons = outline.buttons.map(\.control).filter(\.isEnabled)
    if press.key == .left { buttons.reverse() }
    return buttons.drop { !$0.isDefault }.dropFirst().first ?? buttons.first
  }

  /// Whether the arrow has no use where the focus is.
  private func leavesField(on key: KeyPress.Key, in outline: Outline) -> Bool {
    switch outline.focus {
    case .toggle: true
    case .input(let input):
      !outline.isFinding && outline.fields.count > 1 && input.control.editing?.isMultiline != true
        && input.control.range == nil && input.control.step == nil && input.note == nil
        && input.completion.isEmpty
        && !(input.completesPath && key == .down)
    default: false
    }
  }

  /// Typing a button's name, or yes or no, moves the focus to it. Only Return then answers.
  private mutating func button(namedBy press: KeyPress, in outline: Outline, at now: Duration)
    -> Control?
  {
    let earlier = now - typed.time < KeyHabits.typingPause ? typed.text : ""
    typed = ("", now)
    guard !press.text.isEmpty, press.key != .space, outline.hasOnlyButtons, !outline.isReport
    else { return nil }
    typed.text = earlier + press.text
    return outline.button(named: typed.text).flatMap { $0.isEnabled ? $0 : nil }
  }
}
