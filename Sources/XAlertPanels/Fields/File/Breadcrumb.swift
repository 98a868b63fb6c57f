import XAlertCore
import XAlertSupport

/// The folders that lead to the one shown, each of which goes there.
final class Breadcrumb: Block {
  private struct Crumb {
    let path: SystemText
    let text: any TextLayout
    var frame: Rect = .zero

    @MainActor var width: Double { text.size.width.rounded(.up) + 2 * Breadcrumb.padding }
  }

  private static let padding: Double = 8
  private static let gap: Double = 12

  private let browser: FileBrowser
  private var crumbs: [Crumb] = []
  private var hovered: Int?
  private var pressed: Int?

  init(_ browser: FileBrowser) {
    self.browser = browser
  }

  override var showsHover: Bool { true }
  override var control: Control? {
    var control = Control(
      .list, id: "folders", label: FilePhrase.path.text(), frame: frame, value: browser.folder.text)
    let rows = crumbs.enumerated().map { index, crumb in
      Control(
        .row, id: "folders-row-\(index)", label: browser.title(of: crumb.path), frame: crumb.frame,
        value: String(index == crumbs.count - 1))
    }
    control.children = Control.Children(count: rows.count) { rows[$0] }
    return control
  }

  override func arrange(in env: BlockEnvironment) {
    let (gap, home) = (Breadcrumb.gap, browser.files.home)
    var (path, room) = (browser.folder, frame.width)
    crumbs = []
    // From the end, so that what does not fit is the start. An ellipsis stands for that.
    while true {
      let isFirst = path == "/" || path == home
      let name = browser.title(of: path)
      let style = TextStyle(weight: crumbs.isEmpty ? .semibold : .regular, lineLimit: 1)
      let most = crumbs.isEmpty ? max(20, room - 64) : 160
      let whole = env.layout(name, style)
      let text = whole.size.width > most ? env.layout(shortening: name, style, width: most) : whole
      let crumb = Crumb(path: path, text: text)
      guard crumbs.isEmpty || crumb.width + (isFirst ? 0 : 32 + gap) <= room else {
        crumbs.insert(Crumb(path: path, text: env.layout("…", style)), at: 0)
        break
      }
      crumbs.insert(crumb, at: 0)
      if isFirst { break }
      (path, room) = (FilePath.parent(of: path), room - crumb.width - gap)
    }
    var x = frame.x
    for index in crumbs.indices {
      let place = Rect(x: x, y: frame.y + 1, width: crumbs[index].width, height: frame.height - 2)
      (crumbs[index].frame, x) = (env.mirrored(place, in: frame), place.maxX + gap)
    }
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    for (index, crumb) in crumbs.enumerated() {
      if index == hovered, state.isHovered(self) {
        canvas.fill(Path(crumb.frame, radius: min(8, env.radius)), with: theme.text.opacity(0.05))
      }
      let isLast = index == crumbs.count - 1
      let origin = Point(
        x: crumb.frame.x + Breadcrumb.padding, y: crumb.frame.center.y - crumb.text.size.height / 2)
      canvas.draw(crumb.text, at: origin, color: isLast ? theme.text : theme.secondaryText)
      guard !isLast else { continue }
      let way: Double = env.isRightToLeft ? -1 : 1
      let centre = crumb.frame.center.offsetBy(x: way * (crumb.frame.width + Breadcrumb.gap) / 2)
      let points = [(-2.0, -4.0), (2, 0), (-2, 4)].map { centre.offsetBy(x: way * $0, y: $1) }
      canvas.stroke(Path(through: points), with: theme.secondaryText.opacity(0.7), width: 1.5)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerMoved(let point):
      guard hovered != crumb(at: point) else { return .ignored }
      hovered = crumb(at: point)
    case .pointerDown(let press) where press.button == .primary: pressed = crumb(at: press.location)
    case .pointerUp(let point):
      if let pressed, pressed == crumb(at: point) { browser.go(to: crumbs[pressed].path) }
      pressed = nil
    case .activateChild(_, let index) where crumbs.indices.contains(index):
      browser.go(to: crumbs[index].path)
    default: return .ignored
    }
    return .redraw
  }

  private func crumb(at point: Point) -> Int? { crumbs.firstIndex { $0.frame.contains(point) } }
}
