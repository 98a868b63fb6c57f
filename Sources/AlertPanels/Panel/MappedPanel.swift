import AlertCore

/// A panel that answers with something other than the button that was pressed.
final class MappedPanel<Response>: PanelContent {
  let panel: Panel
  /// Called after `xalert update` has changed the panel.
  var didApply: (AlertChange) -> Void = { _ in }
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

  func apply(_ change: AlertChange) throws(AlertError) {
    try panel.apply(change)
    didApply(change)
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Response> {
    if event == .attached || event == .wake, let response = ending() { return .answer(response) }
    return panel.handle(event, in: context).flatMap {
      // The guard and the presenter's rule on repeats turn such an answer down.
      let isRepeat = if case .key(let key) = event { key.isRepeat } else { false }
      if !isRepeat, !context.isGuarded || event == .closeRequested || event == .wake {
        pressed = $0
      }
      return answer($0)
    }
  }

  func didFinish(with outcome: AlertOutcome<Response>) {
    panel.didFinish(with: pressed.map { .answered($0) } ?? .dismissed(.withdrawn))
    pressed = nil
  }
}
