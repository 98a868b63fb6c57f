import XAlertCairo

/// A window that another process has. Its panel is rendered here, and only changed rows are sent.
final class LentWindow: AlertWindow {
  private static var lastNumber: Int = 0

  /// An alert that was put away comes back under another.
  let number: Int
  private(set) var screen: AlertScreen = .unknown
  private(set) var status: WindowStatus = WindowStatus()
  private(set) var canPaint: Bool = false
  private(set) var inputTime: Duration?
  private let stage: RemoteStage
  private let claim: StageClaim
  private let font: FontName
  private let onEvent: @MainActor (WindowEvent) -> Void
  private var rendering: RenderSettings = RenderSettings()
  private var sample: Rect = SessionMessage.frameSample
  private var sent: Bitmap?
  private var catchingUp: [@MainActor () -> Void] = []
  /// A screenshot follows the next paint.
  private var syncsNextPaint: Bool = false
  private var isClosed: Bool = false
  private var hasReader: Bool = false

  init(
    _ request: WindowRequest, claiming claim: StageClaim, from stage: RemoteStage,
    onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) {
    LentWindow.lastNumber += 1
    (number, self.stage, self.onEvent) = (LentWindow.lastNumber, stage, onEvent)
    (font, status.visibility) = (FontName(request.options.settings.font), .waiting)
    self.claim = claim
  }

  func open() { stage.send(SessionMessage.open.wire(for: number, claim)) }

  /// Starts afresh on a new line, since the session has forgotten it.
  func reopen() {
    guard !isClosed else { return }
    (status, canPaint, sent) = (WindowStatus(), false, nil)
    status.visibility = .waiting
    open()
    if hasReader { setReader(isListening: true) }
    onEvent(.statusChanged)
    while !catchingUp.isEmpty { didCatchUp() }
  }

  func paint(_ panel: PanelDrawing) {
    let bitmap = PanelPicture(panel, scale: rendering.scale, frame: .lent).bitmap
    let changes = sent.map(bitmap.changes) ?? bitmap.bounds
    let rows = changes.map { $0.y..<$0.maxY } ?? 0..<0
    let wire = SessionMessage.paint.wire(
      for: number, PanelLook(panel), rendering.scale, bitmap.width, bitmap.height, rows.lowerBound)
    let pixels = bitmap.pixels[rows.lowerBound * bitmap.width..<rows.upperBound * bitmap.width]
    sent = bitmap
    stage.send(wire, pixels: UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: pixels)))
    if exchange(&syncsNextPaint, with: false) { stage.sync() }
  }

  func screenFrame(of rect: Rect) -> Rect {
    let scale = sample.width / SessionMessage.frameSample.width
    return PixelRect(rect, scale: scale).rect.offsetBy(x: sample.x, y: sample.y)
  }

  func catchUp(_ done: @escaping @MainActor () -> Void) {
    catchingUp.append(done)
    send(.catchUp)
  }

  func comeToRest() { syncsNextPaint = true }

  func setReader(isListening: Bool) {
    hasReader = isListening
    send(.setReader, isListening)
  }

  func setCaret(_ caret: Rect?) { send(.setCaret, caret) }
  func forgetComposition() { send(.forgetComposition) }
  func copy(_ text: String, to clipboard: Clipboard) { send(.copy, clipboard == .primary, text) }
  func paste(from clipboard: Clipboard) { send(.paste, clipboard == .primary) }
  func open(link: String) { send(.openLink, link) }

  func close(_ manner: WindowClosing) {
    isClosed = true
    stage.forget(self)
    if manner != .immediately { stage.clock.schedule(after: .zero) { [self] in onEvent(.closed) } }
  }

  // MARK: From the session

  func takeState(from wire: inout Wire) {
    let facts = wire.read(ScreenFacts?.self)
    (status, canPaint, sample) = (wire.read(), wire.read(), wire.read())
    guard let facts else { return onEvent(.statusChanged) }
    var new = facts.rendering
    (new.font, new.scale) = (font.over(new.font), new.scale.clamped(0.25, 8))
    let resources: any ScreenResources = new == rendering ? screen.resources : CairoResources(new)
    screen = AlertScreen(
      size: facts.size, resources: resources, theme: facts.theme, isAnimated: facts.isAnimated)
    (screen.windowSize, screen.titleBar, rendering) = (facts.windowSize, facts.titleBar, new)
    onEvent(.screenChanged)
  }

  func deliver(_ event: WindowEvent, madeAt time: Duration?) {
    guard !isClosed else { return }
    inputTime = time
    onEvent(event)
    inputTime = nil
  }

  func didCatchUp() { if !catchingUp.isEmpty { catchingUp.removeFirst()() } }

  private func send<each Value: Wired>(_ message: SessionMessage, _ values: repeat each Value) {
    stage.send(message.wire(for: number, repeat each values))
  }
}
