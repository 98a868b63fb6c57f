import XAlertCairo
import XAlertCore

/// The pixels of a window with a frame of its own: a shadow, a title bar, and the panel beneath it.
@MainActor
struct FramePicture {
  /// All that the frame's pixels depend on, apart from the icon, which never changes.
  struct Look: Equatable {
    var layout: FrameLayout
    var view: View
    var theme: Theme
    var cornerRadius: Double
    var title: String
    var isActive: Bool
    var isCloseHovered: Bool
  }

  private static let titleStyle: TextStyle = TextStyle(
    weight: .semibold, alignment: .center, lineLimit: 1)
  private static let iconSide: Double = 20
  private static let closeSide: Double = 24

  let look: Look
  /// The frame with no panel in it.
  private let empty: Bitmap
  private var last: (panel: Bitmap, place: Rect, whole: Bitmap)?

  init(_ look: Look, icon: Bitmap?, resources: any Resources) {
    self.look = look
    let size = PixelRect(Rect(size: look.layout.surface.size), scale: look.view.density)
    empty = Bitmap(width: size.width, height: size.height)
    let (layout, scale) = (look.layout, look.view.scale)
    if layout.isFloating { empty.drawShadow(of: pixels(of: layout.window), scale: scale) }
    empty.paint(scale: scale) { canvas in
      canvas.fill(Path(units(of: layout.window), radius: radius), with: look.theme.panel)
      drawTitle(on: canvas, resources: resources)
      drawCloseButton(on: canvas)
    }
    guard let icon else { return }
    let square = units(of: layout.icon)
    let place = PixelRect(square.inset(by: (square.width - Self.iconSide) / 2), scale: scale).rect
    empty.lay(icon, at: place, within: place)
  }

  /// What the surface shows with `panel` at `place`, which is in pixels from the content's corner.
  mutating func content(showing panel: Bitmap, at place: Rect) -> Surface.Content {
    let whole =
      last.flatMap { $0.panel === panel && $0.place == place ? $0.whole : nil }
      ?? compose(panel, at: place)
    last = (panel, place, whole)
    return Surface.Content(
      size: look.layout.surface.size, pixels: whole.bounds, picture: whole,
      place: whole.bounds.rect)
  }

  private var radius: Double { look.layout.isFloating ? look.cornerRadius : 0 }

  private func pixels(of part: Rect) -> PixelRect {
    let corner = look.layout.surface.origin
    return PixelRect(part.offsetBy(x: -corner.x, y: -corner.y), scale: look.view.density)
  }

  private func units(of part: Rect) -> Rect { pixels(of: part).rect(atScale: look.view.scale) }

  private func compose(_ panel: Bitmap, at place: Rect) -> Bitmap {
    let (whole, layout, scale) = (empty.cropped(to: empty.bounds), look.layout, look.view.scale)
    let corner = pixels(of: Rect(size: layout.content)).rect.origin
    whole.lay(
      panel, at: place.offsetBy(x: corner.x, y: corner.y), within: pixels(of: layout.window).rect,
      radius: radius * scale)
    guard layout.isFloating else { return whole }
    whole.paint(scale: scale) {
      $0.outline(units(of: layout.window), radius: radius, with: look.theme.edge, width: 1)
    }
    return whole
  }

  private func drawTitle(on canvas: any Canvas, resources: any Resources) {
    let bar = units(of: look.layout.bar)
    let text = resources.layout(
      StyledText(look.title), style: FramePicture.titleStyle,
      width: max(1, bar.width - 2 * bar.height))
    canvas.draw(
      text, at: Point(x: bar.x + bar.height, y: bar.center.y - text.size.height / 2),
      color: look.isActive ? look.theme.text : look.theme.secondaryText)
  }

  private func drawCloseButton(on canvas: any Canvas) {
    let (square, theme) = (units(of: look.layout.close), look.theme)
    let disc = square.inset(by: (square.width - FramePicture.closeSide) / 2)
    let fill = theme.button.mixed(with: theme.text, by: look.isCloseHovered ? 0.14 : 0)
    canvas.fill(Path(disc, radius: disc.width), with: fill)
    for slope: Double in [-4, 4] {
      let ends = [disc.center.offsetBy(x: -4, y: -slope), disc.center.offsetBy(x: 4, y: slope)]
      canvas.stroke(
        Path(through: ends), with: look.isActive ? theme.text : theme.secondaryText, width: 1.5)
    }
  }
}
