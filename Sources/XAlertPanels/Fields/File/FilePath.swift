import XAlertSupport

/// Works on paths by their bytes, without asking the disk.
package enum FilePath {
  package static func join(_ folder: SystemText, _ name: SystemText) -> SystemText {
    folder.appending(folder.text.utf8.last == UInt8(ascii: "/") ? "" : "/").appending(name)
  }

  /// The absolute form of `path`, with no `.`, `..` or spare slash. Links stay as they are.
  package static func resolve(_ path: SystemText, from folder: SystemText) -> SystemText {
    var kept: [SystemText] = []
    for name in (path.isAbsolute ? path : join(folder, path)).split(at: "/") where name != "." {
      if name == ".." { _ = kept.popLast() } else { kept.append(name) }
    }
    return join("/", kept.joined(separator: "/"))
  }

  package static func parent(of path: SystemText) -> SystemText { resolve("..", from: path) }
  /// The last name, to show.
  package static func name(of path: SystemText) -> String { path.split(at: "/").last?.text ?? "/" }

  /// What to type for `name`, so that it is not taken for the home folder or an address.
  static func literal(_ name: SystemText) -> SystemText {
    let first = name.split(at: "/").first
    return first == "~" || first == "file:" ? join(".", name) : name
  }
}
