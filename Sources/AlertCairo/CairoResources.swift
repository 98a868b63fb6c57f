import AlertCore
import AlertSupport
import CCairo
import CPango
import CXft

/// Text through Pango and pictures through Cairo, at one scale.
@MainActor
package final class CairoResources: Resources {
  /// Our own map, because the default one belongs to whichever thread asks for it.
  private static let fontMap: UnsafeMutablePointer<PangoFontMap>? = pango_cairo_font_map_new()

  package let settings: RenderSettings
  private var images: [ImageSource: (size: Size, image: CairoImage?)] = [:]
  private let context: GObjectReference

  package init(_ settings: RenderSettings) {
    self.settings = settings
    context = GObjectReference(pango_font_map_create_context(CairoResources.fontMap))
    let options = settings.makeFontOptions()
    pango_cairo_context_set_font_options(context.pointer, options)
    cairo_font_options_destroy(options)
  }

  /// Starts fontconfig on Pango's own thread, so that it loads while the caller does other work.
  package static func warmUp() {
    _ = fontMap
  }

  /// The number of fonts installed.
  package static var fontCount: Int {
    Int(FcConfigGetFonts(nil, FcSetSystem)?.pointee.nfont ?? 0)
  }

  package func layout(_ text: StyledText, style: TextStyle, width: Double?) -> any TextLayout {
    PangoText(text, style: style, width: width, context: context, settings: settings)
  }

  package func image(_ source: ImageSource, fitting size: Size) -> (any Image)? {
    if let known = images[source], known.image == nil || known.size == size { return known.image }
    var image: CairoImage?
    do {
      image = try ImageLoader(iconTheme: settings.iconTheme)
        .load(source, fitting: PixelRect(Rect(size: size), scale: settings.scale))
    } catch {
      Output.complain("warning: \(error)")
    }
    // Content that changes its picture, as a toast does, must not collect them.
    if images.count >= 8 { images = [:] }
    images[source] = (size, image)
    return image
  }
}

/// Owns one reference to a GObject.
final class GObjectReference {
  let pointer: OpaquePointer?

  init(_ pointer: OpaquePointer?) {
    self.pointer = pointer
  }

  deinit {
    if let pointer { g_object_unref(UnsafeMutableRawPointer(pointer)) }
  }
}
