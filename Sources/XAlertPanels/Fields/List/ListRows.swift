import XAlertCore

/// The rows of a list and their header.
class ListRows: RowTable {
  private static let mostRows: Int = 8
  /// How many of the first rows decide the columns' widths.
  private static let measuredRows: Int = 500
  private static let sidePadding: Double = 14
  private static let columnGap: Double = 20
  private static let headerStyle: TextStyle = TextStyle(size: 12, weight: .medium, lineLimit: 1)

  var state: ListState { didSet { onChange() } }
  var onChange: () -> Void = {}
  weak var filter: TextField?
  /// Whether the cursor has been moved since the filter changed. Space then marks its row.
  private(set) var isSteering: Bool = false
  /// What has been typed to jump to a row, and when.
  private var typed: (text: String, time: Duration) = ("", .zero)
  private var label: String = ""
  /// How many rows showed at the last layout.
  private var lastPageSize: Int = 0
  private var headerHeight: Double = 0
  private var wanted: [Double] = []
  private var widths: [Double] = []
  /// The cells drawn lately, by their place in the list, since shortening one takes several tries.
  private var shaped: [Int: any TextLayout] = [:]
  /// The filter's text when they were shaped, which a fuzzy list marks in them.
  private var shapedQuery: String?
  private var icons: RowIcons = RowIcons()

  init(_ list: AlertList, id: String) {
    state = ListState(list, awaitsSelection: list.feed?.awaitsSelection == true)
    super.init(id: id)
    list.feed?.rows = self
  }

  func update(to list: AlertList, label: String) {
    self.label = label
    guard list != state.given else { return }
    // A click in progress must not choose the row that has taken another's place.
    if !list.cells.starts(with: state.given.cells) { (pressed, icons) = (nil, RowIcons()) }
    let isUntouched = !state.isEdited && list.selected != state.given.selected
    state.update(to: list, query: filter?.editor.text ?? "")
    if isUntouched { lastPageSize = 0 }
  }

  /// Adds rows from the list's feed. Returns whether they may change the columns' widths.
  func append(_ cells: [String], selecting selected: [Int], awaitsMore: Bool) -> Bool {
    let topRow = placesInView.first.map(state.row)
    let (wasShort, cursorRow) = (list.rowCount < ListRows.measuredRows, state.cursorRow)
    let (showedCursor, columnCount) = (placesInView.contains(state.cursor), list.shownColumnCount)
    state.append(cells)
    state.preselect(selected, awaitsMore: awaitsMore)
    guard frame.width > 0 else { return true }
    // At the top, better matches come into view. Further down, the view holds still.
    scroll(to: top == 0 ? 0 : topRow.flatMap(state.place) ?? top)
    if showedCursor || state.cursorRow != cursorRow { showCursor() }
    return wasShort || list.shownColumnCount != columnCount
  }

  /// Narrows the rows to those that match `query`.
  func narrow(to query: String) {
    state.filter(by: query)
    (isSteering, pressed) = (false, nil)
    rewind()
    showCursor()
  }

  var list: AlertList { state.list }
  override var acceptsFocus: Bool { filter == nil || list.style != .single }
  override var focusOnClick: Block? { filter ?? self }
  override func textCaret(in state: BlockState) -> Rect? { filter?.textCaret(in: state) }
  private var hasHeader: Bool {
    list.showsHeader && (list.table?.titles ?? list.columns).contains { !$0.isEmpty }
  }
  override var idealCount: Int { max(1, min(wantedCount, ListRows.mostRows)) }
  override var selection: RowSelection { state.selection }
  override var barInset: Double { 0 }
  override var barLane: Double { 0 }
  override var area: Rect { frame.trimmed(top: headerHeight) }
  override var hitArea: Rect {
    frame.trimmed(sides: scrolls && barInset == 0 ? -Metrics.padding : 0)
  }
  var cursorFrame: Rect { rect(at: max(top, min(state.cursor, top + pageSize - 1))) }

  override var statusLine: String? {
    state.count == 0 && list.rowCount > 0 ? Phrase.noMatches.text() : nil
  }

