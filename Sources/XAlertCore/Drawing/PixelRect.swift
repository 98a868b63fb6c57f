/// A rectangle of whole pixels.
package struct PixelRect: Hashable, Sendable {
  package var x: Int
  package var y: Int
  package var width: Int
  package var height: Int

  package init(x: Int, y: Int, width: Int, height: Int) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// `rect` at `scale`, with each edge on the nearest pixel.
  package init(_ rect: Rect, scale: Double = 1) {
    func pixel(_ value: Double) -> Int {
      value.isFinite ? Int((value * scale).rounded().clamped(-1e6, 1e6)) : 0
    }
    let (left, top) = (pixel(rect.x), pixel(rect.y))
    self.init(x: left, y: top, width: pixel(rect.maxX) - left, height: pixel(rect.maxY) - top)
  }

  package var maxX: Int { x + width }
  package var maxY: Int { y + height }
  package var area: Int { width * height }
  package var rect: Rect { rect(atScale: 1) }

  /// The same in units.
  package func rect(atScale scale: Double) -> Rect {
    Rect(
      x: Double(x) / scale, y: Double(y) / scale, width: Double(width) / scale,
      height: Double(height) / scale)
  }

  package func offsetBy(x: Int, y: Int) -> PixelRect {
    PixelRect(x: self.x + x, y: self.y + y, width: width, height: height)
  }

  /// Moved by an offset in units, to the nearest pixel.
  package func shifted(by offset: Point, scale: Double) -> PixelRect {
    let shift = PixelRect(Rect(origin: offset, size: .zero), scale: scale)
    return offsetBy(x: shift.x, y: shift.y)
  }

  package func union(_ other: PixelRect) -> PixelRect {
    let (left, top) = (min(x, other.x), min(y, other.y))
    return PixelRect(
      x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }

  package func intersection(_ other: PixelRect) -> PixelRect? {
    let (left, top) = (max(x, other.x), max(y, other.y))
    let common = PixelRect(
      x: left, y: top, width: min(maxX, other.maxX) - left, height: min(maxY, other.maxY) - top)
    return common.width > 0 && common.height > 0 ? common : nil
  }
}
