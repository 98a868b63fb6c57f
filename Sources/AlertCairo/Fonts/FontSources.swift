import AlertSupport
import CPango
import Glibc

/// What fontconfig's answers depend on, besides the question.
struct FontSources {
  private static let variables: [String] = [
    "FONTCONFIG_FILE", "FONTCONFIG_PATH", "FONTCONFIG_SYSROOT", "FC_LANG", "LANGUAGE", "LC_ALL",
    "LC_CTYPE", "LANG", "PANGO_LANGUAGE", "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
    "XDG_DATA_DIRS", "XDG_CURRENT_DESKTOP",
  ]

  let environment: Environment

  var circumstances: String {
    "2 \(FcGetVersion()) \(pango_version()) \(cairo_version()) "
      + FontSources.variables.map { environment[$0] ?? "" }.joined(separator: " ")
  }

  /// Every file and folder that fontconfig has read, or has looked for in vain.
  /// Call with fontconfig fully loaded.
  var paths: [String] {
    let rules = FontSources.strings(FcConfigGetConfigFiles(nil))
    let searched = (environment["FONTCONFIG_PATH"] ?? "").split(separator: ":").map(String.init)
    let bases = searched + ["/etc/fonts"] + rules.prefix(1).map(FontSources.folder)
    var seen: Set<String> = []
    let all =
      rules + rules.flatMap { includes(of: $0, bases: bases) }
      + searched.map { "\($0)/\(environment["FONTCONFIG_FILE"] ?? "fonts.conf")" }
      + FontSources.strings(FcConfigGetConfigDirs(nil))
      + FontSources.strings(FcConfigGetFontDirs(nil))
    return all.filter { seen.insert($0).inserted }
  }

  /// When a path last changed, in nanoseconds, or 0 if nothing is there.
  static func change(of path: UnsafePointer<CChar>) -> Int {
    var facts = stat()
    guard stat(path, &facts) == 0 else { return 0 }
    return facts.st_ctim.tv_sec &* 1_000_000_000 &+ facts.st_ctim.tv_nsec
  }

  /// Each place where an `<include>` of this file may lead. Fontconfig lists only those that exist.
  private func includes(of file: String, bases: [String]) -> [String] {
    guard Files.isRegularFile(file), let bytes = try? Files.read(file, limit: 4 << 20) else {
      return []
    }
    var found: [String] = []
    String(decoding: bytes, as: UTF8.self).withCString { text in
      var place = text
      while let tag = strstr(place, "<include"), let start = strchr(tag, 0x3E),
        let end = strchr(start, 0x3C)
      {
        place = UnsafePointer(end)
        let attributes = FontSources.text(from: tag, to: start)
        let name = FontSources.text(from: start + 1, to: end)
        if attributes.mentions("xdg") {
          found.append("\(environment.configFolder ?? "")/\(name)")
        } else if name.hasPrefix("~") {
          found.append((environment["HOME"] ?? "") + name.dropFirst())
        } else {
          found +=
            name.hasPrefix("/")
            ? [name] : (bases + [FontSources.folder(file)]).map { "\($0)/\(name)" }
        }
      }
    }
    return found
  }

  private static func text(from start: UnsafePointer<CChar>, to end: UnsafePointer<CChar>) -> String
  {
    String(decoding: UnsafeRawBufferPointer(start: start, count: end - start), as: UTF8.self)
  }

  private static func folder(_ path: String) -> String {
    String(path[..<(path.lastIndex(of: "/") ?? path.startIndex)])
  }

  private static func strings(_ list: OpaquePointer?) -> [String] {
    defer { FcStrListDone(list) }
    var strings: [String] = []
    while let next = FcStrListNext(list) {
      strings.append(
        String(systemString: UnsafeRawPointer(next).assumingMemoryBound(to: CChar.self)))
    }
    return strings
  }
}
