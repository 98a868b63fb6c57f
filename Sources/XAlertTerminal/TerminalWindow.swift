import XAlertCore
import XAlertPanels
import XAlertSupport

/// One alert on a terminal. It is in view while it has the terminal, and waits for that otherwise.
final class TerminalWindow: AlertWindow {
  /// Nothing tells a job that it has come to the foreground, or that a lock is free.
  private static let retryTime: Duration = .milliseconds(150)

  let screen: AlertScreen = TextScreen.screen
  private(set) var status: WindowStatus = WindowStatus()
  private(set) var isReady: Bool = false
  let request: WindowRequest
  let display: TerminalDisplay
  private let onEvent: @MainActor (WindowEvent) -> Void
  private var drawing: PanelDrawing?
  private var view: TerminalView?
  /// `nil` for a view that only writes.
  private var use: TerminalUse?
  private var retry: AlertTimer?
  private var hasTerminal: Bool = false
  private var hasExplainedWait: Bool = false
  private var isClosed: Bool = false

  init(
    _ request: WindowRequest, on display: TerminalDisplay,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    (self.request, self.display, self.onEvent) = (request, display, onEvent)
    status.visibility = .waiting
  }

  /// What the panel shows now, which may be newer than its last paint.
  var outline: Outline? {
    let canvas = TextCanvas()
    drawing?.draw(canvas)
    return canvas.outline
  }

  var notice: String? { drawing?.notice }

  func send(_ event: AlertEvent) { report(.input(event)) }

  func report(_ event: WindowEvent) {
    if !isClosed { onEvent(event) }
  }

  /// A terminal pastes by itself, and has no clipboard to ask.
  func paste(from clipboard: Clipboard) {
    display.clock.schedule(after: .zero) { [weak self] in self?.send(.pasted("")) }
  }

  func setReady(_ isReady: Bool) {
    guard isReady != self.isReady else { return }
    self.isReady = isReady
    if isReady { view?.refresh() }
  }

  func paint(_ panel: PanelDrawing) {
    drawing = panel
    guard let view else { return begin() }
    if status.visibility == .visible { view.refresh() }
  }

  func close(_ manner: WindowClosing) {
    guard !isClosed else { return }
    retry?.cancel()
    if status.visibility == .visible { view?.stop() }
    if hasTerminal { display.device.release() }
    if status.visibility != .hidden { view?.leave() }
    // A dumb terminal has erased nothing.
    if request.options.isInSession, !display.look.isDumb,
      let line = outline?.record(look: display.look, width: display.device.size.columns - 1)
    {
      display.device.write(display.look.bytes(of: line) + "\r\n".utf8)
    }
    (isClosed, hasTerminal, view, drawing) = (true, false, nil, nil)
    if manner != .immediately {
      display.clock.schedule(after: .zero) { [self] in onEvent(.closed) }
    }
  }

  private func begin() {
    guard let outline else { return }
    let isToast = request.mode == .toast
    if isToast, outline.buttons.isEmpty, request.options.timeout != nil || display.isDetached {
      view = ToastLineView(in: self)
    } else if display.isDetached {
      view = PromptView(in: self)
    } else {
      view = display.look.isDumb ? PromptView(in: self) : InlineView(in: self)
      use = TerminalUse(readsLines: display.look.isDumb, isReport: !isToast && outline.isReport)
    }
    guard use == nil else { return retry(after: .zero) }
    status.visibility = .visible
    view?.start(hadTypeAhead: false)
  }

  private func retry(after delay: Duration) {
    retry = display.clock.schedule(after: delay) { [weak self] in self?.takeTerminal() }
  }

  private func takeTerminal() {
    guard let use else { return }
    switch display.device.take(for: use, onEvent: { [weak self] in self?.receive($0) }) {
    case .taken(let hadTypeAhead):
      (hasTerminal, status.visibility, status.hasKeyboard) = (true, .visible, true)
      status.lastKeyElsewhere =
        hadTypeAhead ? display.clock.now : display.clock.now - .seconds(3600)
      onEvent(.statusChanged)
      view?.start(hadTypeAhead: hadTypeAhead)
    case .gone: onEvent(.failed(.terminalGone))
    case let access:
      if access == .background, !use.isReport, !hasExplainedWait {
        hasExplainedWait = true
        Output.warn(AlertError.inBackground)
      }
      wait()
    }
  }

  private func receive(_ event: TerminalEvent) {
    guard case .withdrawn = event else { return view?.take(event) ?? () }
    view?.stop()
    wait()
  }

  private func wait() {
    (hasTerminal, status.visibility, status.hasKeyboard) = (false, .hidden, false)
    retry(after: TerminalWindow.retryTime)
    onEvent(.statusChanged)
  }
}
