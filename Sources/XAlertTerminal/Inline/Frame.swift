import XAlertCore
import XAlertPanels

/// The rows that show an outline. Marks stand in a gutter, and all text lines up beside that.
@MainActor
struct Frame {
  /// Names a passage by its role, and by how many of that role stand above it.
  struct PassageID: Hashable {
    let role: Outline.Passage.Role
    let place: Int
  }

  /// What stays from one frame to the next.
  struct Memory {
    var pagers: [PassageID: Pager] = [:]
    @MainActor var canFold: Bool { pagers.values.contains { $0.canFold } }
    /// The first row, line or character in view, by control.
    var tops: [String: Int] = [:]
    /// The width of each column of each table, which only grows.
    var columns: [String: [Int]] = [:]
  }

  /// What a frame gives up, step by step, when the terminal is too short for it.
  enum Spacing: Comparable, CaseIterable {
    case roomy, noGapsBetweenFields, noGaps, noHelp
  }

  static let gutter: Int = 2
  /// How far the line of an empty field reaches.
  static let blankWidth: Int = 40
  /// Longer lines of prose are hard to read.
  private static let widestProse: Int = 88

  let look: TerminalLook
  /// The columns beside the gutter.
  let width: Int
  /// The most rows that a list or a text may take.
  let allowance: Int
  let spacing: Spacing
  /// How many steps a spinner has made.
  let beat: Int
  var memory: Memory
  var lines: [Line] = []
  /// The row that must stay in view, and the first of those that stay at the foot.
  var focusRow: Int?
  var footRow: Int?
  /// The rows of code, and the warnings about it, which stay in view while the rest scrolls.
  private(set) var keptRows: [Int] = []
  /// Whether the next beat would look different.
  var isMoving: Bool = false
  private var icon: Line?
  private var passages: [PassageID] = []

  init(
    look: TerminalLook, columns: Int, allowance: Int, spacing: Spacing, beat: Int, memory: Memory
  ) {
    // The last column stays free, since terminals differ on what follows a character there.
    width = max(2, columns - 1 - Frame.gutter)
    (self.look, self.allowance, self.spacing) = (look, allowance, spacing)
    (self.beat, self.memory) = (beat, memory)
  }

  /// The passages that do not show whole, from the top down.
  var clipped: [PassageID] { passages.filter { memory.pagers[$0]?.isClipped == true } }

  mutating func add(_ outline: Outline) {
    var previous: Outline.Item?
    for item in outline.items {
      if startsSection(item, after: previous) { addGap() }
      let start = lines.count
      if case .buttons(let buttons) = item {
        add(outline.lighting(buttons), hint: outline.hint)
      } else {
        add(item)
      }
      switch item {
      case .passage(let passage) where passage.role == .code: keptRows += start..<lines.count
      case .note(_, .warning) where outline.hasExactText: keptRows += start..<lines.count
      default: break
      }
      previous = item
    }
    memory.pagers = memory.pagers.filter { [passages] in passages.contains($0.key) }
  }

  mutating func add(_ line: Line, mark: Line = Line()) {
    lines.append(mark.padded(to: Frame.gutter) + line.cut(to: width, with: look.ellipsis))
  }

  mutating func addWrapped(_ text: String, _ style: Style, mark: Line = Line()) {
    let rows = Line.paragraphs(of: StyledText(String(text.prefix(2000))), style)
      .flatMap { $0.wrapped(to: min(width, Frame.widestProse)) }
    for (index, row) in rows.prefix(6).enumerated() { add(row, mark: index == 0 ? mark : Line()) }
  }

  mutating func addGap() {
    if spacing < .noGaps, lines.last?.cells.isEmpty == false { lines.append(Line()) }
  }

  mutating func add(_ item: Outline.Item) {
    switch item {
    case .icon(let icon, let isDestructive):
      self.icon = look.mark(for: icon, isDestructive: isDestructive)
    case .passage(let passage): add(passage)
    case .page(let title, let place):
      add(
        title.isEmpty
          ? Line(place, .quiet)
          : Line(title, Style(.bold, ink: .accent)) + Line("  " + place, .quiet))
    case .field(let field): add(field)
    case .remark(_, let text):
      for row in text.remarkLines(width: min(width, Frame.widestProse), look: look) { add(row) }
    case .input(let input): add(input)
    case .toggle(let control): add(toggle: control)
    case .slider(let control): add(slider: control)
    case .dropdown(let control, let menu): add(dropdown: control, menu: menu)
    case .rows(let rows): add(rows)
    case .calendar(let calendar): add(calendar)
    case .steps(let steps, let current): add(steps, current: current)
    case .bar(let bar): add(bar)
    case .countdown(let text): addWrapped(text, .quiet)
    case .facts(let facts):
      for row in facts.flatMap({ Line($0).wrapped(to: width, anywhere: true) }) { add(row) }
    case .note(let text, let tone):
      guard !text.isEmpty else { return }
      addWrapped(text, Style(tone), mark: tone == .error ? look.mark(for: .error) : Line())
    case .hint, .buttons: break
    }
  }

  /// The places among `count` that show, which follow `cursor` and otherwise hold still.
  mutating func window(_ id: String, count: Int, height: Int, cursor: Int?) -> Range<Int> {
    var top = memory.tops[id] ?? 0
    if let cursor { top = top.clamped(cursor - height + 1, cursor) }
    top = top.clamped(0, max(0, count - height))
    memory.tops[id] = top
    return top..<min(count, top + height)
  }

  /// An arrow on the first or the last row in view, if more lies that way.
  func scrollMark(row: Int, of count: Int, above: Bool, below: Bool) -> Line? {
    if row == count - 1, below { return Line(look.symbol("↓", or: "v"), .quiet) }
    return row == 0 && above ? Line(look.symbol("↑", or: "^"), .quiet) : nil
  }

  private func startsSection(_ item: Outline.Item, after previous: Outline.Item?) -> Bool {
    switch (previous, item) {
    case (.note, .passage(let passage)) where passage.role == .diff: false
    case (.passage(let passage), .note(_, .warning)) where passage.isExact: false
    case (_, .passage(let passage)): !passage.isProse && previous?.control == nil
    case (_, .icon), (_, .hint): false
    case (.field, .field): spacing == .roomy
    default: true
    }
  }

  private mutating func add(_ passage: Outline.Passage) {
    let id = PassageID(role: passage.role, place: passages.count { $0.role == passage.role })
    passages.append(id)
    var pager = memory.pagers[id] ?? Pager()
    let isBoxed = [.details, .log, .code].contains(passage.role)
    let height = passage.role == .log ? min(allowance, 10) : allowance
    let rows = pager.rows(
      of: passage, width: passage.isProse ? min(width, Frame.widestProse) : width, height: height,
      look: look)
    memory.pagers[id] = pager
    let rule = isBoxed ? Line(look.symbol("│", or: "|"), .quiet) : Line()
    for (index, row) in rows.enumerated() {
      let arrow = scrollMark(
        row: index, of: rows.count, above: pager.hasMoreAbove, below: pager.hasMoreBelow)
      let icon = icon.take()
      add(row, mark: arrow ?? icon ?? rule)
    }
    if let note = pager.note { add(Line(note, .quiet)) }
  }
}
