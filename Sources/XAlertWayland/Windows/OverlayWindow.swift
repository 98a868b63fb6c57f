import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// The window of an overlay: it dims every output, and holds the keyboard while it is on top and
/// drawn.
final class OverlayWindow: PanelWindow, WindowSurface {
  /// The cover of an overlay that dims everything.
  private static let everywhere: PixelRect = PixelRect(
    x: -16_000, y: -16_000, width: 32_000, height: 32_000)
  /// A lock that is starting may let us have the keyboard back for a moment.
  private static let lockPatience: Duration = .seconds(1)

  private var backdrop: Backdrop?
  private lazy var isTop: Bool = request.isTop
  private var pose: Pose?
  /// Whether another alert had the keyboard as this one came, so that the screen is not locked.
  private var followsAnother: Bool = false
  /// Runs for a while after it has got the keyboard back.
  private var probation: AlertTimer?
  private var hasLostKeyboard: Bool = false
  private var claim: KeyboardClaim = KeyboardClaim()
  /// sway takes the keyboard and gives it straight back when a window opens, which is no loss.
  private var pendingLeaves: Int = 0
  private var claimTimer: (time: Duration, handle: AlertTimer)?
  private var crossfade: Crossfade?
  private var fadeTimer: AlertTimer?
  /// The overlays that were on the screen as this one ended.
  private var bystanders: [Ticket.ID] = []

  private var color: Color { settings.resolvedBackdrop }

  override var surface: Surface? { backdrop?.main.surface }
  override var pictureSurface: Surface? { backdrop?.main.sheet?.surface }
  override var output: Output? { backdrop?.main.output }
  override var restingFrame: Rect { onScreen(centred) }
  override var currentFrame: Rect { onScreen(posed) }
  /// The presenter allows for a drift itself.
  override var pointerFrame: Rect { restingFrame }

  /// Where locks are layers, they keep the keyboard from everyone else, and so it is proof enough.
  override var isDrawn: Bool? {
    display.locksWithLayers && keyboard != nil ? true : super.isDrawn
  }

  override func describe(in status: inout WindowStatus) {
    status.hasKeyboard = keyboard != nil || (isTop && !canBeFocused && probe.proof.isDrawn == true)
    status.expectsKeyboard = isArriving || pendingLeaves > 0
    // On probation it lies where a full-screen window would hide it.
    let isOnProbation = display.locksWithLayers && hasLostKeyboard && keyboard != nil
    if probe.proof.isDrawn == false, isOnProbation { status.visibility = .hidden }
    status.certainty = status.hasKeyboard ? .sure : .unproven
    status.keyboardGap = claim.gap.last
  }

  func start() {
    followsAnother = life.inheritsBackdrop || otherOverlays.contains { $0.notice.state == .ready }
    life.advance()
    followOutput()
    connection.flush()
  }

  func show(_ pose: Pose) {
    if self.pose == nil, life.inheritsBackdrop, !display.commons.keepsBackdrop {
      crossfade = Crossfade(start: connection.clock.now, isIncoming: true)
    }
    self.pose = pose
    present()
    display.commons.dropBackdrop()
    didShow(pose)
  }

  func setTop(_ isTop: Bool) {
    self.isTop = isTop
    if isTop, keyboard == nil { awaitKeyboard() }
    if life.isOpen { present() }
    connection.flush()
  }

  override func keyboardDidChange() {
    probation?.cancel()
    (probation, followsAnother) = (nil, false)
    if keyboard == nil, isTop { hasLostKeyboard = true }
    if keyboard != nil, hasLostKeyboard {
      probation = connection.after(OverlayWindow.lockPatience) { [weak self] in
        self?.hasLostKeyboard = false
        self?.connection.noteChange()
      }
    }
    if keyboard == nil {
      pendingLeaves += 1
      connection.whenCaughtUp { [weak self] in
        self?.pendingLeaves -= 1
        self?.connection.noteChange()
      }
    }
    super.keyboardDidChange()
    if keyboard == nil, isTop { awaitKeyboard() }
  }

  func prepare() {
    if backdrop?.main.isClosed == true { life.pause(for: ScreenLock.settleTime) }
  }

  func putOnScreen() {
    // A window that stands in for a layer gets the focus back only by being made anew.
    let old = isTop && backdrop?.main.standIn?.hasLostFocus == true ? backdrop : nil
    if old != nil { probe.reset() }
    if backdrop == nil || old != nil { makeBackdrop() }
    present()
    old?.destroy()
  }

  func takeOffScreen() {
    for timer in [fadeTimer, probation, claimTimer?.handle] { timer?.cancel() }
    backdrop?.destroy()
    (backdrop, hasLostKeyboard, claim, claimTimer) = (nil, false, KeyboardClaim(), nil)
    probe.reset()
    publish(cover: nil)
  }

  /// The surfaces stay, unseen, until the keys are up.
  func beginClosing() {
    fadeTimer?.cancel()
    (bystanders, crossfade) = (otherOverlays.map(\.ticket.id), nil)
    probe.reset()
    backdrop?.main.removePicture()
    backdrop?.commit(life.manner == .handingOver ? color : .clear)
  }

  /// The backdrop stays up until the next alert replaces it.
  func beginLingering() -> Duration {
    guard let kept = backdrop, display.commons.hasHeir(to: life) else { return .zero }
    return display.commons.handOver(from: life) {
      backdrop = nil
      return { kept.destroy() }
    }
  }

