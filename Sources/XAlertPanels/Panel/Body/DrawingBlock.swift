import XAlertCore

/// An area that its caller draws.
final class DrawingBlock: ModelBlock<DrawingBlock.Drawing> {
  struct Drawing {
    let width: Double?
    let height: Double
    let label: String
    let draw: @MainActor (any Canvas, DrawingSpace) -> Void
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    max(standard, model.width ?? 0)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(model.height)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    model.label.isEmpty ? [] : [.note(model.label, .quiet)]
  }

  override func draw(with pen: Pen) {
    let space = DrawingSpace(
      bounds: Rect(size: frame.size), theme: pen.theme, resources: pen.env.space.resources,
      isRightToLeft: pen.env.isRightToLeft)
    pen.canvas.clip(to: Path(frame)) {
      pen.canvas.transform(by: .translation(x: frame.x, y: frame.y)) {
        model.draw(pen.canvas, space)
      }
    }
  }
}

/// A picture within a box of its caller's choosing.
final class ImageBlock: ModelBlock<ImageBlock.Picture> {
  struct Picture: Equatable {
    let source: ImageSource
    let box: Size
    let label: String
  }

  /// Empty until it has been looked for.
  private var loaded: [(any Image)?] = []

  override func update(to new: Picture) -> Bool { new == model }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    max(standard, image(in: env)?.size.width ?? 0)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let room = Size(width: width, height: .infinity)
    return BlockHeight(image(in: env)?.size.fitted(in: room, mostZoom: 1).height ?? 0)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    model.label.isEmpty ? [] : [.note(model.label, .quiet)]
  }

  override func draw(with pen: Pen) {
    guard let image = image(in: pen.env) else { return }
    let size = image.size.fitted(in: frame.size, mostZoom: 1)
    pen.canvas.draw(image, in: Rect(around: frame.center, size: size))
  }

  private func image(in env: BlockEnvironment) -> (any Image)? {
    if loaded.isEmpty { loaded = [env.space.resources.image(model.source, fitting: model.box)] }
    return loaded[0]
  }
}
