import AlertCore
import AlertSupport

/// The table of a folder's entries. It shapes and draws only those that show.
final class FileRows: Block {
  private static let detailStyle: TextStyle = TextStyle(size: 12, lineLimit: 1)
  private static let iconSide: Double = 24

  let headings: [SortHeading]
  private let browser: FileBrowser
  private let icons: FileIcons
  private let box: PathBox
  private var scroller: RowScroller = RowScroller()
  private var widths: (size: Double, date: Double) = (0, 0)
  private var isRightToLeft: Bool = false
  private var hovered: Int?
  private var pressed: (name: String, press: PointerPress)?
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

  override var showsHover: Bool { true }
  override var focusOnClick: Block? { box }
  override var scrolls: Bool { scroller.scrolls }
  override func canScroll(by steps: Double) -> Bool { scroller.canScroll(by: steps) }

  override var statusLine: String? {
    guard !browser.isReading, browser.problem == nil else { return nil }
    guard browser.list.query.isEmpty else { return browser.list.count == 0 ? emptyNote : nil }
    let count = ListPhrase.itemCount.text(String(browser.list.count))
    return "\(browser.title(of: browser.folder)), \(count)"
  }

  override var control: Control? {
    let list = browser.list
    // This is read at every paint, so a huge selection is given as its size.
    let value =
      list.marks.count > 100
      ? "\(list.marks.count) items" : list.chosen.map(\.name).joined(separator: "\n")
    var control = Control(
      .list, id: "files", label: browser.folder.text, frame: frame,
      isEnabled: !browser.isReading && !browser.isChecking, value: value)
    let (first, pitch) = (rect(at: 0), scroller.pitch)
    control.children = Control.Children(count: list.count, isChosen: list.isChosen) { place in
      var row = Control(
        .row, id: "files-row-\(list.rows[place])", label: list[place].name,
        frame: first.offsetBy(y: Double(place) * pitch), isFocused: place == list.cursor,
        value: String(list.isChosen(place)))
      row.help = list[place].isFolder ? FilePhrase.folder.text() : list[place].sizeText
      return row
    }
    control.currentChild = list.cursor
    control.choice = browser.request.takesSeveral ? .multiple : .single
    return control
  }

  override func arrange(in env: BlockEnvironment) {
    let (list, pitch) = (browser.list, FileRows.pitch(in: env))
    isRightToLeft = env.isRightToLeft
    let area = Rect(
      x: frame.x + 4, y: frame.y + pitch + 4, width: frame.width - 8,
      height: frame.height - pitch - 8)
    scroller.arrange(count: list.count, pitch: pitch, in: area, env)
    if seen.map({ ($0.folder, $0.query, $0.view) != (browser.folder, list.query, list.view) })
      != false
    {
      (seen, hovered) = (nil, nil)
      scroller.scroll(to: 0)
    }
    if let cursor = list.cursor, cursor != seen?.cursor { scroller.reveal(cursor) }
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
    for (heading, cell) in zip(headings, cells(in: line)) { heading.frame = cell }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard var control = control else { return [] }
    let (list, isSeveral) = (browser.list, browser.request.takesSeveral)
    (control.isFocused, control.choice) = (state.isFocused(box), isSeveral ? .multiple : .single)
    let rows = Outline.Rows(
      control: control, count: list.count, cursor: list.cursor, height: scroller.pageSize,
      emptyNote: emptyNote, folder: browser.folder.text,
      row: {
        Outline.Rows.Row(
          id: list.rows[$0], cells: [StyledText(list[$0].name + (list[$0].isFolder ? "/" : ""))],
          isChosen: list.isMarked($0))
      }, place: { list.rows.firstIndex(of: $0) })
    return [.rows(rows)]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    let rule = Rect(x: frame.x, y: frame.y + scroller.pitch - 1, width: frame.width, height: 1)
    canvas.fill(Path(rule), with: theme.border.opacity(0.6))
    env.drawBorder(of: frame, isFocused: false, on: canvas)
    for heading in headings where heading.frame.width > 0 { heading.draw(on: canvas, in: state) }
    for place in scroller.shown where place < browser.list.count {
      drawRow(at: place, canvas, state)
    }
    scroller.drawBar(for: self, on: canvas, in: state)
    guard browser.list.count == 0, let note = emptyNote else { return }
    let area = scroller.area
    let text = env.layout(note, TextStyle(alignment: .center, lineLimit: 1), width: area.width)
    let origin = Point(x: area.x, y: area.center.y - text.size.height / 2)
    canvas.draw(text, at: origin, color: theme.secondaryText)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if scroller.take(event) {
      hovered = nil
      return .redraw
    }
    switch event {
    case .pointerMoved(let point):
      guard hovered != place(at: point) else { return .ignored }
      hovered = place(at: point)
    case .pointerDown(let press) where press.button == .primary:
      pressed = place(at: press.location).map { (browser.list[$0].name, press) }
      if pressed == nil, scroller.area.contains(press.location) {
        browser.steer {
          $0.clearMarks()
          $0.move(to: nil)
        }
      }
    case .pointerUp(let point):
      defer { pressed = nil }
      guard let pressed, let place = place(at: point), browser.list[place].name == pressed.name
      else { return .handled }
      return click(place, pressed.press, in: state.env)
    case .pointerCancelled: pressed = nil
    case .activateChild(_, let place) where (0..<browser.list.count).contains(place):
      let marks = browser.request.takesSeveral && browser.list.canMark(place)
      browser.steer { list in
        let wasChosen = marks && list.isChosen(place)
        if marks, list.isMarked(place) == wasChosen { list.toggle(place) }
        list.move(to: wasChosen ? nil : place)
      }
    case .setValue(_, let names): return browser.pick(names) ? .redraw : .ignored
    default: return .ignored
    }
    return .redraw
  }