  func linger() {
    if crossfade == nil, otherOverlays.contains(where: { !bystanders.contains($0.ticket.id) }) {
      crossfade = Crossfade(start: connection.clock.now, isIncoming: false)
      backdrop?.setKeyboard(isTaken: false)
      life.pause(for: Crossfade.duration)
    }
    if crossfade != nil { dim(by: 1) }
  }

  // MARK: Its layer

  /// One that has been covered keeps the keyboard until its successor can take it, so that no key
  /// reaches a window in between.
  private var takesKeyboard: Bool {
    guard !isTop, keyboard != nil, let own = life.record?.ticket else { return isTop }
    return !otherOverlays.contains { $0.ticket.liesAbove(own) }
  }

  /// Where locks are layers it asks at once, since it rises into view only with the keyboard.
  private func followClaim(of backdrop: Backdrop) {
    let isVouchedFor = display.locksWithLayers || (followsAnother && isArriving)
    let isNoUseAskingAgain = display.locksWithLayers || (!canBeFocused && claim.isAsking)
    let needsProof = claim.follow(
      isWanted: takesKeyboard,
      hasKeyboard: keyboard != nil || pendingLeaves > 0 || isNoUseAskingAgain,
      isDrawn: isVouchedFor ? true : probe.proof.verdict, at: connection.clock.now)
    backdrop.setKeyboard(isTaken: claim.isAsking)
    if needsProof { askWhetherDrawn(doubt: true) }
    guard claim.deadline != claimTimer?.time else { return }
    claimTimer?.handle.cancel()
    claimTimer = claim.deadline.map { time in
      let handle = connection.whenCaughtUp(after: time - connection.clock.now) { [weak self] in
        guard let self, claim.deadline == time else { return }
        claim.giveUp()
        connection.noteChange()
      }
      return (time, handle)
    }
  }

  /// Surfaces in one layer have no order, so a covered alert goes to the layer beneath. Where locks
  /// are in our layer, it also stays beneath until the keyboard has shown that there is none.
  private var isRaised: Bool {
    guard takesKeyboard, display.locksWithLayers else { return takesKeyboard }
    return keyboard == nil ? followsAnother && isArriving : !hasLostKeyboard
  }

  /// Where the newest surface lies lowest, a toast cannot rise above the backdrop by itself.
  private func yieldToToasts(_ backdrop: Backdrop) {
    guard display.stacksNewestLowest, let own = life.record?.ticket else { return }
    let toasts = life.board.records.filter { $0.notice.mode.isInCorner && $0.ticket.liesAbove(own) }
    if hasAnyRisen(of: toasts) { for layer in backdrop.layers { layer.reenter() } }
  }

  private func makeBackdrop() {
    awaitKeyboard()
    let main = LayerSurface(
      .cover, on: present(namedOutput), isRaised: isRaised, in: display, for: self)
    backdrop = Backdrop(main: main)
    connection.roundTrip()
    main.findOutput(among: display.outputs)
  }

  // MARK: Its pixels

  /// The part of its output that it covers. What a maximised window leaves free is taken to be a
  /// bar at the top.
  private var area: Rect {
    let frame = view.frame.rect
    let size = (display.hasLayerShell ? nil : backdrop?.main.size) ?? frame.size
    return Rect(x: frame.x, y: frame.maxY - size.height, width: size.width, height: size.height)
  }

  /// The panel in the middle of that, in pixels.
  private var centred: PixelRect {
    let whole = PixelRect(Rect(size: area.size), scale: view.density)
    return picture?.centred(in: whole) ?? whole.resized(to: .zero)
  }

  private var posed: PixelRect { centred.shifted(by: pose?.offset ?? .zero, scale: view.scale) }

  private func onScreen(_ pixels: PixelRect) -> Rect {
    pixels.rect(atScale: view.density).offsetBy(x: area.x, y: area.y)
  }

  private func present() {
    guard let backdrop, life.isOpen else { return }
    let (main, outputs) = (backdrop.main, display.outputs)
    let home = main.output ?? (outputs.count == 1 ? outputs[0] : nil)
    let others = home == nil || !display.hasLayerShell ? [] : outputs.filter { $0 !== home }
    backdrop.cover(others, isRaised: isRaised, for: self)
    yieldToToasts(backdrop)
    main.surface.origin = area.origin
    if color.alpha == 0 { backdrop.limitInput(to: view.coordinates(around: posed.rect)) }
    // An empty frame would make the first picture wait for the next one.
    guard let picture, let pose else { return }
    let place = picture.frame(around: posed).rect.scaled(by: pose.scale)
    main.show(picture.bitmap, at: place, opacity: pose.opacity, in: view)
    followClaim(of: backdrop)
    dim(by: pose.backdrop)
    publish(
      cover: color.alpha == 0 ? PixelRect(restingFrame) : OverlayWindow.everywhere, backdrop: color,
      rises: main.rises)
    if probe.proof.isDrawn == nil { askWhetherDrawn() }
  }

  private func dim(by share: Double) {
    let (now, full) = (connection.clock.now, color.opacity(share))
    backdrop?.commit(crossfade?.share(of: full, at: now) ?? full)
    fadeTimer?.cancel()
    guard let crossfade, now < crossfade.end else { return }
    fadeTimer = connection.after(Motion.frameInterval) { [weak self] in self?.dim(by: share) }
  }
}
