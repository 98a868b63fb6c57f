import XAlertCore

/// A picture that is the point of its alert. It widens the panel, and shrinks only to fit.
final class PictureBlock: Block, ViewBlock {
  private static let leastHeight: Double = 48

  private let source: ImageSource
  private var image: (any Image)?

  init(_ source: ImageSource) {
    self.source = source
  }

  override var fillsWidth: Bool { true }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    let room = env.space.maximumSize
    return max(standard, size(in: Size(width: room.width, height: room.height * 0.8), env).width)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let height = size(in: Size(width: width, height: .infinity), env).height
    return BlockHeight(height, compact: PictureBlock.leastHeight)
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    guard let image else { return }
    let size = size(in: frame.size, state.env)
    let left = ((frame.width - size.width) / 2).rounded(.down)
    canvas.draw(image, in: Rect(origin: frame.origin.offsetBy(x: left), size: size))
  }

  private func size(in room: Size, _ env: BlockEnvironment) -> Size {
    // The box stays the same, so that a new size of window decodes nothing.
    image = image ?? env.space.resources.image(source, fitting: env.space.monitorSize)
    guard let natural = image?.size else { return .zero }
    let zoom = min(1, room.width / natural.width, room.height / natural.height)
    return Size(width: natural.width * zoom, height: natural.height * zoom)
  }
}
