/// The folders of the XDG Base Directory Specification, by which a relative path is ignored.
extension Environment {
  /// Where the user's programs keep their settings.
  package var configFolder: String? { folder("XDG_CONFIG_HOME", inHome: ".config") }

  package var cacheFolder: String? { folder("XDG_CACHE_HOME", inHome: ".cache") }

  /// Where they keep what should outlast a restart, such as a history.
  package var stateFolder: String? { folder("XDG_STATE_HOME", inHome: ".local/state") }

  /// Where settings are looked for, the user's own first.
  package var configFolders: [String] {
    list(configFolder, then: "XDG_CONFIG_DIRS", or: ["/etc/xdg"])
  }

  /// Where shared data such as icons is kept, the user's own first.
  package var dataFolders: [String] {
    list(
      folder("XDG_DATA_HOME", inHome: ".local/share"), then: "XDG_DATA_DIRS",
      or: ["/usr/local/share", "/usr/share"])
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

  private func folder(_ variable: String, inHome standard: String) -> String? {
    if let path = self[variable], path.utf8.first == UInt8(ascii: "/") { return path }
    return self["HOME"].map { "\($0)/\(standard)" }
  }

  private func list(_ own: String?, then variable: String, or standard: [String]) -> [String] {
    let given = (self[variable] ?? "").split(separator: ":").filter { $0.hasPrefix("/") }
    var seen: Set<String> = []
    return ([own].compactMap { $0 } + (given.isEmpty ? standard : given.map(String.init)))
      .filter { seen.insert($0).inserted }
  }
}
