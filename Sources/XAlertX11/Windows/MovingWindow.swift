import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// A composited window that is cut to a toast's outline and can move. With no compositor it carries
/// a picture of the desktop beneath, to fade against and to smooth the corners.
final class MovingWindow: CompositedWindow {
  /// Whether the desktop has changed since it was photographed. The toast then blends with
  /// nothing, since a hard corner looks better than a fringe of the wrong colour.
  var isGroundStale: Bool = false
  private var photo: (surface: Surface, frame: PixelRect)?

  init(at frame: PixelRect, of desktop: Desktop, on connection: Connection) {
    let clean = desktop.isComposited ? nil : Surface(.screen, size: frame, on: connection)
    // A toast may come up under a pointer that never moves.
    super.init(
      bounds: frame, of: desktop, clean: clean, backdrop: .clear, events: EnterWindowMask,
      on: connection)
  }

  var sharedPhoto: SharedPixmap? {
    photo.map { SharedPixmap(pixmap: $0.surface.pixmap, frame: $0.frame) }
  }

  /// Makes sure of a picture of the desktop all along `path`.
  func prepare(for path: PixelRect, from snapshots: SnapshotSource) {
    guard !desktop.isComposited, photo?.frame.intersection(path) != path else { return }
    let snapshot = snapshots.begin(path, of: desktop.bounds)
    _ = snapshot.finish()
    photo = (snapshot.surface, path)
  }

  /// Moves the window to `frame`, and shows `uploaded` with its panel at `panel`.
  func show(
    _ uploaded: UploadedPanel, at panel: PixelRect, opacity: Double, in frame: PixelRect,
    over backdrops: [Layer]
  ) {
    let hasMoved = frame != bounds
    bounds = frame
    let isHard = isGroundStale && photo != nil
    if isHard, let clean {
      clean.fill(clean.bounds, with: uploaded.picture.panelColor, blending: false)
    } else if let photo {
      clean?.draw(photo.surface, x: photo.frame.x - frame.x, y: photo.frame.y - frame.y)
    }
    setUnderlays(backdrops, afresh: !backdrops.isEmpty)
    let (picture, radius) = (uploaded.picture.frame(around: panel), uploaded.picture.cornerRadius)
    compose(uploaded.surface, at: picture.rect, opacity: isHard ? 1 : opacity, dim: 0)
    // A slightly rounder cut leaves out the pixels that are mostly desktop.
    cut(to: panel, radius: isHard ? radius + 1.5 : radius, picture: picture)
    if hasMoved { XMoveWindow(connection.display, window, Int32(frame.x), Int32(frame.y)) }
  }

  /// Windows with no background of their own show what we leave on the screen until they repaint.
  func erase() {
    if photo != nil, !isGroundStale { compose(nil, dim: 0) }
  }
}

extension PanelPicture {
  /// The colour of the padding at the top.
  fileprivate var panelColor: Color {
    Color(
      hex: bitmap[panel.x + panel.width / 2, panel.y + min(panel.height / 2, Int(cornerRadius / 2))]
    )
  }
}
