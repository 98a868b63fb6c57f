import AlertCairo
import AlertCore
import AlertSharing

/// The window of a toast: it keeps its place in a corner's stack, waits while there is no room,
/// and never takes the keyboard. It moves within a clear column that the compositor keeps off bars.
final class ToastWindow: PanelWindow, GlidingWindow {
  private var column: LayerSurface?
  /// Where its column was, and how high, for the time that it waits with none.
  private var home: (output: Output?, height: Int)?
  private var spot: ToastPlace = ToastPlace()
  private var glideTimer: AlertTimer?
  private var pose: Pose?
  /// Kept only where a toast has to stay beneath locks, and so beneath full-screen windows too.
  private var fullScreen: FullScreenWatch?
  /// The dialogs of a lower level that it has risen above, and how often each had risen by then.
  private var beneath: [Ticket.ID: Int] = [:]

  private var corner: AlertSettings.Corner { settings.resolvedCorner }

  override var surface: Surface? { column?.surface }
  override var pictureSurface: Surface? { column?.sheet?.surface }
  override var output: Output? { home?.output }
  override var hasPlace: Bool { super.hasPlace && spot.frame != nil }
  override var isBarred: Bool { super.isBarred || spot.isReplaced }
  override var restingFrame: Rect { spot.frame?.rect ?? .zero }
  override var currentFrame: Rect { spot.current(at: connection.clock.now)?.rect ?? .zero }

  override var ownStatus: WindowStatus {
    var status = WindowStatus()
    status.visibility = spot.isCovered ? .hidden : .visible
    status.holdsTime = isHovered
    return status
  }

  /// A replacement stays on its predecessor's output, wherever the focus has gone since.
  override func start() {
    let origin = ToastNeighbours(of: serial, on: session.board).flatMap(spot.monitor)
    makeColumn(on: namedOutput ?? session.outputs.first { [$0.frame.x, $0.frame.y] == origin })
    followOutput()
  }

  override func screenFrame(of rect: Rect) -> Rect {
    spot.frame == nil ? .zero : super.screenFrame(of: rect)
  }

  override func show(_ pose: Pose) {
    // A pose given to a toast that waits is not the first frame of its opening.
    guard life.phase == .shown else { return }
    self.pose = pose
    present()
    didShow(pose)
  }

  override func didPaint() {
    if spot.slot == nil { session.board.scan() }
    advance()
    connection.flush()
  }

  override func putOnScreen() {
    if column == nil { makeColumn(on: present(output)) }
    // A toast that comes into view for the first time waits for the presenter to open it.
    if spot.isCovered, pose == nil { pose = Pose() }
    present()
  }

  override func takeOffScreen() {
    guard picture != nil || !life.isOpen else { return }
    glideTimer?.cancel()
    column?.destroy()
    fullScreen?.stop()
    (column, fullScreen, spot.glide, isHovered) = (nil, nil, nil, false)
    probe.reset()
    publish(cover: nil, slot: spot.slot)
  }

  override func beginClosing() { takeOffScreen() }

  func comeToRest() {
    spot.glide?.isAnimated = false
    present()
    connection.flush()
  }

  // MARK: Its place

  /// The compositor tells only how much its bars take, so they are assumed to be at the top.
  private var workArea: PixelRect {
    var area = view.frame
    area.height = min(area.height, home?.height ?? area.height)
    return area.offsetBy(x: 0, y: view.frame.height - area.height)
  }

  override func prepare() {
    if column?.isClosed == true { pause(for: ScreenLock.settleTime) }
    noteHome()
    guard let picture, let neighbours = ToastNeighbours(of: serial, on: session.board) else {
      return
    }
    let area = ToastArea(monitor: view.frame, workArea: workArea, corner: corner, scale: view.zoom)
    let size = view.coordinates(around: Rect(size: picture.panel.rect.size))
    let (now, before) = (connection.clock.now, spot.frame)
    let from = spot.current(at: now)
    _ = spot.follow(neighbours, size: size, in: area, isUrgent: settings.isUrgent)
    guard column?.sheet != nil, let from, spot.frame != nil, spot.frame != before else { return }
    spot.startGlide(from: from, at: now, isAnimated: isAnimated)
  }

  private func makeColumn(on output: Output?) {
    guard !session.outputs.isEmpty else { return }
    let column = LayerSurface(
      .column(isLeft: corner.isLeft), on: output, isRaised: !session.locksWithLayers, in: session,
      for: self)
    self.column = column
    if session.locksWithLayers {
      fullScreen = FullScreenWatch(registry: session.registry) { [weak connection] _ in
        connection?.noteChange()
      }
    }
    column.limitInput(to: PixelRect(.zero))
    connection.roundTrip()
    column.findOutput(among: session.outputs)
    noteHome()
  }

  private func noteHome() {
    if let column, let size = column.size { home = (column.output, Int(size.height)) }
  }

  // MARK: Its pixels

  private func present() {
    let replaced = riseAboveDialogs()
    defer { replaced?.destroy() }
    guard life.phase == .shown, let column, let picture, let rest = spot.frame, let pose,
      let current = spot.current(at: connection.clock.now)
    else { return }
    let (area, isEnding) = (workArea, session.board[serial]?.notice.state == .closing)
    let shadow = view.coordinates(around: picture.panel.rect).x + 1
    column.setWidth(
      min(area.width, shadow + (corner.isLeft ? rest.maxX - area.x : area.maxX - rest.x)))
    let left = corner.isLeft ? area.x : area.maxX - Int(column.size?.width ?? 0)
    column.surface.origin = Point(x: Double(left), y: Double(area.y))
    let (local, shown) = (
      current.offsetBy(x: -left, y: -area.y), spot.settle(pose, isEnding: isEnding)
    )
    let panel = PixelRect(local.rect, scale: view.density).shifted(
      by: shown.offset, scale: view.scale)
    restack(column)
    column.limitInput(to: local)
    column.tint(.clear)
    column.show(
      picture.bitmap, at: picture.frame(around: panel).rect, opacity: shown.opacity, in: view)
    column.commit()
    if probe.proof.isDrawn == nil { askWhetherDrawn() }
    publish(cover: rest, slot: spot.slot, rises: column.rises)
    followGlide()
  }

  /// A toast that a dialog covers goes to the layer beneath. So it does where locks are in our
  /// layer, unless the focus of a dialog or a full-screen window shows that there is none.
  private func restack(_ column: LayerSurface) {
    let isUnlocked =
      otherOverlays.contains { $0.notice.state == .ready } || fullScreen?.isFullScreen == true
    column.setRaised(!spot.isCovered && (!session.locksWithLayers || isUnlocked))
  }

  /// Only a new surface is sure to lie on top. Returns the one that it replaces.
  private func riseAboveDialogs() -> LayerSurface? {
    guard life.phase == .shown, !spot.isCovered, !session.stacksNewestLowest else { return nil }
    let before = beneath
    beneath = otherOverlays.reduce(into: [:]) { $0[$1.ticket.id] = $1.layer?.revision }
    guard let old = column, old.sheet != nil, beneath.contains(where: { before[$0] != $1 }) else {
      return nil
    }
    makeColumn(on: present(output))
    probe.reset()
    return old
  }

  private func followGlide() {
    glideTimer?.cancel()
    guard let glide = spot.glide, glide.isAnimated, connection.clock.now < glide.end else {
      return spot.glide = nil
    }
    glideTimer = connection.after(Motion.frameInterval) { [weak self] in self?.present() }
  }
}
