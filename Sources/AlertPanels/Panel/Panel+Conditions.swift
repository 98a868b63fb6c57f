import AlertCore

/// What keeps buttons disabled, and what the panel says about it.
extension Panel {
  /// Whether the hint's line may ever have something to say.
  static func needsHint(for alert: Alert) -> Bool {
    alert.delay > .zero || alert.holdsSecrets
      || alert.fields.contains { field in
        // A single choice lacks a value only when the list itself says that nothing matches.
        if case .list(let list) = field.kind, list.style == .single { return false }
        return field.isRequired
      }
  }

  /// Whether a secret or a permission is asked for while another program gets the keys.
  var awaitsKeyboard: Bool { alert.holdsSecrets && context?.awaitsKeyboard == true }

  /// The button that the timeout would press. It never submits what the user is still working on.
  var timeoutButton: Button? {
    guard let button = buttons.buttons.first(where: { $0.model.label == alert.timeoutButton })
    else { return nil }
    if button.model.role == .cancel { return button }
    let isEdited = form.rows.contains { $0.field.isEdited } || checkbox?.isEdited == true
    // Only an edit would fill in what is missing.
    let isStuck = wordReason != nil || (missingReason != nil && needsValues(button))
    return isEdited || isStuck ? nil : button
  }

  /// Enables the buttons whose conditions are met. Returns whether any of them changed.
  @discardableResult
  func updateButtons() -> Bool {
    let (general, missing) = (keyboardReason ?? delayReason ?? wordReason, missingReason)
    let isWorking = progress.map { $0.waitsAtEnd && !$0.isFinished } ?? false
    var didChange = false
    for button in buttons.buttons where button.model.role != .cancel {
      let isMain = needsValues(button)
      button.reason = general ?? (isMain ? missing : nil)
      let isEnabled = button.reason == nil && !(isMain && isWorking)
      didChange = didChange || isEnabled != button.isEnabled
      button.isEnabled = isEnabled
    }
    return didChange
  }

  /// Asks to be woken when the delay may be over. It stands still while the alert is unseen.
  func watchDelay() {
    if delayLeft > .zero { context?.wake(after: max(delayLeft, .milliseconds(10))) }
  }

  func hint(in state: BlockState) -> HintBlock.Hint? {
    if delayLeft > .zero, state.context.isActive {
      state.context.redraw(after: delayLeft - .seconds(delaySeconds - 1))
    }
    if let text = keyboardReason { return HintBlock.Hint(text: text, isWarning: true) }
    if let field = focus.current as? TextField {
      if field.didOverflow { return HintBlock.Hint(text: Phrase.tooLong.text(), isWarning: true) }
      if field.isSecret, state.context.isCapsLockOn {
        return HintBlock.Hint(text: Phrase.capsLock.text(), isWarning: true)
      }
    }
    // The filter may hide rows that are ticked.
    let rows = (form.rows.last?.field as? ListField)?.rows
    let count = rows.flatMap { $0.list.allowsSeveral ? $0.state.chosenCount : nil }
    let text = delayReason ?? missingReason ?? count.map { Phrase.selectedCount.text(String($0)) }
    return text.map { HintBlock.Hint(text: $0) }
  }

  /// Required fields hold back the default button, or all if that one cancels or there is none.
  private func needsValues(_ button: Button) -> Bool {
    buttons.defaultButton.map { $0 === button || $0.model.role == .cancel } ?? true
  }

  private var keyboardReason: String? { awaitsKeyboard ? Phrase.keyboardHeld.text() : nil }

  private var delayLeft: Duration { alert.delay - (context?.timeOnScreen ?? .zero) }
  private var delaySeconds: Int64 {
    delayLeft.components.seconds + (delayLeft.components.attoseconds > 0 ? 1 : 0)
  }

  private var delayReason: String? {
    delayLeft > .zero ? Phrase.availableIn.text(Phrase.seconds.text(String(delaySeconds))) : nil
  }

  private var wordReason: String? {
    guard let word = alert.confirmationWord, let row = form.rows.last else { return nil }
    let typed = row.field.value.text ?? ""
    let isSame =
      typed.split(whereSeparator: \.isWhitespace) == word.split(whereSeparator: \.isWhitespace)
    return isSame ? nil : row.model.label
  }

  private var missingReason: String? {
    form.rows.first { $0.model.isRequired && !$0.field.isFilled }.map { row in
      if !row.model.label.isEmpty { return Phrase.namedRequired.text(row.model.label) }
      return (row.field is ListField ? Phrase.chooseOne : .required).text()
    }
  }
}
