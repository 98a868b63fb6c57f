import XAlertCore

/// The measures that all blocks share.
enum Metrics {
  static let standardWidth: Double = 400
  static let padding: Double = 24
  /// The least width of content at which a panel is laid out as a wide one.
  static let leastWideWidth: Double = 480
  static let controlRadius: Double = 10
  /// The side of a checkbox or a radio button.
  static let markSize: Double = 18
}

/// The space, colours and fonts of one layout of a panel.
@MainActor
final class BlockEnvironment {
  private static let scalarsPerLine: Int = 2048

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
    switch scalar.value {
    case 0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFF, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
    case 0x200F, 0x202B, 0x202E, 0x2067: true
    default: false
    }
  }

  var theme: Theme { space.theme }
  var style: AlertStyle { space.style }
  var leadingEdge: TextStyle.Edge { isRightToLeft ? .right : .left }
  var isTextOnly: Bool { space.resources is any TextOnlyResources }

  func layout(_ text: String, _ style: TextStyle, width: Double? = nil) -> any TextLayout {
    // No line holds this much, and a row may be megabytes long.
    let most = style.lineLimit.map { $0 * BlockEnvironment.scalarsPerLine } ?? .max
    let start = text.utf8.count > most ? String(text.unicodeScalars.prefix(most)) : text
    return space.resources.layout(StyledText(start).printable, style: style, width: width)
  }

  /// Lays out `sentence(text)` on one line. If that is too wide, `text` loses its middle.
  func layout(
    shortening text: String, _ style: TextStyle, width: Double,
    within sentence: (String) -> String = { $0 }
  ) -> any TextLayout {
    let whole = layout(sentence(text), style, width: width)
    guard whole.isTruncated else { return whole }
    let head = String(text.unicodeScalars.prefix(BlockEnvironment.scalarsPerLine)).printable
    let tail = String(text.unicodeScalars.suffix(BlockEnvironment.scalarsPerLine)).printable
    func keeping(_ count: Int) -> any TextLayout {
      // Paths and numbered names differ at their ends, so the end gets more.
      let first = count * 2 / 5
      return layout(
        sentence("\(head.prefix(first))…\(tail.suffix(count - first))"), style, width: width)
    }
    var (fitting, tooMany) = (0, min(head.count, 256))
    while tooMany - fitting > 1 {
      let count = (fitting + tooMany) / 2
      if keeping(count).isTruncated { tooMany = count } else { fitting = count }
    }
    return keeping(fitting)
  }

  /// `rect`, flipped within `bounds` if the layout is mirrored.
  func mirrored(_ rect: Rect, in bounds: Rect) -> Rect {
    isRightToLeft ? rect.offsetBy(x: bounds.x + bounds.maxX - rect.x - rect.maxX) : rect
  }

  func drawFocusRing(around rect: Rect, radius: Double, on canvas: any Canvas) {
    canvas.outline(rect.inset(by: -4), radius: radius + 4, with: theme.accent, width: 2)
  }
}
