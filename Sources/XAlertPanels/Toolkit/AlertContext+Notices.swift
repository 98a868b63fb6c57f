import XAlertCore

extension AlertContext {
  /// Puts what the foot of the panel says into the user's language.
  func translateNotices() {
    heldBackNotice = Phrase.pressAgain.text()
    waitIsOverNotice = Phrase.pressAgainNow.text()
    keyboardNotices = (Phrase.keyboardHeld.text(), Phrase.keysLost.text())
  }
}
