import XAlertCore

extension CairoResources {
  /// `source` in the middle of a square of `side` pixels.
  package func icon(_ source: ImageSource, side: Int) throws(AlertError) -> Bitmap {
    let square = Bitmap(width: side, height: side)
    let picture = try ImageLoader(for: settings)
      .load(source, fitting: square.bounds).bitmap
    let zoom = Double(side) / Double(max(picture.width, picture.height))
    let size = Size(width: Double(picture.width) * zoom, height: Double(picture.height) * zoom)
    let corner = Point(x: (Double(side) - size.width) / 2, y: (Double(side) - size.height) / 2)
    square.lay(picture, at: Rect(origin: corner, size: size), within: square.bounds.rect)
    return square
  }
}
