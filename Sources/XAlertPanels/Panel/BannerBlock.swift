import XAlertCore

/// The picture that heads an alert. A wide one runs from edge to edge, and a logo is shown whole.
final class BannerBlock: ModelBlock<ImageSource> {
  private static let tallest: Double = 160
  private static let tallestLogo: Double = 80
  /// From this ratio of width to height on, a picture is a banner and no logo.
  private static let leastRatio: Double = 2.5

  private var image: (any Image)?
  /// The size of what shows of it.
  private var size: Size = .zero
  private var bleeds: Bool = false

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    // The box stays the same, so that a new width decodes nothing.
    image = env.space.resources.image(model, fitting: Size(width: 810, height: 324))
    guard let natural = image?.size else { return BlockHeight(0) }
    let (ratio, across) = (natural.width / natural.height, width + 2 * Metrics.padding)
    // A small picture would blur, and in a resized window the edges are elsewhere.
    bleeds =
      ratio >= BannerBlock.leastRatio && natural.width >= across / 2 && env.space.windowSize == nil
      && across / ratio > 2 * Metrics.padding
    let height =
      (bleeds
      ? min(across / ratio, BannerBlock.tallest)
      : min(width / ratio, BannerBlock.tallestLogo, natural.height)).rounded()
    size = Size(width: bleeds ? across : height * ratio, height: height)
    return BlockHeight(bleeds ? height - Metrics.padding + 4 : height, minimum: 0)
  }

  override func draw(with pen: Pen) {
    guard let image else { return }
    guard bleeds else {
      return pen.canvas.draw(image, in: pen.env.headingPlace(for: size, in: frame))
    }
    let width = pen.env.panelSize.width
    let strip = Rect(x: 0, y: frame.y - Metrics.padding, width: width, height: size.height)
    let height = max(size.height, width * image.size.height / image.size.width)
    pen.canvas.clip(to: Path(strip)) { pen.canvas.draw(image, in: strip.middle(height)) }
  }
}
