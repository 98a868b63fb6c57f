import CXAlertPango
import XAlertCore

/// The font that a text style asks for.
struct FontRequest {
  let family: String
  let weight: Int
  /// The size in pixels.
  let size: Double

  init(_ style: TextStyle, settings: RenderSettings) {
    let zoom = (settings.font.size ?? FontName.referenceSize) / FontName.referenceSize
    family = style.isMonospaced ? "monospace" : settings.font.family ?? "sans-serif"
    weight = style.weight.rawValue
    size = (style.size * zoom * settings.scale).clamped(1, 4096)
  }

  func withDescription<Value>(_ body: (OpaquePointer?) -> Value) -> Value {
    let description = pango_font_description_new()
    defer { pango_font_description_free(description) }
    pango_font_description_set_family(description, family)
    pango_font_description_set_absolute_size(description, size * 1024)
    pango_font_description_set_weight(description, PangoWeight(UInt32(weight)))
    return body(description)
  }
}
