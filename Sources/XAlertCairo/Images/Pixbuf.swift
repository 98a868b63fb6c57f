import CXAlertPango
import Glibc
import XAlertCore
import XAlertSupport

/// gdk-pixbuf, which decodes every format but PNG. It is opened on first use, so an alert with no
/// such image neither waits for it nor needs it installed.
enum Pixbuf {
  typealias Picture = (bitmap: Bitmap, size: Size, isDrawing: Bool)

  private typealias Path = UnsafePointer<CChar>
  private typealias Number = UnsafeMutablePointer<Int32>
  private typealias Handle = OpaquePointer
  private typealias Getter = @convention(c) (Handle) -> Int32

  private static let library: SharedObject = SharedObject(
    "libgdk_pixbuf-2.0.so.0", with: "gdk_pixbuf_read_pixels")

  /// Decodes no more pixels than `box` needs. A drawing is rendered to fit it exactly.
  /// Any thread may call it. An SVG may hold text, so the caller first loads the fonts.
  static func load(_ path: SystemText, fitting box: PixelRect) throws(AlertError) -> Picture {
    func find<Function>(_ name: String) throws(AlertError) -> Function {
      guard let function: Function = library.find("gdk_pixbuf_" + name) else {
        throw .invalid("'\(path)' is not a PNG image; convert it, or install libgdk-pixbuf-2.0-0")
      }
      return function
    }
    let fileInfo: @convention(c) (Path, Number, Number) -> Handle? = try find("get_file_info")
    let isScalable: Getter = try find("format_is_scalable")
    let decode: @convention(c) (Path, Int32, Int32, Int32, Handle?) -> Handle? =
      try find("new_from_file_at_scale")
    let upright: @convention(c) (Handle) -> Handle? = try find("apply_embedded_orientation")
    let withAlpha: @convention(c) (Handle, Int32, UInt8, UInt8, UInt8) -> Handle? =
      try find("add_alpha")
    let pixels: @convention(c) (Handle) -> UnsafePointer<UInt8> = try find("read_pixels")
    let option: @convention(c) (Handle, Path) -> Path? = try find("get_option")
    let width: Getter = try find("get_width")
    let height: Getter = try find("get_height")
    let stride: Getter = try find("get_rowstride")

    var (fullWidth, fullHeight): (Int32, Int32) = (0, 0)
    guard let format = fileInfo(path.cString, &fullWidth, &fullHeight), fullWidth > 0,
      fullHeight > 0
    else {
      throw .invalid(
        "'\(path)' is damaged, or not an image that can be read here; "
          + "save it as a PNG (SVG needs librsvg2-common installed)")
    }
    let full = PixelRect(x: 0, y: 0, width: Int(fullWidth), height: Int(fullHeight))
    let isDrawing = isScalable(format) != 0
    if !isDrawing { try Bitmap.checkLimit(full, name: Files.name(of: path)) }
    let wanted = isDrawing ? full.scaled(toFit: box) : full.shrunk(toFitEitherWay: box)
    let decoded = GObjectReference(
      decode(path.cString, Int32(wanted.width), Int32(wanted.height), 0, nil))
    let turned = GObjectReference(decoded.pointer.flatMap { upright($0) })
    let rgba = GObjectReference(turned.pointer.flatMap { withAlpha($0, 0, 0, 0, 0) })
    guard let image = rgba.pointer else {
      throw .invalid("'\(path)' is a damaged image; save it again")
    }
    let bitmap = withExtendedLifetime((decoded, turned, rgba)) {
      Bitmap(
        rgba: pixels(image), width: Int(width(image)), height: Int(height(image)),
        stride: Int(stride(image)))
    }
    let size = full.rect.size
    // Exif's orientations from 5 on swap the sides. A small copy may be square and not show it.
    let orientation = decoded.pointer.flatMap { option($0, "orientation") }.map { atoi($0) } ?? 1
    let wasTurned = withExtendedLifetime(decoded) { (5...8).contains(orientation) }
    return (bitmap, wasTurned ? Size(width: size.height, height: size.width) : size, isDrawing)
  }
}
