import XAlertCore

extension ImageSource {
  /// The pixels that a file has now, no more than `side` of them either way, for a picture that
  /// must outlast its file.
  @MainActor
  package init(capturing path: String, side: Int) throws(AlertError) {
    let box = PixelRect(x: 0, y: 0, width: side, height: side)
    let bitmap = try ImageLoader(iconTheme: nil).load(.file(path), fitting: box).bitmap
    let rgba = bitmap.straightPixels.map { ($0 << 8 | $0 >> 24).bigEndian }.withUnsafeBytes(
      Array.init)
    self = .pixels(width: bitmap.width, height: bitmap.height, rgba: rgba)
  }
}
