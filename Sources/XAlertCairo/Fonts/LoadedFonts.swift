import CXAlertPango
import Glibc
import XAlertSupport

typealias FontMap = UnsafeMutablePointer<PangoFontMap>

/// A font map, and where its fonts came from. One thread may load it for another to use.
struct LoadedFonts: @unchecked Sendable {
  /// Our own, because Pango's default map belongs to whichever thread asks for it.
  let map: FontMap?
  /// Set if the map has only the cache's fonts.
  private(set) var cache: FontCache?
  /// All fonts, and the time before which they were not loaded.
  private(set) var whole: (config: FontConfig, start: Int)?

  /// With no configuration, Pango loads fontconfig's default one on a thread of its own.
  init(_ config: FontConfig? = nil) {
    if let config { FcConfigSetCurrent(config.pointer) }
    map = pango_cairo_font_map_new()
    guard config != nil else { return }
    pango_fc_font_map_set_default_substitute(OpaquePointer(map), substitute, map, nil)
  }

  static func cached(in environment: Environment) -> LoadedFonts? {
    let few = FontConfig()
    let cache = FontCache(environment, finder: few)
    guard !cache.queries.isEmpty, few.load(cache.xml) else { return nil }
    var fonts = LoadedFonts(few)
    fonts.cache = cache
    return fonts
  }

  /// All fonts, in a configuration that the cache can learn from.
  static func all() -> LoadedFonts {
    var now = timespec()
    clock_gettime(CLOCK_REALTIME_COARSE, &now)
    let config = FontConfig()
    guard config.load() else {
      FcInitReinitialize()
      return LoadedFonts()
    }
    var fonts = LoadedFonts(config)
    fonts.whole = (config, now.tv_sec * 1_000_000_000 + now.tv_nsec)
    return fonts
  }
}

private func substitute(request: OpaquePointer?, map: gpointer?) {
  nonisolated(unsafe) let (request, map) = (request, map)
  MainActor.assumeIsolated { FontLibrary.complete(request, on: map) }
}
