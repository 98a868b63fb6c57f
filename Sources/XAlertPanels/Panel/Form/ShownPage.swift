import XAlertCore

/// An alert as one of its pages shows it. What concerns the answer waits for the last page.
struct ShownPage {
  /// What a button does.
  enum Action: Equatable {
    /// It is the alert's own, at this place.
    case answer(Int)
    case back
    case next
    /// The Cancel of an alert whose own buttons all destroy something.
    case wayOut
  }

  private(set) var alert: Alert
  /// One for each of `alert.buttons`.
  private(set) var actions: [Action]

  init(_ whole: Alert, hasBack: Bool = false, hasNext: Bool = false) {
    alert = whole
    actions = whole.buttons.indices.map(Action.answer)
    let wayOut: [Action] = whole.lacksWayOut ? [.wayOut] : []
    guard hasBack || hasNext || !wayOut.isEmpty else { return }
    let defaultAction = hasNext ? .next : whole.defaultButton.map(Action.answer)
    func own(where isWanted: (AlertButton) -> Bool) -> [Action] {
      whole.buttons.indices.filter { isWanted(whole.buttons[$0]) }.map(Action.answer)
    }
    actions =
      wayOut + own { $0.role == .cancel } + (hasBack ? [.back] : []) + (hasNext ? [.next] : [])
      + own { $0.role != .cancel && (!hasNext || $0.slot != nil) }
    alert.impliesDefaultButton = false
    alert.buttons = actions.map { action in
      var button = ShownPage.button(for: action, of: whole)
      button.isDefault = action == defaultAction
      return button
    }
    guard hasNext else { return }
    // A button among a page's views must not answer ahead of the word or the delay.
    if whole.confirmationWord != nil || whole.delay > .zero {
      for (place, button) in alert.buttons.enumerated()
      where button.slot != nil && button.effect == nil && button.role != .cancel {
        alert.buttons[place].isEnabled = false
      }
    }
    (alert.checkbox, alert.details, alert.confirmationWord, alert.delay) = (nil, nil, nil, .zero)
    alert.memory = nil
  }

  private static func button(for action: Action, of alert: Alert) -> AlertButton {
    if case .answer(let index) = action { return alert.buttons[index] }
    if action == .wayOut { return .cancel() }
    var button = AlertButton((action == .back ? Phrase.back : .next).text())
    button.stockID = action == .back ? "back" : "next"
    button.isEnabled = !alert.disabledByScript.contains(button.label)
    return button
  }
}

extension Alert {
  fileprivate var lacksWayOut: Bool {
    let answers = buttons.filter { $0.effect == nil && !$0.label.isEmpty }
    return !answers.isEmpty && answers.allSatisfy { $0.role == .destructive }
      && progress?.allowsEscape != false
  }
}
