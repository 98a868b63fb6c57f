import XAlertCore

struct IconModel {
  let icon: AlertIcon
  /// A warning about something destructive takes the colour of its button.
  var isDestructive: Bool = false
  /// It overrides the style's icon size.
  var side: Double?

  func tint(in theme: Theme) -> Color {
    switch icon {
    case .warning: isDestructive ? theme.error : theme.warning
    case .error: theme.error
    case .success: theme.success
    default: theme.link
    }
  }
}

/// A built-in icon on its tinted disc, or a picture.
final class IconBlock: ModelBlock<IconModel> {

  private var image: (any Image)?
  private var shape: Size = .zero

  func size(forWidth width: Double, in env: BlockEnvironment) -> Size {
    let side = model.side ?? env.style.iconSize
    shape = Size(width: side, height: side)
    if case .image(let source) = model.icon {
      // Room for a banner, in a box that stays the same so that a new width decodes nothing.
      image = env.space.resources.image(source, fitting: Size(width: 8 * side, height: side))
      shape = image?.size.fitted(in: Size(width: width, height: side)) ?? .zero
    }
    return shape
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(size(forWidth: width, in: env).height, minimum: 0)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    [.icon(model.icon, isDestructive: model.isDestructive)]
  }

  override func draw(with pen: Pen) {
    // Beside a text, it may have been given a smaller square.
    let isSmaller = frame.width < shape.width
    let rect = pen.env.headingPlace(
      for: isSmaller ? shape.fitted(in: frame.size) : shape, in: frame)
    if let image { return pen.canvas.draw(image, in: rect) }
    if case .image = model.icon { return }
    let color = model.tint(in: pen.theme)
    pen.fill(rect, radius: rect.width, with: color.opacity(0.14))
    IconDrawing(rect: rect).draw(model.icon, on: pen.canvas, color: color)
  }

  /// Draws an icon for a title bar or a task bar: solid, so that it shows at any size on any ground.
  static func drawBadge(
    of icon: AlertIcon?, or standIn: AlertIcon, in rect: Rect, resources: (any Resources)?,
    on canvas: any Canvas
  ) {
    var glyph = icon ?? standIn
    if case .image(let source) = glyph {
      if let image = resources?.image(source, fitting: rect.size) {
        return canvas.draw(
          image, in: Rect(around: rect.center, size: image.size.fitted(in: rect.size)))
      }
      glyph = standIn
    }
    let color = IconModel(icon: glyph).tint(in: .light)
    canvas.fill(Path(rect, radius: rect.width / 4), with: color)
    IconDrawing(rect: rect.inset(by: -rect.width / 5)).draw(glyph, on: canvas, color: .white)
  }

}
