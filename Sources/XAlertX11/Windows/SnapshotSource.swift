import XAlertCore
import XAlertSharing

/// Photographs the desktop as it looks with no alert on it.
@MainActor
final class SnapshotSource {
  /// When an alert goes, the windows beneath are blank until they repaint. For this long its
  /// snapshot is truer than the screen.
  private static let afterlife: Duration = .milliseconds(150)

  private let connection: Connection
  private let board: TicketBoard
  private var kept: (shared: SharedPixmap, surface: Surface)?
  private var expiry: AlertTimer?

  init(on connection: Connection, board: TicketBoard) {
    (self.connection, self.board) = (connection, board)
  }

  /// Keeps hold of the snapshot of whichever alert hides the whole screen.
  func follow() {
    let pixmaps = board.records.compactMap(\.layer).filter { $0.backdrop.alpha > 0 }.compactMap(
      \.clean)
    if let shared = pixmaps.first {
      if expiry != nil || !pixmaps.contains(where: { $0 == kept?.shared }) {
        kept = (shared, view(of: shared))
      }
      expiry.take()?.cancel()
    } else if kept != nil, expiry == nil {
      expiry = connection.after(SnapshotSource.afterlife) { [weak self] in
        if let self { (kept, expiry) = (nil, nil) }
      }
    }
  }

  /// The clean desktop within `area` of a screen with these `bounds`. It takes two steps, so that
  /// the caller need not wait while the server copies the screen. `finish` returns whether it
  /// changed the picture, for an alert that opened at the same moment.
  func begin(_ area: PixelRect, of bounds: PixelRect) -> (
    surface: Surface, finish: @MainActor () -> Bool
  ) {
    let snapshot = Surface(.screen, size: area, on: connection)
    let root = Surface(connection.root, format: .screen, size: bounds, on: connection)
    snapshot.draw(root, x: -area.x, y: -area.y)
    let known = layers
    patch(snapshot, at: area, of: bounds)
    let finish: @MainActor () -> Bool = { [self] in
      // An alert publishes its layer before it maps, so this finds all that are in the picture.
      board.scan()
      guard !layers.allSatisfy(known.contains) else { return false }
      patch(snapshot, at: area, of: bounds)
      return true
    }
    return (snapshot, finish)
  }

  /// The top one first.
  private var layers: [Layer] {
    board.records.sorted { $0.ticket.liesAbove($1.ticket) }.compactMap(\.layer)
  }

  private func patch(_ snapshot: Surface, at area: PixelRect, of bounds: PixelRect) {
    follow()
    for layer in layers {
      guard let clean = layer.clean else { continue }
      snapshot.draw(
        view(of: clean), x: clean.frame.x - area.x, y: clean.frame.y - area.y,
        in: layer.cover.offsetBy(x: -area.x, y: -area.y))
    }
    if let kept, kept.shared.frame == bounds { snapshot.draw(kept.surface, x: -area.x, y: -area.y) }
  }

  private func view(of shared: SharedPixmap) -> Surface {
    Surface(shared.pixmap, format: .screen, size: shared.frame, on: connection)
  }
}
