import XAlertCairo

/// A rendered panel, kept in the server. A repaint sends only the pixels that changed.
@MainActor
final class UploadedPanel {
  private(set) var picture: PanelPicture
  private(set) var surface: Surface
  private let connection: Connection

  init(_ picture: PanelPicture, on connection: Connection) {
    (self.picture, self.connection) = (picture, connection)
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

}
