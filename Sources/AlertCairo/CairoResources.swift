import AlertCore
import AlertSupport
import CCairo
import CPango
import Glibc

/// Text through Pango and pictures through Cairo, at one scale.
@MainActor
package final class CairoResources: Resources {
  package let settings: RenderSettings
  private var images: [ImageSource: (size: Size, version: [Int]?, image: CairoImage?)] = [:]
  private var contexts: [UnsafeMutablePointer<PangoFontMap>: GObjectReference] = [:]

  package init(_ settings: RenderSettings) {
    self.settings = settings
  }

  package func layout(_ text: StyledText, style: TextStyle, width: Double?) -> any TextLayout {
    let font = FontRequest(style, settings: settings)
    return FontLibrary.set(text.string) { map in
      PangoText(
        text, style: style, font: font, width: width, context: context(on: map),
        scale: settings.scale)
    }
  }

  package func image(_ source: ImageSource, fitting size: Size) -> (any Image)? {
    let version = CairoResources.version(of: source)
    if let known = images[source], version == nil || known.version == version,
      known.image == nil || known.size == size
    {
      return known.image
    }
    var image: CairoImage?
    do {
      let loaded = try ImageLoader(iconTheme: settings.iconTheme)
        .load(source, fitting: PixelRect(Rect(size: size), scale: settings.scale))
      // Which of a theme's files is taken depends on the scale, so its own size means nothing.
      let isIcon = if case .named = source { true } else { false }
      image = loaded.fitted(to: size, grows: isIcon || loaded.isDrawing)
    } catch {
      Output.warn(error)
    }
    // Content that changes its picture, as a toast does, must not collect them.
    if images.count >= 8 { images = [:] }
    images[source] = (size, version, image)
    return image
  }

  /// Music players write each cover to the same path. A file that has gone keeps its picture.
  private static func version(of source: ImageSource) -> [Int]? {
    var facts = stat()
    guard case .file(let path) = source, stat(path.existingPath, &facts) == 0 else { return nil }
    return [facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec]
  }

  private func context(on map: HookedFontMap) -> GObjectReference {
    if let known = contexts[map.pointer] { return known }
    let context = map.makeContext()
    let options = settings.makeFontOptions()
    pango_cairo_context_set_font_options(context.pointer, options)
    cairo_font_options_destroy(options)
    contexts[map.pointer] = context
    return context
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
