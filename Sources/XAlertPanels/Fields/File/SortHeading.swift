import XAlertCore

/// A column's title, which sorts by it.
final class SortHeading: Block {
  private static let style: TextStyle = TextStyle(size: 12, weight: .medium, lineLimit: 1)

  private let order: FileList.Order
  private let browser: FileBrowser

  init(_ order: FileList.Order, of browser: FileBrowser) {
    (self.order, self.browser) = (order, browser)
  }

  override var isClickable: Bool { true }
  override var showsHover: Bool { true }
  override var control: Control? {
    let value = browser.list.view.order != order ? nil : isAscending ? "ascending" : "descending"
    var control = Control(.button, id: "sort-\(order)", label: title, frame: frame, value: value)
    if value != nil {
      control.spokenLabel = (isAscending ? FilePhrase.ascending : .descending).text(title)
    }
    return control
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    env.layout(title, SortHeading.style).size.width + 32
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    if state.isHovered(self) {
      canvas.fill(Path(frame, radius: min(6, env.radius)), with: theme.text.opacity(0.05))
    }
    let (isSorted, text) = (browser.list.view.order == order, env.layout(title, SortHeading.style))
    let (color, width) = (isSorted ? theme.text : theme.secondaryText, text.size.width.rounded(.up))
    let x = order == .name ? frame.x + 10 : frame.maxX - 8 - width
    let place = Rect(
      x: x, y: frame.center.y - text.size.height / 2, width: width, height: text.size.height)
    canvas.draw(text, at: env.mirrored(place, in: frame).origin, color: color)
    guard isSorted else { return }
    let arrow = Rect(
      x: order == .name ? place.maxX + 10 : x - 10, y: frame.center.y, width: 0, height: 0)
    env.drawChevron(
      at: env.mirrored(arrow, in: frame).origin, pointsUp: isAscending, color: color, on: canvas)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .activate = event else { return .ignored }
    browser.sort(by: order)
    return .redraw
  }

  private var title: String { [FilePhrase.name, .size, .modified][order.rawValue].text() }
  private var isAscending: Bool { (order == .name) != browser.list.view.isReversed }
}
