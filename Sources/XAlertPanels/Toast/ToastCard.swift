import XAlertCore

/// The content that shows a ``Toast``.
package final class ToastCard: ChangeableContent {
  /// Whether the desktop's notification server shows it, in place of a window of ours.
  package var isRelayed: Bool = false
  package private(set) var hasExpired: Bool = false
  private let body: ToastLayout
  private let host: BlockHost
  /// The action of the button whose press the presenter has taken.
  private var action: (@MainActor () -> Void)?

  package init(_ toast: Toast) throws(AlertError) {
    try toast.validate()
    body = ToastLayout(toast)
    host = BlockHost(body)
  }

  /// Shows `toast` from the next layout on. A click on a button that it still has goes on.
  package func update(to toast: Toast) throws(AlertError) {
    try toast.validate()
    body.toast = toast
    host.forgetRemovedParts()
  }

  package func apply(_ change: AlertChange) throws(AlertError) {
    guard change.steps.isEmpty, change.errors.isEmpty else {
      throw refusal("a toast has no steps or fields; change its title, text, icon, bar or buttons")
    }
    var next = toast
    next.title = change.styled(\.title)?.string ?? next.title
    next.message = change.styled(\.text) ?? next.message
    if let name = change.icon { next.icon = name.isEmpty ? nil : AlertIcon(name) }
    next.progress = change.fraction ?? next.progress
    let labels = next.buttons.map(\.label)
    for (name, isEnabled) in change.buttons {
      next.buttons[try Alert.place(ofButton: name, among: labels)].isEnabled = isEnabled
    }
    try update(to: next)
    next.onUpdate?(next)
  }

  package var summary: AlertSummary {
    let controls = host.parts.compactMap(\.control) + body.readings
    let texts = ([toast.message.string] + toast.sections.map(\.text)).filter { !$0.isEmpty }
    var summary = AlertSummary(
      title: toast.title, text: texts.joined(separator: "\n\n"), controls: controls)
    summary.hint = toast.isCompact ? nil : toast.sender?.name
    summary.terms.meanings = toast.buttons.map { "\($0.isEnabled) \($0.label)" }
    return summary
  }

  package func layout(in space: LayoutSpace) -> Size {
    host.layOut(in: space, text: toast.title.isEmpty ? toast.message.string : toast.title) {
      body.layOut(in: $0)
    }
  }

  package func draw(on canvas: any Canvas, in context: AlertContext) {
    if host.env?.isTextOnly == true { host.focus = host.focus ?? body.firstFocus }
    host.draw(on: canvas, in: context)
  }

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<ToastAnswer> {
    if event == .attached { context.translateNotices() }
    if event == .timeout {
      hasExpired = true
      return .dismiss(.timeout)
    }
    if case .key = event, host.env?.isTextOnly != true { return .ignored }
    if case .pointerDown(let press) = event, press.button == .secondary {
      return .dismiss(.cancelled)
    }
    return host.handle(event, in: context).flatMap { request in
      guard context.propose(.answer) == .taken else { return .redraw }
      let answer: ToastAnswer =
        if case .button(let index) = request { .button(index) } else { .click }
      if let onAnswer = toast.onAnswer {
        onAnswer(answer)
        return .redraw
      }
      if case .button(let index) = answer { action = toast.buttons[index].action }
      return .answer(answer)
    }
  }

  package func didFinish(with outcome: AlertOutcome<ToastAnswer>) {
    if case .button = outcome.response { action?() }
  }

  /// Draws its icon, if it has one, so that it shows on any ground.
  package func drawIcon(in rect: Rect, on canvas: any Canvas) {
    guard let icon = toast.icon else { return }
    IconBlock.drawBadge(
      of: icon, or: .info, in: rect, resources: host.env?.space.resources, on: canvas)
  }

  package var toast: Toast { body.toast }
}
