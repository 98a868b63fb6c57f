import XAlertCairo
import XAlertCore

/// A rendered panel, kept in the server. A repaint sends only the pixels that changed.
@MainActor
final class UploadedPanel {
  private(set) var picture: PanelPicture
  private(set) var surface: Surface
  private let connection: Connection

  init(_ picture: PanelPicture, on connection: Connection) {
    self.picture = picture
    self.connection = connection
    surface = Surface(.alpha, size: picture.bitmap.bounds, on: connection)
    surface.upload(picture.bitmap, area: surface.bounds)
  }

  /// Returns whether any pixel changed.
  func update(to next: PanelPicture) -> Bool {
    defer { picture = next }
    guard let changes = next.bitmap.changes(since: picture.bitmap) else { return false }
    if next.bitmap.bounds != surface.bounds {
      surface = Surface(.alpha, size: next.bitmap.bounds, on: connection)
    }
    surface.upload(next.bitmap, area: changes)
    return true
  }

  /// Where the whole picture lies when its panel is at `panel`.
  func frame(around panel: PixelRect) -> PixelRect {
    surface.bounds.offsetBy(x: panel.x - picture.panel.x, y: panel.y - picture.panel.y)
  }
}
