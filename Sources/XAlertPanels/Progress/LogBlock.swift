import XAlertCore

/// A growing log in a box, below the line that unfolds it.
final class LogBlock: FoldBlock<LogText>, ViewBlock {
  /// What the caller last asked for, which the user may have changed since.
  private var wasUnfolded: Bool = false

  init(_ model: (log: ProgressLog, unfolds: Bool)) {
    super.init(content: LogText(model.log))
    toggle = Toggle(.disclosure, id: "output")
    toggle?.label = Phrase.output.text()
  }

  func update(to model: (log: ProgressLog, unfolds: Bool)) -> Bool {
    if model.unfolds != wasUnfolded { toggle?.isOn = model.unfolds }
    wasUnfolded = model.unfolds
    return model.log === content.text.log
  }

  override var spacing: Double { 12 }
  override var control: Control? {
    let log = content.text.log
    let tail = log.numbers.suffix(20).map { String(log[$0].unicodeScalars.prefix(256)) }
    return Control(
      .text, id: "log", label: "", frame: hitArea, isEnabled: false,
      value: tail.joined(separator: "\n"))
  }
}

/// The lines of a log. Its size does not depend on what it holds.
final class LogText: ScrollingText<ShapedLog> {
  private static let columns: Int = 80
  private static let rows: Double = 12

  init(_ log: ProgressLog) {
    super.init(text: ShapedLog(log))
    viewport.followsEnd = true
  }

  override var scrolls: Bool { viewport.height > 0 && end > text.start }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let line = env.layout(String(repeating: "0", count: LogText.columns), ShapedLog.style)
    return max(standard, line.size.width + 1)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    step = env.lineHeight(ShapedLog.style)
    return BlockHeight(LogText.rows * step, compact: 3 * step, minimum: step)
  }

  override func arrange(in env: BlockEnvironment) {
    // It shows whole rows, so that the top one is not cut in half.
    viewport.height = max(1, (frame.height / step + 1e-6).rounded(.down)) * step
    frame.y += ((frame.height - viewport.height) / 2).rounded(.down)
    frame.height = viewport.height
    text.prepare(width: max(1, frame.width), in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    let lines = Outline.Passage(role: .log, pieces: text.numbers, followsEnd: true) {
      [log = text.log] in StyledText(log[$0])
    }
    return [.passage(lines)]
  }

  override func draw(with pen: Pen) {
    drawText(within: frame.trimmed(sides: -4), color: pen.theme.text, with: pen)
    guard scrolls, pen.state.host.showsBar(of: self) else { return }
    let seen = text.distance(to: text.move(top, by: frame.height)) - text.distance(to: top)
    bar.place(beside: frame, share: seen / Double(text.numbers.count), in: pen.env)
    bar.draw(at: position, for: self, with: pen)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard press.isShortcut("c") else { return super.handleUnusedKey(press, in: state) }
    state.context.copy(text.log.text())
    return .handled
  }
}

/// Shapes a log's lines as they come into view.
final class ShapedLog: ShapedText {
  static let style: TextStyle = TextStyle(size: 12, isMonospaced: true)

  let log: ProgressLog
  private var shape: ((String) -> any TextLayout)?
  /// By their text, since the last lines may yet be written over.
  private var layouts: [String: any TextLayout] = [:]

  init(_ log: ProgressLog) { self.log = log }

  var numbers: Range<Int> { log.numbers }

  func prepare(width: Double, in env: BlockEnvironment) {
    (shape, layouts) = ({ env.layout($0, ShapedLog.style, width: width) }, [:])
  }

  func layout(of line: Int) -> (any TextLayout)? {
    guard let shape, numbers.contains(line), case let text = log[line] else { return nil }
    if let known = layouts[text] { return known }
    if layouts.count >= 256 { layouts = [:] }
    layouts[text] = shape(text)
    return layouts[text]
  }

  /// In lines.
  func span(of line: Int) -> (start: Double, length: Double) {
    (Double(line - numbers.lowerBound), 1)
  }
}
