import AlertCore

/// An alert's buttons: two side by side if both labels fit, otherwise stacked, and in columns when
/// a stack would be too tall.
final class ButtonGroup: Block {
  private static let columnGap: Double = 12
  private static let rowGap: Double = 10
  private static let tightRowGap: Double = 4
  private static let tightColumnGap: Double = 4
  /// The widest that a window stretches the group, and the narrowest that a column gets.
  private static let widest: Double = 760
  private static let narrowestColumn: Double = 60

  let buttons: [Button]
  var frame: Rect = .zero
  var spacing: Double = 20
  private var shown: [Button]
  private var columns: Int = 1
  private var columnGap: Double = ButtonGroup.columnGap
  private var rowHeights: [Double] = []

  init(_ models: [AlertButton], defaultIndex: Int?) {
    buttons = models.enumerated().map { Button($1, index: $0, isDefault: $0 == defaultIndex) }
    shown = buttons
  }

  var parts: [any Block] { shown }
  var defaultButton: Button? { buttons.first(where: \.isDefault) }

  func preferredWidth(standard: Double, in look: Look) -> Double {
    let count = Double(columnsNeeded(in: look))
    let widest = min(widestLabel(in: look), 512)
    return max(standard, count * widest + (count - 1) * ButtonGroup.columnGap)
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    guard !buttons.isEmpty else { return BlockHeight(0) }
    let width = usedWidth(of: width, in: look)
    let isPair = buttons.count == 2
    let fitsAbreast = isPair && 2 * widestLabel(in: look) + ButtonGroup.columnGap <= width
    columns = fitsAbreast && !look.style.hasPlainCancel ? 2 : columnsNeeded(in: look)
    let narrowest = min(ButtonGroup.narrowestColumn, widestLabel(in: look))
    let pitch = narrowest + ButtonGroup.tightColumnGap
    columns = max(1, min(columns, Int((width + ButtonGroup.tightColumnGap) / pitch)))
    tighten(toFit: width, in: look)
    // A pair reads "Cancel, OK" across, but "OK, Cancel" down.
    let putsCancelLast = columns == 1 && (isPair || look.style.hasPlainCancel)
    let last = putsCancelLast ? buttons.filter { $0.model.role == .cancel } : []
    shown = buttons.filter { button in !last.contains { $0 === button } } + last

    let wishes = shown.map { $0.height(forWidth: cellWidth(in: width), in: look) }
    let rows = stride(from: 0, to: shown.count, by: columns).map { wishes[$0...].prefix(columns) }
    rowHeights = rows.map { $0.map(\.ideal).max()?.rounded(.up) ?? 0 }
    let least = (wishes.map(\.minimum).max() ?? 0).rounded(.up) + ButtonGroup.tightRowGap
    return BlockHeight(idealHeight, minimum: Double(rows.count) * least - ButtonGroup.tightRowGap)
  }

  func arrange(in look: Look) {
    var (heights, gap) = (rowHeights, ButtonGroup.rowGap)
    if frame.height < idealHeight {
      gap = ButtonGroup.tightRowGap
      let share = ((frame.height + gap) / Double(heights.count) - gap).rounded(.down)
      heights = heights.map { _ in share }
    }
    let used = usedWidth(of: frame.width, in: look)
    let (left, width) = (frame.x + ((frame.width - used) / 2).rounded(.down), cellWidth(in: used))
    for (position, button) in shown.enumerated() {
      let (row, column) = position.quotientAndRemainder(dividingBy: columns)
      let cell = Rect(
        x: left + Double(column) * (width + columnGap),
        y: heights[..<row].reduce(frame.y) { $0 + $1 + gap }, width: width, height: heights[row])
      button.frame = look.mirrored(cell, in: frame)
      button.arrange(in: look)
    }
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    for button in shown { button.draw(on: canvas, in: state) }
  }

  func handleSpareKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    press.key == .return && press.modifiers.isEmpty ? defaultButton?.press() ?? .ignored : .ignored
  }

  /// How many buttons along an arrow key moves the focus.
  func step(for key: KeyPress.Key, in look: Look) -> Int? {
    let across = look.isRightToLeft && columns > 1 ? -1 : 1
    let down = rowHeights.count > 1 ? columns : 1
    return [.right: across, .left: -across, .down: down, .up: -down][key]
  }

  private var idealHeight: Double {
    rowHeights.reduce(-ButtonGroup.rowGap) { $0 + $1 + ButtonGroup.rowGap }
  }

  private func usedWidth(of width: Double, in look: Look) -> Double {
    look.space.windowSize == nil
      ? width : min(width, max(ButtonGroup.widest, preferredWidth(standard: 0, in: look)))
  }

  private func cellWidth(in width: Double) -> Double {
    (width + columnGap) / Double(columns) - columnGap
  }

  /// Columns that are too narrow give up their gaps and padding, and then some of the text's size.
  private func tighten(toFit width: Double, in look: Look) {
    columnGap = ButtonGroup.columnGap
    var fit = Button.Fit.roomy
    let widest = columns > 1 ? widestLabel(in: look) : 0
    if widest > cellWidth(in: width) + 0.01 {
      columnGap = ButtonGroup.tightColumnGap
      let least = widest - 2 * (Button.sidePadding - Button.tightSidePadding)
      fit = least > cellWidth(in: width) ? .tightAndSmall : .tight
    }
    for button in buttons { button.fit = fit }
  }

  private func widestLabel(in look: Look) -> Double {
    buttons.map { $0.preferredWidth(standard: 0, in: look) }.max() ?? 0
  }

  /// The fewest columns that leave some of the screen's height to the text.
  private func columnsNeeded(in look: Look) -> Int {
    // A window that is resized a little keeps the stack that it opened with.
    let kept = look.space.windowSize.map {
      min($0.height - 80, look.space.monitorSize.height * 0.65)
    }
    let room = max(look.space.maximumSize.height * 0.65, kept ?? 0)
    let rows = max(1, Int(room / (40 + ButtonGroup.rowGap)))
    return max(1, min(4, (buttons.count + rows - 1) / rows))
  }
}
