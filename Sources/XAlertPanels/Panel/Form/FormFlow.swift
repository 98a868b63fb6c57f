import XAlertCore

/// What pressing a button comes to: an answer, another page, a check or a message. It knows no canvas.
@MainActor
final class FormFlow {
  enum Step {
    /// The button is disabled, or there is no verdict yet.
    case nothing
    /// The presenter has taken this answer.
    case answer(AlertAnswer, AlertButton)
    /// The alert may be dismissed, though Cancel does not count as pressed.
    case backOut
    /// The focus goes to the field with this id, or to the first on the page, which may be another.
    case focus(String?)
    case heldBack
    /// A check has begun or ended, and the page and the focus stay.
    case stay
  }

  /// A press that waits for the validator, and after that for the gate.
  private struct Wait {
    let answer: AlertAnswer
    /// Those of every field at the time.
    let values: [String: FieldValue]
    let pending: PendingAnswer
    var validation: Validation?
  }

  var state: FormState = FormState()
  var gate: (any AnswerGate)?
  private var wait: Wait?

  var isChecking: Bool { wait?.validation != nil }

  /// Follows the fields' values. An edit ends a check, whose verdict would be about what has gone.
  func refresh(isChecked: Bool?) {
    state.refresh()
    guard let wait else { return }
    if wait.values != state.values || wait.answer.isChecked != isChecked { self.wait = nil }
  }

  func end() {
    wait = nil
    state.wipe()
  }

  /// `index` is the button's place on `page`.
  func press(
    _ index: Int, on page: ShownPage, rules: ButtonRules, by trigger: AlertAnswer.Trigger,
    isChecked: Bool?, in context: AlertContext
  ) -> Step {
    let (button, action) = (page.alert.buttons[index], page.actions[index])
    if let effect = button.effect {
      guard button.isEnabled else { return .nothing }
      guard context.propose(.answer) == .taken else { return .heldBack }
      effect()
      return .stay
    }
    let submits = button.role != .cancel && action != .back
    // Whoever will not give what Cancel asks for can still get out.
    if trigger == .escape, button.role == .cancel, button.isEnabled,
      rules.lack(of: index) != nil || state.hasFault(for: button)
    {
      return .backOut
    }
    // A button that answers from an earlier page takes the later ones as they stand.
    let (isFinal, needsValues) = (submits && action != .next, rules.needsValues(index))
    var whole = isFinal ? state.advanced(needsValues: needsValues) : state
    let missing = needsValues && whole.page != state.page ? whole.missing?.id : nil
    if action != .back, button.isEnabled, context.isDeliberate, trigger != .timeout, !isChecking,
      let wrong = whole.revealFaults(for: button, skipsEmpty: !needsValues) ?? missing
    {
      state = whole
      return .focus(wrong)
    }
    // Neither a timeout nor Escape presses a button that the user could not.
    guard rules.state(of: index).isEnabled else { return .nothing }
    let ruling = context.propose(button.role == .cancel ? .cancel : .answer)
    if ruling == .heldBack { return .heldBack }
    if button.role == .cancel, gate?.retreat() == true { return .stay }
    if ruling == .void {
      // Backing out would lose what was typed for this button.
      let isHeld = state.isEdited && !button.uses.isEmpty && context.propose(.answer) == .heldBack
      return isHeld ? .heldBack : .backOut
    }
    if action == .wayOut { return .backOut }
    if action == .back { return turn(to: state.previousPage) }
    let place = if case .answer(let own) = action { own } else { -1 }
    let answer = AlertAnswer(
      button: button.label, buttonID: button.resultID, index: place, role: button.role,
      trigger: trigger, entries: whole.entries(for: button), isChecked: isChecked,
      fieldOrder: whole.fields(of: button).filter(\.kind.holdsValue).map(\.id))
    let validator = (isFinal ? page.alert.finalCheck?(answer, button) : nil) ?? page.alert.validator
    guard submits, validator != nil || gate != nil else {
      return action == .next ? turn(to: state.nextPage) : .answer(answer, button)
    }
    let validation = validator.map { Validation(of: answer, by: $0, at: context.now) }
    wait = Wait(
      answer: answer, values: state.values, pending: context.pendingAnswer, validation: validation)
    state.notice = nil
    if validation == nil { gate?.submit() }
    return gate?.isOpen == true && validation == nil ? followCheck(on: page, in: context) : .stay
  }

  /// Acts on the verdict of the validator or the gate, once there is one.
  func followCheck(on page: ShownPage, in context: AlertContext) -> Step {
    guard let wait else { return .nothing }
    let answer = wait.answer
    if let validation = wait.validation {
      guard let errors = validation.verdict(at: context.now) else { return .nothing }
      self.wait = nil
      let (isRefusal, field) =
        answer.index < 0 ? state.take(verdict: errors) : state.take(finalVerdict: errors)
      if let field { return .focus(field) }
      // An update may have changed the fields meanwhile.
      guard !isRefusal, wait.values == state.values else { return .stay }
      gate?.submit()
    }
    guard gate?.isOpen != false else {
      self.wait = Wait(answer: answer, values: wait.values, pending: wait.pending)
      return wait.validation == nil ? .nothing : .stay
    }
    self.wait = nil
    guard context.conclude(wait.pending) == .taken else { return .heldBack }
    // The question is the same, and so are the buttons.
    guard let index = page.actions.firstIndex(of: .answer(answer.index)) else {
      return turn(to: state.nextPage)
    }
    return .answer(answer, page.alert.buttons[index])
  }

  private func turn(to page: Int?) -> Step {
    wait = nil
    state.turn(to: page ?? state.page)
    return .focus(nil)
  }
}
