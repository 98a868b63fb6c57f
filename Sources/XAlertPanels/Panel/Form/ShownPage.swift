import XAlertCore

/// An alert as one of its pages shows it. What concerns the answer waits for the last page.
struct ShownPage {
  /// What a button does.
  enum Action: Equatable {
    /// It is the alert's own, at this place.
    case answer(Int)
    case back
    case next
  }

  private(set) var alert: Alert
  /// One for each of `alert.buttons`.
  private(set) var actions: [Action]

  init(_ whole: Alert, hasBack: Bool = false, hasNext: Bool = false) {
    alert = whole
    actions = whole.buttons.indices.map(Action.answer)
    let defaultAction = hasNext ? .next : whole.defaultButton.map(Action.answer)
    guard hasBack || hasNext else { return }
    let cancels = whole.buttons.indices.filter { whole.buttons[$0].role == .cancel }.map(
      Action.answer)
    actions =
      cancels + (hasBack ? [.back] : [])
      + (hasNext ? [.next] : actions.filter { !cancels.contains($0) })
    alert.impliesDefaultButton = false
    alert.buttons = actions.map { action in
      var button = ShownPage.button(for: action, of: whole)
      button.isDefault = action == defaultAction
      return button
    }
    guard hasNext else { return }
    (alert.checkbox, alert.details, alert.confirmationWord, alert.delay) = (nil, nil, nil, .zero)
    alert.memory = nil
  }

  private static func button(for action: Action, of alert: Alert) -> AlertButton {
    if case .answer(let index) = action { return alert.buttons[index] }
    var button = AlertButton((action == .back ? Phrase.back : .next).text())
    button.stockID = action == .back ? "back" : "next"
    button.isEnabled = !alert.disabledByScript.contains(button.label)
    return button
  }
}
