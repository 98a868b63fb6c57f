import Glibc
import XAlertPanels
import XAlertSupport

/// Reads a folder on an errand's thread: first the names, which cost no look at any file, and then
/// the sizes and dates. So a huge folder shows early, and one that holds a dead mount shows at all.
struct FolderReader {
  /// How many files and how many folders get their details ahead of the rest.
  private static let firstScreen: Int = 100
  /// More names than this take too long to wait for.
  private static let manyNames: Int = 500

  let folder: SystemText
  /// Whether the picker should show before a large folder has been read.
  let showsEarly: Bool
  let errand: Errand<FolderNews>

  func read() {
    MountProbe.awaitAnswer(for: [folder])
    guard var entries = names().map(FileEntry.sorted), !errand.isCancelled else { return }
    errand.send(.entries(entries))
    let descriptor = open(folder.cString, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { return }
    defer { close(descriptor) }
    // A link may lead to a mount that never answers, so links go last.
    let files = entries.indices.filter { entries[$0].kind == .file && !entries[$0].isLink }
    let links = entries.indices.filter { entries[$0].isLink }
    let folders = entries.indices.filter { entries[$0].kind == .folder }
    let first = FolderReader.firstScreen
    let batches = [
      files.prefix(first), folders.prefix(first), files.dropFirst(first) + folders.dropFirst(first),
      links[...],
    ]
    for batch in batches where !batch.isEmpty {
      let linked = batch.filter { entries[$0].isLink }
      MountProbe.awaitAnswer(for: linked.map { FilePath.join(folder, entries[$0].rawName) })
      for index in batch {
        guard !errand.isCancelled else { return }
        describe(&entries[index], in: descriptor)
      }
      errand.send(.entries(entries))
    }
  }

  /// `nil` after a failure, which has then been sent.
  private func names() -> [FileEntry]? {
    guard let (bytes, found) = list() else { return nil }
    var types = FileTypes()
    return bytes.withUnsafeBufferPointer { bytes in
      found.compactMap { start, kind in
        guard !errand.isCancelled, let name = bytes.baseAddress?.advanced(by: start) else {
          return nil
        }
        let text = SystemText(cString: name)
        var entry =
          kind == DT_DIR
          ? FileEntry(text, kind: .folder) : FileEntry(text, type: types.type(of: name))
        entry.isLink = kind == DT_LNK
        return entry
      }
    }
  }

  /// All names go in one block. The threads share one heap, and the panel is being drawn meanwhile.
  private func list() -> (bytes: [CChar], found: [(start: Int, kind: Int)])? {
    guard let stream = opendir(folder.cString) else {
      errand.send(.failed(cause: systemError))
      return nil
    }
    defer { closedir(stream) }
    var (bytes, found): ([CChar], [(start: Int, kind: Int)]) = ([], [])
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    while !errand.isCancelled {
      errno = 0
      guard let entry = readdir(stream) else {
        guard errno != 0 else { return (bytes, found) }
        errand.send(.failed(cause: systemError))
        break
      }
      let name = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)
      guard strcmp(name, ".") != 0, strcmp(name, "..") != 0 else { continue }
      var (kind, facts) = (Int(entry.pointee.d_type), stat())
      // Some file systems do not say. The kind is the upper four bits of a mode.
      if kind == DT_UNKNOWN, fstatat(dirfd(stream), name, &facts, AT_SYMLINK_NOFOLLOW) == 0 {
        kind = Int(facts.st_mode >> 12)
      }
      found.append((bytes.count, kind))
      bytes += UnsafeBufferPointer(start: name, count: strlen(name) + 1)
      if showsEarly, found.count == FolderReader.manyNames { errand.stopWaiting() }
    }
    return nil
  }

  private func describe(_ entry: inout FileEntry, in folder: Int32) {
    var facts = stat()
    let name = entry.rawName.cString
    // With AT_STATX_DONT_SYNC the kernel says what it knows of a mount point, and asks no server.
    let isKnown = entry.kind == .folder && fstatat(folder, name, &facts, 0x4000) == 0
    guard isKnown || fstatat(folder, name, &facts, 0) == 0 else {
      if entry.isLink, errno == ENOENT || errno == ELOOP { entry.kind = .danglingLink }
      return
    }
    entry.kind = facts.st_mode & S_IFMT == S_IFDIR ? .folder : .file
    (entry.size, entry.modified) = (facts.st_size, facts.st_mtim.tv_sec)
  }
}
