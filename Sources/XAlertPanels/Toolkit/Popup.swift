import XAlertCore

/// A block that floats above the others, beside the part that opened it and inside the panel.
@MainActor
final class Popup {
  private static let inset: Double = 4
  /// What a panel that has grown for it leaves below it.
  private static let margin: Double = 16

  let content: Block
  let owner: Block
  /// Which of its parts takes the keys, if any accepts the focus. The owner keeps the panel's.
  private(set) var focus: Block?
  /// Whether the panel has grown to hold it.
  private(set) var stretchesPanel: Bool = false

  init(content: Block, owner: Block) {
    (self.content, self.owner) = (content, owner)
    focus = content.parts.first(where: \.acceptsFocus)
  }

  var frame: Rect { content.frame.inset(by: -Popup.inset) }

  /// Goes below its owner if there is room, and otherwise above it, or over it.
  func place(in env: BlockEnvironment) {
    let (room, anchor, wish) = (room(in: env), owner.frame, size(in: env))
    let (width, height) = (wish.width, min(wish.height, room.height))
    let (below, above) = (anchor.maxY + 2 * Popup.inset, anchor.y - 2 * Popup.inset - height)
    let x = env.isRightToLeft ? anchor.maxX - Popup.inset - width : anchor.x + Popup.inset
    let y = max(room.y, below + height <= room.maxY ? below : min(above, room.maxY - height))
    let place = Rect(x: x.clamped(room.x, room.maxX - width), y: y, width: width, height: height)
    content.arrange(at: place, in: env)
  }

  /// Makes the panel taller, as far as its screen allows, for controls that fit neither below nor
  /// above the owner. A menu has none, and scrolls instead.
  func stretchPanel(in env: BlockEnvironment) {
    let (room, reach) = (room(in: env), size(in: env).height + 2 * Popup.inset)
    stretchesPanel =
      focus != nil && env.space.windowSize == nil && owner.frame.maxY + reach > room.maxY
      && owner.frame.y - reach < room.y
    guard stretchesPanel else { return }
    let wanted = (owner.frame.maxY + reach + Popup.inset + Popup.margin).rounded(.up)
    env.panelSize.height = max(
      env.panelSize.height, min(wanted, env.space.maximumSize.height.rounded(.down)))
  }

  func draw(with pen: Pen) {
    // A soft shadow, from a few faint layers.
    for spread in 1...6 {
      let layer = frame.inset(by: -Double(spread)).offsetBy(y: 2)
      pen.fill(layer, radius: pen.env.radius + Double(spread), with: Color(hex: 0, alpha: 0.014))
    }
    pen.fill(frame, radius: pen.env.radius, with: pen.theme.panel)
    pen.outline(frame, radius: pen.env.radius, with: pen.theme.border)
    pen.canvas.clip(to: Path(frame)) { content.draw(with: pen) }
  }

  /// `nil` if the key closes it: Escape, which the content hears of, or Tab past its last part.
  func handle(_ press: KeyPress, in state: BlockState) -> BlockReaction? {
    switch press.key {
    case .escape:
      _ = content.handle(.closeRequested, in: state)
      return nil
    case .tab:
      let stops = content.parts.filter(\.acceptsFocus)
      let ahead = press.modifiers.contains(.shift) ? stops.reversed() : stops
      focus = ahead.drop { $0 !== focus }.dropFirst().first
      return focus == nil ? nil : .redraw
    default: return (focus ?? content).handle(.key(press), in: state).or(.handled)
    }
  }

  func noteClick(on part: Block) { focus = part.focusOnClick ?? focus }

  private func room(in env: BlockEnvironment) -> Rect {
    Rect(size: env.panelSize).inset(by: 2 * Popup.inset)
  }

  private func size(in env: BlockEnvironment) -> Size {
    let wanted = content.preferredWidth(standard: owner.frame.width - 2 * Popup.inset, in: env)
    let width = min(wanted, room(in: env).width)
    return Size(width: width, height: content.height(forWidth: width, in: env).ideal.rounded(.up))
  }
}
