import CXAlertGio
import Glibc
import XAlertPanels
import XAlertSupport

/// Reads a folder on an errand's thread: first the names, which cost no look at any file, and then
/// the sizes and dates. So a huge folder shows early, and one that holds a dead mount shows at all.
struct FolderReader {
  /// How many files and how many folders get their details ahead of the rest.
  private static let firstScreen: Int = 100

  let folder: SystemText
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
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    // GIO's default would load gvfs, which waits for the session bus.
    let file = g_vfs_get_file_for_path(g_vfs_get_local(), folder.cString)
    defer { g_object_unref(gpointer(file)) }
    let children = g_file_enumerate_children(
      file, "standard::name,standard::type", G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, nil, &error)
    defer { if let children { g_object_unref(children) } }
    var (entries, types) = ([FileEntry](), FileTypes())
    while let children, !errand.isCancelled,
      let info = g_file_enumerator_next_file(children, nil, &error)
    {
      defer { g_object_unref(gpointer(info)) }
      let (name, kind): (UnsafePointer<CChar>, GFileType) = (
        g_file_info_get_name(info), g_file_info_get_file_type(info)
      )
      let text = SystemText(cString: name)
      var entry =
        kind == G_FILE_TYPE_DIRECTORY
        ? FileEntry(text, kind: .folder) : FileEntry(text, type: types.type(of: name))
      entry.isLink = kind == G_FILE_TYPE_SYMBOLIC_LINK
      entries.append(entry)
    }
    guard let error else { return entries }
    errand.send(.failed(cause: Files.cause(in: error.pointee.message)))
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