  override var control: Control? {
    let (state, columns) = (state.snapshot, list.visibleColumns)
    var control = listControl(
      label: label, chosenCount: state.chosenCount, chosen: state.chosen.map(state.item),
      isChosen: state.isChosen
    ) { child, place in
      let row = state.row(at: place)
      child.label =
        state.newItem(inRow: row).map { Phrase.useTyped.text($0) }
        ?? state.list.shownCells(ofRow: row, in: columns).joined(separator: "\t")
    }
    control.choice =
      switch list.style {
      case .single: .single
      case .multiple: .multiple
      case .radio: .radio
      case .check: .check
      }
    return control
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    measure(in: env)
    let most: Double = wanted.count > 1 || (keepsFullSize && list.table != nil) ? 760 : 512
    return max(standard, keepsFullSize ? most : min(most, wanted.reduce(chrome, +)))
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    if env.space.requestedWidth != nil { measure(in: env) }
    pitch = max(36, (env.lineHeight() + 16).rounded(.up))
    headerHeight = hasHeader ? (env.lineHeight(ListRows.headerStyle) + 12).rounded(.up) : 0
    return BlockHeight(
      headerHeight + Double(idealCount) * pitch, compact: headerHeight + 2 * pitch,
      grows: wantedCount > ListRows.mostRows)
  }

  override func arrange(in env: BlockEnvironment) {
    let room = frame.width - textInset - ListRows.sidePadding
    let fitted = ColumnWidths.share(room, among: wanted, gap: ListRows.columnGap, narrowest: 40)
    let spare = fitted.reduce(room + ListRows.columnGap) { $0 - $1 - ListRows.columnGap }
    (widths, shaped) = (
      fitted.map { $0 + (max(0, spare) / Double(fitted.count)).rounded(.down) }, [:]
    )
    super.arrange(in: env)
    // Only a new height brings the cursor back into view.
    if pageSize != lastPageSize { showCursor() }
    lastPageSize = pageSize
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    outlineRows(in: state).map { [.rows($0)] } ?? []
  }

  func outlineRows(in block: BlockState) -> Outline.Rows? {
    let (state, columns) = (state.snapshot, list.visibleColumns)
    var rows = outlineRows(hasKeys: hasKeys(in: block), isChosen: state.isChosen) { place in
      let row = state.row(at: place)
      if let item = state.newItem(inRow: row) { return [StyledText(Phrase.useTyped.text(item))] }
      guard let query = state.fuzzy else {
        return state.list.shownCells(ofRow: row, in: columns).map { StyledText($0) }
      }
      return columns.map { MarkedCell(row: row, column: $0, of: state.list, query: query).whole }
    }
    rows?.header = hasHeader ? columns.map(list.title) : []
    rows?.emptyNote = list.rowCount > 0 ? Phrase.noMatches.text() : nil
    return rows
  }

  private func hasKeys(in block: BlockState) -> Bool {
    block.isFocused(self) || filter.map(block.isFocused) == true
  }

  override func draw(with pen: Pen) {
    if headerHeight > 0 {
      let header = frame.top(headerHeight - 6)
      drawCells(in: header, color: pen.theme.secondaryText, with: pen) {
        pen.env.layout(list.title(ofColumn: $0), ListRows.headerStyle, width: $1)
      }
      pen.drawRule(across: frame, atY: header.maxY + 1)
    }
    if shapedQuery != filter?.editor.text, list.isFuzzy {
      (shaped, shapedQuery) = ([:], filter?.editor.text)
    }
    super.draw(with: pen)
    if let statusLine {
      let place = rect(at: 0).trimmed(sides: ListRows.sidePadding)
      pen.draw(statusLine, in: place, color: pen.theme.secondaryText)
    }
  }

  override func handle(_ event: AlertEvent, in block: BlockState) -> BlockReaction {
    switch event {
    case .key(let press):
      return steer(by: press, in: block).or(
        filter?.handle(event, in: block) ?? jump(by: press, in: block))
    case .composing, .committed: return filter?.handle(event, in: block) ?? .ignored
    case .setValue(_, let items):
      // An item that may yet arrive is not new.
      guard state.choose(items, addsMissing: list.allowsNew && list.feed?.phase != .reading) else {
        return .ignored
      }
      filter?.editor = TextEditor()
      showCursor()
    case .activateChild(_, let place) where (0..<state.count).contains(place):
      go(to: place, modifiers: .control)
      if list.style != .single { state.toggle() }
    default: return super.handle(event, in: block)
    }
    return .redraw
  }

