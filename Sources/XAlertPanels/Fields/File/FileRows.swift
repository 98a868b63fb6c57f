import XAlertCore
import XAlertSupport

/// The table of a folder's entries.
final class FileRows: RowTable {
  private static let detailStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let iconSide: Double = 24

  let headings: [SortHeading]
  private let browser: FileBrowser
  private let icons: FileIcons
  private let box: PathBox
  private var widths: (size: Double, date: Double) = (0, 0)
  /// The path of the row that was clicked last. A double click counts only on one row.
  private var lastClicked: SystemText?
  /// What the scroll position was last fitted to.
  private var seen: (folder: SystemText, query: String, view: FileList.View, cursor: Int?)?

  init(_ browser: FileBrowser, icons: FileIcons, box: PathBox) {
    (self.browser, self.icons, self.box) = (browser, icons, box)
    headings = FileList.Order.allCases.map { SortHeading($0, of: browser) }
  }

  static func pitch(in env: BlockEnvironment) -> Double {
    max(32, (env.lineHeight() + 12).rounded(.up))
  }

  override var focusOnClick: Block? { box }
  override var selection: RowSelection { browser.list.selection }
  override func identity(at place: Int) -> AnyHashable { browser.list[place].rawName }

  override var idealCount: Int { 11 }
  override var area: Rect {
    Rect(
      x: frame.x + 4, y: frame.y + pitch + 4, width: frame.width - 8,
      height: frame.height - pitch - 8)
  }

  override var statusLine: String? {
    guard !browser.isReading, browser.problem == nil else { return nil }
    guard browser.list.query.isEmpty else { return browser.list.count == 0 ? emptyNote : nil }
    let count = ListPhrase.itemCount.text(String(browser.list.count))
    return "\(browser.title(of: browser.folder)), \(count)"
  }

  override var control: Control? {
    let list = browser.list
    var control = listControl(
      id: "files", label: browser.folder.text, chosenCount: list.marks.count,
      chosen: list.chosen.map(\.name), isChosen: list.isChosen
    ) { row, place in
      row.label = list[place].name
      row.help = list[place].isFolder ? FilePhrase.folder.text() : list[place].sizeText
    }
    control.isEnabled = !browser.isReading && !browser.isChecking
    control.choice = browser.request.takesSeveral ? .multiple : .single
    return control
  }

