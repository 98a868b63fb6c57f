/// Works on paths by their bytes, since a name that starts with an accent joins the slash before it
/// into one character.
package enum FilePath {
  private static let slash: UInt8 = UInt8(ascii: "/")

  package static func join(_ folder: String, _ name: String) -> String {
    folder + (folder.utf8.last == slash ? "" : "/") + name
  }

  /// The absolute form of `path`, with no `.`, `..` or spare slash. Links stay as they are.
  package static func resolve(_ path: String, from folder: String) -> String {
    var kept: [String] = []
    for name in names(in: path.utf8.first == slash ? path : join(folder, path)) where name != "." {
      if name == ".." { _ = kept.popLast() } else { kept.append(name) }
    }
    return "/" + kept.joined(separator: "/")
  }

  /// `head` runs to the last slash and has it, and `leaf` is the rest.
  package static func split(_ path: String) -> (head: String, leaf: String) {
    let bytes = path.utf8
    let cut = bytes.lastIndex(of: slash).map(bytes.index(after:)) ?? bytes.startIndex
    return (
      String(decoding: bytes[..<cut], as: UTF8.self), String(decoding: bytes[cut...], as: UTF8.self)
    )
  }

  package static func parent(of path: String) -> String { resolve("..", from: path) }
  package static func name(of path: String) -> String { names(in: path).last ?? "/" }

  static func names(in path: String) -> [String] {
    path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
  }

  /// What to type for `name`, so that it is not taken for the home folder or an address.
  static func literal(_ name: String) -> String {
    let first = names(in: name).first
    return first == "~" || first == "file:" ? "./" + name : name
  }
}
