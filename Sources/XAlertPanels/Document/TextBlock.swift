import XAlertCore

/// A title or a message. Short text is centred; long text starts at the leading edge, takes the
/// rest of the heading there, widens the panel, and then scrolls.
final class TextBlock: DocumentBlock, ViewBlock {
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
  /// That of a long text with headings, lists or tables.
  private static let widestDocument: Double = 640
  /// A text of more bytes than this is a document, which takes all the width of a window.
  private static let longestNote: Int = 1000

  private var model: Model = Model(text: "", role: .message)
  /// Whether the title above this message has gone to the title bar.
  private var hasLostTitle: Bool = false
  private var source: StyledText = ""
  private var text: ProseDocument
  private var hasLinks: Bool = false
  /// The width at which `text` has just been shaped centred, which need not be done twice.
  private var centredWidth: Double?

  init(_ model: Model) {
    text = ProseDocument("")
    super.init(text)
  }

  func update(to new: Model) -> Bool {
    if new.text != model.text {
      var colours = TerminalStyle()
      source = new.role == .details ? colours.apply(to: new.text.string) : new.text
      // Blocks are made printable one by one, as they come into view.
      if source.structure.isEmpty { source = source.printable }
      text = ProseDocument(source)
      (document, hasLinks) = (text, text.hasLinks)
    }
    (model, viewport.followsEnd) = (new, new.followsEnd)
    return true
  }

  private var role: Role { model.role }
  private var isMonospaced: Bool { model.isMonospaced }
  private var followsTitle: Bool { role == .message || role == .mainMessage }
  override var spacing: Double { followsTitle && !hasLostTitle && !hasBlocks ? 6 : 16 }
  override var fillsWidth: Bool { isMonospaced || source.string.utf8.count > TextBlock.longestNote }
  override var hasTargets: Bool { hasLinks }
  override var isLong: Bool { scrolls || isMonospaced || hasBlocks || text.byteCount > 200 }
  /// Whether it is short enough to stand beside an icon.
  var isBrief: Bool { !isMonospaced && !hasBlocks && text.byteCount <= 400 }
  private var hasBlocks: Bool { !source.structure.isEmpty }
  /// Without escape sequences.
  var shownText: String { source.string }

  override var control: Control? {
    guard scrolls, frame.height > 0 else { return nil }
    var control = Control(
      .document, id: role == .details ? "details-text" : viewID + "-text",
      label: role == .details ? Phrase.details.text() : "", frame: frame)
    control.wholeText = source.string
    return control
  }

  override func textColor(in theme: Theme) -> Color {
    role == .message && !hasLostTitle && !hasBlocks ? theme.secondaryText : theme.text
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let limit = isMonospaced ? env.space.maximumSize.width : TextBlock.widestProse
    guard source.string.utf8.count > 24 else { return standard }
    guard !hasBlocks else {
      let isDocument = text.byteCount > TextBlock.longestNote
      let isWide = text.byteCount > 240 || !source.structure.cells.isEmpty
      return max(standard, isDocument ? TextBlock.widestDocument : isWide ? limit : 0)
    }
    prepare(width: standard, alignment: .leading, in: env)
    let mostLines = isMonospaced ? 1 : role == .title ? 2 : 5
    guard text.pieces.count > 1 || text.lineCount(of: 0) > mostLines else {
      return standard
    }
    prepare(width: nil, alignment: .leading, in: env)
    let visible = text.visible(from: text.start, height: env.space.maximumSize.height)
    return max(standard, min(limit, (visible.map(\.shape.width).max() ?? 0) + 1))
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
    guard !isMonospaced, !hasBreaks, !hasBlocks, text.pieces.count == 1 else {
      return env.isCentred = false
    }
    prepare(width: width, alignment: .center, in: env)
    centredWidth = width
    env.isCentred = text.lineCount(of: 0) <= 3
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
    let asked = env.space.requestedHeight.map { max($0, env.space.monitorSize.height * 0.6) }
    let limit = (env.space.windowSize?.height ?? asked ?? env.space.maximumSize.height).rounded(
      .down)
    fullHeight = text.height(upTo: limit)
    let line = hasBlocks ? env.lineHeight(text.style) : text.layout(of: 0)?.lineHeight ?? 0
    var height = BlockHeight(min(fullHeight, limit), compact: 3 * line, minimum: line)
    height.isElastic = true
    return height
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    let plain: Outline.Passage.Role =
      role == .title ? .title : role == .message ? .message : .mainMessage
    return [.passage(passage(as: role == .details ? .details : isMonospaced ? .monospaced : plain))]
  }

  private func prepare(width: Double?, alignment: TextStyle.Alignment, in env: BlockEnvironment) {
    let size =
      role == .title ? env.style.titleSize : env.style.messageSize - (isMonospaced ? 1 : 0)
    var style = TextStyle(
      size: size, weight: role == .title ? .semibold : .regular, alignment: alignment,
      isMonospaced: isMonospaced)
    if !isMonospaced { style.leadingEdge = env.leadingEdge }
    (text.style, text.hangsItems) = (style, !isMonospaced && role != .title)
    text.prepare(width: width, in: env)
  }
}
