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
    let corner = Point(x: (origin.x * scale).rounded(), y: (origin.y * scale).rounded())
    (text as? PangoText)?.draw(on: cairo, at: corner, color: color)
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

  private func use(_ color: Color) {
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
  }

  private func snapped(_ rect: Rect) -> Rect { PixelRect(rect, scale: scale).rect }

  private func add(_ path: Path) {
    for element in path.elements {
      switch element {
      case .move(let point): cairo_move_to(cairo, point.x * scale, point.y * scale)
      case .line(let point): cairo_line_to(cairo, point.x * scale, point.y * scale)
      case .curve(let first, let second, let end):
        cairo_curve_to(
          cairo, first.x * scale, first.y * scale, second.x * scale, second.y * scale,
          end.x * scale, end.y * scale)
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
