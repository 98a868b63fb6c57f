/// What one alert has of a session's window. It is a window to its alert, and is in view and gets
/// input only while the ``Stage`` shows its panel.
@MainActor
package final class StageWindow: AlertWindow {
  let claim: StageClaim
  /// Tells the processes apart.
  let caller: Int
  /// When the window last had a key, as this one's panel came on show. `nil` until it has.
  var entrance: (lastKey: Duration, isFirst: Bool)?
  private let stage: Stage
  private let onEvent: @MainActor (WindowEvent) -> Void
  private var reported: (status: WindowStatus, canPaint: Bool)?
  private var catchingUp: [@MainActor () -> Void] = []

  init(
    on stage: Stage, claim: StageClaim, caller: Int,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    (self.stage, self.claim, self.caller, self.onEvent) = (stage, claim, caller, onEvent)
  }

  package var screen: AlertScreen { stage.screen }
  package var canPaint: Bool { stage.lets(paint: self) }
  package var inputTime: Duration? { shared?.inputTime }

  package var status: WindowStatus {
    guard var status = shared?.status else {
      var unseen = WindowStatus()
      unseen.visibility = entrance == nil ? .waiting : .hidden
      return unseen
    }
    guard let entrance, !isHost else { return status }
    if status.visibility == .visible, stage.pose?.opacity ?? 0 < 0.5 {
      status.visibility = .waiting
    }
    if !stage.isTop { status.visibility = .hidden }
    status.isEasing = stage.picture?.isEasing == true || stage.pose != Pose()
    status.lastKeyElsewhere = status.lastKeyElsewhere.map { max($0, entrance.lastKey) }
    status.isCalledFor = status.isCalledFor && entrance.isFirst
    return status
  }

  package func paint(_ panel: PanelDrawing) {
    var panel = panel
    if isHost, let look = stage.picture?.look { panel.theme = look.theme }
    if canPaint, let still = screen.resources.still(of: panel) {
      paint(still, as: PanelLook(panel))
    }
  }

  package func paint(_ still: any PanelStill, as look: PanelLook) {
    if canPaint { stage.show(still, as: look, for: self) }
  }

  package func show(_ pose: Pose) { if isHost { stage.move(to: pose) } }
  package func setTop(_ isTop: Bool) { if isHost { stage.isTop = isTop } }

  package func catchUp(_ done: @escaping @MainActor () -> Void) {
    guard let shared else { return done() }
    catchingUp.append(done)
    shared.catchUp { [weak self] in
      self?.stage.settle()
      self?.finishCatchingUp()
    }
  }

  package func screenFrame(of rect: Rect) -> Rect { stage.window?.screenFrame(of: rect) ?? rect }
  package func setReader(isListening: Bool) { shared?.setReader(isListening: isListening) }
  package func setCaret(_ caret: Rect?) { if !isHost { shared?.setCaret(caret) } }
  package func forgetComposition() { shared?.forgetComposition() }
  package func copy(_ text: String, to clipboard: Clipboard) { shared?.copy(text, to: clipboard) }
  package func paste(from clipboard: Clipboard) { shared?.paste(from: clipboard) }
  package func open(link: String) { shared?.open(link: link) }

  package func close(_ manner: WindowClosing) {
    guard !isHost else { return stage.closeWindow(manner) }
    catchingUp = []
    stage.remove(self)
    if manner != .immediately { stage.clock.schedule(after: .zero) { [self] in send(.closed) } }
  }

  func send(_ event: WindowEvent) { onEvent(event) }

  /// Tells its alert what has changed. One that gets the window lays itself out afresh.
  func report(isScreenNew: Bool, evenIfSame: Bool = false) {
    let now = (status: status, canPaint: canPaint)
    let old = exchange(&reported, with: now)
    if now.canPaint, isScreenNew || old?.canPaint != true {
      send(.screenChanged)
    } else if evenIfSame || old.map({ $0 != now }) ?? true {
      send(.statusChanged)
    }
    // A window that has gone will never catch up.
    if stage.window == nil { finishCatchingUp() }
  }

  private var isHost: Bool { stage.host === self }

  /// The real window, while that shows this panel. To the host, any panel counts.
  private var shared: (any AlertWindow)? {
    (isHost ? stage.picture != nil : stage.performer === self) ? stage.window : nil
  }

  private func finishCatchingUp() {
    for done in exchange(&catchingUp, with: []) { done() }
  }
}
