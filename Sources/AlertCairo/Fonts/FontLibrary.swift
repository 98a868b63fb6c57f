import AlertSupport
import CPango

/// The process's fonts.
///
/// Reading fontconfig's rules and ranking every font would be the largest part of a launch. So a
/// command sets text from the fonts that it remembers, and loads them all only when those fall short.
@MainActor
package enum FontLibrary {
  private static var cache: FontCache?
  /// While this is set, fontconfig's current configuration is an empty stand-in.
  private static var remembered: RememberedFonts?
  /// Our own, because Pango's default map belongs to whichever thread asks for it.
  private static var installed: InstalledFonts?

  /// Turns the cache on. It replaces fontconfig's process-wide state, so no library may call it.
  package static func useCache(_ environment: Environment) {
    guard installed == nil, cache == nil else { return }
    cache = FontCache(environment)
    guard let cache, cache.first != nil else { return }
    let empty = FcConfigCreate()
    defer { FcConfigDestroy(empty) }
    if FcConfigSetCurrent(empty) != 0 { remembered = RememberedFonts(cache) }
  }

  /// Starts fontconfig on Pango's own thread, so that it loads while the caller does other work.
  package static func warmUp() {
    if remembered == nil { loadAll() }
  }

  /// The number of fonts installed.
  package static var count: Int {
    loadAll()
    return Int(FcConfigGetFonts(nil, FcSetSystem)?.pointee.nfont ?? 0)
  }

  @discardableResult
  static func loadAll() -> InstalledFonts {
    if remembered != nil { FcInitReinitialize() }
    let fonts = installed ?? InstalledFonts(noting: cache)
    (remembered, installed) = (nil, fonts)
    return fonts
  }

  /// Has `layOut` set `text` on a map, and on the full one again if the first fell short.
  static func set(_ text: String, _ layOut: (HookedFontMap) -> PangoText) -> PangoText {
    if let remembered, let made = remembered.attempt(text, { layOut(remembered) }) { return made }
    let fonts = loadAll()
    return fonts.noting { layOut(fonts) }
  }
}
