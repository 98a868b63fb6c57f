import CXAlertPango
import Glibc
import XAlertSupport

/// What the cache needs from fontconfig's rule files.
struct FontRules {
  /// The rules that act on a font rather than on a request, as XML in their order.
  private(set) var xml: String = ""
  /// The name of every rule file and folder, whether or not it exists.
  private(set) var sources: [String] = []
  private var files: Set<String> = []

  /// `nil` if the files cannot be followed just as fontconfig did.
  init?(of config: FontConfig, environment: Environment) {
    let loaded = config.list(FcConfigGetConfigFiles).filter(Files.isRegularFile)
    guard follow("", in: config, environment), files == Set(loaded.compactMap(FontRules.real)),
      FcConfigGetSysRoot(config.pointer) == nil
    else { return nil }
  }

  private mutating func follow(_ name: String, in config: FontConfig, _ environment: Environment)
    -> Bool
  {
    sources.append(name)
    guard let path = config.path(of: name).flatMap(FontRules.real) else { return true }
    guard Files.isRegularFile(path) else {
      return Files.names(in: path).filter { $0.hasSuffix(".conf") && $0.first?.isNumber == true }
        .sorted().allSatisfy { follow("\(path)/\($0)", in: config, environment) }
    }
    guard files.insert(path).inserted else { return true }
    guard let bytes = try? Files.read(path, limit: 4 << 20),
      case let text = String(decoding: bytes, as: UTF8.self), FontRules.isWellFormed(text)
    else { return false }
    let wanted = #"""
      (?sx) <!--.*?--> | <include\b([^>]*)>([^<]*) | (<remap-dir | \bsalt\s*=)
      | (<match\b[^>]*\b(?:font|scan)\b[^>]*>(?:<!--.*?-->|.)*?</match> | <selectfont>.*?</selectfont>)
      """#
    return FontRules.groups(of: wanted, in: text).allSatisfy { parts in
      xml += parts[3]
      let base = parts[0].mentions("xdg") ? (environment.configFolder?.text ?? "") + "/" : ""
      // A remapped or salted folder has an index that only the real rules would find.
      return parts[2].isEmpty
        && (parts[1].isEmpty || follow(base + parts[1], in: config, environment))
    }
  }

  private static func real(_ path: String) -> String? {
    realpath(path, nil).map { String(owning: $0) }
  }

  private static func isWellFormed(_ text: String) -> Bool {
    withUnsafePointer(to: GMarkupParser()) { handlers in
      let parser = g_markup_parse_context_new(handlers, GMarkupParseFlags(0), nil, nil)
      defer { g_markup_parse_context_free(parser) }
      return g_markup_parse_context_parse(parser, text, text.utf8.count, nil) != 0
        && g_markup_parse_context_end_parse(parser, nil) != 0
    }
  }

  /// The four groups of each match.
  private static func groups(of pattern: String, in text: String) -> [[String]] {
    let regex = g_regex_new(pattern, G_REGEX_RAW, GRegexMatchFlags(0), nil)
    var (match, found): (OpaquePointer?, [[String]]) = (nil, [])
    text.withCString { text in
      g_regex_match(regex, text, GRegexMatchFlags(0), &match)
      while g_match_info_matches(match) != 0 {
        found.append((1...4).map { g_match_info_fetch(match, $0).map { String(owning: $0) } ?? "" })
        g_match_info_next(match, nil)
      }
    }
    g_match_info_free(match)
    g_regex_unref(regex)
    return found
  }
}

extension String {
  /// Frees `text`.
  init(owning text: UnsafeMutablePointer<CChar>) {
    self.init(cString: text)
    free(text)
  }
}
