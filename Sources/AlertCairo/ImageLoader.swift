import AlertCore
import AlertSupport

/// A picture that a `CairoCanvas` can draw.
final class CairoImage: Image {
  let bitmap: Bitmap
  let size: Size

  init(_ bitmap: Bitmap) {
    self.bitmap = bitmap
    size = bitmap.bounds.rect.size
  }
}

/// Finds and decodes pictures.
@MainActor
struct ImageLoader {
  /// The desktop's icon theme.
  let iconTheme: String?

  /// `size` is the most pixels that will be drawn.
  func load(_ source: ImageSource, fitting size: PixelRect) throws(AlertError) -> CairoImage {
    switch source {
    case .file(let path):
      guard Files.isRegularFile(path) else {
        throw .invalid("there is no image file '\(path)'; check the path")
      }
      return CairoImage(try Bitmap.readPNG(path))
    case .named(let name):
      throw .invalid("there is no icon '\(name)'; give a built-in name or the path of an image")
    case .pixels(let width, let height, let rgba):
      return CairoImage(try premultiply(rgba, width: width, height: height))
    }
  }

  private func premultiply(_ rgba: [UInt8], width: Int, height: Int) throws(AlertError) -> Bitmap {
    guard (1...32_767).contains(width), (1...32_767).contains(height),
      rgba.count == width * height * 4
    else { throw .invalid("an image's pixels do not match its size; give four bytes for each") }
    let bitmap = Bitmap(width: width, height: height)
    for index in bitmap.pixels.indices {
      let alpha = UInt32(rgba[index * 4 + 3])
      func part(_ offset: Int) -> UInt32 { (UInt32(rgba[index * 4 + offset]) * alpha + 127) / 255 }
      bitmap.pixels[index] = alpha << 24 | part(0) << 16 | part(1) << 8 | part(2)
    }
    bitmap.markChanged()
    return bitmap
  }
}
