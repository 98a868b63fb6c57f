import XAlertCore

/// Rows of one height, of which only those in view are drawn. It scrolls them, follows the pointer,
/// reads the keys and describes them to screen readers. A subclass says what they hold, and what a
/// click or a key does to them.
class RowTable: Block {
  enum KeyCommand {
    case step(Int)
    case jump(to: Int)
    case toggle, toggleAll
  }

  /// The distance from one row to the next.
  final var pitch: Double = 36
  /// The row that the pointer went down on, and how.
  final var pressed: (row: AnyHashable, press: PointerPress)?
  private var hovered: Int?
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

  /// What a row is known by between a press and its release, whatever comes or goes meanwhile.
  func identity(at place: Int) -> AnyHashable { selection.row(at: place) }
  func drawRow(at place: Int, in rect: Rect, on canvas: any Canvas, in state: BlockState) {}
  func click(at place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    .handled
  }

  // MARK: Scrolling

  /// The place of the first row in view.
  final var top: Int { min(scrolledTo, lastTop) }
  final var pageSize: Int { frame == .zero ? idealCount : max(1, Int(area.height / pitch)) }
  final var placesInView: Range<Int> { top..<min(selection.count, top + pageSize) }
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

  final func place(at point: Point) -> Int? {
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
    bar.place(
      beside: area.trimmed(leading: barInset, trailing: barInset),
      share: Double(pageSize) / Double(max(1, selection.count)), in: env)
  }

  // MARK: Input

  override var showsHover: Bool { true }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    placeBar(in: state.env)
    if lastTop > 0, let position = bar.drag(event, from: barPosition) {
      scroll(to: Int((position * Double(lastTop)).rounded()))
      hovered = nil
      return .redraw
    }
    switch event {
    case .scroll(_, let steps) where lastTop > 0:
      scroll(to: top + Int((steps * 3).rounded(.awayFromZero)))
      hovered = nil
    case .pointerMoved(let point):
      guard hovered != place(at: point) else { return .ignored }
      hovered = place(at: point)
    case .pointerDown(let press) where press.button == .primary:
      pressed = place(at: press.location).map { (identity(at: $0), press) }
      if pressed == nil, area.contains(press.location) { pressBelowRows() }
    case .pointerUp(let point):
      defer { pressed = nil }
      guard let pressed, let place = place(at: point), identity(at: place) == pressed.row else {
        return .handled
      }
      return click(at: place, by: pressed.press, in: state)
    case .pointerCancelled: pressed = nil
    default: return .ignored
    }
    return .redraw
  }

  func pressBelowRows() {}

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

  override func draw(on canvas: any Canvas, in state: BlockState) {
    for place in placesInView { drawRow(at: place, in: rect(at: place), on: canvas, in: state) }
    guard lastTop > 0 else { return }
    placeBar(in: state.env)
    func drawBar() { bar.draw(at: barPosition, for: self, on: canvas, in: state) }
    barLane > 0 ? canvas.clip(to: Path(area)) { drawBar() } : drawBar()
  }

  /// Draws what lies behind a row: its `fill` or else the pointer's shade, and the cursor's ring.
  final func drawBand(
    _ band: Rect, at place: Int, radius: Double = 8, fill: Color?, ringWidth: Double?,
    on canvas: any Canvas, in state: BlockState
  ) {
    let (theme, radius) = (state.env.theme, min(radius, state.env.radius))
    let shade = place == hovered && state.isHovered(self) ? theme.text.opacity(0.05) : nil
    if let color = fill ?? shade { canvas.fill(Path(band, radius: radius), with: color) }
    if let ringWidth, place == selection.cursor {
      canvas.outline(band, radius: radius, with: theme.accent, width: ringWidth)
    }
  }

  /// The table as a control, whose children `describe` finishes only when they are asked for.
  final func listControl(
    id: String, label: String, chosenCount: Int, chosen: @autoclosure () -> [String],
    isChosen: @escaping @Sendable (_ place: Int) -> Bool,
    describe: @escaping @Sendable (_ child: inout Control, _ place: Int) -> Void
  ) -> Control {
    // This is read at every paint, so a huge selection is given as its size.
    let value = chosenCount > 100 ? "\(chosenCount) items" : chosen().joined(separator: "\n")
    var control = Control(.list, id: id, label: label, frame: frame, value: value)
    let (selection, first, pitch) = (selection, rect(at: 0), pitch)
    control.children = Control.Children(count: selection.count, isChosen: isChosen) { place in
      let row = selection.row(at: place)
      var child = Control(
        .row, id: row < 0 ? "\(id)-new-\(-1 - row)" : "\(id)-row-\(row)", label: "",
        frame: first.offsetBy(y: Double(place) * pitch), isFocused: place == selection.cursor,
        value: String(isChosen(place)))
      describe(&child, place)
      return child
    }
    control.currentChild = selection.cursor
    return control
  }
}
