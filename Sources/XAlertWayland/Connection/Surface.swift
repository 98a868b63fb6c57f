import XAlertCairo
import XAlertCore

/// A rectangle of pixels that the compositor shows, stretched to any size.
@MainActor
final class Surface {
  /// What a surface shows.
  struct Content {
    /// In the compositor's coordinates.
    var size: Size
    var pixels: PixelRect
    var ground: Color = .clear
    var picture: Bitmap?
    /// The picture's place among the pixels.
    var place: Rect = .zero
    var opacity: Double = 1

    fileprivate func differsOnlyInPicture(from other: Content) -> Bool {
      (size, pixels, ground, place, opacity)
        == (other.size, other.pixels, other.ground, other.place, other.opacity)
    }
  }

  enum Outcome {
    case drawn, unchanged
    /// The compositor holds every buffer. The windows settle again once it lets go of one.
    case postponed
  }

  private static let bufferLimit: Int = 3

  let proxy: Proxy<WlSurface>
  /// The window that its input goes to.
  weak var window: PanelWindow?
  /// The frame that we draw on it, which gets that input first.
  var frame: WindowFrame?
  /// Its top left corner in the compositor's coordinates, as far as that is known.
  var origin: Point = .zero
  /// The outputs that it is on, the latest last.
  private(set) var outputs: [Output] = []
  private(set) var preferredScale: Double?
  private let registry: Registry
  private let viewport: Proxy<WpViewport>
  private let scaling: Proxy<WpFractionalScaleV1>
  private var buffers: [Buffer] = []
  private var shown: Content?
  private var isStarved: Bool = false
  private var inputArea: PixelRect?

  init(registry: Registry) {
    self.registry = registry
    proxy = registry[WlCompositor.self].createSurface()
    viewport = registry[WpViewporter.self].getViewport(proxy)
    scaling = registry[WpFractionalScaleManagerV1.self].getFractionalScale(proxy)
    proxy.owner = self
    proxy.follow { [weak self] event in
      guard let self, let output = event.object(0)?.owner as? Output else { return }
      outputs = outputs.filter { $0 !== output } + (event.name == "enter" ? [output] : [])
      registry.connection.noteChange()
    }
    scaling.follow { [weak self] event in
      self?.preferredScale = Double(event[0]) / Output.scaleSteps
      registry.connection.noteChange()
    }
  }

  /// It takes effect with the next commit, as all the rest does.
  func show(_ content: Content) -> Outcome {
    guard let damage = damage(by: content) else {
      shown = content
      return .unchanged
    }
    guard let buffer = freeBuffer(for: content.pixels) else { return .postponed }
    buffer.bitmap.show(
      content.picture, at: content.place, opacity: content.opacity, on: content.ground)
    buffer.isBusy = true
    attach(buffer.proxy, size: content.size, damage: damage)
    shown = content
    return .drawn
  }

  func attach(_ buffer: Proxy<WlBuffer>, size: Size, damage: PixelRect) {
    proxy.attach(buffer, 0, 0)
    proxy.damageBuffer(damage.x, damage.y, damage.width, damage.height)
    viewport.setDestination(max(1, Int(size.width)), max(1, Int(size.height)))
  }

  /// Shows only the second pixel of the second row of each buffer from now on.
  func cropToOnePixel() {
    let one = 256
    viewport.setSource(one, one, one, one)
  }

  /// Lets input outside `area` through to whatever lies beneath. Returns whether that is news.
  @discardableResult
  func limitInput(to area: PixelRect) -> Bool {
    guard area != inputArea else { return false }
    inputArea = area
    let region = registry[WlCompositor.self].createRegion()
    if area.area > 0 { region.add(area.x, area.y, area.width, area.height) }
    proxy.setInputRegion(region)
    return true
  }

  func commit() { proxy.commit() }

  /// Its role must have been destroyed before.
  func destroy() {
    for part in [scaling, viewport, proxy] { part.destroy() }
    (buffers, shown) = ([], nil)
  }

  private func damage(by content: Content) -> PixelRect? {
    guard let shown, content.differsOnlyInPicture(from: shown) else { return content.pixels }
    guard content.picture !== shown.picture else { return nil }
    guard let picture = content.picture, let old = shown.picture,
      content.place.size == picture.bounds.rect.size
    else { return content.pixels }
    return picture.changes(since: old)?.offsetBy(x: Int(content.place.x), y: Int(content.place.y))
  }

  private func freeBuffer(for pixels: PixelRect) -> Buffer? {
    buffers.removeAll { !$0.isBusy && $0.bitmap.bounds != pixels }
    if let free = buffers.first(where: { !$0.isBusy }) { return free }
    isStarved = buffers.count >= Surface.bufferLimit
    guard !isStarved else { return nil }
    do {
      let buffer = try Buffer(width: pixels.width, height: pixels.height, registry: registry)
      buffer.onRelease = { [weak self] in
        if let self, exchange(&isStarved, with: false) { registry.connection.noteChange() }
      }
      buffers.append(buffer)
      return buffer
    } catch {
      registry.connection.fail(with: error)
      return nil
    }
  }

}
