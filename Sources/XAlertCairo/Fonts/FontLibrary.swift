import CXAlertPango
import Dispatch
import Glibc
import XAlertSupport

typealias FontMap = UnsafeMutablePointer<PangoFontMap>

/// The process's fonts.
///
/// Reading fontconfig's rules and ranking every font would be the largest part of a launch. So a
/// command sets text with the `FontCache`, and loads all fonts only when that falls short.
@MainActor
package enum FontLibrary {
  private static var usesCache: Bool = false
  /// Our own, because Pango's default map belongs to whichever thread asks for it.
  private static var map: FontMap?
  /// Set for as long as the map has only the cache's fonts.
  private static var cache: FontCache?
  /// All fonts, and the time before which they were not loaded.
  private static var whole: (config: FontConfig, start: Int)?

  /// What Pango has asked for, and the pages of all text. Pango adds spaces and ellipses itself.
  private static var asked: [String: FontQuery] = [:]
  private static var pages: Set<FontQuery.Page> = [
    FontQuery.page(of: 0x20), FontQuery.page(of: 0x2026),
  ]
  /// The list of families in use, of which a query's key has only the first.
  private static var families: String = ""
  private static var hasMissed: Bool = false
  private static var isLessonDue: Bool = false
  private static let learner: DispatchQueue = DispatchQueue(label: "xalert.fonts")

  /// Turns the cache on. It replaces fontconfig's process-wide state, so no library may call it.
  package static func useCache() { usesCache = true }

  /// Loads the cache. With none in use, Pango loads all fonts on a thread of its own.
  package static func warmUp() {
    guard map == nil else { return }
    guard usesCache, case let few = FontConfig(),
      case let known = FontCache(.current, finder: few), !known.queries.isEmpty, few.load(known.xml)
    else { return loadAll() }
    (cache, map) = (known, makeMap(of: few))
  }

  /// The number of fonts installed.
  package static var count: Int {
    loadAll()
    return Int(FcConfigGetFonts(nil, FcSetSystem)?.pointee.nfont ?? 0)
  }

  static func loadAll() {
    guard map == nil || cache != nil else { return }
    var now = timespec()
    clock_gettime(CLOCK_REALTIME_COARSE, &now)
    if usesCache, case let config = FontConfig(), config.load() {
      whole = (config, now.tv_sec * 1_000_000_000 + now.tv_nsec)
    } else if cache != nil {
      FcInitReinitialize()
    }
    (cache, map) = (nil, makeMap(of: whole?.config))
  }

  /// Has `layOut` set `text`, and again with all fonts if those of the cache may not be the right ones.
  static func set(_ text: String, in font: FontRequest, _ layOut: (FontMap?) -> PangoText)
    -> PangoText
  {
    warmUp()
    guard usesCache else { return layOut(map) }
    let before = (pages.count, asked.count)
    families = font.family
    for scalar in text.unicodeScalars where scalar.value > 0xFF {
      pages.insert(FontQuery.page(of: scalar.value))
    }
    if cache != nil {
      if pages.count > before.0, asked.values.contains(where: { $0.lacks(pages) }) {
        hasMissed = true
      }
      if !hasMissed, case let made = layOut(map), !hasMissed { return made }
      loadAll()
      learnSoon()
    }
    let made = layOut(map)
    if before != (pages.count, asked.count) { learnSoon() }
    return made
  }

  /// With no configuration, the map has fontconfig's default one.
  private static func makeMap(of config: FontConfig?) -> FontMap? {
    guard let config else { return pango_cairo_font_map_new() }
    FcConfigSetCurrent(config.pointer)
    let map = pango_cairo_font_map_new()
    pango_fc_font_map_set_default_substitute(OpaquePointer(map), substitute, map, nil)
    return map
  }

  /// Finishes a request from the cache, or notes what the real rules have made of it.
  fileprivate static func complete(_ request: OpaquePointer?, on asker: gpointer?) {
    let key = families + FontQuery.key(of: request)
    // Earlier text keeps the cache's map, and may still ask it.
    guard let cache, asker == gpointer(map) else {
      if asker == gpointer(map), asked.count < FontCache.capacity {
        asked[key] = FontQuery(request)
      }
      return
    }
    guard let known = cache.queries[key] else { return hasMissed = true }
    known.write(into: request)
    asked[key] = known
    if known.lacks(pages) { hasMissed = true }
  }

  /// The picture goes out first, and the work is done on another thread.
  private static func learnSoon() {
    guard !isLessonDue, let (config, start) = whole else { return }
    isLessonDue = true
    DispatchClock.main.schedule(after: .zero) {
      isLessonDue = false
      learner.async { [asked, pages, environment = Environment.current] in
        var cache = FontCache(environment, finder: config)
        cache.learn(asked, pages: pages, from: config, start: start)
      }
    }
  }
}

private func substitute(request: OpaquePointer?, map: gpointer?) {
  nonisolated(unsafe) let (request, map) = (request, map)
  MainActor.assumeIsolated { FontLibrary.complete(request, on: map) }
}
