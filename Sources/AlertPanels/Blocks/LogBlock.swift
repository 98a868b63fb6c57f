import AlertCore

/// A growing log in a box, below the line that unfolds it. The box's size does not depend on what
/// it holds, and only the lines in view are shaped.
final class LogBlock: Block {
  /// A place in the log: a line's number, and a distance below its top.
  private struct Anchor: Comparable {
    var line: Int
    var offset: Double = 0

    static func < (left: Anchor, right: Anchor) -> Bool {
      (left.line, left.offset) < (right.line, right.offset)
    }
  }

  private static let textStyle: TextStyle = TextStyle(size: 12, isMonospaced: true)
  private static let padding: Double = 12
  /// The scroll bar lies in here.
  private static let trailingPadding: Double = 20
  private static let gap: Double = 10
  private static let columns: Int = 80
  private static let rows: Double = 12

  override var spacing: Double { 12 }
  private let log: ProgressLog
  private let toggle: Toggle = Toggle(.disclosure, id: "output")
  /// What the caller last asked for, which the user may have changed since.
  private var wasUnfolded: Bool = false
  /// Where the user has scrolled to. With `nil`, it follows the end.
  private var chosenTop: Anchor?
  private var bar: ScrollBar = ScrollBar()
  private var toggleHeight: Double = 0
  private var rowHeight: Double = 0
  /// Where the text shows.
  private var view: Rect = .zero
  private var env: BlockEnvironment?
  private var layouts: [String: any TextLayout] = [:]

  init(_ log: ProgressLog) {
    self.log = log
    toggle.label = Phrase.output.text()
  }

  /// Returns whether it needs another layout.
  func follow(unfolds: Bool) -> Bool {
    guard unfolds != wasUnfolded else { return false }
    (wasUnfolded, toggle.isOn) = (unfolds, unfolds)
    return true
  }

  override var parts: [Block] { toggle.isOn ? [toggle, self] : [toggle] }
  override var hitArea: Rect { box }
  override var scrolls: Bool { toggle.isOn && end > start }
  override var fillsWidth: Bool { toggle.isOn }

  override var control: Control? {
    let tail = log.numbers.suffix(20).map { String(log[$0].unicodeScalars.prefix(256)) }
    return Control(
      .text, id: "log", label: "", frame: box, isEnabled: false, value: tail.joined(separator: "\n")
    )
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    guard toggle.isOn else { return standard }
    let line = env.layout(String(repeating: "0", count: LogBlock.columns), LogBlock.textStyle)
    return max(standard, line.size.width + 1 + LogBlock.padding + LogBlock.trailingPadding)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    toggleHeight = toggle.height(forWidth: width, in: env).ideal.rounded(.up)
    guard toggle.isOn else { return BlockHeight(toggleHeight) }
    rowHeight = env.lineHeight(LogBlock.textStyle)
    let around = toggleHeight + LogBlock.gap + 2 * LogBlock.padding
    return BlockHeight(
      around + LogBlock.rows * rowHeight, compact: around + 3 * rowHeight,
      minimum: around + rowHeight, grows: true)
  }

