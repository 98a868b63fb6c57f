import AlertCairo
import AlertCore
import CX11

/// The window of an overlay: it covers the screen, lies at its level's place in the stack, holds
/// the keyboard while it is on top and in view, and leaves the screen while that is locked.
final class OverlayWindow: PanelWindow {
  private var stage: Stage?
  private var stacker: Stacker
  private var isTop: Bool
  private var isMapped: Bool = false
  private var pose: Pose?
  private var revision: Int = 0
  private var inheritsBackdrop: Bool = false
  /// Runs while the desktop repaints, before it is photographed again.
  private var settling: AlertTimer?
  private var handover: AlertTimer?
  private var stagedDesktop: Desktop?
  private var finishSnapshot: (@MainActor () -> Bool)?

  override init(
    _ request: WindowRequest, in session: Session,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    isTop = request.isTop
    stacker = Stacker(serial: request.serial, board: session.board, on: session.connection)
    super.init(request, in: session, onEvent: onEvent)
    inheritsBackdrop =
      session.bridge != nil || session.board.records.contains { $0.isLeaving && $0.layer != nil }
    followKeyboard()
    guard !scene.lock.isLocked else { return }
    makeStage()
    // The server dims the screen while the fonts load.
    let fadesIn = !inheritsBackdrop && (request.options.settings.isAnimated ?? screen.isAnimated)
    stage?.compose(nil, dim: fadesIn ? 0 : 1)
    connection.flush()
  }

  private var backdrop: Color { request.options.settings.resolvedBackdrop }
  private var hasKeyboard: Bool { session.keyHolder === self && session.keyboard.hasKeys }

  override var window: Window? { stage?.window }
  override var panelOrigin: (x: Int, y: Int) { (centred.x, centred.y) }
  override var restingFrame: PixelRect { centred }
  override var holdsKeys: Bool { hasKeyboard }

  override var pictureFrame: PanelPicture.Frame {
    backdrop.alpha == 0 && !scene.desktop.isComposited ? .cutOut : .shadowed
  }

  override var panelFrame: PixelRect {
    let offset = PixelRect(Rect(origin: pose?.offset ?? .zero, size: .zero), scale: scale)
    return centred.offsetBy(x: offset.x, y: offset.y)
  }

  override var ownStatus: WindowStatus {
    var status = WindowStatus()
    status.visibility = stage == nil ? .hidden : .visible
    status.hasKeyboard = hasKeyboard
    status.certainty = hasKeyboard ? .sure : .likely
    status.lastKeyElsewhere = hasKeyboard ? session.keyboard.lastKeyElsewhere : nil
    status.inheritsBackdrop = inheritsBackdrop
    return status
  }

  override func show(_ pose: Pose) {
    self.pose = pose
    guard connection.isAlive else { return }
    present()
    didShow(pose)
  }

  override func setTop(_ isTop: Bool) {
    self.isTop = isTop
    guard connection.isAlive else { return }
    closing == nil ? surroundingsDidChange() : followKeyboard()
    connection.flush()
  }

  override func didPaint() {
    if !isTop { revision += 1 }
  }

  override func surroundingsDidChange() {
    guard closing == nil else { return }
    followKeyboard()
    if scene.lock.isLocked {
      dropStage()
    } else if stage == nil, settling == nil {
      makeStage()
      present()
    } else if isMapped {
      if isTop { stacker.order() }
      if stage?.setUnderlays(stacker.beneath) == true { present() }
    }
  }

  override func desktopDidChange() {
    let desktop = scene.desktop
    guard let old = stagedDesktop, stage != nil, closing == nil,
      old.bounds != desktop.bounds || old.isComposited != desktop.isComposited
    else { return }
    // With a compositor there is nothing to photograph, so the panel need not leave the screen.
    if desktop.isComposited, isMapped, status.isInView {
      return withExtendedLifetime(stage) {
        isMapped = false
        makeStage()
        present()
      }
    }
    dropStage()
    settling = connection.after(ScreenLock.settleTime) { [weak self] in
      self?.settling = nil
      self?.surroundingsDidChange()
    }
  }

  override func handle(_ event: XEvent) {
    if event.type == ButtonPress, session.keyHolder === self, event.xany.window == window {
      session.keyboard.noteClick()
    }
    if event.type == UnmapNotify, handover != nil, event.xunmap.window == window { return leave() }
    stacker.notice(event)
    super.handle(event)
  }

  override func stackDidChange() {
    if closing == nil, isMapped { followKeyboard() }
    super.stackDidChange()
  }

