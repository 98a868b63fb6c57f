import CXAlertGio
import XAlertPanels
import XAlertSupport

/// Finds the user's XDG folders and GTK bookmarks, on an errand's thread.
struct PlaceFinder {
  private static let standard: [(GUserDirectory, name: SystemText, symbol: FilePlace.Symbol)] = [
    (G_USER_DIRECTORY_DESKTOP, "Desktop", .desktop),
    (G_USER_DIRECTORY_DOCUMENTS, "Documents", .documents),
    (G_USER_DIRECTORY_DOWNLOAD, "Downloads", .downloads),
    (G_USER_DIRECTORY_MUSIC, "Music", .music),
    (G_USER_DIRECTORY_PICTURES, "Pictures", .pictures),
    (G_USER_DIRECTORY_VIDEOS, "Videos", .videos),
  ]

  let home: SystemText
  let environment: Environment

  func find(for errand: Errand<[FilePlace]>) {
    let config = environment.configFolder ?? home
    // GLib reads this under a lock that other threads need, so a pipe or a dead mount stops here.
    let isListed = Files.isRegularFile(config.appending("/user-dirs.dirs"))
    let isHomeSeen = !environment.hasTestersHome
    let folders = PlaceFinder.standard.compactMap { kind, name, symbol -> FilePlace? in
      let listed = isListed ? g_get_user_special_dir(kind).map { SystemText(cString: $0) } : nil
      guard listed != nil || isHomeSeen else { return nil }
      let path = FilePath.resolve(listed ?? name, from: home)
      return FilePlace(FilePath.name(of: path), path: path, symbol: symbol)
    }
    let marks =
      lines(of: config.appending("/gtk-3.0/bookmarks"))
      ?? (isHomeSeen ? lines(of: home.appending("/.gtk-bookmarks")) : nil) ?? []
    // Bookmarks are often on other machines, so they are listed unchecked.
    var bookmarks = marks.prefix(200).compactMap(bookmark)
    if RecentFiles(in: environment, home: home).isKept { bookmarks.append(.recentFiles) }
    if !bookmarks.isEmpty { errand.send(bookmarks) }
    MountProbe.awaitAnswer(for: folders.map(\.path))
    errand.send(folders.filter { Files.exists($0.path.appending("/.")) } + bookmarks)
  }

  private func lines(of path: SystemText) -> [String]? {
    guard Files.isRegularFile(path), let text = try? Files.readText(path, limit: 1 << 20) else {
      return nil
    }
    return text.split(whereSeparator: \.isNewline).map(\.trimmed)
  }

  /// Reads an address and perhaps a label. Only a local folder has a path to answer with.
  private func bookmark(_ line: String) -> FilePlace? {
    let words = line.split(maxSplits: 1, whereSeparator: \.isWhitespace).map(\.trimmed)
    guard let path = words.first.flatMap({ SystemText(address: SystemText(bytes: $0.utf8)) }) else {
      return nil
    }
    return FilePlace(
      words.dropFirst().first ?? FilePath.name(of: path), path: FilePath.resolve(path, from: "/"))
  }
}
