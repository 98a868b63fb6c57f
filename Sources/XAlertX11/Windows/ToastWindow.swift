import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// The window of a toast: it keeps its place in a corner's stack, waits while there is no room,
/// leaves the screen while that is locked, and never takes the keyboard.
final class ToastWindow: PanelWindow, WindowSurface {
  private var composited: MovingWindow?
  private var area: ToastArea?
  private lazy var mover: ToastMover = ToastMover(of: life) { [weak self] in self?.present() }
  private var hasMoved: Bool = false
  private var revision: Int = 0
  private var alertWindows: Set<Window> = []
  private var shownBackdrops: [Layer] = []

  override var window: Window? { composited?.window }
  override var hasPlace: Bool { mover.rest != nil }
  /// A managed overlay cannot lie over it.
  override var isBarred: Bool {
    super.isBarred || mover.isReplaced || (mover.isCovered && session.managesOverlays)
  }
  override var staysOnTop: Bool { composited != nil && !mover.isCovered }
  override var panelFrame: PixelRect { mover.rest ?? centred }
  override var pictureFrame: PanelPicture.Frame { desktop.isComposited ? .shadowed : .cutOut }

  override var panelOrigin: Point {
    guard let origin = composited?.bounds, let current = mover.current else { return .zero }
    return current.offsetBy(x: -origin.x, y: -origin.y).rect.origin
  }

  override func describe(in status: inout WindowStatus) { mover.describe(in: &status) }

  override func screenFrame(of rect: Rect) -> Rect {
    mover.rest == nil ? .zero : super.screenFrame(of: rect)
  }

  func show(_ pose: Pose) {
    if mover.show(pose) { didShow(pose) }
  }

  override func didPaint(_ panel: PanelDrawing) {
    if mover.isCovered { revision += 1 }
    mover.didPaint()
  }

  func putOnScreen() {
    if composited == nil || hasMoved || backdrops != shownBackdrops { present() }
  }

  func takeOffScreen() {
    mover.stop()
    composited.take()?.destroy()
    publish(nil)
  }

  override func desktopDidChange() {
    area = nil
    guard life.isOpen else { return }
    composited?.suits(desktop) == false ? pause(for: ScreenLock.settleTime) : life.advance()
  }

  func start() {
    // A bar need not tell the root when it changes its strut.
    openWindows.lock.check(alongside: openWindows.bars.reread)
  }

  func comeToRest() { mover.comeToRest() }

  override func handle(_ event: XEvent) {
    if event.xany.window == root { return noticeOnRoot(event) }
    guard event.xany.window == window else { return }
    switch event.type {
    case EnterNotify, MotionNotify: mover.isHovered = true
    case LeaveNotify: mover.isHovered = false
    case UnmapNotify where life.isOpen && connection.facts(about: event.xany.window) != nil:
      // A locker did that, or a replacement, which may be gone by the time that we look.
      return pause(for: ScreenLock.settleTime)
    default: break
    }
    super.handle(event)
  }

  func beginClosing() {
    composited?.erase()
    takeOffScreen()
  }

  // MARK: Its place

  func prepare() {
    guard let size = uploaded?.picture.panel, let neighbours = mover.neighbours else { return }
    let area = self.area ?? makeArea(preferring: mover.monitor)
    hasMoved = mover.place(size, in: area, among: neighbours, isOnScreen: composited != nil)
    self.area = area
    alertWindows = neighbours.windows
  }

  /// A toast stays on its monitor, and so does its replacement, wherever the focus has gone since.
  private func makeArea(preferring origin: [Int]?) -> ToastArea {
    let kept = desktop.monitors.first { [$0.frame.x, $0.frame.y] == origin }
    let frame = ((settings.monitor == nil ? kept : nil) ?? monitor).frame
    return ToastArea(
      monitor: frame, workArea: openWindows.bars.freeArea(of: frame),
      corner: settings.resolvedCorner, scale: scale)
  }

  private func noticeOnRoot(_ event: XEvent) {
    switch event.type {
    case PropertyNotify:
      if event.xproperty.atom == atoms[.currentDesktop] { distrustGround() }
    case MapNotify where event.xmap.override_redirect == 0,
      ConfigureNotify where event.xconfigure.override_redirect == 0:
      distrustGround()
      stacker.notice(event)
    case ConfigureNotify where alertWindows.contains(event.xconfigure.window): break
    default: stacker.notice(event)
    }
  }

  // MARK: Its pixels

  /// The dialogs of a lower level, which dim what lies beneath the toast.
  private var backdrops: [Layer] { stacker.beneath.filter { $0.backdrop.alpha > 0 } }

  /// The window's place while its panel is at `panel`: room for the picture and for its slide.
  private func windowFrame(around panel: PixelRect, of picture: PanelPicture) -> PixelRect {
    let (picture, style) = (picture.frame(around: panel), settings.resolvedStyle)
    var reach = [style.opening, style.closing].reduce(picture) { reach, transition in
      reach.union(picture.shifted(by: transition.offset, scale: scale))
    }
    // Nothing spills onto the monitor next door.
    let monitor = area?.monitor ?? reach
    let (left, right) = (max(reach.x, monitor.x), min(reach.maxX, monitor.maxX))
    (reach.x, reach.width) = (left, max(1, right - left))
    return reach
  }

  private func present() {
    guard let uploaded, let (place, current, pose) = mover.frame() else { return }
    let frame = windowFrame(around: current, of: uploaded.picture)
    let old = composited
    let composited =
      old.flatMap { $0.bounds.rect.size == frame.rect.size && $0.suits(desktop) ? $0 : nil }
      ?? MovingWindow(at: frame, of: desktop, on: connection)
    let path = windowFrame(around: place, of: uploaded.picture).union(mover.glide?.from ?? frame)
      .union(frame)
    composited.prepare(for: path, from: session.snapshots)
    shownBackdrops = backdrops
    composited.show(
      uploaded, at: current.shifted(by: pose.offset, scale: scale), opacity: pose.opacity,
      in: frame, over: shownBackdrops)
    if composited !== old {
      composited.isGroundStale = old?.isGroundStale ?? false
      label(composited.window)
      stacker.insert(composited.window)
    }
    self.composited = composited
    let cover = mover.glide == nil && pose.offset == .zero ? place : path
    let picture = uploaded.picture.frame(around: place)
    let panel = SharedPixmap(pixmap: uploaded.surface.pixmap, frame: picture)
    publish(
      Layer(
        window: composited.window, cover: cover, clean: composited.sharedPhoto, panel: panel,
        revision: revision))
    guard composited !== old else { return }
    map(composited.window, picture: picture)
    old?.destroy()
  }

  private func map(_ window: Window, picture: PixelRect) {
    let neighbours = mover.neighbours
    // Shadows fall downwards, and must not fall on the next toast.
    if let lower = neighbours?.window(below: picture) {
      connection.stack(window, above: false, lower)
    }
    XMapWindow(display, window)
    // Unmapping what it replaces in the same batch of requests leaves no frame with neither.
    for old in neighbours?.predecessors.compactMap(\.layer) ?? [] {
      XUnmapWindow(display, old.window)
    }
  }

  private func publish(_ layer: Layer?) {
    life.publish { ($0.slot, $0.layer) = (mover.slot, layer) }
  }

  private func distrustGround() {
    guard let composited, !composited.isGroundStale else { return }
    composited.isGroundStale = true
    present()
  }
}
