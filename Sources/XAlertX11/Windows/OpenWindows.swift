import CXAlertX11
import XAlertCairo
import XAlertCore

/// The open windows of one process, and the watch on the desktop that lasts as long as they do.
@MainActor
final class OpenWindows {
  let stack: WindowStack
  let lock: LockWatch
  private let watch: DesktopWatch
  private var resources: CairoResources?
  /// Only toasts keep clear of bars, so only they pay for finding them.
  private(set) lazy var bars: BarWatch = {
    let bars = BarWatch(on: watch.connection)
    bars.onChange = { [weak self] in
      for case let toast as ToastWindow in self?.windows ?? [] { toast.desktopDidChange() }
    }
    return bars
  }()

  init(on connection: Connection) {
    let watch = DesktopWatch(on: connection)
    self.watch = watch
    stack = WindowStack(on: connection)
    lock = LockWatch(on: connection, stack: stack) { watch.desktop.monitors.map(\.frame) }
    stack.onChange = { [weak self] in
      self?.lock.stackDidChange()
      for window in self?.windows ?? [] { window.stackDidChange() }
    }
    lock.onChange = { [weak self] in self?.surroundingsDidChange() }
    watch.onChange = { [weak self] in
      for window in self?.windows ?? [] { window.refreshScreen() }
    }
  }

  var desktop: Desktop { watch.desktop }
  /// Every window listens to the connection, which so has the list.
  var windows: [PanelWindow] {
    watch.connection.listeners.compactMap { $0.target as? PanelWindow }
      .filter { $0.life.phase != .closed }
  }

  func surroundingsDidChange() {
    for window in windows where window.life.isOpen { window.life.advance() }
  }

  /// Where a panel lies among the other windows, or `nil` while `topLevel` is not mapped.
  func placement(of panel: PixelRect, in topLevel: Window, scale: Double, trustsStack: Bool)
    -> Placement?
  {
    guard stack[topLevel]?.isViewable == true else { return nil }
    let above = trustsStack ? stack.above(topLevel) : []
    let covers = above.filter { $0.id != lock.shellWindow && $0.frame.intersection(panel) != nil }
    func area(ofCandidates: Bool) -> [Rect] {
      covers.filter { stack.listsCandidates($0) == ofCandidates }.flatMap(stack.inputArea)
        .map { $0.rect(atScale: scale) }
    }
    return Placement(
      panel: panel.rect(atScale: scale),
      monitors: desktop.monitors.map { $0.frame.rect(atScale: scale) },
      covers: area(ofCandidates: false), candidates: area(ofCandidates: true))
  }

  /// What content is told about `monitor`, and the scale to draw at.
  func screen(on monitor: Desktop.Monitor, settings: AlertSettings) -> (AlertScreen, Double) {
    let rendering = desktop.look.rendering.overridden(by: settings)
    let size = monitor.frame.rect(atScale: rendering.scale).size
    return (
      desktop.look.screen(size: size, rendering: rendering, resources: &resources), rendering.scale
    )
  }
}
