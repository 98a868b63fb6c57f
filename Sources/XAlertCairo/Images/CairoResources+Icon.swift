import CXAlertCairo
import XAlertCore

extension CairoResources {
  /// `source` in the middle of a square of `side` pixels.
  package func icon(_ source: ImageSource, side: Int) throws(AlertError) -> Bitmap {
    let square = Bitmap(width: side, height: side)
    let picture = try ImageLoader(iconTheme: settings.iconTheme)
      .load(source, fitting: square.bounds).bitmap
    let (width, height) = (Double(picture.width), Double(picture.height))
    let longest = max(width, height)
    square.draw { cairo in
      cairo_scale(cairo, Double(side) / longest, Double(side) / longest)
      cairo_set_source_surface(
        cairo, picture.surface, (longest - width) / 2, (longest - height) / 2)
      cairo_paint(cairo)
    }
    return square
  }
}
