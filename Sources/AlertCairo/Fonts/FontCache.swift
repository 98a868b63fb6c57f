import AlertSupport
import CPango
import Glibc

/// Fontconfig's earlier answers, in a file that may be deleted at any time. They hold for as long
/// as none of its variables, configuration files or font folders has changed.
struct FontCache {
  private static let capacity: Int = 24
  private static let variables: [String] = [
    "FONTCONFIG_FILE", "FONTCONFIG_PATH", "FONTCONFIG_SYSROOT", "FC_LANG", "LANGUAGE", "LC_ALL",
    "LC_CTYPE", "LANG",
    "PANGO_LANGUAGE", "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS",
  ]

  private let environment: Environment
  private let folder: String
  /// Each request's key and its font's pattern, oldest first.
  private var entries: [(key: String, pattern: String)] = []
  private var watched: [String] = []

  /// The file is lines of text: the circumstances, the watched paths and their state, the entries.
  init?(_ environment: Environment) {
    guard let base = environment.cacheFolder else { return nil }
    self.environment = environment
    folder = base + "/xalert"
    guard Files.isRegularFile(path), let bytes = try? Files.read(path, limit: 4 << 20) else {
      return
    }
    let lines = bytes.split(separator: UInt8(ascii: "\n")).map { line in
      line.split(separator: UInt8(ascii: "\t")).map { String(decoding: $0, as: UTF8.self) }
    }
    guard lines.count > 3, lines[0] == [circumstances], lines.last == ["end"] else { return }
    watched = lines[1]
    guard lines[2] == watched.map(FontCache.state) else { return }
    entries = lines[3...].filter { $0.count == 2 }.map { ($0[0], $0[1]) }
  }

  var isEmpty: Bool { entries.isEmpty }

  subscript(request: FontRequest) -> String? {
    let key = request.key
    return entries.first { $0.key == key }?.pattern
  }

  /// Call with fontconfig fully loaded. A cache that cannot be written is no error.
  mutating func store(_ pattern: String, file: String, for request: FontRequest) {
    if entries.isEmpty { watched = sources }
    if !watched.contains(file) { watched.append(file) }
    entries = entries.suffix(FontCache.capacity - 1) + [(request.key, pattern)]
    let lines =
      [[circumstances], watched, watched.map(FontCache.state)]
      + entries.map { [$0.key, $0.pattern] }
    let text = (lines + [["end"]]).map { $0.joined(separator: "\t") + "\n" }.joined()

    guard makeFolder(folder) else { return }
    let draft = "\(path).\(getpid())"
    if (try? Files.write(Array(text.utf8), to: draft)) == nil
      || rename(draft.systemString, path.systemString) != 0
    {
      unlink(draft.systemString)
    }
  }

  /// Makes what is missing of `path`, but never a home folder. Under sudo, HOME may be another
  /// user's, and files made there would be in that user's way.
  private func makeFolder(_ path: String) -> Bool {
    var facts = stat()
    if stat(path.systemString, &facts) == 0 {
      return facts.st_uid == geteuid() || (path != folder && facts.st_mode & S_ISVTX != 0)
    }
    guard path != environment["HOME"], let slash = path.lastIndex(of: "/") else { return false }
    return makeFolder(String(path[..<slash]))
      && (mkdir(path.systemString, 0o700) == 0 || errno == EEXIST)
  }

  private var path: String { folder + "/fonts" }

  private var circumstances: String {
    "1 \(FcGetVersion()) \(pango_version()) "
      + FontCache.variables.map { environment[$0] ?? "" }.joined(separator: " ")
  }

  /// Fontconfig lists what it has read, but not the user's files that it looked for in vain.
  private var sources: [String] {
    var paths = ["", "/fonts.conf", "/conf.d"].map {
      (environment.configFolder ?? "") + "/fontconfig" + $0
    }
    paths += ["/.fonts.conf", "/.fonts.conf.d"].map { (environment["HOME"] ?? "") + $0 }
    for list in [FcConfigGetConfigFiles(nil), FcConfigGetConfigDirs(nil), FcConfigGetFontDirs(nil)]
    {
      while let path = FcStrListNext(list) {
        paths.append(
          String(systemString: UnsafeRawPointer(path).assumingMemoryBound(to: CChar.self)))
      }
      FcStrListDone(list)
    }
    return paths
  }

  private static func state(of path: String) -> String {
    var facts = stat()
    guard stat(path.existingPath, &facts) == 0 else { return "-" }
    return String(facts.st_ctim.tv_sec &* 1_000_000_000 &+ facts.st_ctim.tv_nsec, radix: 36)
  }
}
