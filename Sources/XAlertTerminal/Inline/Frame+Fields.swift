import XAlertCore
import XAlertPanels

extension Frame {
  mutating func add(_ field: Outline.Field) {
    let hasFocus = field.items.contains { $0.control?.isFocused == true }
    if !field.label.isEmpty {
      addWrapped(field.label, hasFocus ? Style(.bold, ink: .accent) : Style(.bold, .faint))
    }
    if let folder = field.entries?.folder {
      add(Line(folder, .accent).cut(to: width, with: look.ellipsis, keepsEnd: true))
    }
    for item in field.items {
      add(item)
      if case .input(let input) = item, !field.label.isEmpty { ruleBlank(of: input.control) }
    }
    if let error = field.error {
      addWrapped(error, Style(.error), mark: look.mark(for: .error))
    } else if !field.help.isEmpty {
      addWrapped(field.help, Style(.faint, .italic))
    }
  }

  mutating func add(_ input: Outline.Input) {
    let control = input.control
    guard control.editing?.isMultiline != true else { return addLines(of: input) }
    var trailer = input.note.map { Line("  " + $0, .quiet) } ?? Line()
    if let color = input.swatch, look.depth >= .indexed {
      trailer += .space(2) + .space(4, Style(fill: .exact(color)))
    }
    if trailer.width > width / 2 { trailer = Line() }
    let (room, caret) = (width - trailer.width, control.editing?.caret ?? 0)
    // The view starts as early as it can while it holds the caret, and else holds still.
    func start(showing place: Int) -> Int {
      let before = cells(of: input, in: max(0, place - room)..<place + 1)
      return place + 1 - before.suffix(width: room).cells.count
    }
    let first = (memory.tops[control.id] ?? 0).clamped(
      start(showing: caret), min(caret, start(showing: input.characters.count)))
    memory.tops[control.id] = first
    var line = cells(of: input, in: first..<min(input.characters.count + 1, first + room))
    let ghost =
      input.characters.isEmpty ? control.placeholder : control.isFocused ? input.completion : ""
    if case var rest = Line(String(ghost.prefix(room)), .quiet), !rest.cells.isEmpty {
      if control.isFocused { rest.cells[0].style = Style(.reverse) }
      line = Line(cells: line.cells.dropLast()) + rest
    }
    noteFocus(control)
    add(line.prefix(width: room) + trailer, mark: prompt(for: control))
  }

  mutating func add(toggle control: Control) {
    let style = control.isFocused ? Style.accent : .plain
    let sign =
      control.role != .disclosure
      ? box(isOn: control.isOn, isRound: false)
      : Line(control.isOn ? look.symbol("▾", or: "-") : look.symbol("▸", or: "+"), style)
    noteFocus(control)
    let rows = Line(String(control.label.prefix(1000)), style).wrapped(to: width - sign.width - 1)
    for (index, row) in rows.prefix(4).enumerated() {
      let isFirst = index == 0
      add(
        (isFirst ? sign : .space(sign.width)) + .space(1) + row,
        mark: isFirst && control.isFocused ? prompt(for: control) : Line())
    }
  }

  mutating func add(slider control: Control) {
    guard let range = control.range, let text = control.value, let value = Double(text) else {
      return
    }
    let (length, span) = (
      (width - text.count - 2).clamped(3, 32), range.upperBound - range.lowerBound
    )
    let filled =
      span > 0 ? Int(((value - range.lowerBound) / span * Double(length - 1)).rounded()) : 0
    let knob = Line(look.symbol("●", or: "O"), .accent)
    noteFocus(control)
    add(
      stroke(filled, .accent) + knob + stroke(length - 1 - filled, nil) + Line("  " + text),
      mark: prompt(for: control))
  }

  mutating func add(dropdown control: Control, menu: Outline.Rows?) {
    let shown = control.chosenLabel.map { Line($0) } ?? Line(control.placeholder, .quiet)
    noteFocus(control)
    add(
      shown.cut(to: width - 2, with: look.ellipsis) + Line(look.symbol(" ▾", or: " v"), .quiet),
      mark: prompt(for: control))
    guard var menu else { return }
    (menu.control.isFocused, menu.control.id) = (true, control.id + " menu")
    add(menu)
  }

