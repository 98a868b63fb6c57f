import XAlertCore

/// Six weeks of days, below the names of the weekdays.
final class DayGrid: ChooserPart<CalendarChooser> {
  private static let nameStyle: TextStyle = TextStyle(size: 12, weight: .medium)

  private var isMirrored: Bool = false
  private var lastClicked: Int?
  /// A touchpad turns the wheel by parts of a step.
  private var wheel: Double = 0

  override var control: Control? {
    let (id, range, chosen) = (id, chooser.kind.range, chooser.isChosen ? cursor : nil)
    let shown = days.enumerated().compactMap { cell, date in
      date.map { (cell: cell, date: $0, frame: rect(of: cell)) }
    }
    let current = shown.firstIndex { $0.date == cursor }
    var control = makeControl(.list, label: DateLocale.current.heading(of: cursor))
    control.value = chosen?.description ?? ""
    return control.withRows(shown.count, current: current, isChosen: { shown[$0].date == chosen }) {
      row, place in
      let (cell, date, frame) = shown[place]
      (row.id, row.label, row.frame) = ("\(id)-row-\(cell)", date.description, frame)
      (row.isEnabled, row.spokenLabel) = (range.contains(date), DateLocale.current.inWords(date))
    }
  }

  override func arrange(in env: BlockEnvironment) { isMirrored = env.isRightToLeft }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard let control = state.control(of: self) else { return [] }
    let locale = DateLocale.current
    let cells = days.map { date -> Outline.Calendar.Day? in
      guard let date, date.month == cursor.month else { return nil }
      let isAllowed = chooser.kind.range.contains(date)
      return Outline.Calendar.Day(number: date.day, isAllowed: isAllowed, isCursor: date == cursor)
    }
    let weekdays = (0..<7).map { locale.weekdays[($0 + locale.firstWeekday) % 7] }
    return [.calendar(.init(control: control, weekdays: weekdays, weeks: cells.rows(of: 7)))]
  }

  override func draw(with pen: Pen) {
    let (env, locale) = (pen.env, DateLocale.current)
    var names = locale.weekdays.map { env.layout($0, DayGrid.nameStyle) }
    if names.contains(where: { $0.size.width > frame.width / 7 - 2 }) {
      names = locale.weekdays.map { env.layout(String($0.prefix(2)), DayGrid.nameStyle) }
    }
    for column in 0..<7 {
      let name = names[(column + locale.firstWeekday) % 7]
      draw(name, in: rect(of: column - 7), color: env.theme.secondaryText, with: pen)
    }
    for case (let cell, let date?) in days.enumerated() { draw(date, in: cell, with: pen) }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press):
      return target(of: press).map(chooser.choose) ?? super.handle(event, in: state)
    case .scroll(let point, let steps) where frame.contains(point) && state.isFocused(self):
      wheel = max(-120, min(wheel + steps, 120))
      let months = Int(wheel)
      wheel -= Double(months)
      return months == 0 ? .handled : chooser.choose(cursor.adding(months: months))
    case .setValue(_, let values):
      guard values.count == 1, let date = AlertDate(values[0]), chooser.kind.range.contains(date)
      else { return .ignored }
      return chooser.choose(date)
    default: return super.handle(event, in: state)
    }
  }

  override func chooseCurrent() { _ = chooser.choose(cursor) }

  private var cursor: AlertDate { chooser.cursor }
  private var days: [AlertDate?] { cursor.monthGrid(firstWeekday: DateLocale.current.firstWeekday) }

  /// The weekdays' names are in the cells from -7 to -1.
  private func rect(of cell: Int) -> Rect {
    let (width, height) = (frame.width / 7, frame.height / 7)
    let (row, column) = (cell + 7).quotientAndRemainder(dividingBy: 7)
    return Rect(
      x: frame.x + Double(isMirrored ? 6 - column : column) * width,
      y: frame.y + Double(row) * height, width: width, height: height)
  }

  override func place(at point: Point) -> Int? { (0..<42).first { rect(of: $0).contains(point) } }

  override func click(_ cell: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    // The first click may have turned the month, and so have put another day in the cell.
    if press.clickCount == 2, cell == lastClicked { return .answer(.submit) }
    lastClicked = nil
    guard let date = days[cell], chooser.kind.range.contains(date) else { return .handled }
    lastClicked = chooser.kind.isInline ? cell : nil
    _ = chooser.choose(date)
    return chooser.close(in: state)
  }

  /// The day that a key goes to.
  func target(of press: KeyPress) -> AlertDate? {
    if let sign = [.pageUp: -1, .pageDown: 1][press.key],
      press.modifiers.isSubset(of: [.shift, .control])
    {
      return cursor.adding(months: press.modifiers.isEmpty ? sign : 12 * sign)
    }
    if press.isShortcut("t") { return chooser.kind.today }
    guard press.modifiers.isEmpty else { return nil }
    switch press.key {
    case .left, .right: return cursor.adding(days: (press.key == .left) == isMirrored ? 1 : -1)
    case .up: return cursor.adding(days: -7)
    case .down: return cursor.adding(days: 7)
    case .home: return cursor.startOfMonth
    case .end: return cursor.endOfMonth
    default: return nil
    }
  }

  private func draw(_ date: AlertDate, in cell: Int, with pen: Pen) {
    let (theme, area) = (pen.theme, rect(of: cell))
    let side = (min(area.width, area.height) - (area.height < 28 ? 0 : 4)).rounded(.down)
    let mark = Rect(around: area.center, side: side)
    let (isAllowed, isToday) = (chooser.kind.range.contains(date), date == chooser.kind.today)
    let isChosen = date == cursor && chooser.isChosen
    let radius = min(pen.env.radius, side / 4)
    if isChosen {
      pen.fill(mark, radius: radius, with: theme.accent)
    } else if isAllowed, isHovered(cell, in: pen.state) {
      pen.fill(mark, radius: radius, with: theme.button)
    } else if isToday {
      pen.fill(mark, radius: radius, with: pen.env.highlight)
    }
    if date == cursor, pen.state.isFocused(self) { pen.drawFocusRing(around: mark, radius: radius) }
    let isInMonth = date.month == cursor.month
    let ink =
      !isAllowed
      ? theme.secondaryText.opacity(0.35)
      : isInMonth ? theme.text : theme.secondaryText.opacity(0.75)
    let text = pen.env.layout(
      String(date.day), TextStyle(weight: isChosen || isToday ? .semibold : .regular))
    draw(text, in: mark, color: isChosen ? theme.onAccent : ink, with: pen)
  }

  private func draw(_ text: any TextLayout, in rect: Rect, color: Color, with pen: Pen) {
    pen.draw(text, from: rect.center.x - text.size.width / 2, in: rect, color: color)
  }
}
