import AlertCairo
import AlertCore
import CX11

/// A stage that is cut to a toast's outline and can move. With no compositor it carries a picture
/// of the desktop beneath, to fade against and to smooth the corners.
@MainActor
final class ToastStage {
  /// Whether the desktop has changed since it was photographed. The toast then blends with
  /// nothing, since a hard corner looks better than a fringe of the wrong colour.
  var isGroundStale: Bool = false
  private let stage: Stage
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
    stage = Stage(bounds: frame, clean: clean, backdrop: .clear, on: session.connection)
    // A toast may come up under a pointer that never moves.
    XSelectInput(
      session.connection.display, stage.window,
      PointerReader.eventMask | EnterWindowMask | StructureNotifyMask)
  }

  var window: Window { stage.window }
  var origin: (x: Int, y: Int) { (position.x, position.y) }
  var clean: Layer.Sheet? { ground.map { Layer.Sheet(pixmap: $0.surface.pixmap, frame: $0.frame) } }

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
    _ sheet: PanelSheet, at panel: PixelRect, opacity: Double, in frame: PixelRect,
    over backdrops: [Layer]
  ) {
    // The stage still counts from where it was made.
    let (x, y) = (stage.bounds.x - frame.x, stage.bounds.y - frame.y)
    let isHard = isGroundStale && ground != nil
    if isHard, let clean = stage.clean {
      clean.fill(clean.bounds, with: sheet.picture.panelColor, blending: false)
    } else if let ground {
      stage.clean?.draw(ground.surface, x: ground.frame.x - frame.x, y: ground.frame.y - frame.y)
    }
    _ = stage.setUnderlays([])
    _ = stage.setUnderlays(
      backdrops.map { layer in
        var moved = layer
        moved.panel = layer.panel.map {
          Layer.Sheet(pixmap: $0.pixmap, frame: $0.frame.offsetBy(x: x, y: y))
        }
        return moved
      })
    let local = panel.offsetBy(x: x, y: y)
    let (picture, radius) = (sheet.frame(around: local), sheet.picture.cornerRadius)
    stage.compose(sheet.surface, at: picture.rect, opacity: isHard ? 1 : opacity, dim: 0)
    // A slightly rounder cut leaves out the pixels that are mostly desktop.
    stage.cut(to: local, radius: isHard ? radius + 1.5 : radius, picture: picture)
    guard frame != position else { return }
    position = frame
    XMoveWindow(session.connection.display, window, Int32(frame.x), Int32(frame.y))
  }

  /// Windows with no background of their own show what we leave on the screen until they repaint.
  func erase() {
    if ground != nil, !isGroundStale { stage.compose(nil, dim: 0) }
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
