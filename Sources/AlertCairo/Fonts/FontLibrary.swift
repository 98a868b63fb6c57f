import CPango

/// The process's fonts.
@MainActor
package enum FontLibrary {
  /// Our own, because Pango's default map belongs to whichever thread asks for it.
  private static let map: UnsafeMutablePointer<PangoFontMap>? = pango_cairo_font_map_new()

  /// Gives fontconfig a head start. Pango loads it on a thread, while the caller does other work.
  package static func warmUp() { _ = map }

  /// The number of fonts installed.
  package static var count: Int { Int(FcConfigGetFonts(nil, FcSetSystem)?.pointee.nfont ?? 0) }

  static func makeContext() -> GObjectReference {
    GObjectReference(pango_font_map_create_context(map))
  }
}
