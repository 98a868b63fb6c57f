import CXAlertGio
import Glibc
import XAlertPanels
import XAlertSupport

/// The files that the desktop's programs have used lately. The list is only read, on an errand's thread.
struct RecentFiles {
  private static let limit: Int = 200

  private let list: SystemText

  init(in environment: Environment, home: SystemText) {
    let data = environment.raw("XDG_DATA_HOME").flatMap { $0.isAbsolute ? $0 : nil }
    list = (data ?? home.appending("/.local/share")).appending("/recently-used.xbel")
  }

  var isKept: Bool { Files.isRegularFile(list) }

  /// Those that are still there, each dated by its last use.
  func entries() -> [FileEntry] {
    let uses = uses().sorted { $0.time > $1.time }.prefix(RecentFiles.limit)
    MountProbe.awaitAnswer(for: uses.map(\.path))
    var (types, seen): (FileTypes, Set<SystemText>) = (FileTypes(), [])
    let found = uses.compactMap { path, time -> FileEntry? in
      var facts = stat()
      guard seen.insert(path).inserted, stat(path.cString, &facts) == 0,
        facts.st_mode & S_IFMT == S_IFREG
      else { return nil }
      var entry = FileEntry(recent: path, type: types.type(of: path.headAndLeaf.leaf.cString))
      (entry.size, entry.modified) = (facts.st_size, time)
      return entry
    }
    return FileEntry.sorted(found)
  }

  private func uses() -> [(path: SystemText, time: Int)] {
    let marks = g_bookmark_file_new()
    defer { g_bookmark_file_free(marks) }
    var count: gsize = 0
    guard isKept, g_bookmark_file_load_from_file(marks, list.cString, nil) != 0,
      let addresses = g_bookmark_file_get_uris(marks, &count)
    else { return [] }
    defer { g_strfreev(addresses) }
    return (0..<Int(count)).compactMap { place in
      // A private one is only for the program that added it.
      guard let address = addresses[place],
        g_bookmark_file_get_is_private(marks, address, nil) == 0,
        let path = SystemText(address: SystemText(cString: address))
      else { return nil }
      let time = g_bookmark_file_get_modified_date_time(marks, address, nil)
      return (path, time.map { Int(g_date_time_to_unix($0)) } ?? 0)
    }
  }
}
