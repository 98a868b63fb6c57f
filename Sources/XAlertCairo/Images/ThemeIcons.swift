import XAlertCore
import XAlertSupport

/// Icons of files and places. They are welcome but not needed: one that is missing or broken gives no warning.
@MainActor
package final class ThemeIcons {
  private struct Look: Hashable {
    let theme: String?
    let pixels: Int
  }

  /// The contexts of the icon naming specification that have none of them.
  private static let otherContexts: Set<String> = [
    "Actions", "Animations", "Applications", "Categories", "Emblems", "Emotes", "International",
    "Status", "Stock", "UI",
  ]

  private let environment: Environment
  private var themes: [Look: [[IconFolder]]] = [:]
  /// The same for every size.
  private var folders: [SystemText: IconFolder] = [:]
  private var icons: [Look: [[String]: CairoImage?]] = [:]

  package init(environment: Environment) {
    self.environment = environment
  }

  /// The first of `names` in the first theme that has any of them.
  package func icon(_ names: [String], side: Double, for resources: any Resources) -> (any Image)? {
    guard let settings = (resources as? CairoResources)?.settings else { return nil }
    let look = Look(theme: settings.iconTheme, pixels: Int((side * settings.scale).rounded()))
    if let known = icons[look]?[names] { return known }
    let found =
      themes[look]
      ?? IconLookup(theme: look.theme, environment: environment).themes(for: look.pixels).map(
        wanted)
    themes[look] = found
    let path = found.lazy.compactMap { theme in
      names.lazy.compactMap { name in theme.lazy.compactMap { $0.file(name) }.first }.first
    }.first
    let box = PixelRect(x: 0, y: 0, width: look.pixels, height: look.pixels)
    let image = path.flatMap { try? ImageLoader(iconTheme: nil).load(.file($0), fitting: box) }
    icons[look, default: [:]][names] = .some(image)
    return image
  }

  private func wanted(in theme: IconTheme) -> [IconFolder] {
    theme.paths { !ThemeIcons.otherContexts.contains($0) }.map { path in
      let folder = folders[path] ?? IconFolder(path)
      folders[path] = folder
      return folder
    }
  }
}
