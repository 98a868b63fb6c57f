import XAlertCore
import XAlertPanels

extension Frame {
  /// A list keeps its height while it is filtered, so that nothing below it jumps.
  mutating func add(_ rows: Outline.Rows) {
    let (control, height) = (rows.control, min(rows.height, allowance))
    let shown = window(control.id, count: rows.count, height: height, cursor: rows.cursor)
    let hasBoxes = control.choice != .single
    let table = Table(rows, places: shown, atLeast: memory.columns[control.id] ?? [])
    memory.columns[control.id] = table.widths
    let indent = hasBoxes ? 4 : 0
    if !table.header.isEmpty {
      add(.space(indent) + table.line(of: table.header, width: width - indent, look: look))
    }
    for (index, place) in shown.enumerated() {
      let row = table.rows[index]
      let isCursor = place == rows.cursor && (control.isFocused || !hasBoxes)
      var line = table.line(of: row.cells, width: width - indent, look: look)
      for cell in line.cells.indices where isCursor || line.cells[cell].style.has(.underline) {
        line.cells[cell].style.ink = control.isFocused ? .accent : nil
        if isCursor { line.cells[cell].style = line.cells[cell].style.adding(.bold) }
      }
      if hasBoxes {
        line = box(isOn: row.isChosen, isRound: !rows.allowsSeveral) + .space(1) + line
      }
      if isCursor { noteFocus(control) }
      let pointer = Line(look.symbol("▸", or: ">"), control.isFocused ? .accent : .plain)
      let arrow = scrollMark(
        row: index, of: shown.count, above: shown.lowerBound > 0,
        below: shown.upperBound < rows.count)
      add(line, mark: isCursor ? pointer : arrow ?? Line())
    }
    for index in shown.count..<height {
      add(Line(index == 0 ? rows.emptyNote ?? "" : "", .quiet))
    }
  }

  mutating func add(_ steps: [AlertStep], current: Int) {
    let height = min(allowance, 10)
    let top = (current - (height - 1) / 2).clamped(0, max(0, steps.count - height))
    for step in steps.dropFirst(top).prefix(height) {
      let (mark, style): (Line, Style) =
        switch step.state {
        case .waiting: (Line(look.symbol("○", or: "."), .quiet), .quiet)
        case .running: (spinner(), .bold)
        case .done: (look.mark(for: .success), .plain)
        case .failed: (look.mark(for: .error), Style(.error))
        case .skipped: (Line("-", .quiet), .quiet)
        }
      add(Line(step.label, style), mark: mark)
    }
  }

  mutating func add(_ bar: Outline.Bar) {
    let ink: Style.Ink =
      switch bar.result {
      case .success: .success
      case .failure: .error
      case .unknown: .grey
      case nil: .accent
      }
    // The room for the figures is fixed, so that the bar keeps its length.
    let length = (width - 24).clamped(min(10, width), 48)
    var line: Line
    if let fraction = bar.fraction {
      let filled = Int(fraction * Double(length) + 1e-9)
      line = stroke(filled, ink) + stroke(length - filled, nil)
    } else {
      let (pulse, travel) = (length / 4, max(1, length - length / 4))
      let start = travel - abs(travel - (2 * beat + travel / 2) % (2 * travel))
      line = stroke(start, nil) + stroke(pulse, ink) + stroke(travel - start, nil)
      isMoving = true
    }
    if let percent = bar.percent { line += Line("  \(percent)%") }
    if let timeLeft = bar.timeLeft { line += Line(look.separator + timeLeft, .quiet) }
    add(line)
    for (index, text) in bar.lines.enumerated() {
      let style = index == 0 && bar.result != nil ? Style(.bold, ink: ink) : .quiet
      add(Line(String(text.prefix(4 * width)), style))
    }
  }

  private mutating func spinner() -> Line {
    isMoving = true
    let phases = Array(look.symbol("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏", or: "|/-\\"))
    return Line(String(phases[beat % phases.count]), .accent)
  }
}
