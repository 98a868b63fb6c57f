import XAlertCore

/// Which of a panel's buttons may be pressed, and what a press comes to.
extension Panel {
  var cancel: Int? { shown.alert.buttons.firstIndex { $0.role == .cancel } }
  var escapeButton: Int? {
    shown.alert.buttons.firstIndex { $0.label == alert.escapeButton } ?? cancel
  }

  var rules: ButtonRules {
    let missing = form.missing.map { field in
      field.label.isEmpty
        ? blocks.form.row(field.id)?.field.request ?? Phrase.required.text()
        : Phrase.namedRequired.text(field.label)
    }
    return ButtonRules(
      alert: shown.alert, missing: missing, lacking: form.lacking,
      typedWord: blocks.word?.field.value?.text ?? "",
      isEdited: form.isEdited || blocks.word?.field.isEdited == true
        || blocks.checkbox?.isEdited == true || blocks.remember?.isEdited == true,
      timeOnScreen: context?.timeOnScreen ?? .zero,
      awaitsKeyboard: context?.awaitsKeyboard == true && alert.holdsSecrets,
      mayBeWrong: alert.buttons.first { $0.label == alert.timeoutButton }.map {
        alert.hasValidator || form.nextPage != nil || form.hasFault(for: $0)
      } ?? false,
      isChecking: flow.isChecking, backButton: shown.actions.firstIndex(of: .back))
  }

  /// Returns whether a button was enabled or disabled.
  @discardableResult
  func applyRules() -> Bool {
    let (rules, buttons) = (rules, blocks.buttons.all)
    let before = buttons.map(\.isEnabled)
    context?.isBusy = flow.isChecking || flow.gate?.isBusy == true
    context?.takesBackdropClicks = host.popup != nil
    if let progress = alert.progress { context?.allowEscape(progress.allowsEscape) }
    for button in buttons { (button.isEnabled, button.reason) = rules.state(of: button.index) }
    blocks.countdown.button = rules.timeoutButton.map { shown.alert.buttons[$0].label }
    // Without the keyboard, the user may still read the alert and cancel it.
    host.usableParts = rules.awaitsKeyboard ? [blocks.column] + buttons : nil
    return before != buttons.map(\.isEnabled)
  }

  /// Asks to be woken when the delay may be over. It stands still while the alert is unseen.
  func watchDelay() {
    let left = rules.delayLeft
    if left > .zero { context?.wake(after: max(left, .milliseconds(10))) }
  }

  func copy(on press: KeyPress) -> Reaction {
    guard press.isShortcut("c") else { return .ignored }
    let pieces = [
      alert.title, alert.message.string, String(decoding: alert.code?.bytes ?? [], as: UTF8.self),
      blocks.details?.content.shownText ?? "",
    ]
    context?.copy(pieces.filter { !$0.isEmpty }.joined(separator: "\n"))
    return .handled
  }

  func button(for action: BlockAction) -> Int? {
    if case .button(let index) = action { return index }
    guard blocks.form.rows.count(where: { !$0.isReserved }) == 1, blocks.word == nil,
      blocks.form.row(holding: host.focus)?.isReserved != true
    else { return nil }
    return shown.alert.defaultButton.flatMap { shown.alert.buttons[$0].role == .normal ? $0 : nil }
  }

  func answer(_ action: BlockAction) -> Reaction {
    press(button(for: action), by: .press).or(.redraw)
  }

  func press(_ index: Int?, by trigger: AlertAnswer.Trigger, ifHeldBack other: Int? = nil)
    -> Reaction
  {
    guard let index, let context else { return .ignored }
    let page = form.page
    let step = flow.press(
      index, on: shown, rules: rules, by: trigger, isChecked: blocks.checkbox?.isOn, in: context)
    if case .heldBack = step, let other { return press(other, by: trigger) }
    return take(step, from: page).or(.handled)
  }

  func take(_ step: FormFlow.Step, from page: Int) -> Reaction {
    if flow.isChecking { context?.wake(after: Panel.frameTime) }
    switch step {
    case .nothing: return .ignored
    case .answer(let answer, let button):
      let response = respond(answer, button)
      pressed = (answer, button, response != nil, context?.isScripted == true)
      context?.parting = Parting(button: button.label, isCancel: button.role == .cancel)
      return response.map { .answer($0) }
        ?? .dismiss(answer.trigger == .timeout ? .timeout : .cancelled)
    case .backOut: return .dismiss(.cancelled)
    case .focus(let id): return goToField(id, from: page)
    case .heldBack: break
    case .stay: if form.notice != nil { host.wantsView = blocks.notice }
    }
    return .redraw
  }
}
