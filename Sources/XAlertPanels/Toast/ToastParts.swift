import XAlertCore

/// A toast's title or message. Only its links take the pointer.
final class ToastText: Block {
  private var source: StyledText = ""
  private var text: (any TextLayout)?
  private var click: LinkClick = LinkClick()

  override var showsHover: Bool { true }

  /// Returns the height that `source` takes.
  func shape(
    _ source: StyledText, _ style: TextStyle, lines: Int, width: Double, in env: BlockEnvironment
  ) -> Double {
    var style = style
    style.leadingEdge = env.leadingEdge
    (self.source, style.lineLimit) = (source.printable.themed(env.theme), lines)
    text =
      source.string.isEmpty
      ? nil : env.space.resources.layout(self.source, style: style, width: width)
    return text?.size.height ?? 0
  }

  override func part(at point: Point) -> Block? { link(at: point) == nil ? nil : self }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    draw(on: canvas, state.env.theme.text)
  }

  func draw(on canvas: any Canvas, _ color: Color) {
    if let text { canvas.draw(text, at: frame.origin, color: color) }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    click.take(event, in: state.context, link: link(at:)) ? .handled : .ignored
  }

  private func link(at point: Point) -> String? {
    text.flatMap { source.link(at: point.offsetBy(x: -frame.x, y: -frame.y), in: $0) }
  }
}

/// The cross in a toast's corner.
final class CloseButton: Block {
  override var showsHover: Bool { true }
  override var isClickable: Bool { true }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (theme, isHovered) = (state.env.theme, state.isHovered(self))
    if isHovered { canvas.fill(Path(frame, radius: frame.width), with: theme.button) }
    for slope: Double in [-4, 4] {
      let ends = [frame.center.offsetBy(x: -4, y: -slope), frame.center.offsetBy(x: 4, y: slope)]
      canvas.stroke(
        Path(through: ends), with: isHovered ? theme.text : theme.secondaryText, width: 1.5)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if case .activate = event { .dismiss(.cancelled) } else { .ignored }
  }
}
