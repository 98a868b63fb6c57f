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
    return model.log === content.log
  }

  override var spacing: Double { 12 }
}

/// The lines of a log. Its size does not depend on what it holds.
final class LogText: DocumentBlock {
  private static let columns: Int = 80
  private static let rows: Double = 12

  let log: ProgressLog

  init(_ log: ProgressLog) {
    self.log = log
    super.init(LogDocument(log))
    viewport.followsEnd = true
  }

  override var fades: Bool { false }
  override var scrolls: Bool {
    viewport.height > 0 && document.end(showing: viewport.height) > document.start
  }
  override var control: Control? {
    let tail = log.numbers.suffix(20).map { String(log[$0].unicodeScalars.prefix(256)) }
    return Control(
      .text, id: "log", label: "", frame: hitArea, isEnabled: false,
      value: tail.joined(separator: "\n"))
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let line = env.layout(String(repeating: "0", count: LogText.columns), LogDocument.style)
    return max(standard, line.size.width + 1)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    step = env.lineHeight(LogDocument.style)
    return BlockHeight(LogText.rows * step, compact: 3 * step, minimum: step)
  }

  override func arrange(in env: BlockEnvironment) {
    // It shows whole rows, so that the top one is not cut in half.
    viewport.height = max(1, (frame.height / step + 1e-6).rounded(.down)) * step
    frame.y += ((frame.height - viewport.height) / 2).rounded(.down)
    frame.height = viewport.height
    document.prepare(width: max(1, frame.width), in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] { [.passage(passage(as: .log))] }

  override func take(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    let reaction = super.take(press, in: state)
    guard reaction.isIgnored, press.isShortcut("c") else { return reaction }
    state.context.copy(log.text())
    return .handled
  }
}

/// A log's lines, one to a piece.
private final class LogDocument: Document {
  static let style: TextStyle = TextStyle(size: 12, isMonospaced: true)

  private let log: ProgressLog

  init(_ log: ProgressLog) { self.log = log }

  override var numbers: Range<Int> { log.numbers }
  override var edition: Int { log.edition }

  override func text(of piece: Int) -> String { log[piece] }
  override func outline(of piece: Int) -> Outline.Piece { Outline.Piece(log.styled(piece)) }

  override func shape(_ piece: Int, width: Double?, in env: BlockEnvironment) -> ShapedPiece {
    let text = log.styled(piece)
    var shape = ShapedPiece(text: text.string)
    shape.height =
      shape.add(text, from: 0, style: LogDocument.style, at: .zero, width: width, in: env).height
    return shape
  }
}
