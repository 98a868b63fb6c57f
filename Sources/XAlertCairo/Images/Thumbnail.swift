import XAlertCore
import XAlertSupport

/// A small copy of a picture, which one thread decodes and then hands to the main actor.
package struct Thumbnail: @unchecked Sendable {
  private let bitmap: Bitmap
  private let size: Size

  /// The pixels that `size` covers. It also readies the fonts, if the file is a drawing.
  @MainActor
  package static func prepare(_ path: SystemText, fitting size: Size, for resources: any Resources)
    -> PixelRect
  {
    if [".svg", ".svgz"].contains(where: path.text.lowercased().hasSuffix) {
      FontLibrary.loadAll()
    }
    return PixelRect(Rect(size: size), scale: (resources as? CairoResources)?.settings.scale ?? 1)
  }

  /// `nil` for whatever is no picture, or is past the limits.
  package init?(_ path: SystemText, fitting box: PixelRect) {
    guard Files.isRegularFile(path),
      let header = try? Files.readStart(path, count: Bitmap.pngHeaderSize, limit: Bitmap.fileLimit),
      let decoded = try? header.starts(with: Bitmap.pngSignature)
        ? (
          Bitmap.readPNG(path, fitting: box), Bitmap.pngBounds(header, name: path.text).rect.size,
          false
        )
        : Pixbuf.load(path, fitting: box)
    else { return nil }
    (bitmap, size, _) = decoded
  }

  @MainActor package var image: any Image { CairoImage(bitmap, size: size) }
}
