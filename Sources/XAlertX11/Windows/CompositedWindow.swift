import CXAlertX11
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// A window with no frame, and the composing of its frames in the server: the desktop, the
/// alerts beneath, the backdrop and the panel. With a compositor, only the last two are ours.
@MainActor
class CompositedWindow {
  let window: Window
  /// Its place on the screen.
  var bounds: PixelRect
  /// The desktop beneath, or `nil` with a compositor.
  let clean: Surface?
  let connection: Connection
  /// The desktop that it was made for.
  let desktop: Desktop
  private let backdrop: Color
  /// The window's background, from which the server repaints it without waking us.
  private let frame: Surface
  private var colormap: Colormap?
  private var underlays: [Layer] = []
  private var ground: Surface?
  private var shownDim: Double?
  private var shownPanel: PixelRect?
  private var pace: BackdropPace = BackdropPace()
  /// Where the panel has been drawn at the old strength, since the next step began.
  private var trail: PixelRect?

  init(
    bounds: PixelRect, of desktop: Desktop, clean: Surface?, backdrop: Color, events: Int = 0,
    isManaged: Bool = false, on connection: Connection
  ) {
    (self.bounds, self.desktop, self.clean) = (bounds, desktop, clean)
    (self.backdrop, self.connection) = (backdrop, connection)
    let display = connection.display
    var attributes = XSetWindowAttributes()
    attributes.override_redirect = isManaged ? 0 : 1
    attributes.event_mask = PointerButtons.eventMask | StructureNotifyMask | events
    var visual = XVisualInfo()
    if clean == nil, let found = CompositedWindow.alphaVisual(on: connection) {
      visual = found
      attributes.colormap = XCreateColormap(display, connection.root, visual.visual, AllocNone)
      colormap = attributes.colormap
    }
    frame = Surface(colormap == nil ? .screen : .alpha, size: bounds, on: connection)
    window = XCreateWindow(
      display, connection.root, Int32(bounds.x), Int32(bounds.y), UInt32(bounds.width),
      UInt32(bounds.height), 0, visual.depth, UInt32(InputOutput), visual.visual,
      UInt(CWOverrideRedirect | CWEventMask | CWColormap | CWBorderPixel), &attributes)
    connection.set(connection.atoms[.marker], of: window, numbers: [1])
    connection.set(connection.atoms[.compositorShadow], of: window, numbers: [0])
    // 2 asks to stay composited. A full-screen window that is not would turn opaque.
    connection.set(connection.atoms[.bypassCompositor], of: window, numbers: [2])
  }

  /// Its owner must call this. A deinitialiser may be put off, and the window would stay till then.
  func destroy() {
    connection.destroy(window)
    if let colormap, connection.isAlive { XFreeColormap(connection.display, colormap) }
  }

  func suits(_ other: Desktop) -> Bool {
    other.bounds == desktop.bounds && other.isComposited == desktop.isComposited
  }

  /// Sets the alerts that lie beneath, lowest first. Returns whether the next frame will differ.
  @discardableResult
  func setUnderlays(_ layers: [Layer], afresh: Bool = false) -> Bool {
    guard let clean, afresh || layers != underlays else { return false }
    (underlays, shownDim) = (layers, nil)
    ground = layers.isEmpty ? nil : ground ?? Surface(.screen, size: bounds, on: connection)
    guard let ground else { return true }
    ground.draw(clean)
    for layer in layers {
      ground.fill(ground.bounds, with: layer.backdrop, blending: true)
      guard let shared = layer.panel else { continue }
      let panel = Surface(shared.pixmap, format: .alpha, size: shared.frame, on: connection)
      ground.draw(panel, x: shared.frame.x - bounds.x, y: shared.frame.y - bounds.y, blending: true)
    }
    return true
  }

