import XAlertCore
import XAlertSupport

/// The table of a folder's entries.
final class FileRows: RowTable {
  private static let detailStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let iconSide: Double = 24

  let headings: [SortHeading]
  private let browser: FileBrowser
  private let box: PathBox
  private var widths: (size: Double, date: Double) = (0, 0)
  /// The path of the row that was clicked last. A double click counts only on one row.
  private var lastClicked: SystemText?
  private var didClickTick: Bool = false
  /// What the scroll position was last fitted to.
  private var seen: (folder: SystemText, query: String, view: FileList.View, cursor: Int?)?

  init(_ browser: FileBrowser, box: PathBox) {
    (self.browser, self.box) = (browser, box)
    headings = FileList.Order.allCases.map { SortHeading($0, of: browser) }
    super.init(id: "files")
  }

  static func pitch(in env: BlockEnvironment) -> Double {
    max(32, (env.lineHeight() + 12).rounded(.up))
  }

  override var focusOnClick: Block? { box }
  override var selection: RowSelection { browser.list.selection }
  override func identity(at place: Int) -> AnyHashable { browser.list[place].rawName }

  override var idealCount: Int { 11 }
  override var area: Rect { frame.inset(by: 4).trimmed(top: pitch) }

  override var statusLine: String? {
    guard !browser.isReading, browser.problem == nil else { return nil }
    guard browser.list.query.isEmpty else { return browser.list.count == 0 ? emptyNote : nil }
    let count = ListPhrase.itemCount.text(String(browser.list.count))
    return "\(browser.title(of: browser.folder)), \(count)"
  }

  override var control: Control? {
    let list = browser.list
    var control = listControl(
      label: label, chosenCount: list.marks.count, chosen: list.chosen.map(\.name),
      isChosen: list.isChosen
    ) { row, place in
      row.label = list[place].name
      row.help = list[place].isFolder ? FilePhrase.folder.text() : list[place].sizeText
      if list[place].isRecent { row.help = FilePath.parent(of: list[place].rawName).text }
    }
    control.isEnabled = !browser.isReading && !browser.isChecking
    control.choice = browser.request.takesSeveral ? .multiple : .single
    return control
  }

  override func arrange(in env: BlockEnvironment) {
    let list = browser.list
    pitch = FileRows.pitch(in: env)
    super.arrange(in: env)
    let isSame =
      seen?.folder == browser.folder && seen?.query == list.query && seen?.view == list.view
    if !isSame { rewind() }
    if !isSame || list.cursor != seen?.cursor { showCursor() }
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
    let list = browser.list
    var rows = outlineRows(hasKeys: state.isFocused(box), isChosen: list.isMarked) {
      [StyledText(list[$0].name + (list[$0].isFolder ? "/" : ""))]
    }
    rows?.emptyNote = emptyNote
    rows?.folder = label
    return rows.map { [.rows($0)] } ?? []
  }

  override func draw(with pen: Pen) {
    pen.drawRule(across: frame, atY: frame.y + pitch - 1)
    pen.outline(frame, radius: pen.env.radius, with: pen.theme.border)
    for heading in headings where heading.frame.width > 0 { heading.draw(with: pen) }
    super.draw(with: pen)
    guard browser.list.count == 0, let note = emptyNote else { return }
    let style = TextStyle(alignment: .center, lineLimit: 1)
    pen.draw(note, style: style, in: area, color: pen.theme.secondaryText)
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

  override func pressBelowRows() { browser.steer { $0.move(to: nil) } }

  /// Whether `steer` would have a use for the key, if there were rows.
  func wants(_ press: KeyPress) -> Bool {
    guard !press.modifiers.contains(.alt) else { return false }
    return
      switch command(for: press, isTyping: !browser.text.isEmpty, isSteered: browser.isSteered)
    {
    case .step, .jump: true
    case .toggle, .toggleAll: browser.request.takesSeveral
    case nil: false
    }
  }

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

  private var label: String {
    browser.showsRecent ? FilePhrase.recent.text() : browser.folder.text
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

  override func click(_ place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    let (isSeveral, row) = (browser.request.takesSeveral, rect(at: place))
    let path = browser.path(of: browser.list[place])
    let isOnMark = state.env.mirrored(row.leading(32), in: row).contains(press.location)
    let isSecond = press.clickCount > 1 && lastClicked == path
    let didTick = didClickTick
    (lastClicked, didClickTick) = (path, false)
    if isSeveral, press.modifiers.contains(.shift) {
      browser.steer { $0.extend(to: place) }
    } else if isSeveral,
      press.modifiers.contains(.control) || (isOnMark && browser.list.canMark(place))
    {
      browser.steer { list in
        if !isOnMark, list.tickCount == 0, let old = list.cursor, old != place { list.toggle(old) }
        list.toggle(place)
        list.move(to: list.isMarked(place) ? place : nil)
      }
    } else if isSecond {
      // A double click on a folder is for going there, and not for its first half's tick.
      browser.steer { list in
        if didTick, list[place].isFolder { list.toggle(place) }
        list.move(to: place)
      }
      if !browser.enterCurrent() { return .answer(.submit) }
    } else {
      // Once something is ticked, a click on a name adds to that.
      didClickTick = browser.list.tickCount > 0 && !browser.list.isMarked(place)
      browser.steer { list in
        if didClickTick { list.toggle(place) }
        list.move(to: place)
      }
    }
    return .redraw
  }

  override func drawRow(at place: Int, in row: Rect, with pen: Pen) {
    let (env, theme, list) = (pen.env, pen.theme, browser.list)
    let (entry, cells) = (list[place], cells(in: row, env))
    drawBand(
      row, at: place, radius: 7, fill: list.isChosen(place) ? env.highlight : nil,
      ringWidth: list.tickCount == 0 ? nil : 1, with: pen)
    var rest = cells[0].trimmed(leading: 8, trailing: 4)
    if browser.request.takesSeveral {
      let mark = env.mirrored(rest.leadingSquare(), in: cells[0])
      if list.canMark(place) { pen.drawMark(in: mark, isOn: list.isMarked(place)) }
      rest = rest.trimmed(leading: Metrics.markSize + 8)
    }
    let side = FileRows.iconSide
    pen.drawIcon(
      of: entry, in: env.mirrored(rest.leadingSquare(side), in: cells[0]), from: browser.files)
    rest = env.mirrored(rest.trimmed(leading: side + 8), in: cells[0])
    let name = env.layout(shortening: entry.name, width: max(1, rest.width))
    let isFaint = entry.isHidden || entry.kind == .danglingLink
    pen.draw(name, in: rest, color: isFaint ? theme.secondaryText : theme.text)
    // Recent files may share a name.
    if entry.isRecent, case let room = rest.trimmed(leading: name.size.width + 10), room.width > 40
    {
      let folder = browser.title(of: FilePath.parent(of: entry.rawName))
      pen.draw(
        folder, style: FileRows.detailStyle, in: env.mirrored(room, in: rest),
        color: theme.secondaryText)
    }
    let details = [
      entry.sizeText, entry.modified.map { browser.files.text(ofTime: $0, isBrief: isBrief) } ?? "",
    ]
    for (text, cell) in zip(details, cells.dropFirst()) where cell.width > 0 && !text.isEmpty {
      pen.drawTrailing(
        text, style: FileRows.detailStyle, in: cell.trimmed(sides: 8), color: theme.secondaryText)
    }
  }
}
