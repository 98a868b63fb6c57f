import CXAlertCairo
import XAlertCore

/// A canvas on a Cairo context that counts in pixels. It lives only as long as one drawing.
struct CairoCanvas: Canvas {
  let cairo: OpaquePointer?
  let scale: Double

  func fill(_ path: Path, with color: Color) {
    add(path)
    use(color)
    cairo_fill(cairo)
  }

  func fill(_ path: Path, blending colors: [Color], from start: Point, to end: Point) {
    let pattern = cairo_pattern_create_linear(
      start.x * scale, start.y * scale, end.x * scale, end.y * scale)
    defer { cairo_pattern_destroy(pattern) }
    for (index, color) in colors.enumerated() {
      let place = Double(index) / Double(max(1, colors.count - 1))
      cairo_pattern_add_color_stop_rgba(
        pattern, place, color.red, color.green, color.blue, color.alpha)
    }
    add(path)
    cairo_set_source(cairo, pattern)
    cairo_fill(cairo)
  }

  func stroke(_ path: Path, with color: Color, width: Double) {
    add(path)
    use(color)
    cairo_set_line_width(cairo, width * scale)
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
    cairo_stroke(cairo)
  }

  func outline(_ rect: Rect, radius: Double, with color: Color, width: Double) {
    let pixels = max(1, (width * scale).rounded(.down))
    addRounded(snapped(rect).inset(by: pixels / 2), radius: radius * scale - pixels / 2)
    use(color)
    cairo_set_line_width(cairo, pixels)
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_MITER)
    cairo_stroke(cairo)
  }

  func draw(_ text: any TextLayout, at origin: Point, color: Color) {
    (text as? PangoText)?.draw(on: cairo, at: snapped(origin), color: color)
  }

  func draw(_ image: any Image, in rect: Rect) {
    let target = snapped(rect)
    // A scale of zero would leave the context in error for good.
    guard let bitmap = (image as? CairoImage)?.bitmap, target.width > 0, target.height > 0 else {
      return
    }
    cairo_save(cairo)
    cairo_rectangle(cairo, target.x, target.y, target.width, target.height)
    bitmap.setAsSource(of: cairo, stretchedTo: target)
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
    cairo_fill(cairo)
    cairo_restore(cairo)
  }

  func clip(to path: Path, _ body: () -> Void) {
    cairo_save(cairo)
    add(path)
    cairo_clip(cairo)
    body()
    cairo_restore(cairo)
  }

  func transform(by transform: CanvasTransform, _ body: () -> Void) {
    var matrix = self.matrix
    func pivot(at centre: Point, _ change: () -> Void) {
      cairo_matrix_translate(&matrix, centre.x * scale, centre.y * scale)
      change()
      cairo_matrix_translate(&matrix, -centre.x * scale, -centre.y * scale)
    }
    switch transform {
    case .translation(let x, let y):
      let shift = snapped(Point(x: x, y: y))
      cairo_matrix_translate(&matrix, shift.x, shift.y)
    case .rotation(let degrees, let centre):
      pivot(at: centre) { cairo_matrix_rotate(&matrix, degrees * .pi / 180) }
    case .scale(let x, let y, let centre): pivot(at: centre) { cairo_matrix_scale(&matrix, x, y) }
    }
    // A matrix that Cairo cannot invert would leave the context in error for good, and FreeType
    // refuses letters that are vastly scaled.
    let stretches = [(matrix.xx, matrix.yx), (matrix.xy, matrix.yy)].map { abs($0) + abs($1) }
    guard stretches.allSatisfy((1e-4...1e3).contains), (matrix.x0 + matrix.y0).isFinite,
      matrix.xx * matrix.yy != matrix.xy * matrix.yx
    else { return }
    cairo_save(cairo)
    cairo_set_matrix(cairo, &matrix)
    body()
    cairo_restore(cairo)
  }

  private var matrix: cairo_matrix_t {
    var matrix = cairo_matrix_t()
    cairo_get_matrix(cairo, &matrix)
    return matrix
  }

  /// Whether its pixels are still the screen's, so that edges can be put on them.
  private var isOnGrid: Bool {
    let matrix = matrix
    return (matrix.xx, matrix.yx, matrix.xy, matrix.yy) == (1, 0, 0, 1)
  }

  private func use(_ color: Color) {
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
  }

  private func snapped(_ point: Point) -> Point {
    let (x, y) = (point.x * scale, point.y * scale)
    return isOnGrid ? Point(x: x.rounded(), y: y.rounded()) : Point(x: x, y: y)
  }

  private func snapped(_ rect: Rect) -> Rect {
    guard !isOnGrid else { return PixelRect(rect, scale: scale).rect }
    return Rect(
      x: rect.x * scale, y: rect.y * scale, width: rect.width * scale, height: rect.height * scale)
  }

  private func add(_ path: Path) {
    for element in path.elements {
      switch element {
      case .move(let point): cairo_move_to(cairo, point.x * scale, point.y * scale)
      case .line(let point): cairo_line_to(cairo, point.x * scale, point.y * scale)
      case .curve(let first, let second, let end):
        cairo_curve_to(
          cairo, first.x * scale, first.y * scale, second.x * scale, second.y * scale,
          end.x * scale, end.y * scale)
      case .arc(let centre, let radius, let start, let end):
        // Cairo aborts on an angle that is no number, and is slow over many turns.
        guard (centre.x + centre.y + radius + start + end).isFinite else { continue }
        let first = start.remainder(dividingBy: 360) * .pi / 180
        let last = first + (end - start).clamped(-360, 360) * .pi / 180
        (end < start ? cairo_arc_negative : cairo_arc)(
          cairo, centre.x * scale, centre.y * scale, radius * scale, first, last)
      case .close: cairo_close_path(cairo)
      case .roundedRect(let rect, let radius): addRounded(snapped(rect), radius: radius * scale)
      }
    }
  }

  private func addRounded(_ rect: Rect, radius: Double) {
    guard rect.width > 0, rect.height > 0 else { return }
    let radius = radius.clamped(0, min(rect.width, rect.height) / 2)
    let centres = rect.inset(by: radius)
    let corners = [
      (centres.maxX, centres.maxY), (centres.x, centres.maxY), (centres.x, centres.y),
      (centres.maxX, centres.y),
    ]
    cairo_new_sub_path(cairo)
    for (quarter, (x, y)) in corners.enumerated() {
      cairo_arc(cairo, x, y, radius, Double(quarter) * .pi / 2, Double(quarter + 1) * .pi / 2)
    }
    cairo_close_path(cairo)
  }
}
