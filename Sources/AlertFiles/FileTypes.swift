import AlertPanels
import CGio
import Glibc

/// Tells a file's type by its extension, and asks the desktop's database once for each.
struct FileTypes {
  /// For a machine with no such database, so that pictures still have a preview.
  private static let pictures: [String: String] = [
    "png": "png", "jpg": "jpeg", "jpeg": "jpeg", "gif": "gif", "bmp": "bmp", "svg": "svg+xml",
    "webp": "webp",
  ]

  private var known: [String: FileType] = [:]

  mutating func type(of name: UnsafePointer<CChar>) -> FileType {
    // Numbered files such as `log.1042` would each have a type of their own.
    guard let dot = strrchr(name, Int32(UInt8(ascii: "."))),
      strspn(dot, ".0123456789") < strlen(dot)
    else { return .unknown }
    let suffix = String(cString: dot + 1)
    let type = known[suffix] ?? FileTypes.look(up: suffix.lowercased())
    known[suffix] = type
    return type
  }

  private static func look(up suffix: String) -> FileType {
    func take(_ text: UnsafeMutablePointer<CChar>?) -> String? {
      defer { g_free(text) }
      return text.map { String(cString: $0) }
    }
    let name =
      pictures[suffix].map { "image/" + $0 }
      ?? take(g_content_type_guess("a." + suffix, nil, 0, nil))
    guard let name, name != FileType.unknown.name else { return .unknown }
    let own = String(name.map { $0 == "/" ? "-" : $0 })
    return FileType(
      name, icons: [own, take(g_content_type_get_generic_icon_name(name))].compactMap { $0 })
  }
}
