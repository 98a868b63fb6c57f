import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// The window of a toast: it keeps its place in a corner's stack, waits while there is no room,
/// and never takes the keyboard. It moves within a clear column that the compositor keeps off bars.
final class ToastWindow: PanelWindow, WindowSurface {
  private var column: LayerSurface?
  /// Where its column was, and how high, for the time that it waits with none.
  private var home: (output: Output?, height: Int)?
  private(set) lazy var mover: ToastMover = ToastMover(of: life) { [weak self] in self?.present() }
  /// Kept only where a toast has to stay beneath locks, and so beneath full-screen windows too.
  private var fullScreen: FullScreenWatch?

  private var corner: AlertSettings.Corner { settings.resolvedCorner }

  override var surface: Surface? { column?.surface }
  override var pictureSurface: Surface? { column?.sheet?.surface }
  override var output: Output? { home?.output }
  override var hasPlace: Bool { super.hasPlace && mover.rest != nil }
  override var isBarred: Bool { super.isBarred || mover.isReplaced }
  override var restingFrame: Rect { mover.rest?.rect ?? .zero }
  override var currentFrame: Rect { mover.current?.rect ?? .zero }

  override func describe(in status: inout WindowStatus) { mover.describe(in: &status) }

  /// A replacement stays on its predecessor's output, wherever the focus has gone since.
  func start() {
    let origin = mover.monitor
    makeColumn(on: namedOutput ?? display.outputs.first { [$0.frame.x, $0.frame.y] == origin })
    followOutput()
  }

  override func screenFrame(of rect: Rect) -> Rect {
    mover.rest == nil ? .zero : super.screenFrame(of: rect)
  }

  func show(_ pose: Pose) {
    if mover.show(pose) { didShow(pose) }
  }

  override func didPaint(_ panel: PanelDrawing) {
    mover.didPaint()
    connection.flush()
  }

  func putOnScreen() {
    if column == nil { makeColumn(on: present(output)) }
    present()
  }

  func takeOffScreen() {
    guard picture != nil || !life.isOpen else { return }
    mover.stop()
    column.take()?.destroy()
    fullScreen.take()?.stop()
    probe.reset()
    publish(cover: nil, slot: mover.slot)
  }

  func beginClosing() { takeOffScreen() }

  func comeToRest() { mover.comeToRest() }

  // MARK: Its place

  /// The compositor tells only how much its bars take, so they are assumed to be at the top.
  private var workArea: PixelRect {
    var area = view.frame
    area.height = min(area.height, home?.height ?? area.height)
    return area.offsetBy(x: 0, y: view.frame.height - area.height)
  }

  func prepare() {
    if column?.isClosed == true { life.pause(for: ScreenLock.settleTime) }
    noteHome()
    guard let picture, let neighbours = mover.neighbours else { return }
    let area = ToastArea(monitor: view.frame, workArea: workArea, corner: corner, scale: view.zoom)
    let size = view.coordinates(around: Rect(size: picture.panel.rect.size))
    mover.place(size, in: area, among: neighbours, isOnScreen: column?.sheet != nil)
  }

  private func makeColumn(on output: Output?) {
    guard !display.outputs.isEmpty else { return }
    let column = LayerSurface(
      .column(corner), on: output, isRaised: !display.locksWithLayers, in: display,
      for: self)
    self.column = column
    if display.locksWithLayers {
      fullScreen = FullScreenWatch(registry: display.registry) { [weak connection] _ in
        connection?.noteChange()
      }
    }
    column.limitInput(to: PixelRect(.zero))
    connection.roundTrip()
    column.findOutput(among: display.outputs)
    noteHome()
  }

  private func noteHome() {
    if let column, let size = column.size { home = (column.output, Int(size.height)) }
  }

  // MARK: Its pixels

  private func present() {
    let replaced = riseAboveDialogs()
    defer { replaced?.destroy() }
    guard let column, let picture, let (rest, current, shown) = mover.frame() else { return }
    let area = workArea
    let shadow = view.coordinates(around: picture.panel.rect).x + 1
    let reach = corner.isLeft ? rest.maxX - area.x : area.maxX - rest.x
    column.setWidth(min(area.width, shadow + (corner.isCentred ? rest.width + shadow : reach)))
    let spare = area.width - Int(column.size?.width ?? 0)
    let left = area.x + (corner.isCentred ? spare / 2 : corner.isLeft ? 0 : spare)
    column.surface.origin = Point(x: Double(left), y: Double(area.y))
    let local = current.offsetBy(x: -left, y: -area.y)
    let panel = PixelRect(local.rect, scale: view.density).shifted(
      by: shown.offset, scale: view.scale)
    restack(column)
    column.limitInput(to: local)
    column.tint(.clear)
    column.show(
      picture.bitmap, at: picture.frame(around: panel).rect, opacity: shown.opacity, in: view)
    column.commit()
    if probe.proof.isDrawn == nil { askWhetherDrawn() }
    publish(cover: rest, slot: mover.slot, rises: column.rises)
  }

  /// A toast that a dialog covers goes to the layer beneath. So it does where locks are in our
  /// layer, unless the focus of a dialog or a full-screen window shows that there is none.
  private func restack(_ column: LayerSurface) {
    let isUnlocked =
      otherOverlays.contains { $0.notice.state == .ready } || fullScreen?.isFullScreen == true
    column.setRaised(!mover.isCovered && (!display.locksWithLayers || isUnlocked))
  }

  /// Only a new surface is sure to lie on top. Returns the one that it replaces.
  private func riseAboveDialogs() -> LayerSurface? {
    guard life.phase == .shown, !mover.isCovered, !display.stacksNewestLowest else { return nil }
    guard hasAnyRisen(of: otherOverlays), let old = column, old.sheet != nil else { return nil }
    makeColumn(on: present(output))
    probe.reset()
    return old
  }
}
