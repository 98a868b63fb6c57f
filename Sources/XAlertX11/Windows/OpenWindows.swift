import CXAlertX11
import XAlertCairo
import XAlertCore
import XAlertWindowing

/// The open windows of one process, and the watch on the screen's size, the compositor and the
/// settings that lasts as long as they do.
final class OpenWindows: EventListener {
  private(set) var desktop: Desktop
  private(set) lazy var stack: WindowStack = WindowStack(on: connection)
  private(set) lazy var lock: LockWatch = LockWatch(on: connection, stack: stack) { [weak self] in
    self?.desktop.monitors.map(\.frame) ?? []
  }
  private let commons: Commons
  private var selectionEvent: Int32?
  private var resources: CairoResources?
  /// Only toasts keep clear of bars, so only they pay for finding them.
  private(set) lazy var bars: BarWatch = {
    let bars = BarWatch(on: connection)
    bars.onChange = { [weak self] in
      for case let toast as ToastWindow in self?.windows ?? [] { toast.desktopDidChange() }
    }
    return bars
  }()

  init(on connection: Connection, commons: Commons, keys: KeyReader) {
    connection.watchRoot(true)
    (desktop, self.commons) = (Desktop(on: connection, alongside: keys.detectRepeats), commons)
    super.init(on: connection)
    isStale = true
    watchResources(mask: PropertyChangeMask)
    stack.onChange = { [weak self] in
      self?.lock.stackDidChange()
      for window in self?.windows ?? [] { window.stackDidChange() }
    }
    lock.onChange = { [weak self] in self?.surroundingsDidChange() }
  }

  isolated deinit {
    connection.watchRoot(false)
    watchResources(mask: 0)
    guard connection.isAlive, selectionEvent != nil else { return }
    watchSelections(mask: 0)
    if desktop.settingsOwner != 0 { connection.select(0, on: desktop.settingsOwner) }
  }

  override func handle(_ event: XEvent) {
    switch event.type {
    case ConfigureNotify where event.xconfigure.window == root, selectionEvent:
      isStale = true
    case PropertyNotify where [.resourceManager, atoms[.settings]].contains(event.xproperty.atom):
      isStale = true
    default: break
    }
  }

  /// Subscribing takes round trips, so it waits for the first frame and then looks again.
  override func reread() {
    if selectionEvent == nil, let event = connection.firstEvent(of: XFixesQueryExtension) {
      selectionEvent = event + XFixesSelectionNotify
      watchSelections(
        mask: XFixesSetSelectionOwnerNotifyMask | XFixesSelectionWindowDestroyNotifyMask
          | XFixesSelectionClientCloseNotifyMask)
    }
    let owner = connection.owner(of: atoms[.settingsSelection])
    if owner != 0 { connection.select(PropertyChangeMask, on: owner) }
    let current = Desktop(on: connection)
    guard current != desktop, connection.isAlive else { return }
    desktop = current
    for window in windows { window.refreshScreen() }
  }

  private var windows: [PanelWindow] { commons.windows.compactMap { $0 as? PanelWindow } }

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
    let screen = desktop.look.screen(size: size, rendering: rendering, resources: &resources)
    return (screen, rendering.scale)
  }

  /// Our own root is watched already.
  private func watchResources(mask: Int) {
    guard connection.isAlive, connection.firstRoot != root else { return }
    connection.select(mask, on: connection.firstRoot)
  }

  private func watchSelections(mask: Int) {
    for selection in [atoms[.compositorSelection], atoms[.settingsSelection]] {
      XFixesSelectSelectionInput(display, root, selection, UInt(mask))
    }
  }
}
