import AlertCore
import AlertSupport
import CCairo
import CPango

/// Pango's font maps.
///
/// Reading fontconfig's rules and ranking every font is the largest part of a launch. So the
/// command remembers which font each request came to, and sets plain Latin text from a map that
/// holds that one font. Any other text loads them all.
@MainActor
package enum FontLibrary {
  typealias Map = UnsafeMutablePointer<PangoFontMap>
  private typealias Shortcut = (map: Map, characters: OpaquePointer)

  private static var cache: FontCache?
  private static var shortcuts: [FontRequest: Shortcut] = [:]
  /// Whether fontconfig's current configuration is an empty stand-in.
  private static var isBypassed: Bool = false
  /// Our own, because Pango's default map belongs to whichever thread asks for it.
  private static var fullMap: Map?

  /// Turns the cache on. It replaces fontconfig's process-wide state, so no library may call it.
  package static func useCache(_ environment: Environment) {
    cache = FontCache(environment)
    guard cache?.isEmpty == false, fullMap == nil else { return }
    let empty = FcConfigCreate()
    isBypassed = FcConfigSetCurrent(empty) != 0
    FcConfigDestroy(empty)
  }

  /// Starts fontconfig on Pango's own thread, so that it loads while the caller does other work.
  package static func warmUp() {
    if !isBypassed { loadAll() }
  }

  /// The number of fonts installed.
  package static var count: Int {
    loadAll()
    return Int(FcConfigGetFonts(nil, FcSetSystem)?.pointee.nfont ?? 0)
  }

  /// The map of every font.
  @discardableResult
  static func loadAll() -> Map? {
    if isBypassed { FcInitReinitialize() }
    isBypassed = false
    fullMap = fullMap ?? pango_cairo_font_map_new()
    return fullMap
  }

  /// A map in which `text` comes out just as in the full one.
  static func map(for text: StyledText, in request: FontRequest) -> Map? {
    guard cache != nil, isPlainLatin(text),
      let shortcut = shortcuts[request] ?? makeShortcut(for: request),
      (text.string + "…").unicodeScalars.allSatisfy({
        $0 == "\n" || FcCharSetHasChar(shortcut.characters, $0.value) != 0
      })
    else { return loadAll() }
    return shortcut.map
  }

  /// Notes the font that a context on the full map gives for `request`.
  static func remember(_ request: FontRequest, for text: StyledText, in context: GObjectReference) {
    guard let known = cache, known[request] == nil, isPlainLatin(text),
      // In other languages, digits and punctuation come from another font than letters do.
      pango_language_includes_script(pango_language_get_default(), PANGO_SCRIPT_LATIN) != 0,
      let font = request.withDescription({ pango_context_load_font(context.pointer, $0) })
    else { return }
    defer { g_object_unref(font) }
    let pattern = font.withMemoryRebound(to: PangoFcFont.self, capacity: 1) {
      pango_fc_font_get_pattern($0)
    }
    var file: UnsafeMutablePointer<FcChar8>?
    guard FcPatternGetString(pattern, FC_FILE, 0, &file) == FcResultMatch, let file,
      let name = FcNameUnparse(pattern)
    else { return }
    defer { FcStrFree(name) }
    cache?.store(String(cString: name), file: String(cString: file), for: request)
  }

  private static func makeShortcut(for request: FontRequest) -> Shortcut? {
    guard isBypassed, let pattern = cache?[request].flatMap({ FcNameParse($0) }) else { return nil }
    let configuration = FcConfigCreate()
    defer { FcConfigDestroy(configuration) }
    FcConfigBuildFonts(configuration)
    FcFontSetAdd(FcConfigGetFonts(configuration, FcSetSystem), pattern)
    var characters: OpaquePointer?
    guard FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch, let characters,
      let map = pango_cairo_font_map_new()
    else { return nil }
    pango_fc_font_map_set_config(OpaquePointer(map), configuration)
    shortcuts[request] = (map, characters)
    return (map, characters)
  }

  /// Whether the text needs no second font for a style, a script or an emoji.
  private static func isPlainLatin(_ text: StyledText) -> Bool {
    text.spans.isEmpty
      && text.string.unicodeScalars.allSatisfy {
        $0.isASCII || (0xAF..<0x250).contains($0.value) || (0x2010...0x2026).contains($0.value)
      }
  }
}
