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
    (self.source, style.lineLimit) = (source.printable.linkingAddresses.themed(env.theme), lines)
    text =
      source.string.isEmpty
      ? nil : env.space.resources.layout(self.source, style: style, width: width)
    return text?.size.height ?? 0
  }

  override func part(at point: Point) -> Block? { link(at: point) == nil ? nil : self }

  func draw(in color: Color, with pen: Pen) {
    if let text { pen.canvas.draw(text, at: frame.origin, color: color) }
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
  override var isClickable: Bool { true }

  override func draw(with pen: Pen) {
    let (theme, isHovered) = (pen.theme, pen.state.isHovered(self))
    if isHovered { pen.fill(frame, radius: frame.width, with: theme.button) }
    let ink = isHovered ? theme.text : theme.secondaryText
    for y in [-4.0, 4] { pen.stroke([(-4, -y), (4, y)], at: frame.center, with: ink) }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if case .activate = event { .dismiss(.cancelled) } else { .ignored }
  }
}
