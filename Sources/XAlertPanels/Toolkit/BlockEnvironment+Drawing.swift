import XAlertCore

/// The small drawings that several blocks share.
extension BlockEnvironment {
  var radius: Double { min(Metrics.controlRadius, style.cornerRadius) }

  /// The fill of a chosen row. A dark panel needs more of the accent to show it.
  var highlight: Color { theme.accent.opacity(theme.panel.green < 0.5 ? 0.3 : 0.14) }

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

  /// The place of a mark at the left of `line`.
  static func mark(startingAt line: Rect) -> Rect {
    let side = Metrics.markSize
    return Rect(x: line.x, y: (line.center.y - side / 2).rounded(), width: side, height: side)
  }

  func lineHeight(_ style: TextStyle = TextStyle()) -> Double { layout("0", style).size.height }

  /// The height of a box that holds a line of text.
  var fieldHeight: Double { max(40, lineHeight() + 16) }

  /// Where a picture above the title goes: centred, or at the leading edge, as the title is.
  func headingPlace(for size: Size, in frame: Rect) -> Rect {
    let x = isCentred ? (frame.center.x - size.width / 2).rounded() : frame.x
    let place = Rect(origin: Point(x: x, y: frame.y), size: size)
    return isCentred ? place : mirrored(place, in: frame)
  }

  /// Draws text that was laid out to the width of `rect` at the panel's leading edge, whichever
  /// way the text itself reads.
  func draw(_ text: any TextLayout, in rect: Rect, color: Color, on canvas: any Canvas) {
    let spare = text.isRightToLeft == isRightToLeft ? 0 : max(0, rect.width - text.size.width)
    let x = rect.x + (isRightToLeft ? spare : -spare)
    canvas.draw(text, at: Point(x: x, y: rect.center.y - text.size.height / 2), color: color)
  }

  /// Draws one line at the leading edge, cut short if it does not fit.
  func draw(
    _ text: String, style: TextStyle = TextStyle(lineLimit: 1), in rect: Rect, color: Color,
    on canvas: any Canvas
  ) {
    draw(layout(text, style, width: rect.width), in: rect, color: color, on: canvas)
  }

  /// Draws a short text at the trailing edge, and returns its width.
  @discardableResult
  func drawTrailing(
    _ text: String, style: TextStyle = TextStyle(), in rect: Rect, color: Color,
    on canvas: any Canvas
  ) -> Double {
    let shaped = layout(text, style)
    let x = isRightToLeft ? rect.x : rect.maxX - shaped.size.width
    canvas.draw(shaped, at: Point(x: x, y: rect.center.y - shaped.size.height / 2), color: color)
    return shaped.size.width
  }

  /// Draws the edge of a box that holds text.
  func drawBorder(of rect: Rect, isFocused: Bool, isWrong: Bool = false, on canvas: any Canvas) {
    let color = isWrong ? theme.error : isFocused ? theme.accent : theme.border
    canvas.outline(rect, radius: radius, with: color, width: isFocused ? 2 : 1)
  }

  func drawChevron(at centre: Point, pointsUp: Bool, color: Color, on canvas: any Canvas) {
    let rise: Double = pointsUp ? -2 : 2
    let points = [(-4, -rise), (0, rise), (4, -rise)].map { centre.offsetBy(x: $0, y: $1) }
    canvas.stroke(Path(through: points), with: color, width: 1.5)
  }

  /// Draws a checkbox, or a radio button if `isRound`.
  func drawMark(in rect: Rect, isOn: Bool, isRound: Bool, on canvas: any Canvas) {
    let radius = isRound ? rect.width / 2 : 5
    guard isOn else {
      return canvas.outline(rect, radius: radius, with: theme.secondaryText, width: 1)
    }
    canvas.fill(Path(rect, radius: radius), with: theme.accent)
    if isRound { return canvas.fill(Path(rect.inset(by: 5), radius: radius), with: theme.onAccent) }
    drawTick(at: rect.center, color: theme.onAccent, on: canvas)
  }

  func drawTick(at centre: Point, color: Color, on canvas: any Canvas) {
    let tick = [(-4.0, 0.25), (-1.25, 3), (4, -3)].map { centre.offsetBy(x: $0, y: $1) }
    canvas.stroke(Path(through: tick), with: color, width: 2)
  }
}

extension TextLayout {
  /// The height of one of its lines, which in Arabic or Japanese is more than in Latin.
  var lineHeight: Double { size.height / Double(max(1, lineCount)) }
}

extension Rect {
  /// How far to scroll down until this shows in `viewport`, or its top does if it is too tall.
  func scrollDistance(into viewport: Rect) -> Double {
    min(y - viewport.y, max(0, maxY - viewport.maxY))
  }

  /// This rectangle with its left and right edges moved inwards.
  func trimmed(leading: Double = 0, trailing: Double = 0) -> Rect {
    Rect(x: x + leading, y: y, width: width - leading - trailing, height: height)
  }
}
