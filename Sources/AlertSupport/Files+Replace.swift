import Glibc

extension Files {
  /// Why a file could not be replaced. Its owner words that.
  package enum ReplaceError: Error {
    /// A device, such as /dev/null, must not be replaced.
    case notRegular
    case failed(cause: String)
  }

  /// Writes a file that is never seen half written, in folders that are made as needed.
  /// A new one is private. One that exists keeps its permissions, unless `isPrivate`.
  package static func replace(_ path: String, with bytes: [UInt8], isPrivate: Bool = false)
    throws(ReplaceError)
  {
    var path = path
    for end in path.indices where path[end] == "/" {
      mkdir(String(path[..<end]).systemString, 0o700)
    }
    path = resolved(path) ?? path
    var old = stat()
    let exists = stat(path.systemString, &old) == 0
    guard !exists || old.st_mode & S_IFMT == S_IFREG else { throw .notRegular }
    let draft = "\(path).\(getpid()).new".systemString
    unlink(draft)
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw .failed(cause: systemError) }
    defer {
      close(descriptor)
      unlink(draft)
    }
    if exists, !isPrivate { fchmod(descriptor, old.st_mode & 0o777) }
    guard Output(descriptor: descriptor).write(bytes), fsync(descriptor) == 0,
      rename(draft, path.systemString) == 0
    else { throw .failed(cause: systemError) }
  }

  /// The file that `path` leads to through any links, if there is one.
  package static func resolved(_ path: String) -> String? {
    guard let target = realpath(path.systemString, nil) else { return nil }
    defer { free(target) }
    return String(systemString: target)
  }
}
