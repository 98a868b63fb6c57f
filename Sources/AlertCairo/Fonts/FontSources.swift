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

  /// A file that includes `./itself` has endless names.
  private static let ruleLimit: Int = 4096

  let environment: Environment

  var circumstances: String {
    "3 \(FcGetVersion()) \(pango_version()) \(cairo_version()) "
      + FontSources.variables.map { environment[$0] ?? "" }.joined(separator: " ")
  }

  /// Every file and folder that fontconfig has read, or has looked for in vain.
  /// Call with fontconfig fully loaded.
  var paths: [String] {
    let rules = FontSources.strings(FcConfigGetConfigFiles(nil))
    let searched = (environment["FONTCONFIG_PATH"] ?? "").split(separator: ":").map(String.init)
    let bases = searched + ["/etc/fonts"] + rules.prefix(1).map(FontSources.folder)
    // One broken file can make fontconfig drop all the rules, so they are followed from the top.
    var pending = rules + places(of: environment["FONTCONFIG_FILE"] ?? "fonts.conf", bases: bases)
    var seen: Set<String> = []
    while let path = pending.popLast() {
      guard seen.insert(path).inserted, seen.count < FontSources.ruleLimit else { continue }
      pending += includes(of: path, bases: bases) + FontSources.files(in: path, besides: rules)
    }
    return seen.union(FontSources.strings(FcConfigGetConfigDirs(nil)))
      .union(FontSources.strings(FcConfigGetFontDirs(nil))).sorted()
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
        found +=
          attributes.mentions("xdg")
          ? ["\(environment.configFolder ?? "")/\(name)"]
          : places(of: name, bases: bases + [FontSources.folder(file)])
      }
    }
    return found
  }

  private func places(of name: String, bases: [String]) -> [String] {
    if name.hasPrefix("~") { return [(environment["HOME"] ?? "") + name.dropFirst()] }
    return name.hasPrefix("/") ? [name] : bases.map { "\($0)/\(name)" }
  }

  /// The rule files of a folder that did not load. Mending one, or making a link's target, does not
  /// change the folder.
  private static func files(in folder: String, besides loaded: [String]) -> [String] {
    Files.names(in: folder).filter { $0.hasSuffix(".conf") }.map { "\(folder)/\($0)" }.filter {
      guard let real = realpath($0.systemString, nil) else { return true }
      defer { free(real) }
      return !loaded.contains(String(systemString: real))
    }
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
