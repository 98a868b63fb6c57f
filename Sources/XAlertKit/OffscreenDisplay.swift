import XAlertCairo

/// A display that is only a picture. Panels go through the same layout and drawing as on a screen.
@MainActor
package final class OffscreenDisplay: AlertDisplay {
  package let defaultMode: AlertSettings.Mode = .overlay
  /// The windows that are open, oldest first.
  package var windows: [OffscreenWindow] { made.filter { !$0.isClosed } }
  /// Called as each window is first painted.
  package var onPaint: (@MainActor (OffscreenWindow) -> Void)?
  /// What making a window throws, to stand in for a missing display.
  package var failure: AlertError?

  fileprivate let size: Size
  fileprivate let clock: any AlertClock
  private var made: [OffscreenWindow] = []

  /// `size` is in units, so a panel is laid out alike at every scale.
  package init(size: Size = Size(width: 1920, height: 1080), clock: any AlertClock) {
    self.size = size
    self.clock = clock
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow {
    if let failure { throw failure }
    let window = OffscreenWindow(request, on: self, onEvent: onEvent)
    made = windows + [window]
    return window
  }
}

/// A window that keeps its last drawing and pose, and has a clipboard of its own.
@MainActor
package final class OffscreenWindow: AlertWindow {
  package let request: WindowRequest
  package var screen: AlertScreen
  package var status: WindowStatus = WindowStatus()
  package var clipboards: [Clipboard: String] = [:]
  package private(set) var drawing: PanelDrawing?
  package private(set) var pose: Pose?
  package private(set) var paintCount: Int = 0
  package private(set) var openedLinks: [String] = []
  package private(set) var isClosed: Bool = false
  package let send: @MainActor (WindowEvent) -> Void

  private let scale: Double
  private let clock: any AlertClock
  private let onFirstPaint: (@MainActor (OffscreenWindow) -> Void)?

  fileprivate init(
    _ request: WindowRequest, on display: OffscreenDisplay,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    let rendering = RenderSettings().overridden(by: request.options.settings)
    self.request = request
    clock = display.clock
    onFirstPaint = display.onPaint
    send = onEvent
    scale = rendering.scale
    screen = AlertScreen(size: display.size, resources: CairoResources(rendering))
    setTop(request.isTop)
  }

  /// The panel with its shadow. Drawing is put off until this is asked for.
  package func render(frame: PanelPicture.Frame = .shadowed) -> PanelPicture? {
    drawing.map { PanelPicture($0, scale: scale, frame: frame) }
  }

  package func paint(_ panel: PanelDrawing) {
    drawing = panel
    paintCount += 1
    if paintCount == 1 { onFirstPaint?(self) }
  }

  package func setHidden(_ isHidden: Bool) { status.visibility = isHidden ? .hidden : .visible }
  package func show(_ pose: Pose) { self.pose = pose }

  package func setTop(_ isTop: Bool) { status.hasKeyboard = isTop && request.mode != .toast }

  package func screenFrame(of rect: Rect) -> Rect { PixelRect(rect, scale: scale).rect }

  package func copy(_ text: String, to clipboard: Clipboard) { clipboards[clipboard] = text }

  package func paste(from clipboard: Clipboard) {
    guard let text = clipboards[clipboard] else { return }
    clock.schedule(after: .zero) { [send] in send(.input(.pasted(text))) }
  }

  package func open(link: String) { openedLinks.append(link) }

  package func close(_ manner: WindowClosing) {
    guard manner != .immediately else { return isClosed = true }
    clock.schedule(after: .zero) { [self] in
      guard !isClosed else { return }
      isClosed = true
      send(.closed)
    }
  }
}
