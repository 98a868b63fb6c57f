import CXAlertCairo
import XAlertCore

/// What decides a panel's pixels, apart from its content and theme.
package struct RenderSettings: Hashable, Sendable {
  /// Pixels per unit.
  package var scale: Double = 1
  package var font: FontName = FontName(nil)
  package var isAntialiased: Bool = true
  /// As in `Xft.hintstyle`.
  package var hintStyle: String = "hintslight"
  /// As in `Xft.rgba`.
  package var subpixelOrder: String = "none"
  package var iconTheme: String?
  /// Leaves out the icons in the user's folders, which a test's pictures must not depend on.
  package var hasOnlySystemIcons: Bool = false
  /// Fontconfig's elements, to use in place of the process's own rules and fonts.
  package var fontRules: String?

  package init() {}

  /// These settings, with the scale and the font that an alert asks for.
  package func overridden(by settings: AlertSettings) -> RenderSettings {
    var merged = self
    merged.scale = settings.scale?.clamped(0.25, 8) ?? scale
    merged.font = FontName(settings.font).over(font)
    return merged
  }

  /// The caller destroys the result.
  func makeFontOptions() -> OpaquePointer? {
    let hints = [
      "hintnone": CAIRO_HINT_STYLE_NONE, "hintmedium": CAIRO_HINT_STYLE_MEDIUM,
      "hintfull": CAIRO_HINT_STYLE_FULL,
    ]
    let orders = [
      "rgb": CAIRO_SUBPIXEL_ORDER_RGB, "bgr": CAIRO_SUBPIXEL_ORDER_BGR,
      "vrgb": CAIRO_SUBPIXEL_ORDER_VRGB, "vbgr": CAIRO_SUBPIXEL_ORDER_VBGR,
    ]
    let order = orders[subpixelOrder]
    let smoothing = order == nil ? CAIRO_ANTIALIAS_GRAY : CAIRO_ANTIALIAS_SUBPIXEL
    let options = cairo_font_options_create()
    cairo_font_options_set_antialias(options, isAntialiased ? smoothing : CAIRO_ANTIALIAS_NONE)
    cairo_font_options_set_subpixel_order(options, order ?? CAIRO_SUBPIXEL_ORDER_DEFAULT)
    cairo_font_options_set_hint_style(options, hints[hintStyle] ?? CAIRO_HINT_STYLE_SLIGHT)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON)
    return options
  }
}
