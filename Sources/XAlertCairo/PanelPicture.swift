import CXAlertCairo
import XAlertCore

/// A rendered panel. The screen and `--render` both show this one picture.
@MainActor
package struct PanelPicture {
  /// What surrounds the content.
  package enum Frame: Sendable {
    /// Round corners, an edge and a shadow.
    case shadowed
    /// Round corners and an edge.
    case cutOut
    /// Nothing, because a window manager adds its own.
    case plain
    /// Nothing, and no ground in the corners. It is drawn onto a session's panel, whose round corners
    /// a second ground would make jagged.
    case lent
  }

  package let bitmap: Bitmap
  /// Where the panel lies in the bitmap.
  package let panel: PixelRect
  /// The corners' radius in pixels.
  package let cornerRadius: Double
  /// The colour that the content is drawn on.
  package let background: Color

  /// The rows at the panel's foot that a notice adds.
  package let foot: Int

  package init(_ drawing: PanelDrawing, scale: Double, frame: Frame) {
    let bounds = Rect(size: drawing.size)
    let margin = frame == .shadowed ? Int((Bitmap.shadowMargin * scale).rounded()) : 0
    let hasEdge = frame == .shadowed || frame == .cutOut
    let radius = hasEdge ? drawing.cornerRadius : 0
    panel = PixelRect(bounds, scale: scale).offsetBy(x: margin, y: margin)
    let body = Size(width: drawing.size.width, height: drawing.size.height - drawing.foot)
    foot = panel.height - PixelRect(Rect(size: body), scale: scale).height
    cornerRadius = radius * scale
    background = drawing.theme.panel
    bitmap = Bitmap(width: panel.width + 2 * margin, height: panel.height + 2 * margin)
    if frame == .shadowed { bitmap.drawShadow(of: panel, scale: scale) }
    bitmap.draw { [size = panel.rect.size] cairo in
      cairo_translate(cairo, Double(margin), Double(margin))
      let canvas = CairoCanvas(cairo: cairo, scale: scale)
      canvas.fill(Path(bounds, radius: radius), with: drawing.theme.panel)
      if frame == .lent {
        PanelPicture.clearCorners(of: size, side: drawing.cornerRadius * scale, in: cairo)
      }
      canvas.clip(to: Path(bounds, radius: radius)) {
        cairo_translate(cairo, (drawing.inset * scale).rounded(), 0)
        drawing.draw(canvas)
      }
      if hasEdge {
        canvas.outline(bounds, radius: radius, with: drawing.theme.edge, width: 1)
      }
    }
  }

  /// The panel alone, as it shows on an empty, black screen beneath `backdrop`.
  package func onBareScreen(under backdrop: Color) -> Bitmap {
    let shot = Bitmap(width: panel.width, height: panel.height)
    for color in [.black, backdrop] { shot.cover(shot.bounds, with: color) }
    shot.lay(
      bitmap, at: bitmap.bounds.offsetBy(x: -panel.x, y: -panel.y).rect, within: shot.bounds.rect)
    return shot
  }

  /// The picture as one frame of its motion shows it, on a transparent ground.
  package func posed(_ pose: Pose) -> Bitmap {
    guard pose.opacity < 1 || pose.scale != 1 else { return bitmap }
    let size = Size(width: Double(bitmap.width), height: Double(bitmap.height))
    let zoom = max(pose.scale, 0.01)
    let posed = Bitmap(
      width: Int((size.width * max(1, zoom)).rounded(.up)),
      height: Int((size.height * max(1, zoom)).rounded(.up)))
    posed.draw { cairo in
      cairo_translate(cairo, Double(posed.width) / 2, Double(posed.height) / 2)
      cairo_scale(cairo, zoom, zoom)
      cairo_set_source_surface(cairo, bitmap.surface, -size.width / 2, -size.height / 2)
      cairo_paint_with_alpha(cairo, pose.opacity)
    }
    return posed
  }

  private static func clearCorners(of size: Size, side: Double, in cairo: OpaquePointer?) {
    let side = side.rounded(.up)
    cairo_save(cairo)
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR)
    for x in [0, size.width - side] {
      for y in [0, size.height - side] { cairo_rectangle(cairo, x, y, side, side) }
    }
    cairo_fill(cairo)
    cairo_restore(cairo)
  }
}

extension CairoResources: ScreenResources {
  package func png(of panel: PanelDrawing, mode: AlertSettings.Mode) -> [UInt8]? {
    PanelPicture(panel, scale: settings.scale, frame: mode == .window ? .plain : .cutOut).bitmap.png
  }

  package func fonts(usedBy drawing: () -> Void) -> [String] { FontUse.files(usedBy: drawing) }
}
