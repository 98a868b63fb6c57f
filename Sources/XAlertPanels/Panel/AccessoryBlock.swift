import XAlertCore

/// Content of a caller's own inside a panel. To that content, this block is the whole panel.
final class AccessoryBlock: ModelBlock<any AlertContent> {
  /// Takes the content's answers, which otherwise do nothing.
  var onAnswer: ((Any, AlertContext) -> BlockReaction)?
  var isDisabled: Bool = false
  private var content: any AlertContent { model }
  /// On a terminal, these show in place of the content's buttons.
  private var standIns: [StandIn] = []
  private var size: Size = .zero
  /// Where the content put its caret when it was last drawn.
  private var caret: Rect?
  /// The context that the content has been attached to.
  private weak var context: AlertContext?

  override func update(to content: any AlertContent) -> Bool { content === self.content }

  override var parts: [Block] { standIns.isEmpty ? [self] : standIns }
  override var acceptsFocus: Bool { controls.contains(where: \.isEnabled) }
  override var isGuest: Bool { true }

  override var controls: [Control] {
    content.summary.controls.map { control in
      var control = control
      control.frame = control.frame.offsetBy(x: origin.x, y: origin.y)
      control.isEnabled = control.isEnabled && !isDisabled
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

  override func outline(in state: BlockState) -> [Outline.Item] {
    // Content that ignores `activate` gets a click, and so needs its frames.
    let room = Size(width: Metrics.standardWidth, height: Metrics.standardWidth)
    _ = content.layout(in: state.env.space.narrowed(to: room))
    let summary = content.summary
    standIns = summary.controls.filter { $0.role == .button }.map { control in
      let standIn = standIns.first { $0.id == control.id } ?? StandIn(of: self, id: control.id)
      standIn.original = control
      if isDisabled { standIn.original?.isEnabled = false }
      return standIn
    }
    return [summary.title, summary.text].filter { !$0.isEmpty }.map { .note($0, .quiet) }
      + standIns.flatMap { $0.outline(in: state) }
  }

  override func draw(with pen: Pen) {
    pen.canvas.clip(to: Path(frame.inset(by: -4))) {
      pen.canvas.transform(by: .translation(x: origin.x, y: origin.y)) {
        content.draw(on: pen.canvas, in: pen.state.context)
      }
    }
    if isDisabled { pen.dim(Rect(origin: origin, size: size).inset(by: -4)) }
    caret = pen.state.context.textCaret
    guard pen.state.isFocused(self), pen.state.host.isNavigating else { return }
    pen.drawFocusRing(around: Rect(origin: origin, size: size), radius: 4)
  }

  override func textCaret(in state: BlockState) -> Rect? {
    caret?.offsetBy(x: origin.x, y: origin.y)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    func local(_ point: Point) -> Point { point.offsetBy(x: -origin.x, y: -origin.y) }
    guard !isDisabled else { return .ignored }
    var event = event
    switch event {
    case .activate(let id):
      // A click on the panel would reach another button, if this one has scrolled away beneath it.
      guard let control = content.summary.controls.first(where: { $0.id == id }) else { break }
      return press(control, in: state.context).or(.handled)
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

  func measure(forWidth width: Double, in env: BlockEnvironment) -> Size {
    content.layout(
      in: env.space.narrowed(to: Size(width: width, height: env.space.maximumSize.height / 2)))
  }

  /// If only the alert's buttons answer, a key that would answer the content is left to them.
  private func give(_ event: AlertEvent, to content: some AlertContent, _ context: AlertContext)
    -> BlockReaction
  {
    content.handle(event, in: context).flatMap { response in
      if let onAnswer { return onAnswer(response, context) }
      return if case .key(let press) = event, press.key == .return { .ignored } else { .redraw }
    }
  }

  fileprivate func press(_ control: Control, in context: AlertContext) -> BlockReaction {
    let reaction = give(.activate(control: control.id), to: content, context)
    guard reaction.isIgnored else { return reaction }
    let click: [AlertEvent] = [
      .pointerDown(PointerPress(at: control.frame.center)), .pointerUp(control.frame.center),
    ]
    return click.map { give($0, to: content, context) }.max { $0.weight < $1.weight } ?? .ignored
  }
}

/// One button of a caller's own content, where that cannot be drawn.
private final class StandIn: Block {
  var original: Control?
  private weak var owner: AccessoryBlock?

  init(of owner: AccessoryBlock, id: String) {
    self.owner = owner
    super.init(id: id)
  }

  override var control: Control? { original }
  override var isGuest: Bool { true }
  override var acceptsFocus: Bool { original?.isEnabled == true }

  override func outline(in state: BlockState) -> [Outline.Item] {
    state.control(of: self).map { [.buttons([Outline.Button(control: $0, role: .normal)])] } ?? []
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let key) where key.isPlain(.return, .space): break
    case .activate: break
    default: return .ignored
    }
    guard let original, original.isEnabled else { return .handled }
    return (owner?.press(original, in: state.context) ?? .ignored).or(.handled)
  }
}
