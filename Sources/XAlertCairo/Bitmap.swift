import CXAlertCairo
import Glibc
import XAlertCore

/// Pixels in memory: premultiplied `0xAARRGGBB`, in rows with no padding.
package final class Bitmap {
  /// Cairo's largest surface.
  private static let sideLimit: Int = 32_767

  package let width: Int
  package let height: Int
  /// Valid for as long as the bitmap lives. Call `markChanged` after writing to it.
  package let pixels: UnsafeMutableBufferPointer<UInt32>
  let surface: OpaquePointer?
  private let free: (UnsafeMutableBufferPointer<UInt32>) -> Void

  /// A transparent bitmap. Each side is kept between 1 and Cairo's limit.
  package convenience init(width: Int, height: Int) {
    let (width, height) = (width.clamped(1, Bitmap.sideLimit), height.clamped(1, Bitmap.sideLimit))
    let pixels = UnsafeMutableBufferPointer<UInt32>.allocate(capacity: width * height)
    Bitmap.mapPages(of: UnsafeMutableRawBufferPointer(pixels))
    pixels.initialize(repeating: 0)
    self.init(pixels, width: width) { $0.deallocate() }
  }

  /// A bitmap in the caller's memory, which `free` gets back at its end.
  package init(
    _ pixels: UnsafeMutableBufferPointer<UInt32>, width: Int,
    free: @escaping (UnsafeMutableBufferPointer<UInt32>) -> Void
  ) {
    (self.pixels, self.width, self.height, self.free) = (pixels, width, pixels.count / width, free)
    surface = cairo_image_surface_create_for_data(
      UnsafeMutableRawPointer(pixels.baseAddress)?.assumingMemoryBound(to: UInt8.self),
      CAIRO_FORMAT_ARGB32, Int32(self.width), Int32(self.height), Int32(self.width * 4))
  }

  deinit {
    cairo_surface_finish(surface)
    cairo_surface_destroy(surface)
    free(pixels)
  }

  package var bounds: PixelRect { PixelRect(x: 0, y: 0, width: width, height: height) }

  package subscript(x: Int, y: Int) -> UInt32 { pixels[y * width + x] }

  package func markChanged() {
    cairo_surface_mark_dirty(surface)
  }

  /// A copy of a part. What lies outside this bitmap is transparent.
  package func cropped(to rect: PixelRect) -> Bitmap {
    let part = Bitmap(width: rect.width, height: rect.height)
    part.draw { cairo in
      cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
      cairo_set_source_surface(cairo, surface, Double(-rect.x), Double(-rect.y))
      cairo_paint(cairo)
    }
    return part
  }

  /// Replaces every pixel, by `picture` stretched to `place` on a plain ground.
  package func show(_ picture: Bitmap?, at place: Rect, opacity: Double, on ground: Color) {
    draw { cairo in
      cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
      cairo_set_source_rgba(cairo, ground.red, ground.green, ground.blue, ground.alpha)
      cairo_paint(cairo)
      guard let picture else { return }
      cairo_set_operator(cairo, CAIRO_OPERATOR_OVER)
      picture.setAsSource(of: cairo, stretchedTo: place)
      cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR)
      cairo_paint_with_alpha(cairo, opacity)
    }
  }

  /// The smallest rectangle outside which two bitmaps of one size are the same.
  package func changes(since other: Bitmap) -> PixelRect? {
    guard bounds == other.bounds, let start = pixels.baseAddress,
      let otherStart = other.pixels.baseAddress
    else { return bounds }
    var changed: PixelRect?
    for y in 0..<height {
      let (ours, theirs) = (start + y * width, otherStart + y * width)
      guard memcmp(ours, theirs, width * 4) != 0 else { continue }
      var (left, right) = (0, width - 1)
      while ours[left] == theirs[left] { left += 1 }
      while ours[right] == theirs[right] { right -= 1 }
      let span = PixelRect(x: left, y: y, width: right - left + 1, height: 1)
      changed = changed?.union(span) ?? span
    }
    return changed
  }

  /// One call costs less than a fault for each page. Before Linux 5.14 it does nothing.
  private static func mapPages(of bytes: UnsafeMutableRawBufferPointer) {
    let (populateForWriting, page): (Int32, Int) = (23, Int(getpagesize()))
    let offset = Int(bitPattern: bytes.baseAddress) % page
    madvise(bytes.baseAddress.map { $0 - offset }, bytes.count + offset, populateForWriting)
  }

  /// It leaves the context scaled and moved.
  func setAsSource(of cairo: OpaquePointer?, stretchedTo place: Rect) {
    cairo_translate(cairo, place.x, place.y)
    cairo_scale(cairo, place.width / Double(width), place.height / Double(height))
    cairo_set_source_surface(cairo, surface, 0, 0)
  }

  func draw(_ body: (OpaquePointer?) -> Void) {
    let cairo = cairo_create(surface)
    body(cairo)
    cairo_destroy(cairo)
    cairo_surface_flush(surface)
  }
}