  override func eventsDidSettle() {
    if isTop, isMapped, closing == nil { stacker.raiseIfNeeded() }
    super.eventsDidSettle()
  }

  override func beginClosing() {
    settling?.cancel()
    guard closing == .handingOver, let stage else { return dropStage(leavingClean: isTop) }
    stage.compose(nil, dim: 1)
    for name in [.windowClass, .legacyName, connection.atoms[.name]] {
      XDeleteProperty(connection.display, stage.window, name)
    }
  }

  override func finishClosing() {
    guard closing == .handingOver, let stage else { return leave() }
    session.releaseKeyboard(from: self)
    let next = session.board.records.filter {
      $0.isQueued && $0.ticket.opening == nil && !$0.ticket.isSkipped
    }
    .min { $0.ticket.waitsAhead(of: $1.ticket) }
    if next?.owner == session.desk {
      session.keepBridge(stage)
      self.stage = nil
      return didClose()
    }
    session.board.edit(serial) { $0.isLeaving = true }
    handover = connection.after(next == nil ? .zero : Session.handoverTime) { [weak self] in
      self?.leave()
    }
  }

  private func leave() {
    handover?.cancel()
    handover = nil
    dropStage()
    // The focus goes back before the grab ends, so that the very next key finds its window.
    if session.keyHolder === self || session.keyHolder == nil { session.keyboard.focus.restore() }
    session.releaseKeyboard(from: self)
    didClose()
  }

  /// Grabbing comes before showing: only a failed grab tells that the screen may be locked.
  private func followKeyboard() {
    func claim() {
      let isInView = !scene.lock.isLocked && (stage == nil || status.isInView)
      isTop
        ? session.giveKeyboard(to: self, isInView: isInView) : session.releaseKeyboard(from: self)
    }
    claim()
    guard !hasKeyboard, stage == nil, !scene.lock.isLocked else { return }
    scene.lock.check()
    claim()
  }

  private func makeStage() {
    let desktop = scene.desktop
    let snapshot =
      desktop.isComposited ? nil : session.snapshots.begin(desktop.bounds, of: desktop.bounds)
    finishSnapshot = snapshot?.finish
    let stage = Stage(
      bounds: desktop.bounds, clean: snapshot?.surface, backdrop: backdrop, on: connection)
    label(stage.window)
    _ = stage.setUnderlays(stacker.beneath)
    (self.stage, stagedDesktop) = (stage, desktop)
  }

  /// Windows with no background of their own show what we leave on the screen until they repaint.
  private func dropStage(leavingClean: Bool = false) {
    if leavingClean, isMapped { stage?.uncover() }
    session.snapshots.follow()
    (stage, isMapped, finishSnapshot) = (nil, false, nil)
    session.board.edit(serial) { $0.layer = nil }
  }

  private func present() {
    guard let stage, let sheet, let pose else { return }
    if finishSnapshot?() == true { _ = stage.setUnderlays(stacker.beneath, afresh: true) }
    finishSnapshot = nil
    let (panel, picture) = (panelFrame, sheet.frame(around: panelFrame))
    let (posedPanel, posedPicture) = (
      panel.rect.scaled(by: pose.scale), picture.rect.scaled(by: pose.scale)
    )
    stage.compose(sheet.surface, at: posedPicture, opacity: pose.opacity, dim: pose.backdrop)
    if backdrop.alpha == 0 {
      stage.cut(
        to: PixelRect(posedPanel), radius: sheet.picture.cornerRadius * pose.scale,
        picture: PixelRect(posedPicture))
    }
    // A panel that drifts would wake every waiting process, so the top one publishes its rest.
    let layer = Layer(
      window: stage.window, cover: backdrop.alpha == 0 ? centred : stage.bounds, backdrop: backdrop,
      clean: stage.clean.map { Layer.Sheet(pixmap: $0.pixmap, frame: stage.bounds) },
      panel: Layer.Sheet(
        pixmap: sheet.surface.pixmap, frame: isTop ? sheet.frame(around: centred) : picture),
      revision: revision)
    if !isMapped { stacker.insert(stage.window) }
    session.board.edit(serial) { $0.layer = layer }
    guard !isMapped else { return }
    isMapped = true
    XMapWindow(connection.display, stage.window)
    session.endHandover()
  }
}

extension Rect {
  /// This rectangle, grown or shrunk about its centre.
  func scaled(by factor: Double) -> Rect {
    let factor = max(factor, 0.01)
    return Rect(
      x: x + width * (1 - factor) / 2, y: y + height * (1 - factor) / 2, width: width * factor,
      height: height * factor)
  }
}
