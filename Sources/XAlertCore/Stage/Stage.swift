/// One window that a run of alerts, its *guests*, show in one after another.
///
/// The window belongs to an alert of the stage's own, the *host*, which so takes the turn and plays
/// the motion, and whose panel shows between two guests. The stage only passes facts and input on.
/// Each guest's own presentation judges them, as it would with a window to itself.
@MainActor
package final class Stage: WindowLender {
  /// A gap that is shorter keeps the last panel, since another in between would be a flash.
  package static let workDelay: Duration = .milliseconds(300)
  /// How long an overlay keeps its turn with nothing to ask.
  package static let turnPatience: Duration = .seconds(1)

  /// The window that has its panel on show. It is `nil` while the last one only stays.
  package private(set) var performer: StageWindow?
  private(set) var window: (any AlertWindow)?
  private(set) var host: StageWindow?
  private(set) var picture: StagePicture?
  private(set) var pose: Pose?
  var isTop: Bool = true {
    didSet {
      window?.setTop(isTop)
      settleSoon()
    }
  }

  private let presenter: AlertPresenter
  private let given: SessionTerms
  private let title: String?
  private let interlude: (Stage) -> any AlertContent<Void>
  private let noScreen: AlertScreen
  private var handle: AlertHandle?
  private var icon: PanelDrawing.Icon?
  private var mode: AlertSettings.Mode = .window
  /// The one that should show comes first.
  private var guests: [StageWindow] = []
  /// Since when no guest's panel has been live, and since when there has been no guest at all.
  private var (idleSince, emptySince): (Duration?, Duration?) = (nil, nil)
  private var isHidden: Bool = false
  private var lastKey: Duration = .zero
  private var (timer, frameTimer): (AlertTimer?, AlertTimer?) = (nil, nil)
  private var onEnd: [@MainActor () -> Void]?

  /// With no `title`, the window takes each panel's. `interlude` makes the host's content, and
  /// `noScreen` stands in while there is no window.
  package init(
    on presenter: AlertPresenter, terms: SessionTerms, title: String?, noScreen: AlertScreen,
    interlude: @escaping (Stage) -> any AlertContent<Void>
  ) {
    (self.presenter, given, self.title) = (presenter, terms, title)
    (self.noScreen, self.interlude) = (noScreen, interlude)
  }

  package var terms: SessionTerms? { onEnd == nil ? given : nil }
  /// That of the panel on show.
  package var look: PanelLook { picture?.look ?? PanelLook() }
  var clock: any AlertClock { presenter.clock }

  var screen: AlertScreen {
    var screen = window?.screen ?? noScreen
    if title != nil { screen.titleBar = .absent }
    return screen
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    if let loan = request.options.loan, loan.part == .guest {
      return admit(loan.claim, from: 0, onEvent: onEvent)
    }
    window = try presenter.display.makeWindow(for: request) { [self] in receive($0) }
    let made = StageWindow(on: self, claim: StageClaim(), caller: 0, onEvent: onEvent)
    (host, mode, isTop) = (made, request.mode, request.isTop)
    return made
  }

  /// Adds a guest. This process is `caller` 0.
  package func admit(
    _ claim: StageClaim, from caller: Int, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) -> StageWindow {
    let guest = StageWindow(on: self, claim: claim, caller: caller, onEvent: onEvent)
    let above = guests.lastIndex { !claim.covers($0.claim, ofSameCaller: $0.caller == caller) }
    guests.insert(guest, at: above.map { $0 + 1 } ?? 0)
    settleSoon()
    return guest
  }

  /// Takes no more guests. Once those that it has are gone, so is the window, and `done` is called.
  package func end(then done: @escaping @MainActor () -> Void = {}) {
    onEnd = (onEnd ?? []) + [done]
    settleSoon()
  }

  // MARK: For its windows

  func lets(paint asker: StageWindow) -> Bool {
    guard window != nil, handle?.content != nil else { return false }
    guard asker === host else { return asker === performer || asker === guests.first }
    return !isHidden && idleSince.map { clock.now >= $0 + Stage.workDelay } ?? false
  }

  func show(_ still: any PanelStill, as given: PanelLook, for painter: StageWindow) {
    var look = given
    if painter === host {
      (look.title, look.cornerRadius) = (self.look.title, self.look.cornerRadius)
    }
    if painter !== performer { bringOn(painter) }
    picture = picture ?? StagePicture(still, look: look)
    picture?.update(to: still, look: look)
    drawFrame()
  }

  func move(to new: Pose) {
    guard picture != nil, new != pose else { return }
    pose = new
    window?.show(new)
    settleSoon()
  }

  func remove(_ guest: StageWindow) {
    guests.removeAll { $0 === guest }
    if guest === performer {
      endComposition()
      (performer, idleSince) = (nil, clock.now)
    }
    settleSoon()
  }

  func closeWindow(_ manner: WindowClosing) {
    frameTimer?.cancel()
    window?.close(manner)
    if manner == .immediately { forgetWindow() }
  }

  /// Does what is due, and tells each window what has changed for it.
  func settle(isScreenNew: Bool = false) {
    timer.take()?.cancel()
    if handle == nil, let first = guests.first { openWindow(for: first.claim) }
    let now = clock.now
    // A password prompt above it is part of the script too.
    emptySince = guests.isEmpty && isTop ? emptySince ?? now : nil
    let turnEnd = mode == .overlay ? emptySince.map { $0 + Stage.turnPatience } : nil
    if guests.isEmpty, onEnd != nil || picture == nil || turnEnd.map({ now >= $0 }) == true {
      handle?.dismiss()
    }
    let due = [turnEnd, idleSince.map { $0 + Stage.workDelay }].filter { $0 ?? now > now }.earliest
    if let due, timer == nil { timer = clock.schedule(at: due) { [self] in settle() } }
    host?.report(isScreenNew: isScreenNew, evenIfSame: picture != nil && pose == nil)
    for guest in guests { guest.report(isScreenNew: isScreenNew) }
    guard handle == nil, guests.isEmpty, let waiting = onEnd else { return }
    onEnd = []
    for done in waiting { done() }
  }

  // MARK: Its own work

  /// No window may hear news from within a call to it.
  private func settleSoon() {
    timer?.cancel()
    timer = clock.schedule(after: .zero) { [self] in settle() }
  }

  private func openWindow(for claim: StageClaim) {
    var options = AlertOptions(level: claim.level, settings: AlertSettings(mode: given.mode))
    (options.loan, options.settings.fallback) = (Loan(part: .host, lender: self), .nowhere)
    let content = interlude(self)
    icon = content.presentationTraits.drawIcon
    handle = presenter.submit(content, options: options, skipsWait: claim.skipsWait) {
      [self] outcome in
      handle = nil
      if case .failed(let error) = outcome {
        for guest in exchange(&guests, with: []) { guest.send(.failed(error)) }
      }
      settle()
    }
  }

  private func forgetWindow() {
    (window, host, performer, picture, pose) = (nil, nil, nil, nil, nil)
    (idleSince, isHidden) = (nil, false)
    settleSoon()
  }

  private func bringOn(_ next: StageWindow) {
    endComposition()
    if handle?.presentation?.isAnimated == true, !isHidden {
      let (now, resources) = (clock.now, screen.resources)
      picture?.beginEasing(at: now, resources: resources)
    }
    if next !== host {
      if isHidden {
        (picture, isHidden) = (nil, false)
        window?.setHidden(false)
      } else if picture != nil, !next.claim.isReport {
        window?.callAttention()
      }
      (idleSince, next.entrance) = (nil, (lastKey, isFirst: pose == nil))
    }
    performer = next
    settleSoon()
  }

  /// What an input method has begun belongs to the panel that is leaving.
  private func endComposition() {
    guard let window, window.status.hasInputMethod else { return }
    window.setCaret(nil)
  }

  private func drawFrame() {
    frameTimer.take()?.cancel()
    let (name, wasEasing) = (title ?? look.title ?? given.asker, picture?.isEasing == true)
    guard let window, let frame = picture?.drawing(at: clock.now, title: name, icon: icon) else {
      return
    }
    window.paint(frame)
    if let pose { window.show(pose) }
    if picture?.isEasing == true {
      frameTimer = clock.schedule(after: Motion.frameInterval) { [self] in drawFrame() }
    } else if wasEasing {
      settleSoon()
    }
  }

  private func receive(_ event: WindowEvent) {
    switch event {
    case .screenChanged: settle(isScreenNew: true)
    case .statusChanged: settle()
    case .failed: host?.send(event)
    case .closed:
      let old = host
      forgetWindow()
      old?.send(event)
    case .input(.closeRequested) where guests.isEmpty: hide()
    // Nothing is where it seems to be while the panels pass each other.
    case .input(.pointerDown) where picture?.isEasing == true: break
    default:
      if case .input(.key) = event { lastKey = clock.now }
      settle()
      if performer !== host { performer?.send(event) }
    }
  }

  private func hide() {
    guard mode == .window else { return handle?.dismiss() ?? () }
    frameTimer?.cancel()
    (isHidden, performer) = (true, nil)
    window?.setHidden(true)
    settleSoon()
  }
}
