import XAlertCore
import XAlertSupport

/// A picture that a `CairoCanvas` can draw.
final class CairoImage: Image {
  let bitmap: Bitmap
  /// The size in its file, until it is `fitted`. The bitmap has only as many pixels as will be drawn.
  let size: Size
  /// Whether it is made of shapes, and so is sharp at any size.
  let isDrawing: Bool

  init(_ bitmap: Bitmap, size: Size? = nil, isDrawing: Bool = false) {
    (self.bitmap, self.isDrawing) = (bitmap, isDrawing)
    self.size = size ?? bitmap.bounds.rect.size
  }

  /// The same pixels with the size at which they fit `box`, in units.
  func fitted(to box: Size, grows: Bool) -> CairoImage {
    func bounded(_ side: Double) -> Double { side > 0 ? min(side, ImageLoader.longestSide) : 1 }
    let (width, height) = (bounded(box.width), bounded(box.height))
    guard grows || size.width > width || size.height > height else { return self }
    let fit =
      width * size.height < height * size.width
      ? Size(width: width, height: width * size.height / size.width)
      : Size(width: height * size.width / size.height, height: height)
    return CairoImage(bitmap, size: fit, isDrawing: isDrawing)
  }
}

/// Finds and decodes pictures.
@MainActor
struct ImageLoader {
  /// A symbolic icon is only a shape. This grey shows on both light and dark panels.
  private static let symbolicColor: Color = Color(hex: 0x7C828F)
  /// No alert has room for more, whatever box its content asks for.
  fileprivate static let longestSide: Double = 8000
  private static let largestBox: PixelRect = PixelRect(
    x: 0, y: 0, width: Int(longestSide), height: Int(longestSide))

  /// The desktop's icon theme.
  let iconTheme: String?
  var hasOnlySystemIcons: Bool = false

  /// `size` is the most pixels that will be drawn.
  func load(_ source: ImageSource, fitting size: PixelRect) throws(AlertError) -> CairoImage {
    let box =
      size.intersection(ImageLoader.largestBox) ?? PixelRect(x: 0, y: 0, width: 1, height: 1)
    switch source {
    case .file(let path):
      return try load(file: path, fitting: box)
    case .named(let name):
      let icons = IconLookup(theme: iconTheme, environment: hasOnlySystemIcons ? [:] : .current)
      let file = icons.path(of: name, size: min(box.width, box.height))
      // An image in the working folder may have no suffix to tell it from a name.
      guard let path = file ?? (Files.isRegularFile(SystemText(reference: name)) ? name : nil)
      else {
        throw .invalid("there is no icon '\(name)'; give a built-in name or the path of an image")
      }
      return try load(file: path, fitting: box)
    case .pixels(let width, let height, let rgba):
      guard (1...32_767).contains(width), (1...32_767).contains(height),
        rgba.count == width * height * 4
      else { throw .invalid("an image's pixels do not match its size; give four bytes for each") }
      try Bitmap.checkLimit(PixelRect(x: 0, y: 0, width: width, height: height), name: "an image")
      return CairoImage(Bitmap(rgba: rgba, width: width, height: height, stride: width * 4))
    }
  }

  /// The first bytes tell the format, whatever the file is called. Any thread may call it.
  nonisolated static func decode(
    _ path: SystemText, fitting box: PixelRect, loadFonts: () -> Void
  ) throws(AlertError) -> Pixbuf.Picture {
    // Reading a pipe or a device could hold up the alert for good.
    guard Files.isRegularFile(path) else {
      throw .invalid("there is no image file '\(path)'; check the path")
    }
    let header = try Files.readStart(path, count: Bitmap.pngHeaderSize, limit: Bitmap.fileLimit)
    guard header.starts(with: Bitmap.pngSignature) else {
      if let drawing = Rsvg.load(path, fitting: box, loadFonts: loadFonts) { return drawing }
      loadFonts()
      return try Pixbuf.load(path, fitting: box)
    }
    let full = try Bitmap.pngBounds(header, name: Files.name(of: path))
    return (try Bitmap.readPNG(path, fitting: box), full.rect.size, false)
  }

  private func load(file: String, fitting box: PixelRect) throws(AlertError) -> CairoImage {
    let path = SystemText(reference: file == "-" ? "./-" : file)
    let decoded = try ImageLoader.decode(path, fitting: box, loadFonts: FontLibrary.loadAll)
    let image = CairoImage(decoded.bitmap, size: decoded.size, isDrawing: decoded.isDrawing)
    if ["-symbolic.svg", "-symbolic.png", ".symbolic.png"].contains(where: path.text.hasSuffix) {
      image.bitmap.tint(ImageLoader.symbolicColor)
    }
    return image
  }
}

extension ImageLoader {
  init(for settings: RenderSettings) {
    self.init(iconTheme: settings.iconTheme, hasOnlySystemIcons: settings.hasOnlySystemIcons)
  }
}
