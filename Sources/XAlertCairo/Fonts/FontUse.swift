import CXAlertPango

/// Finds out which font files a drawing uses. At any other time it costs nothing.
@MainActor
package enum FontUse {
  private static var files: Set<String>?

  package static func files(usedBy drawing: () -> Void) -> [String] {
    files = []
    drawing()
    return files.take()?.sorted() ?? []
  }

  static func note(_ font: UnsafeMutablePointer<PangoFont>) {
    guard files != nil else { return }
    let pattern = font.withMemoryRebound(to: PangoFcFont.self, capacity: 1) {
      pango_fc_font_get_pattern($0)
    }
    files?.formUnion(FontQuery.strings(FC_FILE, of: pattern))
  }
}
