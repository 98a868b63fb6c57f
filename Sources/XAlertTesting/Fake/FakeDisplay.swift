import XAlertCairo

/// A display with no X server. Alerts are laid out as on a screen, and drawn only on request.
@MainActor
public final class FakeDisplay: AlertDisplay {
  /// Every alert that has been shown, in order, as it was when it opened.
  public internal(set) var history: [AlertSummary] = []
  package let offscreen: OffscreenDisplay
  /// What the user is doing, for those who watch it.
  package var isUserAway: Bool = false { didSet { idleWatcher?(isUserAway) } }
  package var isFullScreen: Bool = false { didSet { fullScreenWatcher?(isFullScreen) } }
  private var idleWatcher: (@MainActor (Bool) -> Void)?
  package private(set) var fullScreenWatcher: (@MainActor (Bool) -> Void)?

  /// `clock` must be the presenter's. `size` is the screen's, in units.
  package init(clock: any AlertClock, size: Size = Size(width: 1280, height: 800)) {
    offscreen = OffscreenDisplay(size: size, clock: clock)
    offscreen.onPaint = { [weak self] window in
      guard window.request.options.loan == nil, let summary = window.drawing?.summary else {
        return
      }
      self?.history.append(summary)
    }
  }

  package var defaultMode: AlertSettings.Mode { offscreen.defaultMode }

  /// The alerts on the screen, the top one first.
  package var showing: [AlertSummary] { stack.compactMap { $0.drawing?.summary } }

  /// Fails the alerts on the screen and all later ones, as a dying X server does.
  package func disconnect() {
    let error = AlertError(.displayLost, "the fake display was disconnected")
    offscreen.failure = error
    for window in offscreen.windows { window.send(.failed(error)) }
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    try offscreen.makeWindow(for: request, onEvent: onEvent)
  }

  /// Overlays by level and then the newest first, above windows, above toasts.
  package var stack: [OffscreenWindow] {
    let ranks: [AlertSettings.Mode: Int] = [.overlay: 2, .window: 1]
    return offscreen.windows.enumerated()
      .map { (window: $1, rank: (ranks[$1.request.mode] ?? 0, $1.request.options.level, $0)) }
      .sorted { $0.rank > $1.rank }.map(\.window)
  }
}

extension FakeDisplay {
  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?
  {
    idleWatcher = onChange
    if isUserAway { onChange(true) }
    return AlertTimer { [weak self] in self?.idleWatcher = nil }
  }

  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer? {
    fullScreenWatcher = onChange
    if isFullScreen { onChange(true) }
    return AlertTimer { [weak self] in self?.fullScreenWatcher = nil }
  }
}
