import XAlertCore
import XAlertSupport

/// Icons of files. They are welcome but not needed: one that is missing or broken gives no warning.
@MainActor
package final class ThemeIcons {
  private struct Look: Hashable {
    let theme: String?
    let pixels: Int
  }

  private let environment: Environment
  /// By the name of the chosen one.
  private var themes: [String?: [IconTheme]] = [:]
  private var icons: [Look: [[String]: CairoImage?]] = [:]

  package init(environment: Environment) {
    self.environment = environment
  }

  /// The first of `names` in the first theme that has any of them.
  package func icon(_ names: [String], side: Double, for resources: any Resources) -> (any Image)? {
    guard let settings = (resources as? CairoResources)?.settings else { return nil }
    let look = Look(theme: settings.iconTheme, pixels: Int((side * settings.scale).rounded()))
    if let known = icons[look]?[names] { return known }
    let environment = settings.hasOnlySystemIcons ? [:] : environment
    let found =
      themes[look.theme] ?? IconLookup(theme: look.theme, environment: environment).themes()
    themes[look.theme] = found
    let path = found.reduce(nil as String?) { path, theme in
      names.reduce(path) { $0 ?? theme.path(of: $1, size: look.pixels) }
    }
    let box = PixelRect(x: 0, y: 0, width: look.pixels, height: look.pixels)
    let image = path.flatMap { try? ImageLoader(iconTheme: nil).load(.file($0), fitting: box) }
    icons[look, default: [:]][names] = .some(image)
    return image
  }
}
