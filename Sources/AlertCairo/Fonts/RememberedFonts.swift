import CPango
import Glibc

/// A map that answers from the cache, with none of fontconfig's rules or fonts loaded.
///
/// It holds only the fonts that earlier text needed, so each layout is checked afterwards: every
/// character must have got the font that the whole answer would have given it.
final class RememberedFonts: HookedFontMap {
  private struct Candidate {
    let choice: FontChoice
    let font: FontPointer
    let characters: CharacterSet
    let taken: CharacterSet
    let language: OpaquePointer?
  }

  private static let attempts: Int = 13

  private let cache: FontCache
  private var fonts: [String: FontPointer] = [:]
  private var sets: [String: CharacterSet] = [:]
  private var faces: [String: CharacterSet] = [:]
  private var lastFont: FontPointer?
  private var searches: Int = 0
  /// What Pango's next search is to find.
  private let wanted: UnsafeMutablePointer<OpaquePointer?> = .allocate(capacity: 1)

  private var scalars: [Unicode.Scalar] = []
  private var offered: [Candidate] = []
  private var hasMissed: Bool = false

  /// Fontconfig completes the one font that it is given from the request, and `replace` writes the
  /// remembered font into that. So one map serves all, and they share their open files.
  init(_ cache: FontCache) {
    self.cache = cache
    super.init()
    wanted.initialize(to: nil)
    let configuration = FcConfigCreate()
    defer { FcConfigDestroy(configuration) }
    FcConfigBuildFonts(configuration)
    let blank = FcNameParse("Remembered:style=Regular:fontformat=TrueType")
    FcPatternAddString(blank, "fontwrapper", "SFNT")
    FcFontSetAdd(FcConfigGetFonts(configuration, FcSetSystem), blank)
    pango_fc_font_map_set_config(OpaquePointer(pointer), configuration)
    pango_fc_font_map_set_default_substitute(OpaquePointer(pointer), replace, wanted, nil)
  }

  /// What `layOut` makes of `text`, if the full map would have given just that.
  func attempt(_ text: String, _ layOut: () -> PangoText) -> PangoText? {
    (scalars, offered, hasMissed) = (FontRun.choosers(in: text) + [" "], [], false)
    defer { (scalars, offered) = ([], []) }
    let made = layOut()
    let isRight =
      !hasMissed && pango_layout_get_unknown_glyphs_count(made.layout.pointer) == 0
      && FontRun.all(in: made.layout.pointer).allSatisfy(isRight)
    return isRight ? made : nil
  }

  override func fonts(for question: Question) -> FontsetPointer? {
    var (lacking, found): ([Unicode.Scalar], [FontPointer]) = (scalars, [])
    for choice in cache.choices(for: question.key) where found.isEmpty || !lacking.isEmpty {
      let characters = characters(of: choice)
      guard found.isEmpty || lacking.contains(where: characters.contains),
        let font = font(choice, with: characters, for: question)
      else { continue }
      lacking.removeAll(where: characters.contains)
      found.append(font)
      let taken = self.characters(named: choice.taken)
      offered.append(
        Candidate(
          choice: choice, font: font, characters: characters, taken: taken,
          language: question.language))
    }
    if found.isEmpty {
      hasMissed = true
      // Pango complains if it gets no font at all.
      found = [
        lastFont ?? cache.first.flatMap { font($0, with: characters(of: $0), for: question) }
      ]
      .compactMap { $0 }
    }
    return fontset(of: found, for: question)
  }

  override func sampleFont() -> FontPointer? { lastFont }

  /// A run does not tell which question it came from, so it must suit each that it may have.
  private func isRight(_ run: FontRun) -> Bool {
    let sources = offered.filter {
      $0.font == run.font && (run.scalars.isEmpty || $0.language == run.language)
    }
    return !sources.isEmpty
      && sources.allSatisfy { source in
        run.scalars.isEmpty
          ? source.choice.rank == 0
          : run.scalars.allSatisfy { source.characters.contains($0) && !source.taken.contains($0) }
      }
  }

  private func characters(of choice: FontChoice) -> CharacterSet {
    let set = faces[choice.face] ?? characters(named: cache.characters(of: choice))
    faces[choice.face] = set
    return set
  }

  /// The weights of a family have the same characters, and a large set is slow to read.
  private func characters(named name: String) -> CharacterSet {
    let set = sets[name] ?? CharacterSet(name: name)
    sets[name] = set
    return set
  }

  private func font(_ choice: FontChoice, with characters: CharacterSet, for question: Question)
    -> FontPointer?
  {
    let smoothing = pango_cairo_context_get_font_options(question.context).map(
      cairo_font_options_hash)
    // A fallback is not shared between questions, so that a run tells which one it came from.
    let name = "\(choice.rank == 0 ? "\(smoothing ?? 0)" : choice.key) \(choice.pattern)"
    if let known = fonts[name] { return known }
    guard let pattern = FcNameParse(choice.pattern) else { return nil }
    FcPatternAddCharSet(pattern, FC_CHARSET, characters.pointer)
    // Pango makes one font of equal patterns.
    if choice.rank != 0 { FcPatternAddString(pattern, "question", choice.key) }
    wanted.pointee = pattern
    defer {
      wanted.pointee = nil
      FcPatternDestroy(pattern)
    }
    // Pango 1.50 matches and sorts on two threads, and takes the first result. The sort drops the
    // blank font, which has no characters, so an empty answer means that the match is still to come.
    for attempt in 0..<RememberedFonts.attempts {
      if let font = search(for: question) {
        (fonts[name], lastFont) = (font, font)
        return font
      }
      usleep(20 << attempt)
    }
    return nil
  }

  private func search(for question: Question) -> FontPointer? {
    // Pango would give an earlier answer to a description that it knows.
    let description = pango_font_description_copy(question.description)
    searches += 1
    pango_font_description_set_family(description, String(searches))
    let set = usualFonts(
      for: Question(
        context: question.context, description: description, language: question.language))
    defer {
      set.map { g_object_unref($0) }
      pango_font_description_free(description)
    }
    guard let font = set?.first else { return nil }
    g_object_ref(font)
    return font
  }
}

private func replace(request: OpaquePointer?, wanted: gpointer?) {
  guard let font = wanted?.load(as: OpaquePointer?.self) else { return }
  var (part, value, binding) = (FcPatternIter(), FcValue(), FcValueBindingStrong)
  while FcPatternObjectCount(request) > 0 {
    FcPatternIterStart(request, &part)
    guard FcPatternDel(request, FcPatternIterGetObject(request, &part)) != 0 else { break }
  }
  FcPatternIterStart(font, &part)
  repeat {
    for index in 0..<FcPatternIterValueCount(font, &part) {
      FcPatternIterGetValue(font, &part, index, &value, &binding)
      FcPatternAdd(request, FcPatternIterGetObject(font, &part), value, 1)
    }
  } while FcPatternIterNext(font, &part) != 0
}
