import XAlertCore
import XAlertSupport

/// The folders that lead to the one shown, each of which goes there.
final class Breadcrumb: CellBlock {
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

  init(_ browser: FileBrowser) {
    self.browser = browser
    super.init(id: "folders")
  }

  override var control: Control? {
    let rows = crumbs.map { (browser.title(of: $0.path), $0.frame) }
    return makeControl(.list, label: FilePhrase.path.text(), value: browser.folder.text)
      .withRows(rows.count, current: nil, isChosen: { $0 == rows.count - 1 }) {
        ($0.label, $0.frame) = rows[$1]
      }
  }

  override func arrange(in env: BlockEnvironment) {
    let (gap, home) = (Breadcrumb.gap, browser.files.home)
    var (path, room) = (browser.folder, frame.width)
    crumbs = []
    // From the end, so that what does not fit is the start. An ellipsis stands for that.
    while true {
      let isFirst = path == "/" || path == home || browser.showsRecent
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

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    for (index, crumb) in crumbs.enumerated() {
      let (place, isLast) = (crumb.frame, index == crumbs.count - 1)
      if isHovered(index, in: pen.state) {
        pen.fill(place, radius: min(8, env.radius), with: env.hoverShade)
      }
      let ink = isLast ? theme.text : theme.secondaryText
      pen.draw(crumb.text, from: place.x + Breadcrumb.padding, in: place, color: ink)
      guard !isLast else { continue }
      let centre = place.center.offsetBy(x: env.direction * (place.width + Breadcrumb.gap) / 2)
      pen.drawChevron(at: centre, pointsBack: false, color: ink.opacity(0.7))
    }
  }

  override func place(at point: Point) -> Int? { crumbs.firstIndex { $0.frame.contains(point) } }

  override func click(_ place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    browser.go(to: crumbs[place].path)
    return .redraw
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .activateChild(_, let place) = event else { return super.handle(event, in: state) }
    return crumbs.indices.contains(place) ? click(place, by: .init(at: .zero), in: state) : .ignored
  }
}
