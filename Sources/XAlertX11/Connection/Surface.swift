import CXAlertX11
import XAlertCairo
import XAlertCore

/// Pixels that live in the server, drawn on with XRender, which converts between depths.
@MainActor
final class Surface {
  /// Whether pixels have alpha, or are in the screen's own format.
  enum Format {
    case alpha, screen
  }

  let pixmap: Pixmap
  let bounds: PixelRect
  private let connection: Connection
  private let picture: Picture
  private let ownsPixmap: Bool

  /// A new surface, whose contents are undefined.
  convenience init(_ format: Format, size: PixelRect, on connection: Connection) {
    let depth = format == .alpha ? 32 : XDefaultDepth(connection.display, connection.screen)
    let pixmap = XCreatePixmap(
      connection.display, connection.root, UInt32(max(1, size.width)), UInt32(max(1, size.height)),
      UInt32(depth))
    self.init(pixmap, format: format, size: size, isOwned: true, on: connection)
  }

  /// A view of any client's pixmap or window. It keeps a pixmap alive after its owner has gone.
  init(
    _ drawable: Drawable, format: Format, size: PixelRect, isOwned: Bool = false,
    on connection: Connection
  ) {
    let display = connection.display
    let pictureFormat =
      format == .alpha
      ? XRenderFindStandardFormat(display, PictStandardARGB32)
      : XRenderFindVisualFormat(display, XDefaultVisual(display, connection.screen))
    var attributes = XRenderPictureAttributes()
    attributes.subwindow_mode = IncludeInferiors
    picture =
      pictureFormat.map {
        XRenderCreatePicture(display, drawable, $0, UInt(CPSubwindowMode), &attributes)
      } ?? 0
    (pixmap, ownsPixmap, self.connection) = (drawable, isOwned, connection)
    bounds = PixelRect(x: 0, y: 0, width: size.width, height: size.height)
  }

  isolated deinit {
    guard connection.isAlive else { return }
    XRenderFreePicture(connection.display, picture)
    if ownsPixmap { XFreePixmap(connection.display, pixmap) }
  }

  /// Copies or blends `area` of this surface from `source`, which lies at `x` and `y` on it.
  func draw(
    _ source: Surface, x: Int = 0, y: Int = 0, in area: PixelRect? = nil, blending: Bool = false
  ) {
    guard let area = source.bounds.offsetBy(x: x, y: y).intersection(area ?? bounds) else { return }
    composite(source, from: area.offsetBy(x: -x, y: -y), mask: 0, to: area, blending: blending)
  }

  /// Blends `source`, stretched to `target`, into `area`.
  func blend(_ source: Surface, stretchedTo target: Rect, opacity: Double, in area: PixelRect) {
    let display = connection.display
    var mask: Picture = 0
    if opacity < 1 {
      var color = XRenderColor(Color.black.opacity(opacity))
      mask = XRenderCreateSolidFill(display, &color)
    }
    let zoom = Double(source.bounds.width) / target.width
    source.setTransform(
      zoom: zoom, x: (Double(area.x) - target.x) * zoom, y: (Double(area.y) - target.y) * zoom)
    composite(source, from: bounds, mask: mask, to: area, blending: true)
    source.setTransform(zoom: 1, x: 0, y: 0)
    if mask != 0 { XRenderFreePicture(display, mask) }
  }

  func fill(_ area: PixelRect, with color: Color, blending: Bool) {
    guard color.alpha > 0 || !blending else { return }
    var color = XRenderColor(color)
    XRenderFillRectangle(
      connection.display, blending ? PictOpOver : PictOpSrc, picture, &color, Int32(area.x),
      Int32(area.y), UInt32(area.width), UInt32(area.height))
  }

  /// Sends `area` of a bitmap to the same place on a surface with alpha.
  func upload(_ bitmap: Bitmap, area: PixelRect) {
    var image = XImage(bitmap)
    let context = XCreateGC(connection.display, pixmap, 0, nil)
    let (x, y) = (Int32(area.x), Int32(area.y))
    XPutImage(
      connection.display, pixmap, context, &image, x, y, x, y, UInt32(area.width),
      UInt32(area.height))
    XFreeGC(connection.display, context)
  }

  /// Fetches the pixels of a surface with alpha.
  func download() -> Bitmap? {
    let bitmap = Bitmap(width: bounds.width, height: bounds.height)
    var image = XImage(bitmap)
    let fetched = XGetSubImage(
      connection.display, pixmap, 0, 0, UInt32(bounds.width), UInt32(bounds.height), .max, ZPixmap,
      &image, 0, 0)
    bitmap.markChanged()
    return fetched == nil ? nil : bitmap
  }

  private func composite(
    _ source: Surface, from: PixelRect, mask: Picture, to: PixelRect, blending: Bool
  ) {
    XRenderComposite(
      connection.display, blending ? PictOpOver : PictOpSrc, source.picture, mask, picture,
      Int32(from.x), Int32(from.y), 0, 0, Int32(to.x), Int32(to.y), UInt32(to.width),
      UInt32(to.height))
  }

  private func setTransform(zoom: Double, x: Double, y: Double) {
    func fixed(_ value: Double) -> XFixed { XFixed((value * 65_536).rounded().clamped(-2e9, 2e9)) }
    var transform = XTransform(
      matrix: ((fixed(zoom), 0, fixed(x)), (0, fixed(zoom), fixed(y)), (0, 0, fixed(1))))
    XRenderSetPictureTransform(connection.display, picture, &transform)
    XRenderSetPictureFilter(connection.display, picture, zoom == 1 ? "nearest" : "bilinear", nil, 0)
  }
}

extension XRenderColor {
  fileprivate init(_ color: Color) {
    func part(_ value: Double) -> UInt16 { UInt16((value * color.alpha).clamped(0, 1) * 65_535) }
    self.init(
      red: part(color.red), green: part(color.green), blue: part(color.blue), alpha: part(1))
  }
}

extension XImage {
  /// A description of a bitmap's memory, valid for as long as the bitmap lives.
  fileprivate init(_ bitmap: Bitmap) {
    self.init()
    (width, height, depth, format) = (Int32(bitmap.width), Int32(bitmap.height), 32, ZPixmap)
    (bitmap_unit, bitmap_pad, bits_per_pixel, bytes_per_line) = (32, 32, 32, width * 4)
    byte_order = 1.littleEndian == 1 ? LSBFirst : MSBFirst
    bitmap_bit_order = byte_order
    data = UnsafeMutableRawPointer(bitmap.pixels.baseAddress)?.assumingMemoryBound(to: CChar.self)
    XInitImage(&self)
  }
}
