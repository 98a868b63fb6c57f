import AlertCore
import AlertSupport
import CCairo

extension Bitmap {
  package static let pixelLimit: Int = 64_000_000
  package static let fileLimit: Int = 256 << 20
  package static let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  /// Reads a PNG file.
  package static func readPNG(_ path: String) throws(AlertError) -> Bitmap {
    try decodePNG(Files.read(path, limit: fileLimit), name: Files.name(of: path))
  }

  /// Decodes a PNG, whose header is checked against the limit before any memory is spent.
  package static func decodePNG(_ bytes: [UInt8], name: String) throws(AlertError) -> Bitmap {
    guard bytes.count >= 24, bytes.starts(with: pngSignature) else {
      throw .invalid("\(name) is not a PNG image; convert it to one")
    }
    func side(at offset: Int) -> Int { bytes[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } }
    let (width, height) = (side(at: 16), side(at: 20))
    guard Double(width) * Double(height) <= Double(pixelLimit) else {
      throw .invalid(
        "\(name) is \(width)×\(height), past the limit of 64 megapixels; scale it down")
    }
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
    guard cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS else {
      throw .invalid("\(name) is a damaged PNG image; save it again")
    }
    let bitmap = Bitmap(width: width, height: height)
    bitmap.draw { cairo in
      cairo_set_source_surface(cairo, decoded, 0, 0)
      cairo_paint(cairo)
    }
    return bitmap
  }

  /// Writes a PNG file. The same pixels always give the same bytes.
  package func writePNG(to path: String) throws(AlertError) {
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
    try Files.write(bytes, to: path)
  }
}
