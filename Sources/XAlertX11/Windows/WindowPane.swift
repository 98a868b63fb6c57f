import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertWindowing

/// The size of a managed window, and the pixels that fill it.
@MainActor
struct WindowPane {
  /// The height kept free for a title bar and a task bar, in units.
  private static let decoration: Double = 64
  /// Changes of size that are closer together than this are one motion.
  private static let runGap: Duration = .milliseconds(150)

  let connection: Connection
  let anchor: Anchor
  var sizing: WindowSizing = WindowSizing()
  /// Whether a window manager must put it where it was, when it is mapped again.
  var keepsPlace: Bool = false
  /// Whether it has been moved while framed. By centre gravity, a manager would add its frame to the
  /// place, so from then on it has static gravity, and each change of size says where it goes.
  private(set) var hasMoved: Bool = false
  private(set) var asked: (place: PixelRect, time: Duration)?
  /// Its least size never rises, or a manager would grow it from its corner to meet that.
  private(set) var smallest: Size?
  private(set) var background: Surface?
  private(set) var picture: Size = .zero

  /// Where the picture lies in the window, and how much it has been scaled down to fit.
  var place: Rect { sizing.place(of: picture) }
  var zoom: Double { picture.width > 0 ? place.width / picture.width : 1 }

  /// Gives the window the size of its panel, unless it has been given another.
  mutating func fit(
    _ window: Window, to panel: PixelRect, isNew: Bool, on desktop: Desktop, scale: Double
  ) {
    guard sizing.wouldFollow(content: panel.rect.size) else { return }
    // A manager moves the frame and sizes the window in two steps, so its place is wrong between them.
    let now = connection.clock.now
    let recent = asked.flatMap { now - $0.time < WindowPane.runGap ? $0.place : nil }
    let old = isNew ? panel : recent ?? connection.frame(of: window) ?? panel
    let monitor = desktop.monitor(holding: old).frame
    var limit = monitor.rect.size
    let framed = max(limit.height - WindowPane.decoration * scale, limit.height * 0.8).rounded(.up)
    if Double(panel.height) > framed, connection.hasWindowManager { limit.height = framed }
    sizing.follow(content: panel.rect.size, limit: limit)
    let size = sizing.size
    // A window manager may keep the centre or the corner. Either may be near the monitor's edge.
    let area =
      anchor.isUsers
      ? monitor : monitor.resized(to: Size(width: limit.width, height: max(framed, size.height)))
    let place = old.resized(to: size).moved(into: area)
    let cornered = PixelRect(Rect(origin: old.rect.origin, size: size))
    let staysInside = place == old.resized(to: size) && cornered == cornered.moved(into: area)
    asked = isNew || anchor.gravity != CenterGravity ? nil : (place, now)
    if asked != nil, !staysInside, connection.hasWindowManager { hasMoved = true }
    setHints(of: window, at: place, scale: scale)
    if !isNew, staysInside, !hasMoved, connection.hasWindowManager {
      XResizeWindow(connection.display, window, UInt32(place.width), UInt32(place.height))
    } else {
      move(window, to: place)
    }
  }

  mutating func claimPlace(of window: Window, scale: Double) {
    keepsPlace = true
    if let place = connection.frame(of: window) { setHints(of: window, at: place, scale: scale) }
  }

  /// Brings the window back after the monitors have changed, where no window manager does.
  func keep(_ window: Window, on desktop: Desktop) {
    guard !connection.hasWindowManager, let old = connection.frame(of: window) else { return }
    let monitor = desktop.monitor(holding: old).frame
    var place = old
    if sizing.isImposed { place = old.resized(to: old.rect.size.limited(to: monitor.rect.size)) }
    place = place.moved(into: monitor)
    if place != old { move(window, to: place) }
  }

  /// Makes the panel the window's background, which the server repaints without us.
  mutating func show(_ uploaded: UploadedPanel, in window: Window) {
    // It never shrinks, since a window that its manager has yet to shrink would show it tiled.
    let needed = PixelRect(Rect(size: sizing.size))
    let bounds = background?.bounds.union(needed) ?? needed
    let surface =
      background.flatMap { $0.bounds == bounds ? $0 : nil }
      ?? Surface(.screen, size: bounds, on: connection)
    (background, picture) = (surface, uploaded.surface.bounds.rect.size)
    if picture != bounds.rect.size {
      surface.fill(bounds, with: uploaded.picture.background, blending: false)
    }
    if place.size == picture {
      surface.draw(uploaded.surface, x: Int(place.x), y: Int(place.y))
    } else {
      surface.blend(uploaded.surface, stretchedTo: place, opacity: 1, in: bounds)
    }
    XSetWindowBackgroundPixmap(connection.display, window, surface.pixmap)
    XClearWindow(connection.display, window)
  }

  private func move(_ window: Window, to place: PixelRect) {
    XMoveResizeWindow(
      connection.display, window, Int32(place.x), Int32(place.y), UInt32(place.width),
      UInt32(place.height))
  }

  private mutating func setHints(of window: Window, at place: PixelRect, scale: Double) {
    let shortest = place.rect.size.limited(to: smallest ?? place.rect.size)
    let least = PixelRect(Rect(size: WindowSizing.minimum), scale: scale).rect.size
      .limited(to: shortest)
    smallest = shortest
    var hints = XSizeHints()
    hints.flags = PPosition | PSize | PMinSize | PWinGravity
    if anchor.isUsers || keepsPlace { hints.flags |= USPosition }
    (hints.x, hints.y) = (Int32(place.x), Int32(place.y))
    hints.win_gravity = hasMoved ? StaticGravity : anchor.gravity
    (hints.width, hints.height) = (Int32(place.width), Int32(place.height))
    (hints.min_width, hints.min_height) = (Int32(least.width), Int32(least.height))
    XSetWMNormalHints(connection.display, window, &hints)
  }
}
