import AlertCairo
import AlertCore
import AlertSharing
import CX11

/// A composited window that is cut to a toast's outline and can move. With no compositor it carries a picture
/// of the desktop beneath, to fade against and to smooth the corners.
@MainActor
final class MovingWindow {
  /// Whether the desktop has changed since it was photographed. The toast then blends with
  /// nothing, since a hard corner looks better than a fringe of the wrong colour.
  var isGroundStale: Bool = false
  private let composited: CompositedWindow
  private let session: Session
  private let desktop: Desktop
  private var position: PixelRect
  private var ground: (surface: Surface, frame: PixelRect)?

  init(at frame: PixelRect, on desktop: Desktop, in session: Session) {
    self.session = session
    self.desktop = desktop
    position = frame
    let clean =
      desktop.isComposited
      ? nil : Surface(.screen, width: frame.width, height: frame.height, on: session.connection)
    composited = CompositedWindow(
      bounds: frame, clean: clean, backdrop: .clear, on: session.connection)
    // A toast may come up under a pointer that never moves.
    XSelectInput(
      session.connection.display, composited.window,
      PointerReader.eventMask | EnterWindowMask | StructureNotifyMask)
  }

  var window: Window { composited.window }
  var origin: (x: Int, y: Int) { (position.x, position.y) }
  var clean: SharedPixmap? {
    ground.map { SharedPixmap(pixmap: $0.surface.pixmap, frame: $0.frame) }
  }

  func destroy() { composited.destroy() }

  func suits(_ frame: PixelRect, on desktop: Desktop) -> Bool {
    frame.rect.size == position.rect.size && suits(desktop)
  }

  func suits(_ desktop: Desktop) -> Bool {
    desktop.bounds == self.desktop.bounds && desktop.isComposited == self.desktop.isComposited
  }

  /// Makes sure of a picture of the desktop all along `path`.
  func prepare(for path: PixelRect) {
    guard !desktop.isComposited, ground?.frame.intersection(path) != path else { return }
    ground = (session.snapshots.take(path, of: desktop.bounds), path)
  }

  /// Moves the window to `frame`, and shows `sheet` with its panel at `panel`.
  func show(
    _ uploaded: UploadedPanel, at panel: PixelRect, opacity: Double, in frame: PixelRect,
    over backdrops: [Layer]
  ) {
    // The window still counts from where it was made.
    let (x, y) = (composited.bounds.x - frame.x, composited.bounds.y - frame.y)
    let isHard = isGroundStale && ground != nil
    if isHard, let clean = composited.clean {
      clean.fill(clean.bounds, with: uploaded.picture.panelColor, blending: false)
    } else if let ground {
      composited.clean?.draw(
        ground.surface, x: ground.frame.x - frame.x, y: ground.frame.y - frame.y)
    }
    _ = composited.setUnderlays([])
    _ = composited.setUnderlays(
      backdrops.map { layer in
        var moved = layer
        moved.panel = layer.panel.map {
          SharedPixmap(pixmap: $0.pixmap, frame: $0.frame.offsetBy(x: x, y: y))
        }
        return moved
      })
    let local = panel.offsetBy(x: x, y: y)
    let (picture, radius) = (uploaded.frame(around: local), uploaded.picture.cornerRadius)
    composited.compose(uploaded.surface, at: picture.rect, opacity: isHard ? 1 : opacity, dim: 0)
    // A slightly rounder cut leaves out the pixels that are mostly desktop.
    composited.cut(to: local, radius: isHard ? radius + 1.5 : radius, picture: picture)
    guard frame != position else { return }
    position = frame
    XMoveWindow(session.connection.display, window, Int32(frame.x), Int32(frame.y))
  }

  /// Windows with no background of their own show what we leave on the screen until they repaint.
  func erase() {
    if ground != nil, !isGroundStale { composited.compose(nil, dim: 0) }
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
