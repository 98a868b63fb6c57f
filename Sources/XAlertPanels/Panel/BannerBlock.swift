import XAlertCore

/// The picture that heads an alert. A wide one runs from edge to edge, and a logo is shown whole.
final class BannerBlock: Block, ViewBlock {
  private static let tallest: Double = 160
  private static let tallestLogo: Double = 80
  /// From this ratio of width to height on, a picture is a banner and no logo.
  private static let leastRatio: Double = 2.5

  private let source: ImageSource
  private var image: (any Image)?
  /// The size of what shows of it.
  private var size: Size = .zero
  private var bleeds: Bool = false

  init(_ source: ImageSource) {
    self.source = source
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    // The box stays the same, so that a new width decodes nothing.
    image = env.space.resources.image(source, fitting: Size(width: 810, height: 324))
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

  override func draw(on canvas: any Canvas, in state: BlockState) {
    guard let image else { return }
    guard bleeds else {
      return canvas.draw(image, in: state.env.headingPlace(for: size, in: frame))
    }
    let width = state.env.panelSize.width
    let strip = Rect(x: 0, y: frame.y - Metrics.padding, width: width, height: size.height)
    let height = max(size.height, width * image.size.height / image.size.width)
    let whole = Rect(x: 0, y: strip.center.y - height / 2, width: width, height: height)
    canvas.clip(to: Path(strip)) { canvas.draw(image, in: whole) }
  }
}
