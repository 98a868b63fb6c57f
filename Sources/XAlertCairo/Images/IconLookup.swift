import Dispatch
import XAlertSupport

/// Finds the file for an icon's name, as the freedesktop icon theme specification says.
package struct IconLookup {
  /// A bare window manager names no theme, but one of these is usually installed.
  private static let lastResorts: [String] = ["hicolor", "Adwaita", "breeze"]
  private static let mostThemes: Int = 32

  private let chosen: String?
  private let places: [SystemText]
  private let pixmaps: [SystemText]

  /// `theme` is the one that the desktop announces. Without it, GTK's and KDE's files are asked.
  package init(theme: String?, environment: Environment) {
    func named(in folder: SystemText) -> String? {
      KeyFile(path: folder.appending("/gtk-3.0/settings.ini"))?["Settings", "gtk-icon-theme-name"]
        ?? KeyFile(path: folder.appending("/kdeglobals"))?["Icons", "Theme"]
    }
    chosen = theme ?? environment.configFolders.reduce(nil) { $0 ?? named(in: $1) }
    let own = environment[Environment.testDesktop] == nil ? environment.raw("HOME") : nil
    let home = own.map { [$0.appending("/.icons")] } ?? []
    places = home + environment.dataFolders.map { $0.appending("/icons") }
    pixmaps = environment.dataFolders.map { $0.appending("/pixmaps") } + ["/usr/share/pixmaps"]
  }

  /// The best file for `size` pixels. Failing the name itself, it tries the symbolic form, and
  /// then more general names: `battery-level-20`, `battery-level`, `battery`.
  package func path(of name: String, size: Int) -> String? {
    guard !name.contains("/"), name.utf8.count < 200 else { return nil }
    let themes = themes()
    let isSymbolic = name.hasSuffix("-symbolic")
    let words = name.split(separator: "-", omittingEmptySubsequences: false)
      .dropLast(isSymbolic ? 1 : 0)
    for count in (1...words.count).reversed().prefix(4) {
      let stem = words.prefix(count).joined(separator: "-")
      for form in isSymbolic ? [stem + "-symbolic", stem] : [stem, stem + "-symbolic"] {
        for theme in themes { if let path = theme.path(of: form, size: size) { return path } }
        for place in places + pixmaps {
          if let path = IconTheme.file(form, in: place) { return path }
        }
      }
    }
    return nil
  }

  /// Loading the library for drawings takes a third of a launch. If this icon is likely to be one,
  /// that is done on another thread, while the display is reached and names its theme.
  package static func warmUp(for name: String, size: Int, environment: Environment = .current) {
    DispatchQueue(label: "xalert.icons").async {
      let path = IconLookup(theme: nil, environment: environment).path(of: name, size: size)
      if path?.hasSuffix(".svg") == true { Rsvg.warmUp() }
    }
  }

  /// The file for `size` pixels of each icon whose context, such as `Devices`, `isWanted`.
  package func paths(size: Int, where isWanted: (String) -> Bool) -> [String: String] {
    Dictionary(themes().flatMap { $0.files(size: size, where: isWanted) }) { best, _ in best }
  }

  /// The chosen theme and its ancestors, depth first, then the themes that everyone has.
  func themes() -> [IconTheme] {
    var (themes, seen): ([IconTheme], Set<String>) = ([], [])
    func visit(_ name: String) {
      guard seen.count < IconLookup.mostThemes, seen.insert(name).inserted,
        let theme = IconTheme(name, in: places)
      else { return }
      themes.append(theme)
      for parent in theme.parents where parent != "hicolor" { visit(parent) }
    }
    for name in [chosen].compactMap({ $0 }) + IconLookup.lastResorts { visit(name) }
    return themes
  }
}
