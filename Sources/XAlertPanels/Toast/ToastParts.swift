import XAlertCore

/// A toast's title or message. Only its links take the pointer.
final class ToastText: Block {
  /// All of it, or each of its lines if it has a list.
  private var runs: [(source: StyledText, layout: any TextLayout, top: Double)] = []
  private var click: LinkClick = LinkClick()

  override var showsHover: Bool { true }

  /// Returns the height that `source` takes.
  func shape(
    _ source: StyledText, _ style: TextStyle, lines: Int, width: Double, in env: BlockEnvironment
  ) -> Double {
    var style = style
    style.leadingEdge = env.leadingEdge
    runs = []
    guard !source.string.isEmpty else { return 0 }
    let whole = source.printable.linkingAddresses.themed(env.theme)
    let parts = (lines > 1 ? whole.listLines(limit: lines)?.map(\.text) : nil) ?? [whole]
    var (top, left) = (0.0, lines)
    for (place, part) in parts.enumerated() where left > 0 {
      style.lineLimit = left
      var layout = env.space.resources.layout(part, style: style, width: width)
      left -= layout.lineCount
      if left <= 0, place + 1 < parts.count, !layout.isTruncated {
        var cut = StyledText(part.string + "…", spans: part.spans)
        cut.structure = part.structure
        layout = env.space.resources.layout(cut, style: style, width: width)
      }
      runs.append((part, layout, top))
      top += layout.size.height
    }
    return top
  }

  override func part(at point: Point) -> Block? { link(at: point) == nil ? nil : self }

  func draw(in color: Color, with pen: Pen) {
    for run in runs {
      pen.canvas.draw(run.layout, at: frame.origin.offsetBy(y: run.top), color: color)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    click.take(event, in: state.context, link: link(at:)) ? .handled : .ignored
  }

  private func link(at point: Point) -> String? {
    runs.compactMap { source, layout, top in
      source.link(at: point.offsetBy(x: -frame.x, y: -frame.y - top), in: layout)
    }.first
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
