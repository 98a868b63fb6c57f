import AlertPanels
import AlertSupport
import Glibc

/// Finds the user's XDG folders and GTK bookmarks, on an errand's thread.
struct PlaceFinder {
  private static let standard: [(key: String, name: String, icon: String)] = [
    ("DESKTOP", "Desktop", "user-desktop"), ("DOCUMENTS", "Documents", "folder-documents"),
    ("DOWNLOAD", "Downloads", "folder-download"), ("MUSIC", "Music", "folder-music"),
    ("PICTURES", "Pictures", "folder-pictures"), ("VIDEOS", "Videos", "folder-videos"),
  ]

  let home: String
  let environment: Environment

  func find(for errand: Errand<[FilePlace]>) {
    let config = environment.configFolder ?? home
    let settings = lines(of: config + "/user-dirs.dirs") ?? []
    let folders = PlaceFinder.standard.map { key, name, icon in
      let path = settings.compactMap { folder(key, in: $0) }.last ?? FilePath.join(home, name)
      return FilePlace(FilePath.name(of: path), path: path, icon: icon)
    }
    let marks =
      lines(of: config + "/gtk-3.0/bookmarks") ?? lines(of: home + "/.gtk-bookmarks") ?? []
    // Bookmarks are often on other machines, so they are listed unchecked.
    let bookmarks = marks.prefix(200).compactMap(bookmark)
    if !bookmarks.isEmpty { errand.send(bookmarks) }
    MountProbe.awaitAnswer(for: folders.map(\.path))
    errand.send(folders.filter { Files.exists($0.path + "/.") } + bookmarks)
  }

  private func lines(of path: String) -> [String]? {
    guard Files.isRegularFile(path), let text = try? Files.readText(path, limit: 1 << 20) else {
      return nil
    }
    return text.split(whereSeparator: \.isNewline).map(\.trimmed)
  }

  /// Reads a line such as `XDG_MUSIC_DIR="$HOME/Musik"`.
  private func folder(_ key: String, in line: String) -> String? {
    let sides = line.split(separator: "=", maxSplits: 1).map(\.trimmed)
    guard sides.count == 2, sides[0] == "XDG_\(key)_DIR" else { return nil }
    var (value, rest) = ("", sides[1][...])
    let quote = ["\"", "'"].contains(rest.first) ? rest.removeFirst() : nil
    while let character = rest.popFirst(), character != quote {
      value.append(character == "\\" ? rest.popFirst() ?? character : character)
    }
    if let prefix = ["$HOME", "${HOME}", "~"].first(where: value.hasPrefix) {
      value = home + "/" + value.dropFirst(prefix.count)
    }
    return value.hasPrefix("/") ? FilePath.resolve(value, from: "/") : nil
  }

  /// Reads an address and perhaps a label. Only a local folder has a path to answer with.
  private func bookmark(_ line: String) -> FilePlace? {
    let words = line.split(maxSplits: 1, whereSeparator: \.isWhitespace).map(\.trimmed)
    guard let path = words.first.flatMap(FilePath.path(ofAddress:)) else { return nil }
    return FilePlace(
      words.dropFirst().first ?? FilePath.name(of: path), path: FilePath.resolve(path, from: "/"))
  }
}
