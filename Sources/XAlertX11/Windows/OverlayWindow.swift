import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// The window of an overlay: it covers the screen, lies at its level's place in the stack, holds
/// the keyboard while it is on top and in view, and leaves the screen while that is locked.
class OverlayWindow: PanelWindow, WindowSurface {
  private var composited: CompositedWindow?
  private(set) lazy var isTop: Bool = request.isTop
  private(set) var isMapped: Bool = false
  private var pose: Pose?
  private var revision: Int = 0
  private var isBridged: Bool = false
  private var finishSnapshot: (@MainActor () -> Bool)?

  func start() {
    life.advance()
    // The server dims the screen while the fonts load.
    composited?.compose(nil, dim: isAnimated && !life.inheritsBackdrop ? 0 : 1)
    connection.flush()
  }

  private var backdrop: Color { settings.resolvedBackdrop }
  /// Whether the window manager stacks and focuses it.
  var isManaged: Bool { false }

  override var hasKeyboard: Bool { session.keyHolder === self && session.keyboard.hasKeys }
  override var window: Window? { composited?.window }
  override var panelOrigin: Point { centred.rect.origin }
  /// A drift stops under the pointer, and so needs no new guard.
  override var position: (topLevel: Window, panel: PixelRect)? { window.map { ($0, centred) } }
  override var staysOnTop: Bool { isTop && isMapped }

  override var pictureFrame: PanelPicture.Frame {
    backdrop.alpha == 0 && !desktop.isComposited ? .cutOut : .shadowed
  }

  override var panelFrame: PixelRect { centred.shifted(by: pose?.offset ?? .zero, scale: scale) }

  override func describe(in status: inout WindowStatus) {
    status.certainty = hasKeyboard ? .sure : .likely
    status.lastKeyElsewhere = hasKeyboard ? session.keyboard.lastKeyElsewhere : nil
    status.keyboardGap = hasKeyboard ? session.keyboard.gap.last : nil
  }

  func show(_ pose: Pose) {
    self.pose = pose
    guard connection.isAlive else { return }
    present()
    didShow(pose)
  }

  func setTop(_ isTop: Bool) {
    self.isTop = isTop
    guard connection.isAlive else { return }
    life.isOpen ? life.advance() : prepare()
    connection.flush()
  }

  func setReader(isListening: Bool) {
    session.keyboard.hasReader = isListening
    connection.flush()
  }

  override func didPaint(_ panel: PanelDrawing) {
    if !isTop { revision += 1 }
  }

  /// Grabbing comes before showing: only a failed grab tells that the screen may be locked.
  func prepare() {
    followKeyboard()
    guard !hasKeyboard, composited == nil, !isBarred else { return }
    openWindows.lock.check()
    followKeyboard()
  }

  func putOnScreen() {
    guard let composited else {
      makeWindow()
      return present()
    }
    guard isMapped else { return }
    if isTop, !isManaged { stacker.order() }
    if composited.setUnderlays(stacker.beneath) { present() }
  }

  func takeOffScreen() {
    session.snapshots.follow()
    composited?.destroy()
    (composited, isMapped, finishSnapshot) = (nil, false, nil)
    life.publish { $0.layer = nil }
  }

  override func desktopDidChange() {
    guard let window = composited, life.isOpen, !window.suits(desktop) else { return }
    // With a compositor there is nothing to photograph, so the panel need not leave the screen.
    guard desktop.isComposited, isMapped, status.isInView else {
      return pause(for: ScreenLock.settleTime)
    }
    (composited, isMapped) = (nil, false)
    putOnScreen()
    window.destroy()
  }

  override func handle(_ event: XEvent) {
    if event.type == ButtonPress, session.keyHolder === self, event.xany.window == window {
      session.keyboard.report(.click)
    }
    if event.type == UnmapNotify, life.phase == .lingering, event.xunmap.window == window {
      return pause(for: .zero)
    }
    stacker.notice(event)
    super.handle(event)
  }

  override func stackDidChange() {
    if life.isOpen, isMapped { followKeyboard() }
    super.stackDidChange()
  }

  func beginClosing() {
    guard life.manner == .handingOver, let composited else {
      // Windows with no background of their own show what we leave there until they repaint.
      if isTop, isMapped { composited?.uncover() }
      return takeOffScreen()
    }
    composited.compose(nil, dim: 1)
    for name in [.windowClass, .legacyName, atoms[.name]] {
      XDeleteProperty(display, composited.window, name)
    }
  }

  /// The backdrop stays up until the next alert replaces it.
  func beginLingering() -> Duration {
    guard let window = composited, session.commons.hasHeir(to: life) else { return .zero }
    session.releaseKeyboard(from: self)
    return session.commons.handOver(from: life) {
      (composited, isBridged) = (nil, true)
      session.snapshots.follow()
      return { [weak session] in session?.remove(backdrop: window) }
    }
  }

  func destroy() {
    guard !isBridged else { return }
    takeOffScreen()
    // The focus goes back before the grab ends, so that the very next key finds its window.
    if session.keyHolder === self || session.keyHolder == nil { session.keyboard.focus.restore() }
    session.releaseKeyboard(from: self)
  }

  /// Leaves its window on the screen with nothing in it.
  final func clear() {
    composited?.compose(nil, dim: 0)
    life.publish { $0.layer = nil }
  }

  func map(_ window: Window) {
    XMapWindow(display, window)
    session.endHandover()
  }

  func followKeyboard() {
    guard isTop else { return session.releaseKeyboard(from: self) }
    session.giveKeyboard(to: self, isInView: !isBarred && (composited == nil || status.isInView))
  }

  private func makeWindow() {
    let snapshot =
      desktop.isComposited ? nil : session.snapshots.begin(desktop.bounds, of: desktop.bounds)
    finishSnapshot = snapshot?.finish
    let composited = CompositedWindow(
      bounds: desktop.bounds, of: desktop, clean: snapshot?.surface, backdrop: backdrop,
      events: isManaged ? KeyReader.eventMask : 0, isManaged: isManaged, on: connection)
    label(composited.window)
    composited.setUnderlays(stacker.beneath)
    self.composited = composited
  }

  private func present() {
    guard let composited, let uploaded, let pose else { return }
    if finishSnapshot?() == true { composited.setUnderlays(stacker.beneath, afresh: true) }
    finishSnapshot = nil
    let (panel, picture) = (panelFrame, uploaded.picture.frame(around: panelFrame))
    let (posedPanel, posedPicture) = (
      panel.rect.scaled(by: pose.scale), picture.rect.scaled(by: pose.scale)
    )
    composited.compose(
      uploaded.surface, at: posedPicture, opacity: pose.opacity, dim: pose.backdrop)
    if backdrop.alpha == 0 {
      composited.cut(
        to: PixelRect(posedPanel), radius: uploaded.picture.cornerRadius * pose.scale,
        picture: PixelRect(posedPicture))
    }
    // A panel that drifts would wake every waiting process, so the top one publishes its rest.
    let layer = Layer(
      window: composited.window, cover: backdrop.alpha == 0 ? centred : composited.bounds,
      backdrop: backdrop,
      clean: composited.clean.map { SharedPixmap(pixmap: $0.pixmap, frame: composited.bounds) },
      panel: SharedPixmap(
        pixmap: uploaded.surface.pixmap,
        frame: isTop ? uploaded.picture.frame(around: centred) : picture),
      revision: revision)
    if !isMapped, !isManaged { stacker.insert(composited.window) }
    life.publish { $0.layer = layer }
    guard !isMapped else { return }
    isMapped = true
    map(composited.window)
  }
}
