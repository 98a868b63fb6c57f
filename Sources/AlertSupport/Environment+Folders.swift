extension Environment {
  /// Where the user's programs keep their settings.
  package var configFolder: String? {
    self["XDG_CONFIG_HOME"] ?? self["HOME"].map { $0 + "/.config" }
  }

  /// Where shared data such as icons is kept, the user's own first.
  package var dataFolders: [String] {
    let own = self["XDG_DATA_HOME"] ?? self["HOME"].map { $0 + "/.local/share" }
    let shared = (self["XDG_DATA_DIRS"] ?? "/usr/local/share:/usr/share").split(separator: ":")
    return [own].compactMap { $0 } + shared.map(String.init)
  }

  /// The file that `path` means when it is written in `file`, where no shell has expanded it.
  /// A relative one is looked for beside `file`, and then in the working folder.
  package func resolve(_ path: String, writtenIn file: String) -> String {
    if path.hasPrefix("~/"), let home = self["HOME"] { return home + path.dropFirst() }
    guard !path.isEmpty, !path.hasPrefix("/"), let slash = file.lastIndex(of: "/") else {
      return path
    }
    let beside = String(file[...slash]) + path
    return Files.exists(beside) ? beside : path
  }
}
