import CXAlertCairo
import XAlertCore
import XAlertSupport

extension Bitmap {
  package static let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
  static let pngHeaderSize: Int = 24

  /// Reads a PNG file, and shrinks it to `box` if one is given.
  package static func readPNG(_ path: some SystemTextConvertible, fitting box: PixelRect? = nil)
    throws(AlertError)
    -> Bitmap
  {
    try decodePNG(Files.read(path, limit: fileLimit), name: Files.name(of: path), fitting: box)
  }

  /// The size in a PNG's header, if that is within the limits.
  static func pngBounds(_ bytes: [UInt8], name: String) throws(AlertError) -> PixelRect {
    guard bytes.starts(with: pngSignature) else {
      throw .invalid("\(name) is not a PNG image; convert it to one")
    }
    // The decoder would pass over another chunk here, and then read a size that was not checked.
    guard bytes.count >= pngHeaderSize, bytes[12..<16].elementsEqual("IHDR".utf8) else {
      throw damaged(name)
    }
    func side(at offset: Int) -> Int { bytes[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } }
    let bounds = PixelRect(x: 0, y: 0, width: side(at: 16), height: side(at: 20))
    try checkLimit(bounds, name: name)
    guard max(bounds.width, bounds.height) <= Int16.max else {
      throw .invalid("\(name) has a side past the limit of \(Int16.max) pixels; scale it down")
    }
    return bounds
  }

  /// Decodes a PNG, whose header is checked against the limit before any memory is spent.
  package static func decodePNG(_ bytes: [UInt8], name: String, fitting box: PixelRect? = nil)
    throws(AlertError) -> Bitmap
  {
    let full = try pngBounds(bytes, name: name)
    var rest = bytes[...]
    let decoded = withUnsafeMutablePointer(to: &rest) { rest in
      cairo_image_surface_create_from_png_stream(
        { closure, data, length in
          guard let rest = closure?.assumingMemoryBound(to: ArraySlice<UInt8>.self),
            rest.pointee.count >= length
          else { return CAIRO_STATUS_READ_ERROR }
          let target = UnsafeMutableRawBufferPointer(start: data, count: Int(length))
          rest.pointee.prefix(Int(length)).withUnsafeBytes(target.copyMemory)
          rest.pointee = rest.pointee.dropFirst(Int(length))
          return CAIRO_STATUS_SUCCESS
        }, rest)
    }
    defer { cairo_surface_destroy(decoded) }
    guard cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS else { throw damaged(name) }
    let wanted = box.map(full.shrunk(toFit:)) ?? full
    let bitmap = Bitmap(width: wanted.width, height: wanted.height)
    bitmap.draw { cairo in
      cairo_scale(
        cairo, Double(wanted.width) / Double(full.width),
        Double(wanted.height) / Double(full.height))
      cairo_set_source_surface(cairo, decoded, 0, 0)
      cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
      cairo_paint(cairo)
    }
    return bitmap
  }

  /// Writes a PNG file. The same pixels always give the same bytes.
  package func writePNG(to path: some SystemTextConvertible) throws(AlertError) {
    try Files.write(png, to: path)
  }

  package var png: [UInt8] {
    var bytes: [UInt8] = []
    _ = withUnsafeMutablePointer(to: &bytes) { bytes in
      cairo_surface_write_to_png_stream(
        surface,
        { closure, data, length in
          closure?.assumingMemoryBound(to: [UInt8].self).pointee +=
            UnsafeBufferPointer(start: data, count: Int(length))
          return CAIRO_STATUS_SUCCESS
        }, bytes)
    }
    return bytes
  }

  private static func damaged(_ name: String) -> AlertError {
    .invalid("\(name) is a damaged PNG image; save it again")
  }
}
