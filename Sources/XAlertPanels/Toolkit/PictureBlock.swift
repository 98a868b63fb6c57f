import XAlertCore

/// A picture that is the point of its alert. It widens the panel, and shrinks only to fit.
final class PictureBlock: ModelBlock<ImageSource> {
  private static let leastHeight: Double = 48

  private var image: (any Image)?

  override var fillsWidth: Bool { true }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let room = env.space.maximumSize
    return max(standard, size(in: Size(width: room.width, height: room.height * 0.8), env).width)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let height = size(in: Size(width: width, height: .infinity), env).height
    return BlockHeight(height, compact: PictureBlock.leastHeight)
  }

  override func draw(with pen: Pen) {
    guard let image else { return }
    let size = size(in: frame.size, pen.env)
    let left = ((frame.width - size.width) / 2).rounded(.down)
    pen.canvas.draw(image, in: Rect(origin: frame.origin.offsetBy(x: left), size: size))
  }

  private func size(in room: Size, _ env: BlockEnvironment) -> Size {
    // The box stays the same, so that a new size of window decodes nothing.
    image = image ?? env.space.resources.image(model, fitting: env.space.monitorSize)
    return image?.size.fitted(in: room, mostZoom: 1) ?? .zero
  }
}
