import XAlertCore

/// Six weeks of days, below the names of the weekdays.
final class DayGrid: ChooserPart {
  private static let nameStyle: TextStyle = TextStyle(size: 12, weight: .medium)

  private let id: String
  private var isMirrored: Bool = false
  private var hovered: Int?
  private var pressed: (cell: Int, isSecondClick: Bool)?
  private var lastClicked: Int?
  /// A touchpad turns the wheel by parts of a step.
  private var wheel: Double = 0

  init(id: String) {
    self.id = id
  }

  override var control: Control? {
    guard let calendar else { return nil }
    var control = Control(
      .list, id: id, label: DateLocale.current.heading(of: calendar.cursor), frame: frame,
      value: calendar.isChosen ? calendar.cursor.description : "")
    let rows = days.enumerated().compactMap { cell, date in
      date.map {
        Control(
          .row, id: "\(id)-row-\(cell)", label: $0.description, frame: place(of: cell),
          isEnabled: calendar.kind.range.contains($0), value: String(control.value == "\($0)"))
      }
    }
    let dates = days.compactMap { $0 }
    control.children = Control.Children(count: rows.count, isChosen: { rows[$0].value == "true" }) {
      var row = rows[$0]
      row.spokenLabel = DateLocale.current.inWords(dates[$0])
      return row
    }
    control.currentChild = dates.firstIndex(of: calendar.cursor)
    return control
  }