  mutating func add(_ calendar: Outline.Calendar) {
    let control = calendar.control
    add(Line(control.label, control.isFocused ? Style(.bold, ink: .accent) : .bold))
    let names = calendar.weekdays.map { Line($0, .quiet).prefix(width: 2) }
    add(Line(joining: names.map { .space(2 - $0.width) + $0 }, with: .space(2)))
    for week in calendar.weeks {
      let days = week.map { day -> Line in
        guard let day else { return .space(2) }
        let cursor = control.isFocused ? look.lit() : Style(.bold, .underline, ink: .accent)
        let style = day.isCursor ? cursor : day.isAllowed ? .plain : .quiet
        if day.isCursor { noteFocus(control) }
        return Line((day.number < 10 ? " " : "") + String(day.number), style)
      }
      add(Line(joining: days, with: .space(2)))
    }
  }

  func box(isOn: Bool, isRound: Bool) -> Line {
    let sign = isRound ? look.symbol("•", or: "*") : look.symbol("✓", or: "x")
    let style = isOn ? Style.accent : .quiet
    return Line(isRound ? "(" : "[", style) + Line(isOn ? sign : " ", Style(.bold, ink: .accent))
      + Line(isRound ? ")" : "]", style)
  }

  /// Part of a track, which is empty with no `ink`.
  func stroke(_ length: Int, _ ink: Style.Ink?) -> Line {
    let piece = ink == nil ? look.symbol("─", or: "-") : look.symbol("━", or: "=")
    return Line(
      String(repeating: piece, count: max(0, length)), ink.map { Style(ink: $0) } ?? .quiet)
  }

  mutating func noteFocus(_ control: Control) {
    if control.isFocused { focusRow = lines.count }
  }

  /// Draws the rest of the last row as a form's blank, which tells a value from the words round it.
  private mutating func ruleBlank(of control: Control) {
    guard control.editing?.isMultiline != true, look.depth != .none, let row = lines.popLast()
    else {
      return
    }
    let style = control.isFocused ? Style.accent : .quiet
    let gap = row.cells.last?.character == " " ? 0 : 1
    let length = Frame.gutter + min(width, Frame.blankWidth) - row.width - gap
    lines.append(length > 0 ? row + .space(gap) + .space(length, style.adding(.underline)) : row)
  }

  private func prompt(for control: Control) -> Line {
    Line(look.symbol("›", or: ">"), control.isFocused ? Style(.bold, ink: .accent) : .quiet)
  }

  /// One cell for each place, and a blank for the one past the end.
  private func cells(of input: Outline.Input, in places: Range<Int>) -> Line {
    let editing = input.control.isFocused ? input.control.editing : nil
    let selection = editing.map { min($0.anchor, $0.caret)..<max($0.anchor, $0.caret) } ?? 0..<0
    let bullet: Character? = input.control.role == .password ? (look.hasSymbols ? "•" : "*") : nil
    return Line(
      cells: places.compactMap { place in
        var style = selection.contains(place) ? Style(.underline, ink: .accent) : .plain
        if place == editing?.caret { style = Style(.reverse) }
        let character = place < input.characters.count ? bullet ?? input.characters[place] : " "
        return Line.Cell(character, style) ?? Line.Cell("?", style)
      })
  }

  /// Shows the rows round the caret. Only the text near it is wrapped.
  private mutating func addLines(of input: Outline.Input) {
    let (control, characters) = (input.control, input.characters)
    let (height, caret) = (min(input.height, allowance), control.editing?.caret ?? 0)
    var start = min(memory.tops[control.id] ?? 0, caret)
    start = max(start, caret - height * width)
    // Rows break at the same places only if they are counted from the start of a line.
    let wanted = start
    while start > max(0, wanted - 4096), !characters[start - 1].isNewline { start -= 1 }
    var (starts, used) = ([start], 0)
    var (place, caretRow) = (start, Int?.none)
    while place <= characters.count, starts.count <= (caretRow ?? starts.count) + height {
      let cell = cells(of: input, in: place..<place + 1).width
      if used + cell > width { (starts, used) = (starts + [place], 0) }
      if place == caret { caretRow = starts.count - 1 }
      used += cell
      place += 1
      if place <= characters.count, characters[place - 1].isNewline {
        (starts, used) = (starts + [place], 0)
      }
    }
    let cursor = caretRow ?? 0
    let top = (starts.lastIndex { $0 <= wanted } ?? 0).clamped(cursor - height + 1, cursor)
    memory.tops[control.id] = starts[top]
    let rule = Line(look.symbol("│", or: "|"), control.isFocused ? .accent : .quiet)
    for row in top..<top + height {
      if row == cursor { noteFocus(control) }
      let places =
        row < starts.count ? starts[row]..<(starts.dropFirst(row + 1).first ?? place) : 0..<0
      let arrow = scrollMark(
        row: row - top, of: height, above: starts[top] > 0, below: starts.count > top + height)
      add(cells(of: input, in: places), mark: arrow ?? rule)
    }
  }
}
