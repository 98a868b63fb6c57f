/// Lays out, paints and poses one panel, and does none of it more often than needed.
@MainActor
final class PanelPainter {
  /// The space kept between a panel and its monitor's edges.
  private static let margin: Double = 40

  var needsLayout: Bool = true
  var hasAppeared: Bool = false
  /// The size on the screen, with any notice.
  var size: Size { drawing?.size ?? .zero }
  private(set) var lastFrame: Duration = .zero
  /// What was last painted.
  private(set) var drawing: PanelDrawing?
  /// How often it has been painted.
  private(set) var edition: Int = 0
  /// The content's size on the screen, which eases to the one that it asked for.
  private var body: Size = .zero
  private var target: Size = .zero
  private var resizing: Resizing?
  private var fillsWindow: Bool = false
  private var theme: Theme = .light
  private var paintTime: Duration?
  private var lastPaint: Duration?
  private var lastPose: Pose?

  var isResizing: Bool { resizing != nil }

  /// When the next paint is due. Paints are at least a frame apart.
  var deadline: Duration? {
    paintTime.map { time in lastPaint.map { max(time, $0 + Motion.frameInterval) } ?? time }
  }

  func requestPaint(at time: Duration) {
    paintTime = min(paintTime ?? time, time)
  }

  /// Whether the screen lags behind the content's state.
  func isStale(at now: Duration) -> Bool {
    needsLayout || paintTime.map { $0 <= now } ?? false
  }

  /// Paints if it is time to. `isUrgent` lifts the limit of one paint a frame.
  func paintIfDue(_ presentation: Presentation, on window: any AlertWindow, isUrgent: Bool = false)
  {
    let now = presentation.clock.now
    let isDue = isUrgent ? isStale(at: now) : deadline.map { now >= $0 } ?? false
    guard needsLayout || isDue, window.canPaint else { return }
    if needsLayout { layOut(presentation, on: window.screen) }
    // The desktop may have answered while the fonts were loading.
    if drawing == nil, presentation.readAppearance() { layOut(presentation, on: window.screen) }
    let passing = resizing?.size(towards: target, at: now)
    if passing == nil { resizing = nil }
    (body, paintTime, lastPaint, lastPose) = (passing ?? target, isResizing ? now : nil, now, nil)
    let inset = (body.width - target.width) / 2
    presentation.input.pointer.inset = inset
    let (content, context) = (presentation.content, presentation.context)
    let (summary, resources) = (content.summary, window.screen.resources)
    presentation.read(summary)
    let (notice, wait) = (presentation.notice, presentation.attention.wait(at: now))
    let strip = notice.map {
      NoticeStrip(
        $0, wait: wait, mode: presentation.mode, width: target.width,
        replaces: self.drawing?.foot ?? 0, resources: resources)
    }
    let foot = strip?.addedHeight ?? 0
    let size = Size(width: body.width, height: body.height + foot)
    if foot > 0 { presentation.attention.noteFoot(height: foot) }
    if let wait, wait > 0, presentation.isActive {
      requestPaint(at: now + Motion.frameInterval * 2)
    }
    let traits = presentation.mode == .window ? content.presentationTraits : PresentationTraits()
    let drawing = PanelDrawing(
      size: size, cornerRadius: presentation.options.settings.resolvedStyle.cornerRadius,
      theme: theme, summary: summary, notice: notice, foot: foot, inset: inset,
      repeatsTitle: traits.repeatsTitle, kindName: traits.kindName,
      drawIcon: traits.drawIcon
    ) { [size = Size(width: target.width, height: size.height), theme] canvas in
      context.textCaret = nil
      content.draw(on: canvas, in: context)
      strip?.draw(on: canvas, panel: size, theme: theme)
    }
    (self.drawing, edition) = (drawing, edition + 1)
    window.paint(drawing)
  }

  func show(_ pose: Pose, on window: any AlertWindow, at now: Duration) {
    lastFrame = now
    // A session's host moves the window for a picture that it has not painted.
    guard pose != lastPose || !window.canPaint else { return }
    lastPose = pose
    window.show(pose)
  }

  private func layOut(_ presentation: Presentation, on screen: AlertScreen) {
    needsLayout = false
    let settings = presentation.options.settings
    theme =
      if case .fixed(let theme) = settings.theme { theme } else {
        presentation.appearance.theme(over: screen.theme)
      }
    if let accent = settings.accent { theme = theme.accented(with: accent) }
    if !presentation.isTop { theme = theme.covered }
    func room(in length: Double) -> Double { max(length - 2 * PanelPainter.margin, length * 0.8) }
    let room = Size(width: room(in: screen.size.width), height: room(in: screen.size.height))
    let wanted = presentation.content.layout(
      in: LayoutSpace(
        maximumSize: screen.windowSize ?? room, windowSize: screen.windowSize,
        monitorSize: screen.size, requestedWidth: settings.width,
        style: settings.resolvedStyle, theme: theme,
        hasTimeout: presentation.context.countdown != nil, resources: screen.resources,
        requestedHeight: presentation.options.window.height, titleBar: screen.titleBar))
    // A window may be stretched over several monitors.
    let window = screen.windowSize ?? .zero
    let (old, wasFilling) = (target, fillsWindow)
    fillsWindow = screen.windowSize != nil
    target = Size(
      width: wanted.width.clamped(1, max(screen.size.width, window.width)),
      height: wanted.height.clamped(1, max(screen.size.height, window.height)))
    // A toast's neighbours would have to follow every step.
    let eases = hasAppeared && presentation.isAnimated && presentation.mode != .toast
    guard eases, presentation.isActive, presentation.options.loan?.part != .host, !fillsWindow,
      !wasFilling
    else { return resizing = nil }
    guard target != old else { return }
    resizing = Resizing(from: body, start: presentation.clock.now - Motion.frameInterval)
  }
}
