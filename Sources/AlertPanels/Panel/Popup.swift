import AlertCore

/// A block that floats above the others, beside the part that opened it and inside the panel.
@MainActor
struct Popup {
  private static let inset: Double = 4

  let content: Block
  let owner: Block

  var frame: Rect { content.frame.inset(by: -Popup.inset) }

  /// Goes below its owner if there is room, and otherwise above it, or over it.
  func place(in env: BlockEnvironment) {
    let (room, anchor) = (Rect(size: env.panelSize).inset(by: 2 * Popup.inset), owner.frame)
    let width = min(anchor.width - 2 * Popup.inset, room.width)
    let height = min(content.height(forWidth: width, in: env).ideal.rounded(.up), room.height)
    let (below, above) = (anchor.maxY + 2 * Popup.inset, anchor.y - 2 * Popup.inset - height)
    content.frame = Rect(
      x: max(room.x, min(anchor.x + Popup.inset, room.maxX - width)),
      y: max(room.y, below + height <= room.maxY ? below : min(above, room.maxY - height)),
      width: width, height: height)
    content.arrange(in: env)
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    canvas.fill(Path(frame, radius: state.env.radius), with: state.env.theme.panel)
    state.env.drawBorder(of: frame, isFocused: false, on: canvas)
    content.draw(on: canvas, in: state)
  }
}
