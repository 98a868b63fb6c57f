import XAlertCore

/// A month's days, below its name and the arrows that turn to other months and years.
final class CalendarChooser: Chooser {
  private static let headingStyle: TextStyle = TextStyle(
    weight: .semibold, alignment: .center, lineLimit: 1)

  private(set) var kind: DateKind = DateKind()
  /// The day that the keys move. Its month shows.
  private(set) var cursor: AlertDate = AlertDate.span.lowerBound
  /// Whether the cursor is on the field's value. It is not while the box is empty or wrong.
  private(set) var isChosen: Bool = false
  private lazy var grid: DayGrid = DayGrid("calendar", of: self)
  private lazy var arrows: [MonthArrow] = [-12, -1, 1, 12].map { MonthArrow(months: $0, of: self) }
  private var heading: Rect = .zero

  override var parts: [Block] { [grid] + arrows }

  override func update(to kind: any ChooserKind) -> Bool {
    guard let kind = kind as? DateKind else { return false }
    (self.kind, cursor) = (kind, kind.start)
    return true
  }

  override func show(_ value: String?) {
    let date = value.flatMap(AlertDate.init)
    (cursor, isChosen) = (date ?? cursor, date != nil)
  }

  /// Chooses the allowed day that is nearest to `date`.
  func choose(_ date: AlertDate) -> BlockReaction {
    choose(text: date.kept(in: kind.range).description)
  }

  override func steer(by press: KeyPress) -> BlockReaction {
    guard !kind.isInline else { return grid.target(of: press).map(choose) ?? .ignored }
    // With no calendar in sight, up is later, as it is more for a number.
    let sign = press.key == .up || press.key == .pageUp ? 1 : -1
    let months = press.key == .up || press.key == .down ? 0 : press.modifiers.isEmpty ? 1 : 12
    guard isChosen else { return choose(cursor) }
    return choose(months == 0 ? cursor.adding(days: sign) : cursor.adding(months: sign * months))
  }

  override var valueInWords: String? { DateLocale.current.inWords(cursor) }

  /// The day of the week, or how a date in another form has been read.
  override func note(on typed: String) -> String? {
    guard isChosen else { return nil }
    return typed == cursor.description
      ? DateLocale.current.weekdays[cursor.weekday] : cursor.description
  }

  /// A year or a month is completed to the cursor's day in it, or else to its first allowed day.
  override func suggestions(for typed: String) -> [String] {
    let shown = [cursor.description, kind.first.description, "0001-01-01", "0001-10-10"]
    return (shown.map { typed + $0.dropFirst(typed.count) } + shown).filter {
      AlertDate($0).map(kind.range.contains) == true
    }
  }

  override func innerHeight(in env: BlockEnvironment) -> BlockHeight {
    let line = env.lineHeight().rounded(.up)
    return BlockHeight(8 * max(kind.isInline ? 36 : 32, line + 12), compact: 8 * (line + 2))
  }

  override func arrange(in env: BlockEnvironment) {
    let area = innerFrame
    let side = (area.height / 8).rounded(.down)
    grid.arrange(at: area.top(7 * side).offsetBy(y: side), in: env)
    // The outer arrows stand above the outer columns of days.
    let margin = max(0, (area.width / 7 - side) / 2).rounded()
    let (left, right) = (area.x + margin, area.maxX - margin - side)
    for (arrow, x) in zip(arrows, [left, left + side, right - side, right]) {
      arrow.frame = env.mirrored(Rect(x: x, y: area.y, width: side, height: side), in: area)
    }
    heading = area.top(side).trimmed(sides: margin + 2 * side)
  }

  override func draw(with pen: Pen) {
    super.draw(with: pen)
    let text = pen.env.layout(
      shortening: DateLocale.current.heading(of: cursor), CalendarChooser.headingStyle,
      width: max(1, heading.width))
    pen.draw(text, from: heading.x, in: heading, color: pen.theme.text)
  }

  override var hasSymbol: Bool { !kind.isInline }

  override func drawSymbol(at centre: Point, with pen: Pen) {
    let page = Rect(x: centre.x.rounded() - 8, y: centre.y.rounded() - 7, width: 16, height: 15)
    let ink = pen.theme.secondaryText
    pen.outline(page, radius: 3, with: ink)
    let strokes: [(Double, Double, Double, Double)] = [
      (0, 4, 16, 1), (4, -2, 1, 4), (11, -2, 1, 4), (3, 7, 2, 2), (7, 7, 2, 2), (11, 7, 2, 2),
      (3, 10, 2, 2), (7, 10, 2, 2),
    ]
    for (x, y, width, height) in strokes {
      pen.fill(Rect(x: page.x + x, y: page.y + y, width: width, height: height), with: ink)
    }
  }
}

/// A button that turns a calendar by a month or a year. The keys have Page Up and Page Down.
private final class MonthArrow: Block {
  private unowned let calendar: CalendarChooser
  private let months: Int

  init(months: Int, of calendar: CalendarChooser) {
    (self.months, self.calendar) = (months, calendar)
    let (way, unit) = (months < 0 ? "previous" : "next", abs(months) == 1 ? "month" : "year")
    super.init(id: "\(calendar.id)-\(way)-\(unit)")
  }

  override var isClickable: Bool { true }
  /// A popup does not list it: a new button counts as a new question, which holds clicks back.
  override var control: Control? {
    guard calendar.kind.isInline else { return nil }
    let names: [Int: ChooserPhrase] = [-12: .previousYear, -1: .previousMonth, 1: .nextMonth]
    return Control(
      .button, id: id, label: (names[months] ?? .nextYear).text(), frame: frame,
      isEnabled: target != nil)
  }

  override func draw(with pen: Pen) {
    let (env, theme, isEnabled) = (pen.env, pen.theme, target != nil)
    if isEnabled, pen.state.isHovered(self) {
      pen.fill(frame.inset(by: 1), radius: env.radius, with: theme.button)
    }
    let ink = theme.secondaryText.opacity(isEnabled ? 1 : 0.35)
    for shift: Double in abs(months) == 1 ? [0] : [-2.5, 2.5] {
      pen.drawChevron(at: frame.center.offsetBy(x: shift), pointsBack: months < 0, color: ink)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .activate = event else { return .ignored }
    return target.map(calendar.choose) ?? .handled
  }

  /// `nil` if the limits allow no other month that way.
  private var target: AlertDate? {
    let date = calendar.cursor.adding(months: months).kept(in: calendar.kind.range)
    return date.startOfMonth == calendar.cursor.startOfMonth ? nil : date
  }
}
