import XAlertCore

extension ImageSource {
  /// The pixels that a file has now, no more than `side` of them either way, for a picture that
  /// must outlast its file.
  @MainActor
  package init(capturing path: String, side: Int) throws(AlertError) {
    let box = PixelRect(x: 0, y: 0, width: side, height: side)
    let bitmap = try ImageLoader(iconTheme: nil).load(.file(path), fitting: box).bitmap
    var rgba = [UInt8](repeating: 0, count: bitmap.pixels.count * 4)
    for (index, pixel) in bitmap.pixels.enumerated() where pixel >> 24 > 0 {
      let alpha = pixel >> 24
      for part in 0..<3 {
        let premultiplied = (pixel >> UInt32(16 - 8 * part)) & 0xFF
        rgba[index * 4 + part] = UInt8(clamping: (premultiplied * 255 + alpha / 2) / alpha)
      }
      rgba[index * 4 + 3] = UInt8(alpha)
    }
    self = .pixels(width: bitmap.width, height: bitmap.height, rgba: rgba)
  }
}
