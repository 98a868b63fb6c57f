import Glibc
import XAlertCore
import XAlertSupport

/// The private folder in which the processes of one compositor leave files for each other.
///
/// Root may work in a user's folder, so it follows no link there and gives away what it makes.
final class SharedFolder {
  private static let fileLimit: Int = 64 << 20

  let path: String
  let descriptor: Int32
  private let owner: (user: uid_t, group: gid_t)

  /// The folder lies beside the compositor's socket, so every name for that leads to one queue.
  init(beside socket: String) throws(AlertError) {
    var facts = stat()
    guard let real = realpath(socket.systemString, nil) else {
      throw SharedFolder.unusable(socket, systemError)
    }
    defer { free(real) }
    let whole = SystemText(cString: real).text
    let name = whole.split(separator: "/").last ?? ""
    path = whole.dropLast(name.count) + "xalert-" + name
    let isForOwner = geteuid() == 0 && stat(real, &facts) == 0
    owner = isForOwner ? (facts.st_uid, facts.st_gid) : (geteuid(), getegid())
    let isNew = mkdir(path.systemString, 0o700) == 0
    guard isNew || errno == EEXIST else { throw SharedFolder.unusable(path, systemError) }
    descriptor = open(path.systemString, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
    guard descriptor >= 0 else { throw SharedFolder.unusable(path, systemError) }
    if isNew { adopt(descriptor, mode: 0o700) }
    guard fstat(descriptor, &facts) == 0, facts.st_uid == owner.user, facts.st_mode & 0o077 == 0
    else { throw SharedFolder.unusable(path, "it is not private to the desktop's user") }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  var files: [SharedFile] {
    let copy = openat(descriptor, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard copy >= 0, let stream = fdopendir(copy) else { return [] }
    return Files.names(closing: stream).compactMap(SharedFile.init(name:))
  }

  func read(_ file: SharedFile) -> String? {
    let source = openat(descriptor, file.name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
    guard source >= 0 else { return nil }
    defer { close(source) }
    var facts = stat()
    guard fstat(source, &facts) == 0, facts.st_mode & S_IFMT == S_IFREG,
      facts.st_size <= SharedFolder.fileLimit
    else { return nil }
    var bytes = [UInt8](repeating: 0, count: facts.st_size)
    guard Glibc.read(source, &bytes, bytes.count) == bytes.count else { return nil }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// The file appears whole or not at all. `writer` is this process's address.
  func write(_ text: String, to file: SharedFile, by writer: Int) throws(AlertError) {
    let draft = SharedFile(writer, .other("new"))
    let target = openat(descriptor, draft.name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    defer { if target >= 0 { close(target) } }
    if target >= 0 { adopt(target) }
    guard target >= 0, Output(descriptor: target).write(Array(text.utf8)), rename(draft, to: file)
    else {
      let error = failure
      remove(draft)
      throw error
    }
  }

  func rename(_ file: SharedFile, to other: SharedFile) -> Bool {
    renameat(descriptor, file.name, descriptor, other.name) == 0
  }

  func remove(_ file: SharedFile) {
    unlinkat(descriptor, file.name.systemString, 0)
  }

  /// Makes a new file the user's alone, whoever made it and with whatever umask.
  func adopt(_ file: Int32, mode: mode_t = 0o600) {
    fchmod(file, mode)
    if geteuid() == 0 { fchown(file, owner.user, owner.group) }
  }

  /// The error for a call that has just failed.
  var failure: AlertError { SharedFolder.unusable(path, systemError) }

  private static func unusable(_ path: String, _ cause: String) -> AlertError {
    AlertError(
      .noDisplay,
      "cannot share the queue in '\(path)': \(cause); run as the desktop's user, and remove that folder or make room for it"
    )
  }
}
