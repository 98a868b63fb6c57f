import XAlertCore

/// The space, colours and fonts of one layout of a panel.
@MainActor
final class BlockEnvironment {
  private struct Request: Hashable {
    let text: [UInt8]
    let style: TextStyle
    let width: Double?
  }

  private static let scalarsPerLine: Int = 2048
  /// How many short texts stay shaped, and how many bytes are short.
  private static let memoryLimit: Int = 256

  let space: LayoutSpace
  /// Whether the layout is mirrored, because the alert's text reads from right to left.
  private(set) var isRightToLeft: Bool = false
  /// Whether Alt has been pressed, after which the letters that go with it are underlined.
  var showsMnemonics: Bool
  var panelSize: Size = .zero
  /// Whether this is a wide panel, whose buttons are not stretched across it.
  var isWide: Bool = false
  /// Whether the icon, the title and the text are centred. Otherwise all start at the leading edge.
  var isCentred: Bool = true
  /// Set by a title that is left to the window's title bar, until the text below it has seen that.
  var isTitleInBar: Bool = false
  /// Whether a form's labels stand beside their fields.
  var hasLabelColumn: Bool = false
  /// Whether the buttons stand in one row at their natural width, with the hint beside them.
  var hasButtonRow: Bool = false
  /// The hint above the buttons, if there is one.
  var hint: HintBlock?
  /// Where the buttons go in place of their own row, while they answer a field's own question.
  var lentButtonPlace: Rect?
  /// Blocks measure and draw the same labels over and over.
  private var shaped: [Request: any TextLayout] = [:]

  init(_ space: LayoutSpace, text: String, showsMnemonics: Bool) {
    self.space = space
    self.showsMnemonics = showsMnemonics
    let lead = text.unicodeScalars.prefix(64)
    // Shaping opens fonts, which would be a waste for text that cannot read from the right.
    isRightToLeft =
      lead.contains(where: BlockEnvironment.mayReadFromTheRight)
      && layout(String(lead), TextStyle()).isRightToLeft
  }

  /// The ranges that Unicode keeps for right-to-left scripts, and the controls of that direction.
  private static func mayReadFromTheRight(_ scalar: Unicode.Scalar) -> Bool {
    scalar.isInRightToLeftScript || [0x200F, 0x202B, 0x202E, 0x2067].contains(scalar.value)
  }

  var theme: Theme { space.theme }
  var style: AlertStyle { space.style }
  var leadingEdge: TextStyle.Edge { isRightToLeft ? .right : .left }
  private(set) lazy var isTextOnly: Bool = space.resources is any TextOnlyResources
  /// The sign of a step along the line of text.
  var direction: Double { isRightToLeft ? -1 : 1 }
  var radius: Double { min(Metrics.controlRadius, style.cornerRadius) }
  /// The height of a box that holds a line of text.
  var fieldHeight: Double { max(40, lineHeight() + 16) }

  /// The fill of a chosen row. A dark panel needs more of the accent to show it.
  var highlight: Color { theme.accent.opacity(theme.panel.green < 0.5 ? 0.3 : 0.14) }
  /// The fill of a box that holds a log or code.
  var boxColor: Color { theme.panel.mixed(with: theme.button, by: 0.6 * theme.button.alpha) }
  /// The fill of what the pointer is on.
  var hoverShade: Color { theme.text.opacity(0.05) }

  /// Whether the theme is one for low vision, where a fill alone does not mark a control.
  var outlinesFills: Bool { theme.border.contrast(with: theme.panel) >= 7 }

  /// The colour of a placeholder. Where all text has one colour, it is dimmed so as not to pass
  /// for a value, but keeps the contrast of 7 that low vision needs.
  var placeholderColor: Color {
    let color = theme.secondaryText
    guard color.contrast(with: theme.text) < 1.2 else { return color }
    return [0.35, 0.25, 0.15].map { color.mixed(with: theme.panel, by: $0) }
      .first { $0.contrast(with: theme.panel) >= 7 } ?? color
  }

  func lineHeight(_ style: TextStyle = TextStyle()) -> Double { layout("0", style).size.height }

  func layout(_ text: String, _ style: TextStyle, width: Double? = nil) -> any TextLayout {
    // No line holds this much, and a row may be megabytes long.
    let most = style.lineLimit.map { $0 * BlockEnvironment.scalarsPerLine } ?? .max
    let start = text.utf8.count > most ? String(text.unicodeScalars.prefix(most)) : text
    func shape() -> any TextLayout {
      space.resources.layout(StyledText(start).printable, style: style, width: width)
    }
    guard text.utf8.count <= BlockEnvironment.memoryLimit else { return shape() }
    let request = Request(text: Array(text.utf8), style: style, width: width)
    if let known = shaped[request] { return known }
    if shaped.count >= BlockEnvironment.memoryLimit { shaped = [:] }
    let made = shape()
    shaped[request] = made
    return made
  }

  /// Lays out `sentence(text)` on one line. If that is too wide, `text` loses its middle.
  func layout(
    shortening text: String, _ style: TextStyle = .oneLine, width: Double,
    within sentence: (String) -> String = { $0 }
  ) -> any TextLayout {
    let whole = layout(sentence(text), style, width: width)
    guard whole.isTruncated else { return whole }
    let head = String(text.unicodeScalars.prefix(BlockEnvironment.scalarsPerLine)).printable
    let tail = String(text.unicodeScalars.suffix(BlockEnvironment.scalarsPerLine)).printable
    return fullest(of: 0..<min(head.count, 256)) { count in
      // Paths and numbered names differ at their ends, so the end gets more.
      let first = count * 2 / 5
      let short = "\(head.prefix(first))…\(tail.suffix(count - first))"
      return layout(sentence(short), style, width: width)
    }
  }

  /// The line for the greatest of `counts` with which it is not cut short, or else for the least.
  func fullest(of counts: Range<Int>, _ line: (_ count: Int) -> any TextLayout) -> any TextLayout {
    var (fitting, tooMany) = (counts.lowerBound, counts.upperBound)
    while tooMany - fitting > 1 {
      let count = (fitting + tooMany) / 2
      if line(count).isTruncated { tooMany = count } else { fitting = count }
    }
    return line(fitting)
  }

  /// `rect`, flipped within `bounds` if the layout is mirrored.
  func mirrored(_ rect: Rect, in bounds: Rect) -> Rect {
    isRightToLeft ? rect.offsetBy(x: bounds.x + bounds.maxX - rect.x - rect.maxX) : rect
  }

  /// Where a picture above the title goes: centred, or at the leading edge, as the title is.
  func headingPlace(for size: Size, in frame: Rect) -> Rect {
    let x = isCentred ? (frame.center.x - size.width / 2).rounded() : frame.x
    let place = Rect(origin: Point(x: x, y: frame.y), size: size)
    return isCentred ? place : mirrored(place, in: frame)
  }
}