  /// Shows one frame. `target` is the picture's place on the screen, and `dim` the backdrop's share.
  func compose(_ panel: Surface?, at target: Rect = .zero, opacity: Double = 1, dim wanted: Double)
  {
    let start = connection.clock.now
    let isMoving = wanted > 0 && wanted < 1
    let local = target.offsetBy(x: Double(-bounds.x), y: Double(-bounds.y))
    let panelArea = panel == nil ? nil : PixelRect(local.inset(by: -1)).intersection(frame.bounds)
    let moved = [panelArea, shownPanel].compactMap { $0 }.reduce(nil) { $0?.union($1) ?? $1 }
    var (drawn, shown) = (moved, moved)
    let work = pace.work(towards: backdrop.alpha == 0 ? 0 : wanted, from: shownDim)
    switch work {
    case .nothing: break
    case .whole(let dim): (shownDim, drawn, shown, trail) = (dim, frame.bounds, frame.bounds, nil)
    case .band(let index, let count, let dim):
      let (top, bottom) = (bounds.height * index / count, bounds.height * (index + 1) / count)
      drawGround(in: PixelRect(x: 0, y: top, width: bounds.width, height: bottom - top), dim: dim)
      trail = moved.map { trail?.union($0) ?? $0 } ?? trail
    case .reveal(let dim):
      (shownDim, drawn, shown) = (dim, moved.map { trail?.union($0) ?? $0 } ?? trail, frame.bounds)
      trail = nil
    }
    shownPanel = panelArea
    guard let shown else { return }
    if let drawn { drawGround(in: drawn, dim: shownDim ?? 0) }
    if let panel, let panelArea {
      frame.blend(panel, stretchedTo: local, opacity: opacity, in: panelArea)
    }
    XSetWindowBackgroundPixmap(connection.display, window, frame.pixmap)
    XClearArea(
      connection.display, window, Int32(shown.x), Int32(shown.y), UInt32(shown.width),
      UInt32(shown.height), 0)

    // Waiting for the server makes a slow one drop frames.
    guard isMoving || opacity < 1 else { return }
    connection.sync()
    if case .whole = work { pace.note(cost: connection.clock.now - start) }
  }

  private func drawGround(in area: PixelRect, dim: Double) {
    if let beneath = ground ?? clean { frame.draw(beneath, in: area) }
    frame.fill(area, with: backdrop.opacity(dim), blending: clean != nil)
  }

  /// Shows only what lies beneath, as the last thing before the window goes.
  func uncover() {
    guard let beneath = ground ?? clean else { return }
    XSetWindowBackgroundPixmap(connection.display, window, beneath.pixmap)
    XClearWindow(connection.display, window)
  }

  /// Cuts the window down to a panel with round corners, so that the desktop around it is live.
  /// With a compositor, all of `picture` stays visible for the sake of its shadow.
  func cut(to panel: PixelRect, radius: Double, picture: PixelRect) {
    let rows = min(Int(radius), panel.height / 2)
    var strips = [
      PixelRect(x: panel.x, y: panel.y + rows, width: panel.width, height: panel.height - 2 * rows)
    ]
    for row in 0..<rows {
      // Every pixel that the curve touches stays, and the snapshot smooths it.
      let height = radius - Double(row + 1)
      let inset = min(
        panel.width / 2, Int(radius - (radius * radius - height * height).squareRoot()))
      for y in [panel.y + row, panel.maxY - 1 - row] {
        strips.append(
          PixelRect(x: panel.x + inset, y: y, width: panel.width - 2 * inset, height: 1))
      }
    }
    shape(ShapeBounding, to: clean == nil ? [picture] : strips)
    shape(ShapeInput, to: strips)
  }

  private func shape(_ kind: Int32, to areas: [PixelRect]) {
    guard connection.firstEvent(of: XShapeQueryExtension) != nil else { return }
    var rectangles = areas.map { area in
      XRectangle(
        x: Int16(clamping: area.x - bounds.x), y: Int16(clamping: area.y - bounds.y),
        width: UInt16(clamping: area.width), height: UInt16(clamping: area.height))
    }
    XShapeCombineRectangles(
      connection.display, window, kind, 0, 0, &rectangles, Int32(rectangles.count), ShapeSet,
      Unsorted)
  }

  /// A screen of depth 30 also lists visuals of depth 32 with other channel sizes and orders.
  private static func alphaVisual(on connection: Connection) -> XVisualInfo? {
    var wanted = XVisualInfo()
    (wanted.screen, wanted.depth) = (connection.screen, 32)
    (wanted.red_mask, wanted.blue_mask) = (0xFF0000, 0xFF)
    var count: Int32 = 0
    let mask = VisualScreenMask | VisualDepthMask | VisualRedMaskMask | VisualBlueMaskMask
    let list = XGetVisualInfo(connection.display, Int(mask), &wanted, &count)
    defer { XFree(list) }
    return list?.pointee
  }
}
