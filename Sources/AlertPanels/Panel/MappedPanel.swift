import AlertCore

/// A panel that answers with something other than the button that was pressed.
final class MappedPanel<Response>: AlertContent {
  private let panel: Panel
  private let answer: (AlertAnswer) -> AlertReaction<Response>
  private let ending: () -> Response?
  private var pressed: AlertAnswer?

  /// `ending` gives the response with which the alert closes by itself, once there is one.
  init(
    _ panel: Panel, answer: @escaping (AlertAnswer) -> AlertReaction<Response>,
    ending: @escaping () -> Response? = { nil }
  ) {
    self.panel = panel
    self.answer = answer
    self.ending = ending
  }

  var summary: AlertSummary { panel.summary }

  func layout(in space: LayoutSpace) -> Size { panel.layout(in: space) }

  func draw(on canvas: any Canvas, in context: AlertContext) { panel.draw(on: canvas, in: context) }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Response> {
    if event == .attached || event == .wake, let response = ending() { return .answer(response) }
    return panel.handle(event, in: context).flatMap {
      // The guard and the presenter's rule on repeats turn such an answer down.
      let isRepeat = if case .key(let key) = event { key.isRepeat } else { false }
      if !isRepeat, !context.isGuarded || event == .closeRequested { pressed = $0 }
      return answer($0)
    }
  }

  func didFinish(with outcome: AlertOutcome<Response>) {
    panel.didFinish(with: pressed.map { .answered($0) } ?? .dismissed(.withdrawn))
    pressed = nil
  }
}
