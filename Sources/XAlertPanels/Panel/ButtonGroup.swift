import XAlertCore

/// An alert's buttons: two side by side if both labels fit, otherwise stacked, and in columns when
/// a stack would be too tall. In a wide panel they are one row at the trailing edge, or a grid.
final class ButtonGroup: Block {
  private static let columnGap: Double = 12
  private static let rowGap: Double = 10
  private static let tightRowGap: Double = 4
  private static let tightColumnGap: Double = 4
  /// The widest that a window stretches the group, and the narrowest that a column gets.
  private static let widest: Double = 760
  private static let narrowestColumn: Double = 60

  /// With those that stand among a composed alert's views, which it does not lay out.
  private(set) var all: [Button] = []
  private var buttons: [Button] = []
  private var hint: HintBlock?
  private var letters: LetterChoice = LetterChoice()
  /// Each button's width, if they stand in one row at their natural widths.
  private var naturalWidths: [Double] = []
  private var shown: [Button] = []
  private var row: Row = Row(cells: 1, gap: ButtonGroup.columnGap)
  private var rowHeights: [Double] = []

  func update(to models: [AlertButton], defaultIndex: Int?) {
    all = Button.matching(models, from: all) { $0 == defaultIndex }
    for button in all { button.keys = button.model.keys.compactMap { try? KeyChord($0) } }
    buttons = all.filter { $0.model.slot == nil }
    shown = across
  }

  /// A pair reads "Cancel, OK", in whichever order it was given.
  private var across: [Button] {
    buttons.map(\.model.role).dropFirst() == [.cancel] && buttons[0].model.role != .cancel
      ? buttons.reversed() : buttons
  }

  override var spacing: Double { !naturalWidths.isEmpty ? 24 : hint == nil ? 20 : 10 }
  override var parts: [Block] { shown }
  var defaultButton: Button? { all.first(where: \.isDefault) }
  func button(in slot: Int) -> Button? { all.first { $0.model.slot == slot } }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let count = Double(columnsNeeded(in: env))
    let widest = min(widestLabel(in: env), 512)
    return max(standard, count * widest + (count - 1) * ButtonGroup.columnGap)
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    hint = env.hint
    let widths = (env.isWide ? across : []).map {
      max(88, $0.preferredWidth(standard: 0, in: env).rounded(.up) + 16)
    }
    let needed = widths.reduce(hint == nil ? -ButtonGroup.columnGap : 140) {
      $0 + $1 + ButtonGroup.columnGap
    }
    env.hasButtonRow = !widths.isEmpty && needed <= width
    naturalWidths = env.hasButtonRow ? widths : []
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    guard !buttons.isEmpty else { return BlockHeight(0) }
    guard !env.hasButtonRow else {
      for button in buttons { button.fit = .roomy }
      (shown, row.cells, rowHeights) = (across, buttons.count, [env.fieldHeight.rounded(.up)])
      return BlockHeight(idealHeight)
    }
    let width = usedWidth(of: width, in: env)
    let isPair = buttons.count == 2
    let fitsAbreast = isPair && 2 * widestLabel(in: env) + ButtonGroup.columnGap <= width
    var wanted = fitsAbreast && !env.style.hasPlainCancel ? 2 : columnsNeeded(in: env)
    if env.isWide { wanted = max(wanted, columnsThatFit(width, in: env)) }
    let narrowest = min(ButtonGroup.narrowestColumn, widestLabel(in: env))
    let pitch = narrowest + ButtonGroup.tightColumnGap
    row.cells = max(1, min(wanted, Int((width + ButtonGroup.tightColumnGap) / pitch)))
    tighten(toFit: width, in: env)
    // A pair reads "Cancel, OK" across, but "OK, Cancel" down.
    let putsCancelLast = row.cells == 1 && (isPair || env.style.hasPlainCancel)
    let last = putsCancelLast ? buttons.filter { $0.model.role == .cancel } : []
    shown = across.filter { button in !last.contains { $0 === button } } + last