  override func arrange(in env: BlockEnvironment) { isMirrored = env.isRightToLeft }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard let calendar, let control = state.control(of: self) else { return [] }
    let locale = DateLocale.current
    let cells = days.map { date in
      date.flatMap {
        $0.startOfMonth != calendar.cursor.startOfMonth
          ? nil
          : Outline.Calendar.Day(
            number: $0.day, isAllowed: calendar.kind.range.contains($0),
            isCursor: $0 == calendar.cursor)
      }
    }
    let weekdays = (0..<7).map { locale.weekdays[($0 + locale.firstWeekday) % 7] }
    return [
      .calendar(Outline.Calendar(control: control, weekdays: weekdays, weeks: cells.rows(of: 7)))
    ]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    guard let calendar else { return }
    let (env, locale) = (state.env, DateLocale.current)
    var names = locale.weekdays.map { env.layout($0, DayGrid.nameStyle) }
    if names.contains(where: { $0.size.width > frame.width / 7 - 2 }) {
      names = locale.weekdays.map { env.layout(String($0.prefix(2)), DayGrid.nameStyle) }
    }
    for column in 0..<7 {
      let name = names[(column + locale.firstWeekday) % 7]
      draw(name, in: place(of: column - 7), color: env.theme.secondaryText, on: canvas)
    }
    for case (let cell, let date?) in days.enumerated() {
      draw(date, in: cell, of: calendar, on: canvas, in: state)
    }
  }

  override func react(to event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard let calendar else { return .ignored }
    switch event {
    case .key(let press):
      return target(of: press, from: calendar.cursor).map(calendar.choose) ?? .ignored
    case .pointerMoved(let point):
      defer { hovered = cell(at: point) }
      return hovered == cell(at: point) ? .ignored : .redraw
    case .pointerDown(let press) where press.button == .primary:
      pressed = cell(at: press.location).map { ($0, press.clickCount == 2) }
      return .handled
    case .pointerUp(let point):
      defer { pressed = nil }
      guard let pressed, pressed.cell == cell(at: point) else { return .handled }
      return click(pressed.cell, isSecond: pressed.isSecondClick, in: state)
    case .scroll(let point, let steps) where frame.contains(point) && state.isFocused(self):
      wheel = max(-120, min(wheel + steps, 120))
      let months = Int(wheel)
      wheel -= Double(months)
      return months == 0 ? .handled : calendar.choose(calendar.cursor.adding(months: months))
    case .setValue(_, let values):
      guard values.count == 1, let date = AlertDate(values[0]), calendar.kind.range.contains(date)
      else { return .ignored }
      return calendar.choose(date)
    default: return .ignored
    }
  }

  override func chooseCurrent() { _ = calendar.map { $0.choose($0.cursor) } }

  private var calendar: CalendarChooser? { chooser as? CalendarChooser }
  private var days: [AlertDate?] {
    calendar?.cursor.monthGrid(firstWeekday: DateLocale.current.firstWeekday) ?? []
  }

  /// The weekdays' names are in the cells from -7 to -1.
  private func place(of cell: Int) -> Rect {
    let (width, height) = (frame.width / 7, frame.height / 7)
    let (row, column) = (cell + 7).quotientAndRemainder(dividingBy: 7)
    return Rect(
      x: frame.x + Double(isMirrored ? 6 - column : column) * width,
      y: frame.y + Double(row) * height, width: width, height: height)
  }

  private func cell(at point: Point) -> Int? { (0..<42).first { place(of: $0).contains(point) } }

  private func click(_ cell: Int, isSecond: Bool, in state: BlockState) -> BlockReaction {
    // The first click may have turned the month, and so have put another day in the cell.
    if isSecond, cell == lastClicked { return .answer(.submit) }
    lastClicked = nil
    guard let calendar, let date = days[cell], calendar.kind.range.contains(date) else {
      return .handled
    }
    lastClicked = calendar.kind.isInline ? cell : nil
    _ = calendar.choose(date)
    return calendar.field?.closeChooser(in: state) ?? .redraw
  }

  private func target(of press: KeyPress, from date: AlertDate) -> AlertDate? {
    if let sign = [.pageUp: -1, .pageDown: 1][press.key],
      press.modifiers.isSubset(of: [.shift, .control])
    {
      return date.adding(months: press.modifiers.isEmpty ? sign : 12 * sign)
    }
    if press.isShortcut("t") { return calendar?.kind.today }
    guard press.modifiers.isEmpty else { return nil }
    switch press.key {
    case .left, .right: return date.adding(days: (press.key == .left) == isMirrored ? 1 : -1)
    case .up: return date.adding(days: -7)
    case .down: return date.adding(days: 7)
    case .home: return date.startOfMonth
    case .end: return date.endOfMonth
    default: return nil
    }
  }

  private func draw(
    _ date: AlertDate, in cell: Int, of calendar: CalendarChooser, on canvas: any Canvas,
    in state: BlockState
  ) {
    let (env, theme, area) = (state.env, state.env.theme, place(of: cell))
    let side = (min(area.width, area.height) - (area.height < 28 ? 0 : 4)).rounded(.down)
    let mark = Rect(
      x: (area.center.x - side / 2).rounded(), y: (area.center.y - side / 2).rounded(), width: side,
      height: side)
    let (isAllowed, isToday) = (calendar.kind.range.contains(date), date == calendar.kind.today)
    let isChosen = date == calendar.cursor && calendar.isChosen
    let radius = min(env.radius, side / 4)
    if isChosen {
      canvas.fill(Path(mark, radius: radius), with: theme.accent)
    } else if isAllowed, state.isHovered(self), cell == hovered {
      canvas.fill(Path(mark, radius: radius), with: theme.button)
    } else if isToday {
      canvas.fill(Path(mark, radius: radius), with: env.highlight)
    }
    if date == calendar.cursor, state.isFocused(self) {
      env.drawFocusRing(around: mark, radius: radius, on: canvas)
    }
    let isInMonth = date.month == calendar.cursor.month
    let ink =
      !isAllowed
      ? theme.secondaryText.opacity(0.35)
      : isInMonth ? theme.text : theme.secondaryText.opacity(0.75)
    let text = env.layout(
      String(date.day), TextStyle(weight: isChosen || isToday ? .semibold : .regular))
    draw(text, in: mark, color: isChosen ? theme.onAccent : ink, on: canvas)
  }

  private func draw(_ text: any TextLayout, in rect: Rect, color: Color, on canvas: any Canvas) {
    let origin = rect.center.offsetBy(x: -text.size.width / 2, y: -text.size.height / 2)
    canvas.draw(text, at: origin, color: color)
  }
}
