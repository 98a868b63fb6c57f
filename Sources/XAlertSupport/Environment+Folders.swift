/// The folders of the XDG Base Directory Specification, by which a relative path is ignored.
/// GLib reads them once, from the process, and so would miss the change that `--user` makes.
extension Environment {
  /// Where the user's programs keep their settings.
  package var configFolder: SystemText? { folder("XDG_CONFIG_HOME", inHome: ".config") }

  package var cacheFolder: SystemText? { folder("XDG_CACHE_HOME", inHome: ".cache") }

  /// Where they keep what should outlast a restart, such as a history.
  package var stateFolder: SystemText? { folder("XDG_STATE_HOME", inHome: ".local/state") }

  /// Is set on a test's private desktop, to its size in units. `HOME` is still the tester's there.
  package static let testDesktop: String = "_XALERT_TEST_DESKTOP"

  /// Where settings are looked for, the user's own first.
  package var configFolders: [SystemText] {
    list(configFolder, then: "XDG_CONFIG_DIRS", or: ["/etc/xdg"])
  }

  /// Where shared data such as icons is kept, the user's own first.
  package var dataFolders: [SystemText] {
    list(
      folder("XDG_DATA_HOME", inHome: ".local/share"), then: "XDG_DATA_DIRS",
      or: ["/usr/local/share", "/usr/share"])
  }

  /// The file that `path` means when it is written in `file`, where no shell has expanded it.
  /// A relative one is looked for beside `file`, and then in the working folder. The name is UTF-8,
  /// unless the file exists only under the locale's spelling.
  package func resolve(_ text: String, writtenIn file: some SystemTextConvertible) -> SystemText {
    func places(of path: SystemText) -> [SystemText] {
      if let rest = path.after("~"), rest.isAbsolute, let home = raw("HOME") {
        return [home.appending(rest)]
      }
      guard !path.isEmpty, !path.isAbsolute else { return [path] }
      return [file.systemText.headAndLeaf.head.appending(path), path]
    }
    let own = places(of: SystemText(reference: text))
    return (own + places(of: SystemText(text))).first { Files.exists($0) } ?? own[own.count - 1]
  }

  private func folder(_ variable: String, inHome standard: String) -> SystemText? {
    if let path = raw(variable), path.isAbsolute { return path }
    return raw("HOME")?.appending("/" + standard)
  }

  private func list(_ own: SystemText?, then variable: String, or standard: [SystemText])
    -> [SystemText]
  {
    let given = raw(variable)?.split(at: ":").filter(\.isAbsolute) ?? []
    var seen: Set<SystemText> = []
    return ([own].compactMap { $0 } + (given.isEmpty ? standard : given))
      .filter { seen.insert($0).inserted }
  }
}
