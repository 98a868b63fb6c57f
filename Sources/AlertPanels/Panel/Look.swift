import AlertCore

/// The measures, colours and fonts that all blocks of one panel share.
@MainActor
struct Look {
  static let standardWidth: Double = 400
  static let padding: Double = 24
  static let controlRadius: Double = 10

  let space: LayoutSpace
  /// Whether the layout is mirrored, because the alert's text reads from right to left.
  var isRightToLeft: Bool = false
  /// Whether Alt has been pressed, after which the letters that go with it are underlined.
  var showsMnemonics: Bool = false

  var theme: Theme { space.theme }
  var style: AlertStyle { space.style }

  func layout(_ text: String, _ style: TextStyle, width: Double? = nil) -> any TextLayout {
    space.resources.layout(StyledText(text), style: style, width: width)
  }

  /// `rect`, flipped within `bounds` if the layout is mirrored.
  func mirrored(_ rect: Rect, in bounds: Rect) -> Rect {
    isRightToLeft ? rect.offsetBy(x: bounds.x + bounds.maxX - rect.x - rect.maxX) : rect
  }

  func drawFocusRing(around rect: Rect, radius: Double, on canvas: any Canvas) {
    canvas.outline(rect.inset(by: -4), radius: radius + 4, with: theme.accent, width: 2)
  }
}

extension AlertReaction {
  var isIgnored: Bool { if case .ignored = self { true } else { false } }
}
