import AlertCore

/// The content that shows a ``Toast``.
package final class ToastCard: AlertContent {
  /// What the pointer is on. A click counts only if it is pressed and released on the same one.
  private enum Target: Equatable {
    case card, close
    case button(Int)
    case link(String)
  }

  private static let cardID: String = "card"

  package private(set) var toast: Toast
  private var icon: IconBlock?
  private var buttons: [Button] = []
  private var layout: ToastLayout?
  private var hovered: Target?
  private var pressed: Target?

  package init(_ toast: Toast) {
    self.toast = toast
    makeButtons()
    makeIcon()
  }

  /// Takes new content, which needs a new layout.
  package func replace(with next: Toast) {
    let isSame = next.buttons.elementsEqual(toast.buttons) {
      ($0.label, $0.role, $0.isDefault) == ($1.label, $1.role, $1.isDefault)
    }
    toast = next
    makeIcon()
    guard !isSame else { return }
    makeButtons()
    (hovered, pressed) = (hovered.map { _ in .card }, nil)
  }

  package var summary: AlertSummary {
    var controls = buttons.compactMap(\.control)
    if toast.isClickable, let label = toast.clickLabel {
      let frame = Rect(size: layout?.size ?? .zero)
      controls.append(Control(.button, id: ToastCard.cardID, label: label, frame: frame))
    }
    if let share {
      controls.append(
        Control(
          .progress, id: "progress", label: "", frame: layout?.bar ?? .zero,
          value: String(Int((share * 100).rounded()))))
    }
    return AlertSummary(title: toast.title, text: toast.message.string, controls: controls)
  }

  package func layout(in space: LayoutSpace) -> Size {
    let layout = ToastLayout(toast, icon: icon, buttons: buttons, in: space)
    self.layout = layout
    return layout.size
  }

  package func draw(on canvas: any Canvas, in context: AlertContext) {
    guard let layout, let state = state(in: context) else { return }
    let theme = layout.look.theme
    if let icon, icon.frame.height > 0 { icon.draw(on: canvas, in: state) }
    if let title = layout.title { canvas.draw(title.text, at: title.origin, color: theme.text) }
    if let message = layout.message {
      let color = layout.title == nil ? theme.text : theme.secondaryText
      canvas.draw(message.text, at: message.origin, color: color)
    }
    if let bar = layout.bar, let share {
      layout.look.drawBar(in: bar, from: 0, to: share, on: canvas)
    }
    for button in buttons { button.draw(on: canvas, in: state) }
    if hovered != nil { drawCloseButton(in: layout.closeButton, theme: theme, on: canvas) }
  }

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<ToastAnswer> {
    if event == .attached { context.heldBackNotice = Phrase.pressAgain.text() }
    guard let state = state(in: context) else { return .ignored }
    switch event {
    case .pointerMoved(let point):
      let previous = hovered
      hovered = target(at: point)
      return hovered == previous ? .handled : .redraw
    case .pointerDown(let press):
      guard press.button == .primary else {
        return press.button == .secondary ? .dismiss(.cancelled) : .ignored
      }
      pressed = target(at: press.location)
      hovered = pressed
      _ = button(pressed)?.handle(event, in: state)
      return .redraw
    case .pointerUp(let point):
      let target = letGo(in: state)
      return target.flatMap { $0 == self.target(at: point) ? act(on: $0, in: context) : nil }
        ?? .redraw
    case .pointerCancelled:
      defer { hovered = nil }
      return letGo(in: state) == nil && hovered == nil ? .ignored : .redraw
    case .activate(let id):
      if id == ToastCard.cardID { return act(on: .card, in: context) }
      return buttons.firstIndex { $0.control?.id == id }.map { answer(.button($0), in: context) }
        ?? .ignored
    default:
      return .ignored
    }
  }

  package func didFinish(with outcome: AlertOutcome<ToastAnswer>) {
    if case .button(let index) = outcome.response { toast.buttons[index].action?() }
  }

  private var share: Double? { toast.progress.map { $0.isNaN ? 0 : min(1, max(0, $0)) } }

  private func makeIcon() {
    icon = toast.icon.map { IconBlock($0, side: ToastLayout.iconSide) }
  }

  private func makeButtons() {
    buttons = toast.buttons.enumerated().map { Button($1, index: $0, isDefault: $1.isDefault) }
  }

  private func state(in context: AlertContext) -> BlockState? {
    layout.map {
      BlockState(look: $0.look, context: context, focus: Focus(), hovered: button(hovered))
    }
  }

  private func button(_ target: Target?) -> Button? {
    if case .button(let index) = target { buttons[index] } else { nil }
  }

  private func letGo(in state: BlockState) -> Target? {
    defer { pressed = nil }
    _ = button(pressed)?.handle(.pointerCancelled, in: state)
    return pressed
  }

  private func target(at point: Point) -> Target? {
    guard let layout, Rect(size: layout.size).contains(point) else { return nil }
    if let index = buttons.firstIndex(where: { $0.frame.contains(point) }) { return .button(index) }
    if layout.closeButton.contains(point) { return .close }
    guard let message = layout.message else { return .card }
    let local = point.offsetBy(x: -message.origin.x, y: -message.origin.y)
    return toast.message.link(at: local, in: message.text).map(Target.link) ?? .card
  }

  private func act(on target: Target, in context: AlertContext) -> AlertReaction<ToastAnswer> {
    switch target {
    case .button(let index): return answer(.button(index), in: context)
    case .card where toast.isClickable: return answer(.click, in: context)
    case .card, .close: return .dismiss(.cancelled)
    case .link(let address):
      if !context.isGuarded { context.open(link: address) }
      return .redraw
    }
  }

  /// The presenter turns down an answer that is guarded.
  private func answer(_ answer: ToastAnswer, in context: AlertContext) -> AlertReaction<ToastAnswer>
  {
    guard let onAnswer = toast.onAnswer, !context.isGuarded else { return .answer(answer) }
    onAnswer(answer)
    return .redraw
  }

  private func drawCloseButton(in frame: Rect, theme: Theme, on canvas: any Canvas) {
    let isHovered = hovered == .close
    if isHovered { canvas.fill(Path(frame, radius: frame.width), with: theme.button) }
    for slope: Double in [-4, 4] {
      let ends = [frame.center.offsetBy(x: -4, y: -slope), frame.center.offsetBy(x: 4, y: slope)]
      canvas.stroke(
        Path(through: ends), with: isHovered ? theme.text : theme.secondaryText, width: 1.5)
    }
  }
}
