import Glibc

/// A file in the user's cache, which only saves work. One that cannot be used is no error.
package struct CacheFile {
  private let folder: String
  private let path: String
  private let home: String?

  package init?(_ name: String, in environment: Environment) {
    guard let base = environment.cacheFolder else { return nil }
    (folder, path, home) = (base + "/xalert", "\(base)/xalert/\(name)", environment["HOME"])
  }

  package func read(limit: Int) -> [UInt8]? {
    Files.isRegularFile(path) ? try? Files.read(path, limit: limit) : nil
  }

  /// It is never seen half written, and nobody waits for the disk.
  package func write(_ bytes: [UInt8]) {
    guard makeFolder(folder) else { return }
    let draft = "\(path).\(getpid())"
    if (try? Files.write(bytes, to: draft)) == nil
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
    guard path != home, let slash = path.lastIndex(of: "/") else { return false }
    return makeFolder(String(path[..<slash]))
      && (mkdir(path.systemString, 0o700) == 0 || errno == EEXIST)
  }
}
