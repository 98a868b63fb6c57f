import XAlertCore
import XAlertPanels

extension Frame {
  /// Buttons fill rows from the left. The hint stands beside them if it fits, so that nothing moves.
  mutating func add(_ buttons: [Outline.Button], hint: (text: String, tone: Outline.Tone)?) {
    var rows = [Line()]
    let first = lines.count
    for button in buttons {
      let chip = chip(for: button)
      if let last = rows.last, last.width > 0, last.width + 2 + chip.width > width {
        rows.append(Line())
      }
      rows[rows.count - 1] += .space(rows[rows.count - 1].width > 0 ? 2 : 0) + chip
      if button.control.isFocused { focusRow = first + rows.count - 1 }
    }
    footRow = first
    let beside = hint.map { rows[rows.count - 1] + .space(2) + Line($0.text, Style($0.tone)) }
    if let beside, beside.width <= width { rows[rows.count - 1] = beside }
    for row in rows { add(row) }
    if let hint, beside?.width ?? 0 > width { addWrapped(hint.text, Style(hint.tone)) }
  }

  func chip(for button: Outline.Button) -> Line {
    let control = button.control
    let isDestructive = button.role == .destructive
    let hasFill = look.depth >= .indexed
    var style = hasFill ? Style(ink: isDestructive ? .error : .onButton, fill: .button) : .plain
    if !control.isEnabled {
      style = .quiet
    } else if control.isFocused {
      style = look.lit(isDestructive ? .error : .accent)
    } else if control.isDefault {
      style = style.adding(.bold)
    }
    if hasFill, !control.isEnabled { style.fill = .button }
    let key =
      control.keys.first(where: \.reachesTerminals).map { Line(" (\($0.caption))", style) }
      ?? Line()
    let label =
      Line(String(control.label.prefix(200)), style).cut(
        to: max(1, width - 4 - key.width), with: look.ellipsis) + key
    return Line(hasFill ? "  " : "[ ", style) + label + Line(hasFill ? "  " : " ]", style)
  }

  /// The line that names the keys which work now. Those that do not fit are left out.
  mutating func addHelp(for outline: Outline, allowsEscape: Bool) {
    let (vertical, across) = (look.symbol("↑↓", or: "up/down"), look.symbol("←→", or: "left/right"))
    var keys: [(String, TerminalPhrase)] = []
    // Away from the buttons nothing else says which one Return presses.
    var onReturn = outline.defaultButton?.label
    switch outline.focus {
    case .rows(let rows):
      keys = [(vertical, .move)]
      if rows.control.choice != .single { keys.append(("space", .select)) }
      if rows.folder != nil { keys.append(("tab", .complete)) }
    case .input where outline.isFinding: onReturn = TerminalPhrase.next.text()
    case .input(let input):
      if input.completesPath || !input.completion.isEmpty { keys = [("tab", .complete)] }
      if !input.completion.isEmpty { onReturn = nil }
      if input.control.editing?.isMultiline == true {
        (keys, onReturn) = ([("tab", .move)], nil)
      }
    case .toggle, .dropdown(_, nil): keys = [("space", .select)]
    case .dropdown: (keys, onReturn) = ([(vertical, .move)], TerminalPhrase.select.text())
    case .slider: keys = [(across, .move)]
    case .calendar: keys = [(look.symbol("←↑↓→", or: "arrows"), .move)]
    case .buttons(let buttons):
      (keys, onReturn) = (buttons.count > 1 ? [(across, .move)] : [], TerminalPhrase.confirm.text())
    case nil:
      if outline.buttons.count(where: \.control.isEnabled) > 1 { keys = [(across, .move)] }
      if onReturn != nil { onReturn = TerminalPhrase.confirm.text() }
    default: break
    }
    let stops = outline.leaves.count { $0.control?.role == .disclosure } + outline.fields.count
    if stops > (outline.fields.isEmpty ? 0 : 1), !keys.contains(where: { $0.0 == "tab" }) {
      keys.append(("tab", keys.contains { $0.1 == .move } ? .next : .move))
    }
    if !clipped.isEmpty { keys.append((outline.fields.isEmpty ? vertical : "pgup/pgdn", .scroll)) }
    var words = keys.map { "\($0) \($1.text())" }
    if let onReturn { words.append("enter \(onReturn.prefix(200))") }
    if allowsEscape, !(outline.isReport && outline.buttons.isEmpty) {
      words.append("esc \(TerminalPhrase.cancel.text())")
    }
    if memory.canFold { words.append("ctrl-t \(TerminalPhrase.fold.text())") }
    var pieces = words.map { Line($0, .quiet).cut(to: 32, with: look.ellipsis) }
    let separator = Line(look.separator, .quiet)
    while Line(joining: pieces, with: separator).width > width { pieces.removeLast() }
    add(Line(joining: pieces, with: separator))
  }
}
