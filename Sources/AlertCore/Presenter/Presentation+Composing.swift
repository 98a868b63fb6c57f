extension Presentation {
  /// Follows what content is about to be sent. What could move the caret or end the alert first
  /// turns the composition into text, so that none is lost.
  func followComposition(before event: AlertEvent) {
    switch event {
    case .composing(let new): composition = new
    case .committed: composition = nil
    case .key(let press) where press.key == .other && press.text.isEmpty: break
    case .key, .pointerDown, .pasted, .activate, .activateChild, .setValue, .focus, .selectText,
      .timeout, .closeRequested:
      keepComposition()
    default: break
    }
  }

  /// Commits the composition as it shows, and has the input method forget it.
  func keepComposition() {
    guard delivery == nil, let text = composition?.text else { return }
    send(.committed(text), .barred)
    read(summary, isUsersDoing: true)
    assisted?.onCompositionKept?()
  }

  /// A key that a screen reader or an input method took is typing all the same.
  func noteConsumedKey(typing text: String) {
    guard let window, delivery == nil else { return }
    followStatus()
    attention.noteConsumed(
      KeyPress(.other, text: text), at: min(clock.now, window.inputTime ?? clock.now),
      now: clock.now)
  }
}
