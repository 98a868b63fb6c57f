import CXAlertPango
import Glibc

/// A request for fonts as fontconfig's rules leave it, in words that outlast the process.
struct FontQuery: Sendable {
  /// A run of 256 code points, as a character that stands for it.
  typealias Page = Unicode.Scalar

  /// Holds what was asked, before any rule.
  static let keyProperty: String = "xalertasked"

  /// For each value, last first: its property, a tab, a letter for its type, and its text. The
  /// letter is a capital for a weak value.
  var values: String
  /// The pages in which some character would get a font that the cache does not have.
  var gaps: String = ""

  static func page(of codePoint: UInt32) -> Page { Page(0x100 + codePoint >> 8) ?? " " }

  func lacks(_ pages: Set<Page>) -> Bool { pages.contains { strstr(gaps, String($0)) != nil } }
}

extension FontQuery {
  /// `nil` if it holds a kind of value that is not written down.
  init?(_ pattern: OpaquePointer?) {
    var (lines, part): ([String], FcPatternIter) = ([], FcPatternIter())
    var (value, binding) = (FcValue(), FcValueBindingStrong)
    FcPatternIterStart(pattern, &part)
    repeat {
      let name = String(cString: FcPatternIterGetObject(pattern, &part))
      for index in 0..<FcPatternIterValueCount(pattern, &part) {
        FcPatternIterGetValue(pattern, &part, index, &value, &binding)
        guard let (type, text) = FontQuery.words(for: value), !text.utf8.contains(10) else {
          return nil
        }
        lines.append("\(name)\t\(binding == FcValueBindingWeak ? type.uppercased() : type)\(text)")
      }
    } while FcPatternIterNext(pattern, &part) != 0
    values = lines.reversed().joined(separator: "\n")
  }

  static func key(of pattern: OpaquePointer?) -> String {
    var (key, value, index): (String, FcValue, Int32) = ("", FcValue(), 0)
    while FcPatternGet(pattern, keyProperty, index, &value) == FcResultMatch {
      (key, index) = (key + ":" + (words(for: value)?.text ?? ""), index + 1)
    }
    return key
  }

  /// Replaces all that `pattern` holds.
  func write(into pattern: OpaquePointer?) {
    var part = FcPatternIter()
    for _ in 0..<FcPatternObjectCount(pattern) {
      FcPatternIterStart(pattern, &part)
      FcPatternDel(pattern, FcPatternIterGetObject(pattern, &part))
    }
    let copy = strdup(values)
    defer { free(copy) }
    var rest = copy
    while let name = strsep(&rest, "\t"), let word = strsep(&rest, "\n") {
      var value = FcValue()
      switch Unicode.Scalar(UInt8(truncatingIfNeeded: word[0] | 0x20)) {
      case "i": (value.type, value.u.i) = (FcTypeInteger, atoi(word + 1))
      case "b": (value.type, value.u.b) = (FcTypeBool, atoi(word + 1))
      case "d": (value.type, value.u.d) = (FcTypeDouble, g_ascii_strtod(word + 1, nil))
      default: (value.type, value.u.s) = (FcTypeString, UnsafePointer(OpaquePointer(word + 1)))
      }
      _ = (word[0] & 0x20 == 0 ? FcPatternAddWeak : FcPatternAdd)(pattern, name, value, 0)
    }
  }

  /// Rules add some 200 families, and each costs time. Those that `names` does not mention go.
  mutating func keepFamilies(in names: String) {
    let (names, prefix) = (FontQuery.folded(names), "family\t")
    let lines = values.split(separator: "\n")
    let first = lines.last { $0.hasPrefix(prefix) }
    values = lines.filter {
      !$0.hasPrefix(prefix) || $0 == first
        || strstr(names, FontQuery.folded(String($0.dropFirst(prefix.count + 1)))) != nil
    }.joined(separator: "\n")
  }

  /// Fontconfig ignores case and blanks.
  private static func folded(_ text: String) -> String {
    String(
      owning: g_utf8_casefold(String(decoding: text.utf8.filter { $0 != 32 }, as: UTF8.self), -1))
  }

  /// Ranks all fonts, adds to `files` each that has a say in one of `pages`, and notes the gaps.
  mutating func survey(_ pages: Set<Page>, in config: FontConfig, adding files: inout Set<String>) {
    let (pattern, covered) = (FcPatternCreate(), FcCharSetCreate())
    defer { (_, _) = (FcPatternDestroy(pattern), FcCharSetDestroy(covered)) }
    write(into: pattern)
    FcDefaultSubstitute(pattern)
    var result = FcResultMatch
    guard let ranking = FcFontSort(config.pointer, pattern, 0, nil, &result) else { return }
    defer { FcFontSetDestroy(ranking) }
    // The first fonts to have a language move ahead of the others, so none of them may be left out.
    let languages = FontQuery.strings(FC_LANG, of: pattern)
    var speakers = [Int](repeating: 0, count: languages.count)
    var (shares, hasFirst): ([(file: String, pages: [Page])], Bool) = ([], false)
    for font in ranking.pointee.all {
      var (characters, spoken): (OpaquePointer?, OpaquePointer?) = (nil, nil)
      guard let file = FontQuery.strings(FC_FILE, of: font).first,
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch
      else { continue }
      FcPatternGetLangSet(font, FC_LANG, 0, &spoken)
      let isUsable =
        ["TrueType", "CFF"].contains(FontQuery.strings(FC_FONTFORMAT, of: font).first)
        && !file.hasSuffix(".woff") && !file.hasSuffix(".woff2")
      for (index, language) in languages.enumerated() where speakers[index] < languages.count {
        guard let spoken, FcLangSetHasLang(spoken, language) != FcLangDifferentLang else {
          continue
        }
        files.insert(file)
        speakers[index] += isUsable ? 1 : 0
      }
      let own = FontQuery.pages(owning: FcCharSetSubtract(characters, covered))
      if !hasFirst || own.contains(where: pages.contains) { files.insert(file) }
      // Pango may pass over other formats, so the fonts behind those have a say too.
      if isUsable, !own.isEmpty { FcCharSetMerge(covered, characters, nil) }
      shares.append((file, own))
      hasFirst = hasFirst || isUsable
    }
    let lacking = Set(shares.filter { !files.contains($0.file) }.flatMap(\.pages))
    gaps = String(String.UnicodeScalarView(lacking))
  }

  private static func words(for value: FcValue) -> (type: String, text: String)? {
    switch value.type {
    case FcTypeInteger: ("i", String(value.u.i))
    case FcTypeBool: ("b", String(value.u.b))
    case FcTypeDouble: ("d", String(value.u.d))
    case FcTypeString: ("s", String(cString: value.u.s))
    default: nil
    }
  }

  static func strings(_ property: String, of pattern: OpaquePointer?) -> [String] {
    var (found, text): ([String], UnsafeMutablePointer<FcChar8>?) = ([], nil)
    while FcPatternGetString(pattern, property, Int32(found.count), &text) == FcResultMatch,
      let text
    {
      found.append(String(cString: text))
    }
    return found
  }

  private static func pages(owning characters: OpaquePointer?) -> [Page] {
    defer { FcCharSetDestroy(characters) }
    var (bits, next): ([FcChar32], FcChar32) = (Array(repeating: 0, count: 8), 0)
    var (pages, start): ([Page], FcChar32) = ([], FcCharSetFirstPage(characters, &bits, &next))
    while start != .max {
      pages.append(page(of: start))
      start = FcCharSetNextPage(characters, &bits, &next)
    }
    return pages
  }
}