  /// Takes the keys that move the cursor and mark rows, also while the filter has the focus.
  func steer(by press: KeyPress, in block: BlockState) -> BlockReaction {
    let isTyping = !block.isFocused(self) && (filter?.editor.count ?? 0) > 0
    // A terminal sends Ctrl-J as Return, and keeps Ctrl-K for editing.
    let steps: [(letter: Character, step: Int)] = block.env.isTextOnly ? [] : [("j", 1), ("k", -1)]
    let stepping = steps.first { press.isShortcut($0.letter) }.map { KeyCommand.step($0.step) }
    switch stepping ?? command(for: press, isTyping: isTyping, isSteered: isSteering) {
    case .step(let step):
      // With no row highlighted yet, Down goes to the first.
      let isFirstStep = step == 1 && state.awaitsSelection && list.style == .single
      go(to: state.cursor + (isFirstStep ? 0 : step), modifiers: press.modifiers)
    case .jump(let place): go(to: place, modifiers: press.modifiers)
    case .toggle where list.style != .single || state.isUnchosen:
      guard block.context.isDeliberate else { return .handled }
      state.toggle()
    case .toggleAll where list.allowsSeveral:
      guard block.context.isDeliberate else { return .handled }
      state.toggleAll()
    default:
      guard press.key == .return, press.modifiers == .shift, let place = state.typedPlace else {
        return .ignored
      }
      guard block.context.isDeliberate else { return .handled }
      go(to: place, modifiers: [])
      if !state.isChosen(at: place) { state.toggle() }
      return .answer(.submit)
    }
    return .redraw
  }

  func go(to place: Int, modifiers: KeyModifiers) {
    state.move(to: place, modifiers: modifiers)
    isSteering = true
    showCursor()
  }

  func isJumping(at now: Duration) -> Bool { !typed.text.isEmpty && now - typed.time < .seconds(1) }

  /// Goes to the row that fits what was typed in the last second.
  private func jump(by press: KeyPress, in block: BlockState) -> BlockReaction {
    guard !press.text.isEmpty, block.context.isMeant else { return .ignored }
    let now = block.context.now
    typed = ((isJumping(at: now) ? typed.text : "") + press.text, now)
    guard let row = state.bestRow(startingWith: typed.text) else { return .ignored }
    go(to: row, modifiers: [])
    return .redraw
  }

  override func click(_ place: Int, by press: PointerPress, in block: BlockState) -> BlockReaction {
    let isSecond = press.clickCount == 2 && place == state.cursor && press.modifiers.isEmpty
    if isSecond, list.style != .check { return .answer(.submit) }
    go(to: place, modifiers: press.modifiers)
    let isRange = press.modifiers.contains(.shift) && list.allowsSeveral
    if !isRange, list.style != .multiple || press.modifiers.contains(.control) { state.toggle() }
    return .redraw
  }

  func edit(column: Int, to text: String) {
    state.edit(column: column, to: text)
    shaped = [:]
  }

  /// Rows that arrive later must not change the panel's size.
  private var keepsFullSize: Bool { list.feed?.opensUnfinished == true }
  private var wantedCount: Int { keepsFullSize ? .max : list.rowCount + (list.allowsNew ? 1 : 0) }
  private var hasMarks: Bool { list.style == .check || list.style == .radio }
  /// A plain group of marks lines up with a form's checkboxes, and its highlight reaches past them.
  private var isFlush: Bool { hasMarks && !list.hasFilter && list.visibleColumns.count == 1 }
  private var markInset: Double { isFlush ? 0 : ListRows.sidePadding }
  private var iconInset: Double { markInset + (hasMarks ? Metrics.markSize + 10 : 0) }
  private var textInset: Double {
    iconInset + (list.iconColumn == nil ? 0 : RowIcons.side + 10)
  }

