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

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    if pen.state.isHovered(self) {
      pen.fill(frame, radius: min(6, env.radius), with: env.hoverShade)
    }
    let (isSorted, text) = (browser.list.view.order == order, env.layout(title, SortHeading.style))
    let (color, width) = (isSorted ? theme.text : theme.secondaryText, text.size.width.rounded(.up))
    let place =
      order == .name ? frame.leading(width).offsetBy(x: 10) : frame.trailing(width).offsetBy(x: -8)
    pen.draw(text, from: env.mirrored(place, in: frame).x, in: frame, color: color)
    guard isSorted else { return }
    let way: Double = order == .name ? 1 : -1
    let arrow = env.mirrored(place.offsetBy(x: way * (width / 2 + 10)), in: frame)
    pen.drawChevron(at: arrow.center, pointsUp: isAscending, color: color)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard case .activate = event else { return .ignored }
    browser.sort(by: order)
    return .redraw
  }

  private var title: String { [FilePhrase.name, .size, .modified][order.rawValue].text() }
  private var isAscending: Bool { (order == .name) != browser.list.view.isReversed }
}
