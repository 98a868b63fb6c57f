import Glibc

/// A file in the user's cache, which only saves work. One that cannot be used is no error.
package struct CacheFile {
  private let folder: SystemText
  private let path: SystemText
  private let home: SystemText?

  package init?(_ name: String, in environment: Environment) {
    guard let base = environment.cacheFolder else { return nil }
    (folder, home) = (base.appending("/xalert"), environment.raw("HOME"))
    path = folder.appending("/" + name)
  }

  package func read(limit: Int) -> [UInt8]? {
    Files.isRegularFile(path) ? try? Files.read(path, limit: limit) : nil
  }

  /// It is never seen half written. Nobody waits for the disk, as they would with GLib's call.
  ///
  /// A process may well end in the middle of it. So all share one draft, and none are left to pile up.
  package func write(_ bytes: [UInt8]) {
    let draft = path.appending(".new")
    guard makeFolder(folder),
      case let file = open(draft.cString, O_WRONLY | O_CREAT | O_CLOEXEC, 0o666), file >= 0
    else { return }
    defer { close(file) }
    // Whoever had the lock before may have put this very file in its place.
    var (opened, named) = (stat(), stat())
    guard flock(file, LOCK_EX | LOCK_NB) == 0, fstat(file, &opened) == 0,
      stat(draft.cString, &named) == 0, opened.st_ino == named.st_ino, ftruncate(file, 0) == 0,
      Output(descriptor: file).write(bytes)
    else { return }
    rename(draft.cString, path.cString)
  }

  /// Makes what is missing of `path`, but never a home folder. Under sudo, HOME may be another
  /// user's, and files made there would be in that user's way.
  private func makeFolder(_ path: SystemText) -> Bool {
    var facts = stat()
    if stat(path.cString, &facts) == 0 {
      return facts.st_uid == geteuid() || (path != folder && facts.st_mode & S_ISVTX != 0)
    }
    guard path != home, let slash = path.bytes.lastIndex(of: UInt8(ascii: "/")) else {
      return false
    }
    return makeFolder(SystemText(bytes: path.bytes[..<slash]))
      && (mkdir(path.cString, 0o700) == 0 || errno == EEXIST)
  }
}
