import XAlertCore

/// Content of a caller's own inside a panel. To that content, this block is the whole panel.
final class AccessoryBlock: ModelBlock<any AlertContent> {
  private var content: any AlertContent { model }
  private var size: Size = .zero
  /// Where the content put its caret when it was last drawn.
  private var caret: Rect?
  /// The context that the content has been attached to.
  private weak var context: AlertContext?

  override func update(to content: any AlertContent) -> Bool { content === self.content }

  override var acceptsFocus: Bool { content.summary.controls.contains(where: \.isEnabled) }

  override var controls: [Control] {
    content.summary.controls.map { control in
      var control = control
      control.frame = control.frame.offsetBy(x: origin.x, y: origin.y)
      return control
    }
  }

  /// Passes on an event that is for the whole alert. The first that the content gets is `attached`.
  func notify(of event: AlertEvent, in context: AlertContext) -> BlockReaction {
    guard self.context == nil else {
      return event == .wake ? give(event, to: content, context) : .ignored
    }
    self.context = context
    return give(.attached, to: content, context)
  }

  func finish() {
    func finish(_ content: some AlertContent) { content.didFinish(with: .dismissed(.withdrawn)) }
    finish(content)
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    max(standard, measure(forWidth: standard, in: env).width)
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    size = measure(forWidth: width, in: env)
    return BlockHeight(size.height)
  }

  override func draw(with pen: Pen) {
    pen.canvas.clip(to: Path(frame.inset(by: -4))) {
      content.draw(on: ShiftedCanvas(base: pen.canvas, shift: origin), in: pen.state.context)
    }
    caret = pen.state.context.textCaret
    guard pen.state.isFocused(self), pen.state.host.isNavigating else { return }
    pen.drawFocusRing(around: Rect(origin: origin, size: size), radius: 4)
  }

  override func textCaret(in state: BlockState) -> Rect? {
    caret?.offsetBy(x: origin.x, y: origin.y)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    func local(_ point: Point) -> Point { point.offsetBy(x: -origin.x, y: -origin.y) }
    var event = event
    switch event {
    case .pointerMoved(let point): event = .pointerMoved(local(point))
    case .pointerUp(let point): event = .pointerUp(local(point))
    case .scroll(let point, let steps): event = .scroll(at: local(point), steps: steps)
    case .pointerDown(var press):
      press.location = local(press.location)
      event = .pointerDown(press)
    default: break
    }
    return give(event, to: content, state.context)
  }

  private var origin: Point {
    frame.origin.offsetBy(x: max(0, (frame.width - size.width) / 2).rounded(.down))
  }

  private func measure(forWidth width: Double, in env: BlockEnvironment) -> Size {
    content.layout(
      in: env.space.narrowed(to: Size(width: width, height: env.space.maximumSize.height / 2)))
  }

  /// Only the alert's buttons answer, so a key that would answer the content is left to them.
  private func give(_ event: AlertEvent, to content: some AlertContent, _ context: AlertContext)
    -> BlockReaction
  {
    content.handle(event, in: context).flatMap { _ in
      if case .key(let press) = event, press.key == .return { .ignored } else { .redraw }
    }
  }
}

/// A canvas whose origin lies at `shift` on another.
private struct ShiftedCanvas: Canvas {
  let base: any Canvas
  let shift: Point

  func fill(_ path: Path, with color: Color) { base.fill(moved(path), with: color) }

  func fill(_ path: Path, blending colors: [Color], from start: Point, to end: Point) {
    base.fill(
      moved(path), blending: colors, from: start.offsetBy(x: shift.x, y: shift.y),
      to: end.offsetBy(x: shift.x, y: shift.y))
  }

  func stroke(_ path: Path, with color: Color, width: Double) {
    base.stroke(moved(path), with: color, width: width)
  }

  func outline(_ rect: Rect, radius: Double, with color: Color, width: Double) {
    base.outline(moved(rect), radius: radius, with: color, width: width)
  }

  func draw(_ text: any TextLayout, at origin: Point, color: Color) {
    base.draw(text, at: origin.offsetBy(x: shift.x, y: shift.y), color: color)
  }

  func draw(_ image: any Image, in rect: Rect) { base.draw(image, in: moved(rect)) }
  func clip(to path: Path, _ body: () -> Void) { base.clip(to: moved(path), body) }

  private func moved(_ path: Path) -> Path { path.offsetBy(x: shift.x, y: shift.y) }
  private func moved(_ rect: Rect) -> Rect { rect.offsetBy(x: shift.x, y: shift.y) }
}
