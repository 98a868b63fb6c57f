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
  package func write(_ bytes: [UInt8]) {
    guard makeFolder(folder) else { return }
    let draft = path.appending(".\(getpid())")
    if (try? Files.write(bytes, to: draft)) == nil
      || rename(draft.cString, path.cString) != 0
    {
      unlink(draft.cString)
    }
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
