import CXAlertGio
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
  package static func replace(_ path: SystemText, with bytes: [UInt8], isPrivate: Bool = false)
    throws(ReplaceError)
  {
    g_mkdir_with_parents(path.headAndLeaf.head.cString, 0o700)
    let name = (resolved(path) ?? path).cString
    var old = stat()
    let exists = stat(name, &old) == 0
    guard !exists || old.st_mode & S_IFMT == S_IFREG else { throw .notRegular }
    let mode = exists && !isPrivate ? old.st_mode & 0o777 : 0o600
    let flags = GFileSetContentsFlags(
      G_FILE_SET_CONTENTS_CONSISTENT.rawValue | G_FILE_SET_CONTENTS_DURABLE.rawValue)
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    g_file_set_contents_full(
      name, bytes.map(CChar.init(bitPattern:)), gssize(bytes.count), flags, Int32(mode), &error)
    if let error { throw .failed(cause: cause(in: error.pointee.message)) }
    // GLib applies the umask, or keeps the old permissions, depending on its version.
    chmod(name, mode)
  }

  /// The file that `path` leads to through any links, if there is one.
  package static func resolved(_ path: some SystemTextConvertible) -> SystemText? {
    SystemText(taking: realpath(path.systemText.cString, nil))
  }

  /// The cause in a message of GLib's, which puts what it was doing before that.
  package static func cause(in message: UnsafePointer<CChar>) -> String {
    String(cString: message).split(separator: ":").last?.trimmed.lowercased() ?? ""
  }
}
