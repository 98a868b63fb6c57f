import Glibc
import XAlertSupport

/// One freedesktop icon theme, as its `index.theme` describes it.
final class IconTheme {
  /// What the description says of one folder.
  private struct Facts {
    let context: String
    /// The sizes in pixels that its icons serve.
    let least: Int
    let most: Int
    /// Where it is described, which settles ties.
    let offset: Int

    /// Smaller is better. A fit is best, then an icon to shrink, and last one to enlarge and blur.
    func rank(for size: Int) -> (Int, Int, Int) {
      if size < least { return (1, least - size, offset) }
      if size <= most { return (0, most - least, offset) }
      return (least < most ? 1 : 2, size - most, offset)
    }
  }

  /// The theme's folder in each place that has one. A user's own icons overlay the system's.
  private let roots: [(path: SystemText, index: IconIndex?)]
  /// The bytes of `index.theme`, and a zero. It has hundreds of groups, so only those that are
  /// needed get parsed.
  private let description: [CChar]
  private var facts: [String: Facts?] = [:]
  private var listings: [SystemText: [IconFolder]] = [:]
  private lazy var heading: KeyFile? = group("Icon Theme")?.keys

  /// The theme with this name in any of `places`.
  init?(_ name: String, in places: [SystemText]) {
    let paths = places.map { $0.appending("/" + name) }.filter(Files.exists)
    guard let file = paths.map({ $0.appending("/index.theme") }).first(where: Files.isRegularFile),
      let bytes = try? Files.read(file, limit: 1 << 20)
    else { return nil }
    description = (bytes + [0]).withUnsafeBytes { Array($0.bindMemory(to: CChar.self)) }
    roots = paths.map { ($0, IconIndex(in: $0)) }
  }

  /// The themes to look in next.
  var parents: [String] { list("Inherits").map(\.trimmed) }

  /// The best file for `size` pixels.
  func path(of name: String, size: Int) -> String? {
    // Themes may hold a symbolic icon as a PNG too, which needs no other library loaded.
    let stems = name.hasSuffix("-symbolic") ? [name, name + ".symbolic"] : [name]
    let found = roots.flatMap { root in
      stems.flatMap { stem in
        let folders =
          root.index?.folders(having: stem)
          ?? folders(in: root.path).filter { $0.has(stem) }.map(\.name)
        return folders.compactMap { folder in
          facts(of: folder).map { (facts: $0, folder: folder, root: root.path, stem: stem) }
        }
      }
    }
    for match in found.sorted(by: { $0.facts.rank(for: size) < $1.facts.rank(for: size) }) {
      let folder = match.root.appending("/" + match.folder)
      if let path = IconTheme.file(match.stem, in: folder) { return path }
    }
    return nil
  }

  /// Its files, the best for `size` first, in the folders whose context `isWanted`.
  func files(size: Int, where isWanted: (String) -> Bool) -> [(name: String, path: String)] {
    let wanted = roots.flatMap { folders(in: $0.path) }.compactMap { folder in
      facts(of: folder.name).flatMap { isWanted($0.context) ? (facts: $0, path: folder.path) : nil }
    }
    return wanted.sorted { $0.facts.rank(for: size) < $1.facts.rank(for: size) }.flatMap { folder in
      Files.names(in: folder.path).filter { [".png", ".svg", ".xpm"].contains($0.suffix(4)) }
        .map {
          let name = $0.dropLast($0.hasSuffix(".symbolic.png") ? 13 : 4)
          return (String(name), folder.path.appending("/" + $0).reference)
        }
    }
  }

  /// PNG comes first, since it needs no other library loaded.
  static func file(_ name: String, in folder: SystemText) -> String? {
    ["png", "svg", "xpm"].lazy.map { folder.appending("/\(name).\($0)") }
      .first(where: Files.isRegularFile)?.reference
  }

  /// The described folders that `root` may have. An overlay has few of them.
  private func folders(in root: SystemText) -> [IconFolder] {
    if let known = listings[root] { return known }
    let present = Set(Files.names(in: root))
    let found = (list("Directories") + list("ScaledDirectories")).filter { path in
      let top = path.utf8.prefix { $0 != UInt8(ascii: "/") }
      return present.contains(String(decoding: top, as: UTF8.self))
    }.map { IconFolder($0, in: root) }
    listings[root] = found
    return found
  }

  private func list(_ key: String) -> [String] {
    (heading?["Icon Theme", key] ?? "").utf8.split(separator: UInt8(ascii: ",")).map { item in
      let text = String(decoding: item, as: UTF8.self)
      return item.contains(UInt8(ascii: " ")) ? text.trimmed : text
    }
  }

  private func facts(of folder: String) -> Facts? {
    if let known = facts[folder] { return known }
    let found = group(folder).map { keys, offset in
      func number(_ key: String) -> Int? { keys[folder, key].flatMap { UInt16($0) }.map(Int.init) }
      let (nominal, scale) = (number("Size") ?? 0, number("Scale") ?? 1)
      let isScalable = keys[folder, "Type"] == "Scalable"
      return Facts(
        context: keys[folder, "Context"] ?? "",
        least: (isScalable ? number("MinSize") ?? nominal : nominal) * scale,
        most: (isScalable ? number("MaxSize") ?? nominal : nominal) * scale, offset: offset)
    }
    facts[folder] = .some(found)
    return found
  }

  private func group(_ name: String) -> (keys: KeyFile, offset: Int)? {
    description.withUnsafeBufferPointer { whole in
      guard let base = whole.baseAddress,
        let start = strstr(base, "\n[\(name)]") ?? strstr(base, "[\(name)]")
      else { return nil }
      let count = strstr(start + 1, "\n[").map { $0 - start } ?? strlen(start)
      let text = String(decoding: UnsafeRawBufferPointer(start: start, count: count), as: UTF8.self)
      return (KeyFile(text), UnsafePointer(start) - base)
    }
  }
}
