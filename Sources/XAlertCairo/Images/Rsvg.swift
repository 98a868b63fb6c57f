import CXAlertCairo
import CXAlertPango
import Glibc
import XAlertCore
import XAlertSupport

/// librsvg, which draws most themes' icons. Going through gdk-pixbuf would read each file twice, and
/// need every font first. It is opened on first use. Any thread may call it.
enum Rsvg {
  private typealias Number = UnsafeMutablePointer<Double>

  private static let library: SharedObject = SharedObject(
    "librsvg-2.so.2", with: "rsvg_handle_get_intrinsic_size_in_pixels")
  private static let fileLimit: Int = 1 << 20

  /// Opens the library, and has it set itself up.
  static func warmUp() {
    let sample = #"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><g/></svg>"#
    _ = draw(Array(sample.utf8), fitting: PixelRect(x: 0, y: 0, width: 1, height: 1))
  }

  /// `nil` for all but a small drawing that states its size. The rest is for `Pixbuf`.
  static func load(_ path: SystemText, fitting box: PixelRect, loadFonts: () -> Void) -> Pixbuf
    .Picture?
  {
    guard path.text.hasSuffix(".svg"), let bytes = try? Files.read(path, limit: fileLimit),
      !bytes.contains(0)
    else { return nil }
    let hasText = String(decoding: bytes, as: UTF8.self).withCString {
      strstr($0, "<text") != nil || strstr($0, ":text") != nil
    }
    if hasText { loadFonts() }
    return draw(bytes, fitting: box)
  }

  private static func draw(_ bytes: [UInt8], fitting box: PixelRect) -> Pixbuf.Picture? {
    guard library.isUsable else { return nil }
    let parse: @convention(c) (UnsafePointer<UInt8>, Int, OpaquePointer?) -> OpaquePointer? =
      library["rsvg_handle_new_from_data"]
    let measure: @convention(c) (OpaquePointer, Number, Number) -> Int32 =
      library["rsvg_handle_get_intrinsic_size_in_pixels"]
    let render:
      @convention(c) (OpaquePointer, OpaquePointer?, UnsafePointer<Double>, OpaquePointer?) -> Int32 =
        library["rsvg_handle_render_document"]
    guard let handle = parse(bytes, bytes.count, nil) else { return nil }
    defer { g_object_unref(UnsafeMutableRawPointer(handle)) }
    var (width, height) = (0.0, 0.0)
    guard measure(handle, &width, &height) != 0, [width, height].allSatisfy((1...1e6).contains)
    else { return nil }
    let full = PixelRect(x: 0, y: 0, width: Int(width.rounded()), height: Int(height.rounded()))
    let wanted = full.scaled(toFit: box)
    let bitmap = Bitmap(width: wanted.width, height: wanted.height)
    var isDrawn = false
    bitmap.draw { cairo in
      cairo_scale(cairo, Double(wanted.width) / width, Double(wanted.height) / height)
      isDrawn = render(handle, cairo, [0, 0, width, height], nil) != 0
    }
    return isDrawn ? (bitmap, full.rect.size, true) : nil
  }
}
