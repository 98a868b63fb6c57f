import CPango

typealias FontPointer = UnsafeMutablePointer<PangoFont>
typealias FontsetPointer = UnsafeMutablePointer<PangoFontset>

/// Pango's font map, with a hook at the place where a layout asks for fonts.
@MainActor
class HookedFontMap {
  /// A layout's request for the fonts to try, in order, for one style and language.
  struct Question {
    let context: OpaquePointer?
    let description: OpaquePointer?
    let language: OpaquePointer?

    /// All that decides the answer.
    var key: String {
      let style = pango_font_description_to_string(description)
      defer { g_free(style) }
      let smoothing = pango_cairo_context_get_font_options(context).map(cairo_font_options_hash)
      let tongue = pango_language_to_string(language).map { String(cString: $0) }
      return "\(style.map { String(cString: $0) } ?? "") \(tongue ?? "") \(smoothing ?? 0)"
    }
  }

  private static let mark: GQuark = g_quark_from_string("xalert")
  /// The usual map's type has no public name.
  private static let base: GType = {
    let usual = UnsafeMutableRawPointer(pango_cairo_font_map_new())
    defer { g_object_unref(usual) }
    return usual?.load(as: GTypeInstance.self).g_class.pointee.g_type ?? 0
  }()

  private static let type: GType = {
    var facts = GTypeQuery()
    g_type_query(base, &facts)
    let type = g_type_register_static_simple(
      base, "XAlertFontMap", facts.class_size, nil, facts.instance_size, nil, GTypeFlags(0))
    g_type_class_ref(type).assumingMemoryBound(to: PangoFontMapClass.self).pointee.load_fontset =
      askForFonts
    return type
  }()

  let pointer: UnsafeMutablePointer<PangoFontMap>

  /// It lives as long as the process does.
  init() {
    let object: UnsafeMutablePointer<GObject> = g_object_new_with_properties(
      HookedFontMap.type, 0, nil, nil)
    pointer = UnsafeMutableRawPointer(object).assumingMemoryBound(to: PangoFontMap.self)
    g_object_set_qdata(object, HookedFontMap.mark, Unmanaged.passRetained(self).toOpaque())
  }

  final func makeContext() -> GObjectReference {
    let context = GObjectReference(pango_font_map_create_context(pointer))
    g_object_set_qdata(UnsafeMutablePointer(context.pointer), HookedFontMap.mark, pointer)
    return context
  }

  /// Answers a layout of ours. The caller owns the result.
  func fonts(for question: Question) -> FontsetPointer? { usualFonts(for: question) }

  /// Answers Pango itself, which sets a sample in each new font to find an average width that we
  /// never use. Any font will do for that, and a search would cost as much as the first.
  func sampleFont() -> FontPointer? { nil }

  final func usualFonts(for question: Question) -> FontsetPointer? {
    g_type_class_peek(HookedFontMap.base).load(as: PangoFontMapClass.self).load_fontset(
      pointer, question.context, question.description, question.language)
  }

  final func fontset(of fonts: [FontPointer], for question: Question) -> FontsetPointer? {
    let set = pango_fontset_simple_new(question.language)
    for font in fonts {
      g_object_ref(font)
      pango_fontset_simple_append(set, font)
    }
    return UnsafeMutablePointer(set)
  }

  fileprivate static func answer(_ question: Question, on map: OpaquePointer?) -> FontsetPointer? {
    let hooked = Unmanaged<HookedFontMap>.fromOpaque(
      g_object_get_qdata(UnsafeMutablePointer(map), mark)
    ).takeUnretainedValue()
    if g_object_get_qdata(UnsafeMutablePointer(question.context), mark) != nil {
      return hooked.fonts(for: question)
    }
    return hooked.sampleFont().flatMap { hooked.fontset(of: [$0], for: question) }
      ?? hooked.usualFonts(for: question)
  }
}

private func askForFonts(
  map: UnsafeMutablePointer<PangoFontMap>?, context: OpaquePointer?, description: OpaquePointer?,
  language: OpaquePointer?
) -> FontsetPointer? {
  nonisolated(unsafe) let map = OpaquePointer(map)
  nonisolated(unsafe) let question = HookedFontMap.Question(
    context: context, description: description, language: language)
  nonisolated(unsafe) var answer: FontsetPointer?
  MainActor.assumeIsolated { answer = HookedFontMap.answer(question, on: map) }
  return answer
}

extension UnsafeMutablePointer<PangoFontset> {
  /// Goes through the fonts in order, and loads each, until `isLast` says so.
  func walk(until isLast: (FontPointer) -> Bool) {
    withoutActuallyEscaping(isLast) { isLast in
      var isLast = isLast
      withUnsafeMutablePointer(to: &isLast) {
        pango_fontset_foreach(
          self,
          { _, font, data in
            let isLast = data?.assumingMemoryBound(to: ((FontPointer) -> Bool).self).pointee
            return font.flatMap { isLast?($0) } == true ? 1 : 0
          }, $0)
      }
    }
  }

  var first: FontPointer? {
    var first: FontPointer?
    walk {
      first = $0
      return true
    }
    return first
  }
}
