import CXAlertCairo
import XAlertCore

/// A panel's pixels, at the scale that they were drawn for.
package final class BitmapStill: PanelStill {
  package let bitmap: Bitmap
  private let scale: Double

  package init(_ bitmap: Bitmap, scale: Double) { (self.bitmap, self.scale) = (bitmap, scale) }

  package func draw(on canvas: any Canvas, at origin: Point, opacity: Double) {
    guard let canvas = canvas as? CairoCanvas else { return }
    let corner = PixelRect(Rect(origin: origin, size: .zero), scale: canvas.scale).rect.origin
    let zoom = canvas.scale / scale
    let size = Size(width: Double(bitmap.width) * zoom, height: Double(bitmap.height) * zoom)
    cairo_save(canvas.cairo)
    bitmap.setAsSource(of: canvas.cairo, stretchedTo: Rect(origin: corner, size: size))
    cairo_paint_with_alpha(canvas.cairo, opacity)
    cairo_restore(canvas.cairo)
  }
}

extension CairoResources {
  package func still(of panel: PanelDrawing) -> (any PanelStill)? {
    BitmapStill(
      PanelPicture(panel, scale: settings.scale, frame: .lent).bitmap, scale: settings.scale)
  }
}
