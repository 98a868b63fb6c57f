import CXAlertPango
import XAlertCore

extension PangoText {
  /// The caller releases the result. `lineHeight` is the least, in pixels; tall scripts get more.
  static func makeAttributes(_ spans: [StyledText.Span], lineHeight: Double) -> OpaquePointer? {
    let list = pango_attr_list_new()
    pango_attr_list_insert(list, pango_attr_line_height_new(1))
    pango_attr_list_insert(list, pango_attr_line_height_new_absolute(Int32(lineHeight) * 1024))
    // A hyphen added to a broken path or address would change what it says.
    pango_attr_list_insert(list, pango_attr_insert_hyphens_new(0))
    for span in spans where !span.range.isEmpty {
      guard let attribute = makeAttribute(span.attribute) else { continue }
      attribute.pointee.start_index = UInt32(clamping: span.range.lowerBound)
      attribute.pointee.end_index = UInt32(clamping: span.range.upperBound)
      pango_attr_list_insert(list, attribute)
    }
    return list
  }

  /// For each line that it breaks off a word, Pango measures all that is left of that item of text.
  /// An attribute that changes nothing ends an item, so a long word takes time in step with its length.
  static func divideLongWords(of text: String, in list: OpaquePointer?) {
    let bytesPerItem = 256
    guard text.utf8.count > 2 * bytesPerItem else { return }
    var (start, end) = (0, 0)
    for character in text {
      end += character.utf8.count
      if character == " " { start = end }
      guard end - start >= bytesPerItem, let attribute = pango_attr_fallback_new(1) else {
        continue
      }
      (attribute.pointee.start_index, attribute.pointee.end_index) = (UInt32(start), UInt32(end))
      pango_attr_list_insert(list, attribute)
      start = end
    }
  }

  private static func makeAttribute(_ attribute: StyledText.Attribute) -> UnsafeMutablePointer<
    PangoAttribute
  >? {
    func part(_ value: Double) -> UInt16 { UInt16(value.clamped(0, 1) * 65_535) }
    return switch attribute {
    case .bold: pango_attr_weight_new(PANGO_WEIGHT_BOLD)
    case .italic: pango_attr_style_new(PANGO_STYLE_ITALIC)
    case .underline, .link: pango_attr_underline_new(PANGO_UNDERLINE_SINGLE)
    case .strikethrough: pango_attr_strikethrough_new(1)
    case .code: pango_attr_family_new("monospace")
    case .scale(let factor): pango_attr_scale_new(factor.clamped(0.25, 8))
    case .color(let color):
      pango_attr_foreground_new(part(color.red), part(color.green), part(color.blue))
    }
  }
}
