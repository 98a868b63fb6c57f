import AlertSupport
import CPango
import Glibc

/// Fontconfig's earlier answers, in a file that may be deleted at any time. They hold for as long
/// as none of their ``FontSources`` has changed.
///
/// The file is one GVariant, which is read in place and is safe to read whatever it holds: the
/// circumstances, the watched paths with their times, the choices, each face's characters, and a
/// checksum of the last two.
final class FontCache {
  private static let capacity: Int = 96

  private let sources: FontSources
  private let folder: String
  /// No source that changed after this is known to have been read.
  private let start: Int
  /// Oldest first. A row is a choice's fields in order.
  private var rows: [Variant] = []
  private var keys: [String] = []
  private var faces: [String: Variant] = [:]
  private var hasNews: Bool = false

  init?(_ environment: Environment) {
    guard let base = environment.cacheFolder else { return nil }
    var now = timespec()
    clock_gettime(CLOCK_REALTIME_COARSE, &now)
    (sources, folder) = (FontSources(environment: environment), base + "/xalert")
    start = now.tv_sec * 1_000_000_000 + now.tv_nsec
    guard Files.isRegularFile(path), let file = Variant(path, type: "(aya(ayx)aaayaaayay)"),
      file[0].text == sources.circumstances, file[4].text == FontCache.checksum(file[2], file[3]),
      file[1].children.allSatisfy({ FontSources.change(of: $0[0].bytes) == $0[1].number })
    else { return }
    rows = file[2].children.filter { $0.count == 6 }
    keys = rows.map { $0[0].text }
    for face in file[3].children where face.count == 2 { faces[face[0].text] = face }
  }

  var first: FontChoice? { rows.first.map(FontCache.choice) }

  /// In the order of their ranks. The best font is always the first.
  func choices(for key: String) -> [FontChoice] {
    var found: [FontChoice] = []
    for index in keys.indices where keys[index] == key {
      found.append(FontCache.choice(rows[index]))
    }
    return found.first?.rank == 0 ? found : []
  }

  func characters(of choice: FontChoice) -> String { faces[choice.face]?[1].text ?? "" }

  func add(_ choice: FontChoice, characters: @autoclosure () -> String) {
    func rank(at index: Int) -> Int { Int(rows[index][1].text) ?? 0 }
    let own = keys.indices.filter { keys[$0] == choice.key }
    guard !own.contains(where: { rank(at: $0) == choice.rank }) else { return }
    let place = own.first { rank(at: $0) > choice.rank } ?? rows.count
    let fields = [
      choice.key, String(choice.rank), choice.file, choice.face, choice.pattern, choice.taken,
    ]
    rows.insert(Variant(fields), at: place)
    keys.insert(choice.key, at: place)
    faces[choice.face] = faces[choice.face] ?? Variant([choice.face, characters()])
    hasNews = true
    if rows.count > FontCache.capacity, let oldest = keys.first {
      rows.removeAll { $0[0].text == oldest }
      keys.removeAll { $0 == oldest }
    }
  }

  /// Call with fontconfig fully loaded. A cache that cannot be written is no error.
  func save() {
    guard hasNews, makeFolder(folder) else { return }
    hasNews = false
    let choices = rows.map(FontCache.choice)
    let paths = sources.paths + Set(choices.map(\.file))
    let times = paths.map { FontSources.change(of: $0.systemString) }
    guard times.allSatisfy({ $0 < start }) else { return }
    let (answers, characters) = (
      Variant(array: rows), Variant(array: Set(choices.map(\.face)).compactMap { faces[$0] })
    )
    let file = Variant(tuple: [
      Variant(sources.circumstances),
      Variant(array: zip(paths, times).map { Variant(tuple: [Variant($0), Variant($1)]) }),
      answers, characters, Variant(FontCache.checksum(answers, characters)),
    ])
    // Others have the old file mapped. It is not worth a wait for the disk.
    let draft = "\(path).\(getpid())"
    if (try? Files.write(file.data, to: draft)) == nil
      || rename(draft.systemString, path.systemString) != 0
    {
      unlink(draft.systemString)
    }
  }

  private var path: String { folder + "/fonts" }

  private static func checksum(_ parts: Variant...) -> String {
    parts.map { String($0.checksum) }.joined(separator: " ")
  }

  private static func choice(_ row: Variant) -> FontChoice {
    FontChoice(
      key: row[0].text, rank: Int(row[1].text) ?? -1, file: row[2].text, face: row[3].text,
      pattern: row[4].text, taken: row[5].text)
  }

  /// Makes what is missing of `path`, but never a home folder. Under sudo, HOME may be another
  /// user's, and files made there would be in that user's way.
  private func makeFolder(_ path: String) -> Bool {
    var facts = stat()
    if stat(path.systemString, &facts) == 0 {
      return facts.st_uid == geteuid() || (path != folder && facts.st_mode & S_ISVTX != 0)
    }
    guard path != sources.environment["HOME"], let slash = path.lastIndex(of: "/") else {
      return false
    }
    return makeFolder(String(path[..<slash]))
      && (mkdir(path.systemString, 0o700) == 0 || errno == EEXIST)
  }
}
