import CXAlertPango
import Dispatch
import XAlertSupport

/// The process's fonts.
///
/// Reading fontconfig's rules and ranking every font would be the largest part of a launch. So a
/// command sets text with the `FontCache`, and loads all fonts only when that falls short.
@MainActor
package enum FontLibrary {
  private static var usesCache: Bool = false
  private static var loaded: LoadedFonts?
  /// The worker alone touches it.
  nonisolated(unsafe) private static var warmed: LoadedFonts?
  private static var isWarming: Bool = false
  /// The maps of tests' desktops, by their rules.
  private static var pinned: [String: FontMap] = [:]

  /// What Pango has asked for, and the pages of all text. Pango adds spaces and ellipses itself.
  private static var asked: [String: FontQuery] = [:]
  private static var pages: Set<FontQuery.Page> = [
    FontQuery.page(of: 0x20), FontQuery.page(of: 0x2026),
  ]
  /// The list of families in use, of which a query's key has only the first.
  private static var families: String = ""
  private static var hasMissed: Bool = false
  private static var isLessonDue: Bool = false
  private static let worker: DispatchQueue = DispatchQueue(label: "xalert.fonts")

  /// Turns the cache on. It replaces fontconfig's process-wide state, so no library may call it.
  package static func useCache() { usesCache = true }

  /// Lets the cache load while content is being made. All fonts wait until a display is reached.
  package static func expectText() {
    guard usesCache, !exchange(&isWarming, with: true) else { return }
    worker.async { [environment = Environment.current] in warmed = .cached(in: environment) }
  }

  /// Starts loading on another thread, so that the display can be reached meanwhile.
  package static func warmUp() {
    if usesCache { expectText() } else { loaded = loaded ?? LoadedFonts() }
  }

  /// Lets all fonts load if there is no cache. Call once the display is reached: until then stderr
  /// is held back, and fontconfig's warnings would be lost.
  package static func expectDrawing() {
    warmUp()
    if loaded == nil { worker.async { warmed = warmed ?? .all() } }
  }

  /// The number of fonts installed.
  package static var count: Int {
    loadAll()
    return Int(FcConfigGetFonts(nil, FcSetSystem)?.pointee.nfont ?? 0)
  }

  static func loadAll() {
    if fonts.cache != nil { loaded = .all() }
  }

  private static var fonts: LoadedFonts {
    warmUp()
    let fonts = loaded ?? worker.sync { warmed } ?? .all()
    loaded = fonts
    return fonts
  }

  /// Has `layOut` set `text`, and again with all fonts if those of the cache may not be the right ones.
  static func set(
    _ text: String, in font: FontRequest, rules: String?, _ layOut: (FontMap?) -> PangoText
  ) -> PangoText {
    if let rules { return layOut(map(for: rules)) }
    guard usesCache else { return layOut(fonts.map) }
    let before = (pages.count, asked.count)
    families = font.family
    for scalar in text.unicodeScalars where scalar.value > 0xFF {
      pages.insert(FontQuery.page(of: scalar.value))
    }
    if fonts.cache != nil {
      if pages.count > before.0, asked.values.contains(where: { $0.lacks(pages) }) {
        hasMissed = true
      }
      if !hasMissed, case let made = layOut(fonts.map), !hasMissed { return made }
      loadAll()
      learnSoon()
    }
    let made = layOut(fonts.map)
    if before != (pages.count, asked.count) { learnSoon() }
    return made
  }

  /// A map with rules of its own, which leaves those of the process alone.
  private static func map(for rules: String) -> FontMap? {
    if let known = pinned[rules] { return known }
    let (config, map) = (FontConfig(), pango_cairo_font_map_new())
    if config.load(rules) { pango_fc_font_map_set_config(OpaquePointer(map), config.pointer) }
    pinned[rules] = map
    return map
  }

  /// Finishes a request from the cache, or notes what the real rules have made of it.
  static func complete(_ request: OpaquePointer?, on asker: gpointer?) {
    let key = families + FontQuery.key(of: request)
    // Earlier text keeps the cache's map, and may still ask it.
    guard asker == gpointer(loaded?.map) else { return }
    guard let cache = loaded?.cache else {
      if asked.count < FontCache.capacity { asked[key] = FontQuery(request) }
      return
    }
    guard let known = cache.queries[key] else { return hasMissed = true }
    known.write(into: request)
    asked[key] = known
    if known.lacks(pages) { hasMissed = true }
  }

  /// The picture goes out first, and the work is done on another thread.
  private static func learnSoon() {
    guard !isLessonDue, let (config, start) = loaded?.whole else { return }
    isLessonDue = true
    DispatchClock.main.schedule(after: .zero) {
      isLessonDue = false
      worker.async { [asked, pages, environment = Environment.current] in
        var cache = FontCache(environment, finder: config)
        cache.learn(asked, pages: pages, from: config, start: start)
      }
    }
  }
}
