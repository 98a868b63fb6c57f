/// Which of an alert's buttons are enabled, and why not. It follows from its inputs alone.
struct ButtonRules {
  let alert: Alert
  /// What to say of the first required field that is empty.
  var missing: String?
  /// The required fields that are empty, of those that belong to the buttons which use them.
  var lacking: [AlertField] = []
  /// What is in the field for the confirmation word.
  var typedWord: String = ""
  var isEdited: Bool = false
  var timeOnScreen: Duration = .zero
  /// Whether a secret or a permission is asked for while another program gets the keys.
  var awaitsKeyboard: Bool = false

  /// Whether a field is wrong, or a validator would have to say so first.
  var mayBeWrong: Bool = false
  var isChecking: Bool = false
  /// The place of a wizard's Back, which needs nothing of the fields.
  var backButton: Int?

  var checkingReason: String? { isChecking ? Phrase.checking.text() : nil }
  var keyboardReason: String? { awaitsKeyboard ? Phrase.keyboardHeld.text() : nil }
  var delayLeft: Duration { alert.delay - timeOnScreen }

  var delayReason: String? {
    delayLeft > .zero ? Phrase.availableIn.text(TimeLeft(delayLeft).shortWords) : nil
  }

  /// The button that the timeout would press. It never submits what the user is still working on.
  var timeoutButton: Int? {
    guard
      let index = alert.buttons.firstIndex(where: {
        $0.label == alert.timeoutButton && $0.isEnabled && !$0.resemblesTimeoutButton
      })
    else { return nil }
    guard lack(of: index) == nil else { return nil }
    guard alert.buttons[index].role != .cancel else {
      return mayBeWrong && !alert.buttons[index].uses.isEmpty ? nil : index
    }
    // Only an edit would fill in what is missing.
    let isStuck = mayBeWrong || wordReason != nil || (missing != nil && needsValues(index))
    return isEdited || isStuck ? nil : index
  }

  /// What to say of the first button that waits for a field of its own.
  var firstLack: String? { alert.buttons.indices.lazy.compactMap(lack).first }

  func lack(of index: Int) -> String? {
    let button = alert.buttons[index]
    return lacking.first { button.uses.contains($0.id) }.map {
      DecisionPhrase.needs.text(button.label, $0.label.isEmpty ? $0.id : $0.label)
    }
  }

  func state(of index: Int) -> (isEnabled: Bool, reason: String?) {
    guard alert.buttons[index].isEnabled else { return (false, nil) }
    guard alert.buttons[index].effect == nil else { return (true, nil) }
    let lack = lack(of: index)
    guard alert.buttons[index].role != .cancel, index != backButton else {
      return (lack == nil, lack)
    }
    let isMain = needsValues(index)
    let reason =
      keyboardReason ?? checkingReason ?? delayReason ?? wordReason ?? lack
      ?? (isMain ? missing : nil)
    return (reason == nil && !(isMain && alert.progress?.holdsButton == true), reason)
  }

  /// Required fields hold back the default button, or all if that one cancels or there is none.
  func needsValues(_ index: Int) -> Bool {
    if alert.buttons[index].needsFields { return true }
    return alert.defaultButton.map { $0 == index || alert.buttons[$0].role == .cancel } ?? true
  }

  private var wordReason: String? {
    guard let word = alert.confirmationWord else { return nil }
    let isSame =
      typedWord.split(whereSeparator: \.isWhitespace) == word.split(whereSeparator: \.isWhitespace)
    return isSame ? nil : Phrase.typeToConfirm.text(word)
  }
}
