import CXAlertGio
import Glibc
import XAlertPanels
import XAlertSupport

/// Tells a file's type by its name, and asks the desktop's database once for each ending.
struct FileTypes {
  /// For a machine with no such database, so that pictures still have a preview.
  private static let pictures: [String: String] = [
    "png": "png", "jpg": "jpeg", "jpeg": "jpeg", "gif": "gif", "bmp": "bmp", "svg": "svg+xml",
    "webp": "webp",
  ]

  private var known: [String: FileType] = [:]

  mutating func type(of name: UnsafePointer<CChar>) -> FileType {
    let probe = FileTypes.probe(for: name)
    let type = known[probe] ?? FileTypes.look(up: probe)
    known[probe] = type
    return type
  }

  /// A name of the same type that many files share, such as `a.tar.gz`. `README` stands for itself.
  private static func probe(for name: UnsafePointer<CChar>) -> String {
    func isWord(_ part: Substring.UTF8View) -> Bool {
      part.allSatisfy { !(UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
    }
    let whole = String(cString: name)
    let parts = whole[...].utf8.split(
      separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    guard parts.count > 1 else { return isWord(parts[0]) ? whole : "" }
    // Numbered files such as `log.1042` would each have a type of their own.
    guard let dot = strrchr(name, Int32(UInt8(ascii: "."))),
      strspn(dot, ".0123456789") < strlen(dot)
    else { return "" }
    let count = parts.count > 2 && isWord(parts[parts.count - 2]) ? 2 : 1
    return "a." + parts.suffix(count).map { String(Substring($0)) }.joined(separator: ".")
  }

  private static func look(up probe: String) -> FileType {
    let name =
      pictures[probe.split(separator: ".").dropFirst().last?.lowercased() ?? ""].map {
        "image/" + $0
      }
      ?? SystemText(taking: g_content_type_guess(probe, nil, 0, nil))?.text
    guard let name, name != FileType.unknown.name else { return .unknown }
    let own = String(name.map { $0 == "/" ? "-" : $0 })
    let generic = SystemText(taking: g_content_type_get_generic_icon_name(name))?.text
    return FileType(name, icons: [own, generic].compactMap { $0 }) {
      g_content_type_is_a(name, $0) != 0
    }
  }
}