  /// The width that is not text.
  private var chrome: Double {
    textInset + ListRows.sidePadding + Double(max(0, wanted.count - 1)) * ListRows.columnGap
  }

  /// Shapes only each column's few longest cells among the first rows.
  private func measure(in env: BlockEnvironment) {
    let columns = list.visibleColumns
    let rows = (0..<min(list.rowCount, ListRows.measuredRows)).map {
      list.shownCells(ofRow: $0, in: columns)
    }
    wanted = columns.enumerated().map { place, column in
      let cells = rows.map { $0[place] }
      let longest = cells.sorted { $0.utf8.count > $1.utf8.count }.prefix(3)
      let title = list.showsHeader ? [list.title(ofColumn: column)] : []
      let sizes = (Array(longest) + title).map { env.layout($0, .oneLine, width: 800).size }
      // Matched letters are bold, and so wider.
      return ((sizes.map(\.width).max() ?? 0) * (list.isFuzzy ? 1.08 : 1)).rounded(.up) + 2
    }
  }

  override func fingerprint(at place: Int) -> Int {
    state.cells(ofRow: state.row(at: place)).hashValue
  }

  override func drawRow(at place: Int, in rect: Rect, with pen: Pen) {
    let (env, theme, isChosen) = (pen.env, pen.theme, state.isChosen(at: place))
    let hasKeys = hasKeys(in: pen.state)
    let hasRing =
      list.style == .multiple || state.isUnchosen
      || (pen.state.isFocused(self) && pen.state.host.isNavigating)
    drawBand(
      rect.trimmed(sides: isFlush ? -8 : 0), at: place,
      fill: (hasMarks ? place == state.cursor && hasKeys : isChosen) ? env.highlight : nil,
      ringWidth: hasKeys && hasRing ? 1 : nil, with: pen)
    if hasMarks {
      let mark = env.mirrored(rect.trimmed(leading: markInset).leadingSquare(), in: frame)
      pen.drawMark(in: mark, isOn: isChosen, isRound: list.style == .radio)
    }
    if shaped.count > 512 { (shaped, icons) = ([:], RowIcons()) }
    let row = state.row(at: place)
    if let item = state.newItem(inRow: row) { return drawNewItem(item, in: rect, with: pen) }
    let box = rect.trimmed(leading: iconInset).leadingSquare(RowIcons.side)
    icons.draw(row: row, of: list, in: env.mirrored(box, in: frame), with: pen)
    drawCells(in: rect, color: theme.text, with: pen) { column, width in
      let key = row * AlertList.columnLimit + column
      let text = shaped[key] ?? shape(row: row, column: column, width: width, in: env)
      shaped[key] = text
      return text
    }
  }

  private func shape(row: Int, column: Int, width: Double, in env: BlockEnvironment)
    -> any TextLayout
  {
    guard let query = state.fuzzy else {
      let cell = list.shownCell(row: row, column: column)
      if list.cutsEnds { return env.layout(cell, .oneLine, width: width) }
      return env.layout(shortening: cell, width: width)
    }
    return MarkedCell(row: row, column: column, of: list, query: query).layout(
      width: width, in: env)
  }

  private func drawNewItem(_ item: String, in row: Rect, with pen: Pen) {
    let line = row.trimmed(leading: textInset, trailing: ListRows.sidePadding)
    let text = pen.env.layout(shortening: item, width: line.width) { Phrase.useTyped.text($0) }
    pen.draw(text, in: pen.env.mirrored(line, in: frame), color: pen.theme.link)
  }

  private func drawCells(
    in row: Rect, color: Color, with pen: Pen,
    text: (_ column: Int, _ width: Double) -> any TextLayout
  ) {
    var x = row.x + textInset
    for (column, width) in zip(list.visibleColumns, widths) where x + width <= row.maxX {
      let cell = pen.env.mirrored(Rect(x: x, y: row.y, width: width, height: row.height), in: frame)
      let color = list.minorColumns.contains(column) ? pen.theme.secondaryText : color
      pen.draw(text(column, width), in: cell, color: color)
      x += width + ListRows.columnGap
    }
  }
}
