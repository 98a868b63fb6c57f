import CXAlertPango
import XAlertCore

extension PangoText {
  /// Draws the text with its corner at `origin`, in pixels.
  ///
  /// Pango would leave baselines, kerned letters and underlines between two pixels. Each version of
  /// it and of Cairo blurs some of those, so all are put on whole pixels here.
  func draw(on cairo: OpaquePointer?, at origin: Point, color: Color) {
    let lines = pango_layout_get_iter(layout.pointer)
    defer { pango_layout_iter_free(lines) }
    repeat {
      var extent = PangoRectangle()
      pango_layout_iter_get_line_extents(lines, nil, &extent)
      let baseline = origin.y + PangoText.nearest(pango_layout_iter_get_baseline(lines))
      var x = extent.x
      for run in PangoText.items(of: pango_layout_iter_get_line_readonly(lines)?.pointee.runs) {
        let run = run.load(as: PangoGlyphItem.self)
        let start = Point(x: origin.x + PangoText.nearest(x), y: baseline)
        PangoText.draw(run, on: cairo, at: start, color: color)
        x &+= pango_glyph_string_get_width(run.glyphs)
      }
    } while pango_layout_iter_next_line(lines) != 0
  }

  private static func draw(
    _ run: PangoGlyphItem, on cairo: OpaquePointer?, at start: Point, color: Color
  ) {
    let analysis = run.item.pointee.analysis
    guard let font = analysis.font, let glyphs = pango_glyph_string_copy(run.glyphs) else { return }
    defer { pango_glyph_string_free(glyphs) }
    FontUse.note(font)
    for index in 0..<Int(glyphs.pointee.num_glyphs) {
      let place = glyphs.pointee.glyphs[index].geometry
      glyphs.pointee.glyphs[index].geometry = PangoGlyphGeometry(
        width: place.width, x_offset: Int32(nearest(place.x_offset)) * 1024,
        y_offset: Int32(nearest(place.y_offset)) * 1024)
    }
    func attribute(_ type: PangoAttrType) -> UnsafeMutableRawPointer? {
      items(of: analysis.extra_attrs).last {
        $0.load(as: PangoAttribute.self).klass.pointee.type == type
      }
    }
    if let own = attribute(PANGO_ATTR_FOREGROUND)?.load(as: PangoAttrColor.self).color {
      cairo_set_source_rgba(
        cairo, Double(own.red) / 65_535, Double(own.green) / 65_535, Double(own.blue) / 65_535,
        color.alpha)
    } else {
      cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
    }
    cairo_move_to(cairo, start.x, start.y)
    pango_cairo_show_glyph_string(cairo, analysis.font, glyphs)
    cairo_new_path(cairo)

    func rule(_ position: (Metrics) -> Int32, _ thickness: (Metrics) -> Int32) {
      let metrics = pango_font_get_metrics(analysis.font, analysis.language)
      defer { pango_font_metrics_unref(metrics) }
      cairo_rectangle(
        cairo, start.x, start.y - (Double(position(metrics)) / 1024).rounded(.up),
        nearest(pango_glyph_string_get_width(glyphs)),
        max(1, (Double(thickness(metrics)) / 1024).rounded(.up)))
      cairo_fill(cairo)
    }
    if attribute(PANGO_ATTR_UNDERLINE) != nil {
      rule(pango_font_metrics_get_underline_position, pango_font_metrics_get_underline_thickness)
    }
    if attribute(PANGO_ATTR_STRIKETHROUGH) != nil {
      rule(
        pango_font_metrics_get_strikethrough_position,
        pango_font_metrics_get_strikethrough_thickness)
    }
  }

  private typealias Metrics = UnsafeMutablePointer<PangoFontMetrics>?

  /// The whole number of pixels that is nearest to so many of Pango's units.
  private static func nearest(_ units: Int32) -> Double {
    (Double(units) / 1024 + 0.5).rounded(.down)
  }

  private static func items(of list: UnsafeMutablePointer<GSList>?) -> [UnsafeMutableRawPointer] {
    guard let list else { return [] }
    return sequence(first: list) { $0.pointee.next }.map(\.pointee.data)
  }
}
