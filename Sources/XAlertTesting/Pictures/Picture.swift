import XAlertCairo

/// A screenshot or a drawn panel. Two are equal when every pixel is.
public struct Picture: Equatable, CustomStringConvertible {
  package let bitmap: Bitmap
  /// The font files that drew it, if they are known.
  let fonts: [String]

  package init(_ bitmap: Bitmap, fonts: [String] = []) {
    (self.bitmap, self.fonts) = (bitmap, fonts)
  }

  /// Reads a PNG file.
  public init(contentsOf path: String, file: String = #filePath, line: Int = #line)
    throws(TestFailure)
  {
    self.init(try TestFailure.wrapping(file, line) { try Bitmap.readPNG(path) })
  }

  public var width: Int { bitmap.width }
  public var height: Int { bitmap.height }
  public var description: String { "a \(width)x\(height) picture" }

  /// The colour of the pixel at `point`. Outside the picture it is clear.
  public func color(at point: Point) -> Color {
    guard bitmap.bounds.rect.contains(point) else { return .clear }
    let pixel = bitmap[Int(point.x), Int(point.y)]
    let (stored, alpha) = (Color(hex: pixel), Double(pixel >> 24) / 255)
    guard alpha > 0 else { return .clear }
    return Color(
      red: stored.red / alpha, green: stored.green / alpha, blue: stored.blue / alpha, alpha: alpha)
  }

  /// A part of the picture.
  package func cropped(to rect: Rect) -> Picture {
    Picture(bitmap.cropped(to: PixelRect(rect)), fonts: fonts)
  }

  /// Writes a PNG file.
  package func write(to path: String) throws(TestFailure) {
    try TestFailure.wrapping { try bitmap.writePNG(to: path) }
  }

  public static func == (left: Picture, right: Picture) -> Bool {
    left.bitmap.changes(since: right.bitmap) == nil
  }
}