    let wishes = shown.map { $0.height(forWidth: row.cellWidth(in: width), in: env) }
    let rows = wishes.rows(of: row.cells)
    rowHeights = rows.map { $0.map(\.ideal).max()?.rounded(.up) ?? 0 }
    let least = (wishes.map(\.minimum).max() ?? 0).rounded(.up) + ButtonGroup.tightRowGap
    return BlockHeight(idealHeight, minimum: Double(rows.count) * least - ButtonGroup.tightRowGap)
  }

  override func arrange(in env: BlockEnvironment) {
    if let place = env.lentButtonPlace {
      return Row(cells: buttons.count, gap: ButtonGroup.columnGap).place(across, in: place, env)
    }
    guard !env.hasButtonRow else {
      var x = frame.x + spareWidth
      for (button, width) in zip(shown, naturalWidths) {
        x += ButtonGroup.columnGap
        let place = Rect(x: x, y: frame.y, width: width, height: frame.height)
        button.arrange(at: env.mirrored(place, in: frame), in: env)
        x += width
      }
      return
    }
    var (heights, gap) = (rowHeights, ButtonGroup.rowGap)
    if frame.height < idealHeight {
      gap = ButtonGroup.tightRowGap
      let share = ((frame.height + gap) / Double(heights.count) - gap).rounded(.down)
      heights = heights.map { _ in share }
    }
    let used = usedWidth(of: frame.width, in: env)
    var line = frame.leading(used).offsetBy(x: ((frame.width - used) / 2).rounded(.down))
    for (buttons, height) in zip(shown.rows(of: row.cells), heights) {
      row.place(buttons, in: env.mirrored(line.top(height), in: frame), env)
      line.y += height + gap
    }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    Button.outline(of: across, in: state)
  }

  override func draw(with pen: Pen) {
    super.draw(with: pen)
    guard pen.env.hasButtonRow else { return }
    hint?.draw(in: pen.env.mirrored(frame.leading(spareWidth), in: frame), with: pen)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if press.isPlain(.return) {
      return state.host.returnButton?.activate(in: state) ?? .ignored
    }
    // A terminal takes whole names for its buttons, before the panel sees the key.
    if press.isTyping || !state.context.isMeant, !state.env.isTextOnly,
      case let reaction = letters.handle(press, among: buttons, in: state), !reaction.isIgnored
    {
      return reaction
    }
    let across = state.env.isRightToLeft && row.cells > 1 ? -1 : 1
    let down = rowHeights.count > 1 ? row.cells : 1
    guard let step = [.right: across, .left: -across, .down: down, .up: -down][press.key],
      press.modifiers.isSubset(of: .shift), state.host.focus is Button?
    else { return .ignored }
    return state.host.moveFocus(by: step, among: parts, in: state)
  }

  /// What one row of buttons leaves at the leading edge.
  private var spareWidth: Double {
    naturalWidths.reduce(frame.width) { $0 - $1 - ButtonGroup.columnGap }
  }

  private var idealHeight: Double {
    rowHeights.reduce(-ButtonGroup.rowGap) { $0 + $1 + ButtonGroup.rowGap }
  }

  private func usedWidth(of width: Double, in env: BlockEnvironment) -> Double {
    env.space.windowSize == nil
      ? width : min(width, max(ButtonGroup.widest, preferredWidth(standard: 0, in: env)))
  }

  /// Columns that are too narrow give up their gaps and padding, and then some of the text's size.
  private func tighten(toFit width: Double, in env: BlockEnvironment) {
    row.gap = ButtonGroup.columnGap
    var fit = Button.Fit.roomy
    let widest = row.cells > 1 ? widestLabel(in: env) : 0
    if widest > row.cellWidth(in: width) + 0.01 {
      row.gap = ButtonGroup.tightColumnGap
      let least = widest - 2 * (Button.sidePadding - Button.tightSidePadding)
      fit = least > row.cellWidth(in: width) ? .tightAndSmall : .tight
    }
    for button in buttons { button.fit = fit }
  }

  private func widestLabel(in env: BlockEnvironment) -> Double {
    buttons.map { $0.preferredWidth(standard: 0, in: env) }.max() ?? 0
  }

  /// The columns of the fullest grid in `width` whose labels keep to one line.
  private func columnsThatFit(_ width: Double, in env: BlockEnvironment) -> Int {
    let pitch = max(120, widestLabel(in: env)) + ButtonGroup.columnGap
    return buttons.evenRowLength(atMost: max(1, Int((width + ButtonGroup.columnGap) / pitch)))
  }

  /// The fewest columns that leave some of the screen's height to the text.
  private func columnsNeeded(in env: BlockEnvironment) -> Int {
    // A window that is resized a little keeps the stack that it opened with.
    let kept = env.space.windowSize.map {
      min($0.height - 80, env.space.monitorSize.height * 0.65)
    }
    let room = max(env.space.maximumSize.height * 0.65, kept ?? 0)
    let rows = max(1, Int(room / (40 + ButtonGroup.rowGap)))
    return max(1, min(4, (buttons.count + rows - 1) / rows))
  }
}
