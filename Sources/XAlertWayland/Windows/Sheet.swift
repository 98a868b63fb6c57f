import XAlertCairo
import XAlertCore
import XAlertWindowing

/// The part of a layer surface that holds a panel's picture. It takes no input of its own.
@MainActor
final class Sheet {
  /// The room around a picture in motion, in pixels, so that not every frame needs a new buffer.
  private static let slack: Double = 24

  let surface: Surface
  private let parent: Surface
  private let role: Proxy<WlSubsurface>
  /// Its place on its parent, in the compositor's coordinates.
  private var frame: PixelRect?
  private var density: Double?

  init(on parent: Surface, registry: Registry) {
    self.parent = parent
    surface = Surface(registry: registry)
    role = registry[WlSubcompositor.self].getSubsurface(surface.proxy, parent.proxy)
    surface.limitInput(to: PixelRect(.zero))
  }

  /// Returns whether its parent must commit.
  func show(_ picture: Bitmap, at place: Rect, opacity: Double, within size: Size, in view: View)
    -> Bool
  {
    let bounds = view.sharpCoordinates(around: Rect(size: size.scaled(by: view.density)))
    func room(around pixels: Rect) -> PixelRect? {
      view.sharpCoordinates(around: pixels).intersection(bounds)
    }
    let needed =
      room(around: place) ?? view.sharpCoordinates(around: Rect(x: 0, y: 0, width: 1, height: 1))
    var next = opacity < 1 ? room(around: place.inset(by: -Sheet.slack)) ?? needed : needed
    if let frame, density == view.density, frame.union(needed) == frame,
      frame.area < 2 * needed.area
    {
      next = frame
    }
    let pixels = PixelRect(next.rect, scale: view.density)
    let outcome = surface.show(
      Surface.Content(
        size: next.rect.size, pixels: pixels.offsetBy(x: -pixels.x, y: -pixels.y), picture: picture,
        place: place.offsetBy(x: Double(-pixels.x), y: Double(-pixels.y)), opacity: opacity))
    guard outcome == .drawn || (outcome == .unchanged && next != frame) else { return false }
    if next != frame {
      role.setPosition(next.x, next.y)
      // Some compositors do not repaint the place that a subsurface has left.
      if frame != nil { parent.proxy.damageBuffer(1, 1, 1, 1) }
    }
    (frame, density) = (next, view.density)
    surface.commit()
    return true
  }

  func destroy() {
    role.destroy()
    surface.destroy()
  }
}
