import XAlertCore

/// What a block draws with: the canvas, and the small drawings that several blocks share.
@MainActor
struct Pen {
  let canvas: any Canvas
  let state: BlockState

  var env: BlockEnvironment { state.env }
  var theme: Theme { state.env.theme }

  // MARK: Shapes

  func fill(_ rect: Rect, radius: Double = 0, with color: Color) {
    canvas.fill(Path(rect, radius: radius), with: color)
  }

  func outline(_ rect: Rect, radius: Double, with color: Color, width: Double = 1) {
    canvas.outline(rect, radius: radius, with: color, width: width)
  }

  /// Draws a line through points that are measured from `centre`.
  func stroke(
    _ points: [(Double, Double)], at centre: Point, with color: Color, width: Double = 1.5
  ) {
    canvas.stroke(Path(through: points.map(centre.offsetBy)), with: color, width: width)
  }

  // MARK: Text

  /// Draws text from `x` on, in the middle of the height of `line`.
  func draw(_ text: any TextLayout, from x: Double, in line: Rect, color: Color) {
    canvas.draw(text, at: Point(x: x, y: line.center.y - text.size.height / 2), color: color)
  }

  /// Draws text that was laid out to the width of `rect` at the panel's leading edge, whichever
  /// way the text itself reads.
  func draw(_ text: any TextLayout, in rect: Rect, color: Color) {
    let spare = text.isRightToLeft == env.isRightToLeft ? 0 : max(0, rect.width - text.size.width)
    draw(text, from: rect.x + (env.isRightToLeft ? spare : -spare), in: rect, color: color)
  }

  /// Draws one line at the leading edge, or in the centre if its style says so. It is cut short if
  /// it does not fit.
  func draw(_ text: String, style: TextStyle = .oneLine, in rect: Rect, color: Color) {
    let line = env.layout(text, style, width: rect.width)
    guard style.alignment == .center else { return draw(line, in: rect, color: color) }
    draw(line, from: rect.x, in: rect, color: color)
  }

  /// Draws a short text at the trailing edge, and returns its width.
  @discardableResult
  func drawTrailing(_ text: String, style: TextStyle = TextStyle(), in rect: Rect, color: Color)
    -> Double
  {
    let line = env.layout(text, style)
    draw(
      line, from: env.isRightToLeft ? rect.x : rect.maxX - line.size.width, in: rect, color: color)
    return line.size.width
  }

  // MARK: Parts of controls

  func drawFocusRing(around rect: Rect, radius: Double) {
    outline(rect.inset(by: -4), radius: radius + 4, with: theme.accent, width: 2)
  }

  /// Draws the edge of a field that is a box.
  func drawBorder(of field: Block) {
    let isFocused = state.isFocused(field)
    let color = field.error != nil ? theme.error : isFocused ? theme.accent : theme.border
    outline(field.frame, radius: env.radius, with: color, width: isFocused ? 2 : 1)
  }

  /// Draws a faint line across `rect`.
  func drawRule(across rect: Rect, atY y: Double) {
    fill(Rect(x: rect.x, y: y, width: rect.width, height: 1), with: theme.border.opacity(0.6))
  }

  func drawChevron(at centre: Point, pointsUp: Bool, color: Color) {
    let rise: Double = pointsUp ? -2 : 2
    stroke([(-4, -rise), (0, rise), (4, -rise)], at: centre, with: color)
  }

  /// Draws a chevron that points along the line of text, or against it.
  func drawChevron(at centre: Point, pointsBack: Bool, color: Color) {
    let reach = (pointsBack ? -2 : 2) * env.direction
    stroke([(-reach, -4), (reach, 0), (-reach, 4)], at: centre, with: color)
  }

  /// Draws a checkbox, or a radio button if `isRound`.
  func drawMark(in rect: Rect, isOn: Bool, isRound: Bool = false) {
    let radius = isRound ? rect.width / 2 : 5
    guard isOn else { return outline(rect, radius: radius, with: theme.secondaryText) }
    fill(rect, radius: radius, with: theme.accent)
    if isRound { return fill(rect.inset(by: 5), radius: radius, with: theme.onAccent) }
    drawTick(at: rect.center, color: theme.onAccent)
  }

  func drawTick(at centre: Point, color: Color) {
    stroke([(-4, 0.25), (-1.25, 3), (4, -3)], at: centre, with: color, width: 2)
  }

  /// Draws the outline of an eye that reaches `reach` to either side.
  func drawEyelids(at centre: Point, reach: Double, color: Color) {
    var lids = Path(through: [centre.offsetBy(x: -reach)])
    for way in [1.0, -1] {
      let (x, y) = ((reach - 4) * way, (1 - reach) * way)
      let (first, second) = (centre.offsetBy(x: -x, y: y), centre.offsetBy(x: x, y: y))
      lids.curve(to: centre.offsetBy(x: reach * way), control1: first, control2: second)
    }
    canvas.stroke(lids, with: color, width: 1.5)
  }

  /// Draws a track with the part between two fractions filled, counted from the leading edge.
  func drawBar(in track: Rect, from start: Double = 0, to end: Double, color: Color? = nil) {
    fill(track, radius: track.height, with: theme.button)
    let filled = track.leading(track.width * (end - start)).offsetBy(x: track.width * start)
    canvas.clip(to: Path(track, radius: track.height)) {
      fill(env.mirrored(filled, in: track), radius: track.height, with: color ?? theme.accent)
    }
  }
}
