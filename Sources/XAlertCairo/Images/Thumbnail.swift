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
    guard let decoded = try? ImageLoader.decode(path, fitting: box, loadFonts: {}) else {
      return nil
    }
    (bitmap, size, _) = decoded
  }

  @MainActor package var image: any Image { CairoImage(bitmap, size: size) }
}
