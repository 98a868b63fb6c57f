import XAlertCore

/// Rows of one height, of which only those in view are drawn. It scrolls them, reads the keys and
/// describes them to screen readers. A subclass says what they hold, and what a click or a key does.
class RowTable: CellBlock {
  enum KeyCommand {
    case step(Int)
    case jump(to: Int)
    case toggle, toggleAll
  }

  /// The distance from one row to the next.
  final var pitch: Double = 36
  private var scrolledTo: Int = 0
  private var bar: ScrollBar = ScrollBar()
  private var isRightToLeft: Bool = false

  // MARK: What a subclass says

  var selection: RowSelection { RowSelection() }
  /// How many rows show if there is room, which is also a page on a terminal.
  var idealCount: Int { 1 }
  /// The part of its frame that holds the rows.
  var area: Rect { frame }
  /// How far its scroll bar is drawn in from the panel's padding.
  var barInset: Double { 16 }
  /// The width that the rows leave to the scroll bar.
  var barLane: Double { 11 }

  override func identity(at place: Int) -> AnyHashable { selection.row(at: place) }
  /// Differs for a row that reads differently.
  func fingerprint(at place: Int) -> Int { identity(at: place).hashValue }
  func drawRow(at place: Int, in rect: Rect, with pen: Pen) {}
  func pressBelowRows() {}

  // MARK: Scrolling

  /// The place of the first row in view.
  final var top: Int { min(scrolledTo, lastTop) }
  final var pageSize: Int { frame == .zero ? idealCount : max(1, Int(area.height / pitch)) }
  final var placesInView: Range<Int> { top..<min(selection.count, top + pageSize) }
  final var rowsInView: [Terms.Row] {
    placesInView.map { Terms.Row(frame: rect(at: $0), fingerprint: fingerprint(at: $0)) }
  }
  override var scrolls: Bool { lastTop > 0 }
  override func canScroll(by steps: Double) -> Bool { steps < 0 ? top > 0 : top < lastTop }

  final func scroll(to place: Int) { scrolledTo = max(0, min(place, lastTop)) }

  final func showCursor() {
    let cursor = selection.cursor ?? top
    scroll(to: min(cursor, max(top, cursor - pageSize + 1)))
  }

  /// Goes back to the top, since other rows show now.
  final func rewind() { (scrolledTo, hovered) = (0, nil) }

  final func rect(at place: Int) -> Rect {
    let (area, lane) = (area, lastTop > 0 ? barLane : 0)
    return Rect(
      x: area.x + (isRightToLeft ? lane : 0), y: area.y + Double(place - top) * pitch + 1,
      width: area.width - lane, height: pitch - 2)
  }

  final override func place(at point: Point) -> Int? {
    guard area.contains(point) else { return nil }
    let place = top + Int((point.y - area.y) / pitch)
    return placesInView.contains(place) ? place : nil
  }

  override func arrange(in env: BlockEnvironment) {
    (isRightToLeft, scrolledTo) = (env.isRightToLeft, top)
  }

  private var lastTop: Int { max(0, selection.count - pageSize) }
  private var barPosition: Double { Double(top) / Double(lastTop) }

  /// Rows come and go between layouts, so the bar is placed whenever it is needed.
  private func placeBar(in env: BlockEnvironment) {
    let share = Double(pageSize) / Double(max(1, selection.count))
    bar.place(beside: area.trimmed(sides: barInset), share: share, in: env)
  }

  // MARK: Input

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    placeBar(in: state.env)
    if lastTop > 0, let position = bar.drag(event, from: barPosition) {
      scroll(to: Int((position * Double(lastTop)).rounded()))
      hovered = nil
      return .redraw
    }
    if case .scroll(_, let steps) = event, lastTop > 0 {
      scroll(to: top + Int((steps * 3).rounded(.awayFromZero)))
      hovered = nil
      return .redraw
    }
    if case .pointerDown(let press) = event, press.button == .primary,
      area.contains(press.location), place(at: press.location) == nil
    {
      pressBelowRows()
    }
    return super.handle(event, in: state)
  }

  /// What a key asks of the rows. A text field that `isTyping` keeps Home and End, and also Space
  /// and Ctrl-A unless the user has since moved the cursor, which `isSteered` says.
  final func command(for press: KeyPress, isTyping: Bool, isSteered: Bool) -> KeyCommand? {
    switch press.key {
    case .up: .step(-1)
    case .down: .step(1)
    case .pageUp: .step(-pageSize)
    case .pageDown: .step(pageSize)
    case .home where !isTyping: .jump(to: 0)
    case .end where !isTyping: .jump(to: selection.count - 1)
    case .space where !isTyping || isSteered || press.modifiers == .control: .toggle
    case _ where press.isShortcut("p"): .step(-1)
    case _ where press.isShortcut("n"): .step(1)
    case _ where press.isShortcut("a") && (!isTyping || isSteered): .toggleAll
    default: nil
    }
  }

  // MARK: Showing

  override func draw(with pen: Pen) {
    for place in placesInView { drawRow(at: place, in: rect(at: place), with: pen) }
    guard lastTop > 0 else { return }
    placeBar(in: pen.env)
    func drawBar() { bar.draw(at: barPosition, for: self, with: pen) }
    barLane > 0 ? pen.canvas.clip(to: Path(area)) { drawBar() } : drawBar()
  }

  /// Draws what lies behind a row: its `fill` or else the pointer's shade, and the cursor's ring.
  final func drawBand(
    _ band: Rect, at place: Int, radius: Double = 8, fill: Color?, ringWidth: Double?, with pen: Pen
  ) {
    let (theme, radius) = (pen.theme, min(radius, pen.env.radius))
    let shade = isHovered(place, in: pen.state) ? pen.env.hoverShade : nil
    if let color = fill ?? shade { pen.fill(band, radius: radius, with: color) }
    if let ringWidth, place == selection.cursor {
      pen.outline(band, radius: radius, with: theme.accent, width: ringWidth)
    }
  }

  /// The table for a screen that has only text, which asks for the `cells` of the rows that it shows.
  final func outlineRows(
    hasKeys: Bool, isChosen: @escaping (_ place: Int) -> Bool,
    cells: @escaping @MainActor (_ place: Int) -> [StyledText]
  ) -> Outline.Rows? {
    guard var control, case let selection = selection else { return nil }
    control.isFocused = hasKeys
    return Outline.Rows(
      control: control, count: selection.count, cursor: selection.cursor, height: idealCount,
      row: { .init(id: selection.row(at: $0), cells: cells($0), isChosen: isChosen($0)) },
      place: { selection.place(of: $0) })
  }

  /// The table as a control, whose children `describe` finishes only when they are asked for.
  final func listControl(
    label: String, chosenCount: Int, chosen: @autoclosure () -> [String],
    isChosen: @escaping @Sendable (_ place: Int) -> Bool,
    describe: @escaping @Sendable (_ child: inout Control, _ place: Int) -> Void
  ) -> Control {
    // This is read at every paint, so a huge selection is given as its size.
    let value = chosenCount > 100 ? "\(chosenCount) items" : chosen().joined(separator: "\n")
    let (id, selection, first, pitch) = (id, selection, rect(at: 0), pitch)
    let control = makeControl(.list, label: label, value: value)
    return control.withRows(selection.count, current: selection.cursor, isChosen: isChosen) {
      child, place in
      let row = selection.row(at: place)
      child.id = row < 0 ? "\(id)-new-\(-1 - row)" : "\(id)-row-\(row)"
      child.frame = first.offsetBy(y: Double(place) * pitch)
      child.isFocused = place == selection.cursor
      describe(&child, place)
    }
  }
}
