import XAlertSupport

/// One freedesktop icon theme, as its `index.theme` describes it.
struct IconTheme {
  private struct Folder {
    let path: String
    let context: String
    /// The sizes in pixels that its icons serve.
    let least: Int
    let most: Int

    /// Smaller is better. A fit is best, then an icon to shrink, and last one to enlarge and blur.
    func rank(for size: Int) -> (Int, Int) {
      if size < least { return (1, least - size) }
      if size <= most { return (0, most - least) }
      return least < most ? (1, size - most) : (2, size - most)
    }
  }

  /// The themes to look in next.
  let parents: [String]
  /// The folders to search, in order.
  private var folders: [(path: SystemText, context: String)]

  /// The theme with this name in any of `places`. Its folders are kept best first for `size`.
  init?(_ name: String, in places: [SystemText], size: Int) {
    // The theme's folder in each place that has one. A user's own icons overlay the system's.
    let roots = places.map { $0.appending("/" + name) }.filter(Files.exists)
    guard let index = roots.lazy.compactMap({ KeyFile(path: $0.appending("/index.theme")) }).first
    else {
      return nil
    }
    func list(_ key: String) -> [String] {
      (index["Icon Theme", key] ?? "").split(separator: ",").map(\.trimmed)
    }
    parents = list("Inherits")
    folders = (list("Directories") + list("ScaledDirectories")).map { path in
      func number(_ key: String) -> Int? { index[path, key].flatMap { UInt16($0) }.map(Int.init) }
      let (nominal, scale) = (number("Size") ?? 0, number("Scale") ?? 1)
      let isScalable = index[path, "Type"] == "Scalable"
      return Folder(
        path: path, context: index[path, "Context"] ?? "",
        least: (isScalable ? number("MinSize") ?? nominal : nominal) * scale,
        most: (isScalable ? number("MaxSize") ?? nominal : nominal) * scale)
    }.sorted { $0.rank(for: size) < $1.rank(for: size) }
      .flatMap { folder in roots.map { ($0.appending("/" + folder.path), folder.context) } }
  }

  /// The folders whose context `isWanted`, the best for its size first.
  func paths(where isWanted: (String) -> Bool) -> [SystemText] {
    folders.filter { isWanted($0.context) }.map(\.path)
  }

  func path(of name: String) -> String? {
    folders.lazy.compactMap { IconTheme.file(name, in: $0.path) }.first
  }

  /// Its files, the best for its size first, in the folders whose context `isWanted`.
  func files(where isWanted: (String) -> Bool) -> [(name: String, path: String)] {
    paths(where: isWanted).flatMap { folder in
      Files.names(in: folder).filter { [".png", ".svg", ".xpm"].contains($0.suffix(4)) }
        .map {
          let name = $0.dropLast($0.hasSuffix(".symbolic.png") ? 13 : 4)
          return (String(name), folder.appending("/" + $0).reference)
        }
    }
  }

  /// PNG comes first, since it needs no other library loaded.
  static func file(_ name: String, in folder: SystemText) -> String? {
    ["png", "svg", "xpm"].lazy.map { folder.appending("/\(name).\($0)") }
      .first(where: Files.isRegularFile)?.reference
  }
}
