import CPango

/// A stretch of a layout that is set in one font.
struct FontRun {
  let font: FontPointer?
  let language: OpaquePointer?
  /// The characters for which that font was chosen. An ellipsis has none: it takes the first font.
  let scalars: [Unicode.Scalar]

  static func all(in layout: OpaquePointer?) -> [FontRun] {
    guard let text = pango_layout_get_text(layout) else { return [] }
    var runs: [FontRun] = []
    for line in items(of: pango_layout_get_lines_readonly(layout), as: PangoLayoutLine.self) {
      for run in items(of: line.runs, as: PangoGlyphItem.self) {
        let item = run.item.pointee
        let bytes = UnsafeRawBufferPointer(start: text + Int(item.offset), count: Int(item.length))
        let isEllipsis = item.analysis.flags & UInt8(PANGO_ANALYSIS_FLAG_IS_ELLIPSIS) != 0
        let scalars = isEllipsis ? [] : choosers(in: String(decoding: bytes, as: UTF8.self))
        runs.append(
          FontRun(font: item.analysis.font, language: item.analysis.language, scalars: scalars))
      }
    }
    return runs
  }

  /// The characters that have a say in the font. Spaces, controls and selectors take their
  /// neighbours', or else that of a plain space.
  static func choosers(in text: String) -> [Unicode.Scalar] {
    let scalars = text.unicodeScalars.filter { scalar in
      switch scalar.value {
      case 0x21...0x7E, 0x600...0x8E2, 0x1680: true
      case 0xFE00...0xFE0F, 0xE0100...0xE01EF: false
      default: !unprinted.contains(g_unichar_type(scalar.value))
      }
    }
    return scalars.isEmpty ? [" "] : Array(scalars)
  }

  private static let unprinted: [GUnicodeType] = [
    G_UNICODE_CONTROL, G_UNICODE_FORMAT, G_UNICODE_SPACE_SEPARATOR, G_UNICODE_LINE_SEPARATOR,
    G_UNICODE_PARAGRAPH_SEPARATOR,
  ]

  private static func items<Item>(of list: UnsafeMutablePointer<GSList>?, as: Item.Type) -> [Item] {
    var (items, node): ([Item], UnsafeMutablePointer<GSList>?) = ([], list)
    while let current = node?.pointee {
      items.append(current.data.load(as: Item.self))
      node = current.next
    }
    return items
  }
}
