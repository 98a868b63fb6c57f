import AlertCore

/// What pressing a button comes to: an answer, another page, a check or a message. It knows no canvas.
@MainActor
struct FormFlow {
  enum Step {
    /// The button is disabled, or there is no verdict yet.
    case nothing
    case answer(AlertAnswer)
    /// The focus goes to the field with this id, or to the first on the page, which may be another.
    case focus(String?)
    /// The press may have been meant for something else.
    case heldBack
    /// A check has begun or ended, and the page and the focus stay.
    case stay
  }

  var state: FormState = FormState()
  private var validation: Validation?

  var isChecking: Bool { validation != nil }

  /// Follows the fields' values. An edit ends a check, whose verdict would be about what has gone.
  mutating func refresh(isChecked: Bool?) {
    state.refresh()
    guard let answer = validation?.answer else { return }
    if answer.fields != state.values || answer.isChecked != isChecked { validation = nil }
  }

  mutating func end() {
    validation = nil
    state.wipe()
  }

  /// `index` is the button's place on `page`. The presenter judges an answer, but `isMeant` decides
  /// on all that comes before one.
  mutating func press(
    _ index: Int, on page: ShownPage, rules: ButtonRules, by trigger: AlertAnswer.Trigger,
    isMeant: Bool, isChecked: Bool?, at now: Duration
  ) -> Step {
    let (button, action) = (page.alert.buttons[index], page.actions[index])
    let submits = button.role != .cancel && action != .back
    if submits, button.isEnabled, isMeant, trigger != .timeout, !isChecking,
      let wrong = state.revealFaults(skipsEmpty: !rules.needsValues(index))
    {
      return .focus(wrong)
    }
    // Neither a timeout nor Escape presses a button that the user could not.
    guard rules.state(of: index).isEnabled else { return .nothing }
    let place = if case .answer(let own) = action { own } else { -1 }
    let answer = AlertAnswer(
      button: button.label, index: place, role: button.role, trigger: trigger, fields: state.values,
      isChecked: isChecked, fieldOrder: state.fieldsSoFar.map(\.id))
    let validator = submits ? page.alert.validator : nil
    if place >= 0, validator == nil, isMeant || !submits || !state.hasFault {
      return .answer(answer)
    }
    guard isMeant else { return .heldBack }
    guard let validator else {
      return turn(to: action == .back ? state.previousPage : state.nextPage)
    }
    (validation, state.notice) = (Validation(of: answer, by: validator, at: now), nil)
    return .stay
  }

  /// Acts on the validator's verdict, once there is one.
  mutating func followCheck(on page: ShownPage, at now: Duration) -> Step {
    guard let answer = validation?.answer, let errors = validation?.verdict(at: now) else {
      return .nothing
    }
    validation = nil
    let (isRefusal, field) = state.take(verdict: errors)
    if let field { return .focus(field) }
    // An update may have changed the button or the fields meanwhile.
    guard !isRefusal, answer.fields == state.values,
      let index = page.alert.buttons.firstIndex(where: { $0.label == answer.button && $0.isEnabled }
      )
    else { return .stay }
    if page.actions[index] == .next { return turn(to: state.nextPage) }
    return page.actions[index] == .answer(answer.index) ? .answer(answer) : .stay
  }

  private mutating func turn(to page: Int?) -> Step {
    validation = nil
    state.turn(to: page ?? state.page)
    return .focus(nil)
  }
}
