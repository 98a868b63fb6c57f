import CXAlertCairo
import CXAlertPango
import Glibc
import XAlertCore
import XAlertSupport

/// Text through Pango and pictures through Cairo, at one scale.
@MainActor
package final class CairoResources: Resources {
  private struct ContextKey: Hashable {
    let map: FontMap?
    let isNeutral: Bool
  }

  package let settings: RenderSettings
  private var images: [ImageSource: (size: Size, version: [Int]?, image: CairoImage?)] = [:]
  private var contexts: [ContextKey: GObjectReference] = [:]

  package init(_ settings: RenderSettings) {
    self.settings = settings
  }

  package func layout(_ text: StyledText, style: TextStyle, width: Double?) -> any TextLayout {
    let font = FontRequest(style, settings: settings)
    // ASCII reads from left to right in any context, and most panels so need only one.
    let isNeutral = style.leadingEdge != nil && !text.string.utf8.allSatisfy { $0 < 0x80 }
    return FontLibrary.set(text.string, in: font, rules: settings.fontRules) { map in
      PangoText(
        text, style: style, font: font, width: width,
        context: context(on: map, isNeutral: isNeutral),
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
      let loaded = try ImageLoader(for: settings)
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
    guard case .file(let path) = source, stat(SystemText(reference: path).cString, &facts) == 0
    else { return nil }
    return [facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec]
  }

  /// Pango swaps left and right for a paragraph that reads against its context's direction. In a
  /// neutral context none does, and each still keeps its own order.
  private func context(on map: FontMap?, isNeutral: Bool) -> GObjectReference {
    let key = ContextKey(map: map, isNeutral: isNeutral)
    if let known = contexts[key] { return known }
    let context = GObjectReference(pango_font_map_create_context(map))
    if isNeutral { pango_context_set_base_dir(context.pointer, PANGO_DIRECTION_NEUTRAL) }
    let options = settings.makeFontOptions()
    pango_cairo_context_set_font_options(context.pointer, options)
    cairo_font_options_destroy(options)
    contexts[key] = context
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
