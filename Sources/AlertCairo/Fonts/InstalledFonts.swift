import AlertSupport
import CPango

/// The map of every font. It notes in the cache which of them each layout came to use.
final class InstalledFonts: HookedFontMap {
  private struct Use: Hashable {
    let key: String
    let font: FontPointer?
  }

  private let cache: FontCache?
  private var asked: [(key: String, language: OpaquePointer?, fonts: FontsetPointer)]?
  private var lastFont: FontPointer?
  private var noted: Set<Use> = []
  private var unsaved: [(use: Use, fonts: FontsetPointer)] = []

  init(noting cache: FontCache?) {
    self.cache = cache
    super.init()
  }

  func noting(_ layOut: () -> PangoText) -> PangoText {
    guard cache != nil else { return layOut() }
    asked = []
    let made = layOut()
    let (runs, answers) = (FontRun.all(in: made.layout.pointer), asked ?? [])
    asked = nil
    for (key, language, fonts) in answers {
      note(fonts.first, for: key, among: fonts)
      note(font(for: " ", among: fonts), for: key, among: fonts)
      for run in runs
      where run.language == language && !noted.contains(Use(key: key, font: run.font)) {
        guard let scalar = run.scalars.first, font(for: scalar, among: fonts) == run.font else {
          continue
        }
        note(run.font, for: key, among: fonts)
      }
      g_object_unref(fonts)
    }
    return made
  }

  override func fonts(for question: Question) -> FontsetPointer? {
    guard let fonts = usualFonts(for: question) else { return nil }
    if lastFont == nil, let font = fonts.first {
      g_object_ref(font)
      lastFont = font
    }
    if let known = asked, case let key = question.key, !known.contains(where: { $0.key == key }) {
      g_object_ref(fonts)
      asked?.append((key, question.language, fonts))
    }
    return fonts
  }

  override func sampleFont() -> FontPointer? { lastFont }

  private func font(for scalar: Unicode.Scalar, among fonts: FontsetPointer) -> FontPointer? {
    let font = pango_fontset_get_font(fonts, scalar.value)
    font.map { g_object_unref($0) }
    return font
  }

  private func note(_ font: FontPointer?, for key: String, among fonts: FontsetPointer) {
    guard font != nil, case let use = Use(key: key, font: font), noted.insert(use).inserted else {
      return
    }
    g_object_ref(fonts)
    unsaved.append((use, fonts))
    // The picture goes out first.
    if unsaved.count == 1 { DispatchClock.main.schedule(after: .zero) { self.save() } }
  }

  private func save() {
    for (use, fonts) in unsaved {
      let earlier = CharacterSet(owning: FcCharSetCreate())
      var rank = 0
      fonts.walk { font in
        let pattern = font.withMemoryRebound(to: PangoFcFont.self, capacity: 1) {
          pango_fc_font_get_pattern($0)
        }
        let own = CharacterSet(of: pattern)
        guard font == use.font else {
          FcCharSetMerge(earlier.pointer, own.pointer, nil)
          rank += 1
          return false
        }
        let taken = CharacterSet(owning: FcCharSetIntersect(own.pointer, earlier.pointer))
        if let choice = FontChoice(key: use.key, rank: rank, pattern: pattern, taken: taken) {
          cache?.add(choice, characters: own.name)
        }
        return true
      }
      g_object_unref(fonts)
    }
    unsaved = []
    cache?.save()
  }
}