  override func arrange(in env: BlockEnvironment) {
    toggle.frame = Rect(x: frame.x, y: frame.y, width: frame.width, height: toggleHeight)
    toggle.arrange(in: env)
    let extra = LogBlock.trailingPadding - LogBlock.padding
    view = env.mirrored(box.inset(by: LogBlock.padding).trimmed(trailing: extra), in: box)
    if toggle.isOn {
      // It shows whole rows, so that the top one is not cut in half.
      let height = max(1, (view.height / rowHeight + 1e-6).rounded(.down)) * rowHeight
      view = view.offsetBy(y: ((view.height - height) / 2).rounded(.down))
      view.height = height
    }
    (self.env, layouts) = (env, [:])
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    let lines = Outline.Passage(role: .log, pieces: log.numbers, followsEnd: true) { [log] in
      StyledText(log[$0])
    }
    return toggle.outline(in: state) + (toggle.isOn ? [.passage(lines)] : [])
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    toggle.draw(on: canvas, in: state)
    guard toggle.isOn else { return }
    let (theme, top) = (state.env.theme, top)
    canvas.fill(Path(box, radius: state.env.radius), with: theme.button.opacity(0.6))
    var (line, y) = (top.line, view.y - top.offset)
    canvas.clip(to: Path(view.trimmed(leading: -4, trailing: -4))) {
      while line < log.numbers.upperBound, y < view.maxY, let text = layout(of: line) {
        canvas.draw(text, at: Point(x: view.x, y: y), color: theme.text)
        (line, y) = (line + 1, y + height(of: line))
      }
    }
    guard scrolls, state.host.showsBar(of: self) else { return }
    let seen = distance(to: move(top, by: view.height)) - distance(to: top)
    bar.place(beside: view, share: seen / Double(log.numbers.count), in: state.env)
    bar.draw(at: position, for: self, on: canvas, in: state)
  }

  override func canScroll(by steps: Double) -> Bool { steps < 0 ? top > start : top < end }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard scrolls else { return .ignored }
    if case .scroll(_, let steps) = event { return scroll(by: steps * 3 * rowHeight) }
    guard let dragged = bar.drag(event, from: position) else { return .ignored }
    let lines = dragged * distance(to: end)
    let line = start.line + Int(lines)
    let offset = (lines - lines.rounded(.down)) * height(of: line)
    return scroll(to: dragged < 1 ? Anchor(line: line, offset: offset.rounded()) : end)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    if toggle.isOn, press.isShortcut("c") {
      state.context.copy(log.text())
      return .handled
    }
    guard scrolls, let distance = press.scrollDistance(line: rowHeight, height: view.height) else {
      return .ignored
    }
    return distance.isFinite ? scroll(by: distance) : scroll(to: distance < 0 ? start : end)
  }

  private var box: Rect {
    let top = toggleHeight + LogBlock.gap
    return Rect(x: frame.x, y: frame.y + top, width: frame.width, height: frame.height - top)
  }

  private var start: Anchor { Anchor(line: log.numbers.lowerBound) }
  private var end: Anchor { move(Anchor(line: log.numbers.upperBound), by: -view.height) }
  /// The lines that the user scrolled to may since have been dropped.
  private var top: Anchor { chosenTop.map { max(start, min($0, end)) } ?? end }
  private var position: Double { distance(to: top) / max(distance(to: end), 1e-9) }

  /// How many lines lie above `anchor`. Unlike a height, this needs little shaped.
  private func distance(to anchor: Anchor) -> Double {
    Double(anchor.line - start.line) + anchor.offset / max(1, height(of: anchor.line))
  }

  private func move(_ origin: Anchor, by distance: Double) -> Anchor {
    let numbers = log.numbers
    var (line, offset) = (origin.line, origin.offset + distance)
    while offset < 0, line > numbers.lowerBound {
      (line, offset) = (line - 1, offset + height(of: line - 1))
    }
    while line < numbers.upperBound, offset >= height(of: line) {
      (line, offset) = (line + 1, offset - height(of: line))
    }
    return Anchor(line: line, offset: line < numbers.upperBound ? max(0, offset) : 0)
  }

  private func scroll(by distance: Double) -> BlockReaction {
    scroll(to: move(top, by: distance.rounded()))
  }

  private func scroll(to anchor: Anchor) -> BlockReaction {
    chosenTop = anchor < end ? anchor : nil
    return .redraw
  }

  private func height(of line: Int) -> Double { layout(of: line)?.size.height ?? rowHeight }

  private func layout(of line: Int) -> (any TextLayout)? {
    guard log.numbers.contains(line), case let text = log[line] else { return nil }
    if let known = layouts[text] { return known }
    if layouts.count >= 256 { layouts = [:] }
    layouts[text] = env?.layout(text, LogBlock.textStyle, width: max(1, view.width))
    return layouts[text]
  }
}