  /// Takes the keys that move the cursor and mark rows.
  func steer(by press: KeyPress, in state: BlockState) -> BlockReaction {
    guard !press.modifiers.contains(.alt) else { return .ignored }
    let (list, page, isSeveral) = (browser.list, scroller.pageSize, browser.request.takesSeveral)
    let isIdle = browser.text.isEmpty
    let steps: [KeyPress.Key: Int] = [.up: -1, .down: 1, .pageUp: -page, .pageDown: page]
    let ends: [KeyPress.Key: Int] = isIdle ? [.home: 0, .end: list.count - 1] : [:]
    let step = steps[press.key] ?? (press.isShortcut("n") ? 1 : press.isShortcut("p") ? -1 : nil)
    if let place = step.map({ (list.cursor ?? -1) + $0 }) ?? ends[press.key] {
      let extends = isSeveral && press.modifiers.contains(.shift)
      // Up from the first row leaves the list, so that the folder itself can be chosen again.
      let leaves = place < 0 && list.cursor == 0 && !press.isRepeat && browser.request.mode != .open
      browser.steer { extends ? $0.extend(to: place) : $0.move(to: leaves ? nil : place) }
      if let cursor = browser.list.cursor { scroller.reveal(cursor) }
    } else if press.key == .space, isSeveral, let cursor = list.cursor,
      isIdle || browser.isSteered || press.modifiers == .control
    {
      if state.isDeliberate(press) { browser.steer { $0.toggle(cursor) } }
    } else if press.isShortcut("a"), isSeveral, isIdle || browser.isSteered {
      if state.isDeliberate(press) { browser.steer { $0.toggleAll() } }
    } else {
      return .ignored
    }
    return .redraw
  }

  private var isBrief: Bool { frame.width < 540 }

  private var emptyNote: String? {
    if browser.isReading { return Phrase.reading.text() }
    if !browser.list.query.isEmpty {
      return browser.request.mode == .save ? nil : Phrase.noMatches.text()
    }
    return browser.problem == nil ? FilePhrase.empty.text() : nil
  }

  private func rect(at place: Int) -> Rect {
    scroller.rect(at: place, isRightToLeft: isRightToLeft)
  }

  private func place(at point: Point) -> Int? {
    scroller.place(at: point).flatMap { $0 < browser.list.count ? $0 : nil }
  }

  /// The name's, the size's and the date's part of a line, which stay put when the bar comes.
  private func cells(in line: Rect) -> [Rect] {
    let area = scroller.area
    var x = area.x
    return [area.width - 11 - widths.size - widths.date, widths.size, widths.date].map { width in
      defer { x += width }
      let left = isRightToLeft ? area.x + area.maxX - x - width : x
      return Rect(x: left, y: line.y, width: width, height: line.height)
    }
  }

  private func click(_ place: Int, _ press: PointerPress, in env: BlockEnvironment) -> BlockReaction
  {
    let (isSeveral, path) = (
      browser.request.takesSeveral, FilePath.join(browser.folder, browser.list[place].rawName)
    )
    let row = rect(at: place)
    let isOnMark = env.mirrored(row.trimmed(trailing: row.width - 32), in: row).contains(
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
      browser.steer {
        $0.clearMarks()
        $0.move(to: place)
      }
      if isSecond, !browser.enterCurrent() { return .answer(.submit) }
    }
    return .redraw
  }

  private func drawRow(at place: Int, _ canvas: any Canvas, _ state: BlockState) {
    let (env, theme, list, row) = (state.env, state.env.theme, browser.list, rect(at: place))
    let (entry, radius, isCursor) = (list[place], min(7, env.radius), place == list.cursor)
    if list.isChosen(place) {
      canvas.fill(Path(row, radius: radius), with: env.highlight)
    } else if place == hovered, state.isHovered(self) {
      canvas.fill(Path(row, radius: radius), with: theme.text.opacity(0.05))
    }
    if isCursor, !list.marks.isEmpty {
      canvas.outline(row, radius: radius, with: theme.accent, width: 1)
    }
    let cells = cells(in: row)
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
