import CXAlertPango
import Glibc
import XAlertSupport

/// A small configuration for fontconfig that stands in for the real one, kept in a file.
///
/// It names only the font files that earlier text needed. Of the rules it has those for fonts, and
/// in place of those for requests, what they made of each earlier request.
struct FontCache: Sendable {
  /// The most queries that the file holds.
  static let capacity: Int = 96
  private static let variables: [String] = [
    "FONTCONFIG_FILE", "FONTCONFIG_PATH", "FONTCONFIG_SYSROOT", "FC_LANG", "LC_ALL", "LC_CTYPE",
    "LANG", "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CURRENT_DESKTOP",
  ]

  private(set) var xml: String = ""
  private(set) var queries: [String: FontQuery] = [:]
  private var files: Set<String> = []
  private let environment: Environment

  /// It is empty if the file is damaged, or if a rule, a font or the environment has changed.
  init(_ environment: Environment, finder: FontConfig) {
    self.environment = environment
    let bytes = CacheFile("fonts", in: environment)?.read(limit: 4 << 20) ?? []
    guard bytes.last == 0 else { return }
    // The parts end in NULs: checksum, sources, their state, XML, files, and three for each query.
    let (parts, checksum) = bytes.withUnsafeBytes { bytes in
      var (parts, rest): ([String], UnsafeRawBufferPointer) = ([], bytes)
      while let start = rest.baseAddress?.assumingMemoryBound(to: CChar.self), !rest.isEmpty {
        parts.append(String(cString: start))
        rest = UnsafeRawBufferPointer(rebasing: rest[(strlen(start) + 1)...])
      }
      return (parts, FontCache.checksum(parts.dropFirst()))
    }
    guard parts.count > 5, parts[0] == checksum,
      parts[2] == state(FontCache.lines(parts[1]).map { FontCache.change(of: $0, finder) })
    else { return }
    (xml, files) = (parts[3], Set(FontCache.lines(parts[4])))
    for index in stride(from: 5, to: parts.count - 2, by: 3) {
      queries[parts[index]] = FontQuery(values: parts[index + 1], gaps: parts[index + 2])
    }
  }

  /// Makes the file serve these queries for text in these pages. `config` was loaded after `start`.
  mutating func learn(
    _ asked: [String: FontQuery], pages: Set<FontQuery.Page>, from config: FontConfig, start: Int
  ) {
    if Set(queries.keys).union(asked.keys).count > FontCache.capacity {
      (queries, files) = ([:], [])
    }
    let news = asked.filter { queries[$0.key]?.lacks(pages) ?? true }
    guard !news.isEmpty, let rules = FontRules(of: config, environment: environment) else { return }
    let fonts = FcConfigGetFonts(config.pointer, FcSetSystem).pointee.all
    let names = Set(fonts.flatMap { FontQuery.strings(FC_FAMILY, of: $0) }).joined() + rules.xml
    for (key, var query) in news {
      query.keepFamilies(in: names)
      query.survey(pages, in: config, adding: &files)
      queries[key] = query
    }
    let (folders, indexes) = (config.list(FcConfigGetFontDirs), config.list(FcConfigGetCacheDirs))
    let sources = rules.sources + folders + indexes
    let changes = sources.map { FontCache.change(of: $0, config) }
    // What changed since the start may not have been read. Loading itself may write an index.
    guard changes.dropLast(indexes.count).allSatisfy({ $0 < start }),
      !(sources + files).contains(where: { $0.mentions("\u{FFFD}") || $0.mentions("\n") })
    else { return }
    let used = Set(files.map { String($0.reversed().drop { $0 != "/" }.dropFirst().reversed()) })
    xml =
      FontCache.elements("dir", folders.filter(used.contains))
      + FontCache.elements("cachedir", indexes) + rules.xml
      + "<selectfont><acceptfont>\(FontCache.elements("glob", files.sorted()))</acceptfont>"
      + "<rejectfont><glob>/*</glob></rejectfont></selectfont>"
    let parts =
      [sources.joined(separator: "\n"), state(changes), xml, files.joined(separator: "\n")]
      + queries.flatMap { [$0.key, $0.value.values, $0.value.gaps] }
    let text = ([FontCache.checksum(parts[...])] + parts + [""]).joined(separator: "\0")
    CacheFile("fonts", in: environment)?.write(Array(text.utf8))
  }

  /// All that fontconfig's answers depend on, besides the request.
  private func state(_ changes: [Int]) -> String {
    "4 \(FcGetVersion()) \(pango_version()) \(changes.reduce(0) { $0 &* 31 &+ $1 }) "
      + FontCache.variables.map { environment[$0] ?? "" }.joined(separator: " ")
  }

  /// When a source last changed, in nanoseconds, or 0 if nothing is there.
  private static func change(of name: String, _ finder: FontConfig) -> Int {
    var facts = stat()
    guard let path = finder.path(of: name), stat(path, &facts) == 0 else { return 0 }
    return facts.st_ctim.tv_sec &* 1_000_000_000 &+ facts.st_ctim.tv_nsec
  }

  private static func lines(_ text: String) -> [String] {
    text.utf8.split(separator: 10, omittingEmptySubsequences: false).map { String(Substring($0)) }
  }

  private static func checksum(_ parts: ArraySlice<String>) -> String {
    String(parts.reduce(0) { $0 &* 31 &+ g_str_hash($1) })
  }

  private static func elements(_ name: String, _ texts: [String]) -> String {
    texts.map { "<\(name)>\(String(owning: g_markup_escape_text($0, -1)))</\(name)>" }.joined()
  }
}
