import XAlertCore

/// The dropdown of a picker's filters.
final class FilterMenu: Block {
  private let browser: FileBrowser
  private let menu: Dropdown = Dropdown(id: "filter")

  init(_ browser: FileBrowser) {
    self.browser = browser
    let items = browser.request.filters.enumerated().map { AlertItem($1.name, value: String($0)) }
    _ = menu.update(
      to: .dropdown("filter", label: FilePhrase.fileType.text(), items: items, selected: "0"))
  }

  override var parts: [Block] { [menu] }

  /// The filter that the menu shows.
  var filter: FileFilter? { menu.value?.selection?.rows.first.map { browser.request.filters[$0] } }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let names = browser.request.filters.prefix(32).map {
      env.layout($0.name, TextStyle(lineLimit: 1))
    }
    return max(140, (names.map(\.size.width).max() ?? 0).rounded(.up) + 56)
  }

  override func arrange(in env: BlockEnvironment) { menu.frame = frame }
}
