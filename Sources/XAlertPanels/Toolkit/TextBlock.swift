import XAlertCore

/// A title or a message. Short text is centred; long text starts at the leading edge, takes the
/// rest of the heading there, widens the panel, and then scrolls.
final class TextBlock: ScrollingText<LongText>, ViewBlock {
  enum Role {
    case title
    case message
    /// A message that says more than its title, and so takes the main text colour.
    case mainMessage
    /// A message with no title above it, which so takes the main text colour.
    case soleMessage
    /// A document in a box of its own.
    case details
  }

  struct Model {
    var text: StyledText
    var role: Role
    /// Whether it is a title that a window's title bar may show in its place.
    var isName: Bool = false
    var isMonospaced: Bool = false
    var followsEnd: Bool = false
  }

  private static let widestProse: Double = 512
  /// A text of more bytes than this is a document, which takes all the width of a window.
  private static let longestNote: Int = 1000

  private var model: Model = Model(text: "", role: .message)
  /// Whether the title above this message has gone to the title bar.
  private var hasLostTitle: Bool = false
  private var source: StyledText = ""
  private var click: LinkClick = LinkClick()
  private var fullHeight: Double = 0
  /// The width at which `text` has just been shaped centred, which need not be done twice.
  private var centredWidth: Double?

  init(_ model: Model) { super.init(text: LongText("")) }

  func update(to new: Model) -> Bool {
    if new.text != model.text {
      source = new.text.printable
      text = LongText(source.string)
    }
    (model, viewport.followsEnd) = (new, new.followsEnd)
    return true
  }

  private var role: Role { model.role }
  private var isMonospaced: Bool { model.isMonospaced }
  private var followsTitle: Bool { role == .message || role == .mainMessage }
  override var spacing: Double { followsTitle && !hasLostTitle ? 6 : 16 }
  override var hitArea: Rect { frame.trimmed(leading: -frame.x, trailing: -Metrics.padding) }
  override var fillsWidth: Bool { isMonospaced || source.string.utf8.count > TextBlock.longestNote }
  override var scrolls: Bool { fullHeight > frame.height }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let limit = isMonospaced ? env.space.maximumSize.width : TextBlock.widestProse
    guard source.string.utf8.count > 24 else { return standard }
    prepare(width: standard, alignment: .leading, in: env)
    let mostLines = isMonospaced ? 1 : role == .title ? 2 : 5
    guard text.pieces.count > 1 || (text.layout(of: 0)?.lineCount ?? 0) > mostLines else {
      return standard
    }
    prepare(width: nil, alignment: .leading, in: env)
    let visible = text.visible(from: text.start, height: env.space.maximumSize.height)
    return max(standard, min(limit, (visible.map(\.layout.size.width).max() ?? 0) + 1))
  }

  /// A bar cuts a long title short, and also has to hold the window's buttons.
  func isInTitleBar(_ env: BlockEnvironment) -> Bool {
    model.isName && env.space.titleBar == .shown
      && env.layout(source.string, TextStyle()).size.width
        <= (env.space.windowSize?.width ?? env.space.requestedWidth ?? Metrics.standardWidth) - 140
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    hasLostTitle = env.isTitleInBar
    env.isTitleInBar = role == .title ? isInTitleBar(env) : false
    guard env.isCentred, !isInTitleBar(env) else { return }
    let hasBreaks = role != .title && source.string.utf8.contains(UInt8(ascii: "\n"))
    guard !isMonospaced, !hasBreaks, text.pieces.count == 1 else { return env.isCentred = false }
    prepare(width: width, alignment: .center, in: env)
    centredWidth = width
    env.isCentred = (text.layout(of: 0)?.lineCount ?? 0) <= 3
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    defer { centredWidth = nil }
    guard !isInTitleBar(env) else {
      fullHeight = 0
      return BlockHeight(0)
    }
    let isCentred = env.isCentred && !isMonospaced
    if !isCentred || centredWidth != width {
      prepare(width: width, alignment: isCentred ? .center : .leading, in: env)
    }
    let usual = max(env.space.monitorSize.height * 0.6, env.space.requestedHeight ?? 0)
    let limit = (env.space.windowSize?.height ?? usual).rounded(.down)
    guard let last = text.visible(from: text.start, height: limit + 1).last else {
      return BlockHeight(0)
    }
    fullHeight = last.top + last.layout.size.height
    let line = last.layout.lineHeight
    return BlockHeight(min(fullHeight, limit), compact: 3 * line, minimum: line)
  }

  override func arrange(in env: BlockEnvironment) {
    viewport.height = frame.height
    let page = text.distance(to: text.move(text.start, by: frame.height))
    bar.place(beside: frame, share: page / Double(source.string.utf8.count + 1), in: env)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    let plain: Outline.Passage.Role =
      role == .title ? .title : role == .message ? .message : .mainMessage
    let passage = Outline.Passage(
      role: role == .details ? .details : isMonospaced ? .monospaced : plain, pieces: text.numbers,
      followsEnd: model.followsEnd, text: text.text)
    return [.passage(passage)]
  }

  override func draw(with pen: Pen) {
    let color = role == .message && !hasLostTitle ? pen.theme.secondaryText : pen.theme.text
    // Accents and descenders may reach past the lines, so only scrolling text is cut to its frame.
    drawText(within: hitArea.inset(by: scrolls ? 0 : -Metrics.padding), color: color, with: pen)
    if scrolls { bar.draw(at: position, for: self, with: pen) }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    click.take(event, in: state.context, link: link(at:))
      ? .handled : super.handle(event, in: state)
  }

  private func link(at point: Point) -> String? {
    guard frame.contains(point) else { return nil }
    return text.link(at: point.offsetBy(x: -frame.x, y: -frame.y), from: top)
  }

  private func prepare(width: Double?, alignment: TextStyle.Alignment, in env: BlockEnvironment) {
    let size =
      role == .title ? env.style.titleSize : env.style.messageSize - (isMonospaced ? 1 : 0)
    var style = TextStyle(
      size: size, weight: role == .title ? .semibold : .regular, alignment: alignment,
      isMonospaced: isMonospaced)
    if !isMonospaced { style.leadingEdge = env.leadingEdge }
    text.prepare(spans: source.spans, style: style, width: width, in: env)
  }
}