  override func arrange(in env: BlockEnvironment) {
    let list = browser.list
    pitch = FileRows.pitch(in: env)
    super.arrange(in: env)
    if seen.map({ ($0.folder, $0.query, $0.view) != (browser.folder, list.query, list.view) })
      != false
    {
      seen = nil
      rewind()
    }
    if list.cursor != seen?.cursor { showCursor() }
    seen = (browser.folder, list.query, list.view, list.cursor)

    func width(of sample: String, _ heading: SortHeading) -> Double {
      let text = env.layout(sample, FileRows.detailStyle).size.width + 20
      return max(text, heading.preferredWidth(standard: 0, in: env)).rounded(.up)
    }
    let hasSizes = frame.width >= 300 && browser.request.mode != .folder
    widths = (
      hasSizes ? width(of: FileEntry.text(ofSize: 888_800_000), headings[1]) : 0,
      frame.width >= 380 ? width(of: isBrief ? "0000-00-00" : "0000-00-00 00:00", headings[2]) : 0
    )
    let line = Rect(x: area.x, y: frame.y + 4, width: area.width, height: pitch - 8)
    for (heading, cell) in zip(headings, cells(in: line, env)) { heading.frame = cell }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard var control = control else { return [] }
    let list = browser.list
    control.isFocused = state.isFocused(box)
    let rows = Outline.Rows(
      control: control, count: list.count, cursor: list.cursor, height: idealCount,
      emptyNote: emptyNote, folder: browser.folder.text,
      row: {
        Outline.Rows.Row(
          id: list.rows[$0], cells: [StyledText(list[$0].name + (list[$0].isFolder ? "/" : ""))],
          isChosen: list.isMarked($0))
      }, place: { list.selection.place(of: $0) })
    return [.rows(rows)]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    let rule = Rect(x: frame.x, y: frame.y + pitch - 1, width: frame.width, height: 1)
    canvas.fill(Path(rule), with: theme.border.opacity(0.6))
    env.drawBorder(of: frame, isFocused: false, on: canvas)
    for heading in headings where heading.frame.width > 0 { heading.draw(on: canvas, in: state) }
    super.draw(on: canvas, in: state)
    guard browser.list.count == 0, let note = emptyNote else { return }
    let text = env.layout(note, TextStyle(alignment: .center, lineLimit: 1), width: area.width)
    let origin = Point(x: area.x, y: area.center.y - text.size.height / 2)
    canvas.draw(text, at: origin, color: theme.secondaryText)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .activateChild(_, let place) where (0..<browser.list.count).contains(place):
      let marks = browser.request.takesSeveral && browser.list.canMark(place)
      browser.steer { list in
        let wasChosen = marks && list.isChosen(place)
        if marks, list.isMarked(place) == wasChosen { list.toggle(place) }
        list.move(to: wasChosen ? nil : place)
      }
    case .setValue(_, let names): return browser.pick(names) ? .redraw : .ignored
    default: return super.handle(event, in: state)
    }
    return .redraw
  }

  override func pressBelowRows() { selectOnly(nil) }

  /// Takes the keys that move the cursor and mark rows.
  func steer(by press: KeyPress, in state: BlockState) -> BlockReaction {
    guard !press.modifiers.contains(.alt) else { return .ignored }
    let (cursor, isSeveral) = (browser.list.cursor, browser.request.takesSeveral)
    switch command(for: press, isTyping: !browser.text.isEmpty, isSteered: browser.isSteered) {
    case .step(let step): go(to: (cursor ?? -1) + step, by: press)
    case .jump(let place): go(to: place, by: press)
    case .toggle where isSeveral:
      guard let cursor else { return .ignored }
      if state.context.isDeliberate { browser.steer { $0.toggle(cursor) } }
    case .toggleAll where isSeveral:
      if state.context.isDeliberate { browser.steer { $0.toggleAll() } }
    default: return .ignored
    }
    return .redraw
  }

  private func go(to place: Int, by press: KeyPress) {
    let extends = browser.request.takesSeveral && press.modifiers.contains(.shift)
    // Up from the first row leaves the list, so that the folder itself can be chosen again.
    let leaves =
      place < 0 && browser.list.cursor == 0 && !press.isRepeat && browser.request.mode != .open
    browser.steer { extends ? $0.extend(to: place) : $0.move(to: leaves ? nil : place) }
    showCursor()
  }

  private func selectOnly(_ place: Int?) {
    browser.steer {
      $0.clearMarks()
      $0.move(to: place)
    }
  }

  private var isBrief: Bool { frame.width < 540 }

  private var emptyNote: String? {
    if browser.isReading { return Phrase.reading.text() }
    if !browser.list.query.isEmpty {
      return browser.request.mode == .save ? nil : Phrase.noMatches.text()
    }
    return browser.problem == nil ? FilePhrase.empty.text() : nil
  }

  /// The name's, the size's and the date's part of a line, which stay put when the bar comes.
  private func cells(in line: Rect, _ env: BlockEnvironment) -> [Rect] {
    var x = area.x
    return [area.width - 11 - widths.size - widths.date, widths.size, widths.date].map { width in
      defer { x += width }
      return env.mirrored(Rect(x: x, y: line.y, width: width, height: line.height), in: area)
    }
  }

  override func click(at place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction
  {
    let (isSeveral, path) = (
      browser.request.takesSeveral, FilePath.join(browser.folder, browser.list[place].rawName)
    )
    let row = rect(at: place)
    let isOnMark = state.env.mirrored(row.trimmed(trailing: row.width - 32), in: row).contains(
      press.location)
    let isSecond = press.clickCount > 1 && lastClicked == path
    lastClicked = path
    if isSeveral, press.modifiers.contains(.shift) {
      browser.steer { $0.extend(to: place) }
    } else if isSeveral,
      press.modifiers.contains(.control) || (isOnMark && browser.list.canMark(place))
    {
      browser.steer { list in
        if !isOnMark, list.marks.isEmpty, let old = list.cursor, old != place { list.toggle(old) }
        list.toggle(place)
        list.move(to: list.isMarked(place) ? place : nil)
      }
    } else {
      selectOnly(place)
      if isSecond, !browser.enterCurrent() { return .answer(.submit) }
    }
    return .redraw
  }

  override func drawRow(at place: Int, in row: Rect, on canvas: any Canvas, in state: BlockState) {
    let (env, theme, list) = (state.env, state.env.theme, browser.list)
    let (entry, cells) = (list[place], cells(in: row, env))
    drawBand(
      row, at: place, radius: 7, fill: list.isChosen(place) ? env.highlight : nil,
      ringWidth: list.marks.isEmpty ? nil : 1, on: canvas, in: state)
    var rest = cells[0].trimmed(leading: 8, trailing: 4)
    if browser.request.takesSeveral {
      let mark = env.mirrored(BlockEnvironment.mark(startingAt: rest), in: cells[0])
      if list.canMark(place) {
        env.drawMark(in: mark, isOn: list.isMarked(place), isRound: false, on: canvas)
      }
      rest = rest.trimmed(leading: Metrics.markSize + 8)
    }
    let side = FileRows.iconSide
    let icon = Rect(x: rest.x, y: (rest.center.y - side / 2).rounded(), width: side, height: side)
    icons.draw(entry, in: env.mirrored(icon, in: cells[0]), on: canvas, env)
    rest = env.mirrored(rest.trimmed(leading: side + 8), in: cells[0])
    let name = env.layout(
      shortening: entry.name, TextStyle(lineLimit: 1), width: max(1, rest.width))
    let isFaint = entry.isHidden || entry.kind == .danglingLink
    env.draw(name, in: rest, color: isFaint ? theme.secondaryText : theme.text, on: canvas)
    let details = [
      entry.sizeText, entry.modified.map { browser.files.text(ofTime: $0, isBrief: isBrief) } ?? "",
    ]
    for (text, cell) in zip(details, cells.dropFirst()) where cell.width > 0 && !text.isEmpty {
      env.drawTrailing(
        text, style: FileRows.detailStyle, in: cell.trimmed(leading: 8, trailing: 8),
        color: theme.secondaryText, on: canvas)
    }
  }
}
