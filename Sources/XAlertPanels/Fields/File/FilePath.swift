import XAlertSupport

/// Works on paths by their bytes, without asking the disk.
package enum FilePath {
  package static func join(_ folder: SystemText, _ name: SystemText) -> SystemText {
    folder.appending(folder.text.utf8.last == UInt8(ascii: "/") ? "" : "/").appending(name)
  }

  /// The absolute form of `path`, with no `.` or spare slash. Only the disk knows where `..` leads,
  /// so that stays: see `FileSystem.resolve`.
  package static func resolve(_ path: SystemText, from folder: SystemText) -> SystemText {
    let names = (path.isAbsolute ? path : join(folder, path)).split(at: "/").filter { $0 != "." }
    return join("/", names.joined(separator: "/"))
  }

  /// The folder that the absolute `path` is shown in.
  package static func parent(of path: SystemText) -> SystemText {
    let names = path.split(at: "/")
    return join(
      "/", (names.last == ".." ? names + [".."] : names.dropLast()).joined(separator: "/"))
  }

  /// The last name, to show.
  package static func name(of path: SystemText) -> String { path.split(at: "/").last?.text ?? "/" }

  /// What to type for `name`, so that it is not taken for the home folder or an address.
  static func literal(_ name: SystemText) -> SystemText {
    let first = name.split(at: "/").first
    return first == "~" || first == "file:" ? join(".", name) : name
  }
}
