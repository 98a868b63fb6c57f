import XAlertCore

/// A built-in icon on its tinted disc, or a picture.
final class IconBlock: Block, ViewBlock {
  private let icon: AlertIcon
  /// A warning about something destructive takes the colour of its button.
  private let isDestructive: Bool
  private let side: Double?
  private var image: (any Image)?
  private var size: Size = .zero

  /// `side` overrides the style's icon size.
  init(_ icon: AlertIcon, isDestructive: Bool = false, side: Double? = nil) {
    self.icon = icon
    self.isDestructive = isDestructive
    self.side = side
  }

  convenience init(_ model: (icon: AlertIcon, isDestructive: Bool)) {
    self.init(model.icon, isDestructive: model.isDestructive)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let side = side ?? env.style.iconSize
    size = Size(width: side, height: side)
    if case .image(let source) = icon {
      // Room for a banner, in a box that stays the same so that a new width decodes nothing.
      image = env.space.resources.image(source, fitting: Size(width: 8 * side, height: side))
      let natural = image?.size ?? .zero
      let zoom = image == nil ? 0 : min(side / natural.height, width / natural.width)
      size = Size(width: natural.width * zoom, height: natural.height * zoom)
    }
    return BlockHeight(size.height, minimum: 0)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.icon(icon, isDestructive: isDestructive)]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let rect = state.env.headingPlace(for: size, in: frame)
    if let image { return canvas.draw(image, in: rect) }
    if case .image = icon { return }
    let color = IconBlock.tint(of: icon, isDestructive: isDestructive, in: state.env.theme)
    canvas.fill(Path(rect, radius: rect.width), with: color.opacity(0.14))
    IconDrawing(in: rect).draw(icon, on: canvas, color: color)
  }

  /// Draws an icon for a title bar or a task bar: solid, so that it shows at any size on any ground.
  static func drawBadge(
    of icon: AlertIcon?, or standIn: AlertIcon, in rect: Rect, resources: (any Resources)?,
    on canvas: any Canvas
  ) {
    var glyph = icon ?? standIn
    if case .image(let source) = glyph {
      if let image = resources?.image(source, fitting: rect.size) {
        let zoom = min(rect.width / image.size.width, rect.height / image.size.height)
        let (width, height) = (image.size.width * zoom, image.size.height * zoom)
        let corner = rect.center.offsetBy(x: -width / 2, y: -height / 2)
        return canvas.draw(
          image, in: Rect(origin: corner, size: Size(width: width, height: height)))
      }
      glyph = standIn
    }
    let color = tint(of: glyph, isDestructive: false, in: .light)
    canvas.fill(Path(rect, radius: rect.width / 4), with: color)
    IconDrawing(in: rect.inset(by: -rect.width / 5)).draw(glyph, on: canvas, color: .white)
  }

  private static func tint(of icon: AlertIcon, isDestructive: Bool, in theme: Theme) -> Color {
    switch icon {
    case .warning: isDestructive ? theme.error : theme.warning
    case .error: theme.error
    case .success: theme.success
    default: theme.link
    }
  }
}
