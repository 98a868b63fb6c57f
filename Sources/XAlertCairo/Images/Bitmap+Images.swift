import CXAlertCairo
import XAlertCore

extension Bitmap {
  package static let pixelLimit: Int = 64_000_000
  package static let fileLimit: Int = 256 << 20

  /// A copy of rows of red, green, blue and straight alpha bytes, `stride` bytes apart.
  convenience init(rgba: UnsafePointer<UInt8>, width: Int, height: Int, stride: Int) {
    self.init(width: width, height: height)
    for y in 0..<self.height {
      for x in 0..<self.width {
        let pixel = rgba + y * stride + x * 4
        let alpha = UInt32(pixel[3])
        func part(_ offset: Int) -> UInt32 { (UInt32(pixel[offset]) * alpha + 127) / 255 }
        pixels[y * self.width + x] = alpha << 24 | part(0) << 16 | part(1) << 8 | part(2)
      }
    }
    markChanged()
  }

  /// Refuses an image by the size in its header, before any memory is spent on it.
  static func checkLimit(_ bounds: PixelRect, name: String) throws(AlertError) {
    guard Double(bounds.width) * Double(bounds.height) > Double(pixelLimit) else { return }
    throw .invalid(
      "\(name) is \(bounds.width)×\(bounds.height), past the limit of 64 megapixels; scale it down")
  }

  /// Gives every pixel `color`, and keeps its alpha.
  func tint(_ color: Color) {
    draw { cairo in
      cairo_set_operator(cairo, CAIRO_OPERATOR_IN)
      cairo_set_source_rgb(cairo, color.red, color.green, color.blue)
      cairo_paint(cairo)
    }
  }
}

extension PixelRect {
  /// The largest rectangle of this shape that fits `box`.
  func scaled(toFit box: PixelRect) -> PixelRect {
    let zoom = min(Double(box.width) / Double(width), Double(box.height) / Double(height))
    func side(_ length: Int) -> Int { max(1, Int((Double(length) * zoom).rounded())) }
    return PixelRect(x: 0, y: 0, width: side(width), height: side(height))
  }

  /// This rectangle, or a smaller one of its shape if it does not fit `box`.
  func shrunk(toFit box: PixelRect) -> PixelRect {
    width <= box.width && height <= box.height ? self : scaled(toFit: box)
  }

  /// Like `shrunk(toFit:)`, for a photograph that may turn out to be stored on its side.
  func shrunk(toFitEitherWay box: PixelRect) -> PixelRect {
    let turned = PixelRect(x: 0, y: 0, width: box.height, height: box.width)
    return shrunk(toFit: box).union(shrunk(toFit: turned))
  }
}
