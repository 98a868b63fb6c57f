/// What an input method needs of an alert.
extension AssistedAlert {
  /// Whether it has a field for text, with the focus or without.
  package var takesText: Bool {
    context.textCaret != nil || presentation?.summary.controls.contains { $0.role == .text } == true
  }

  /// Whether keys would go into text that may be composed, as of the last paint.
  package var isTakingText: Bool { hasKeyboard && context.textCaret != nil }
  package var isComposing: Bool { presentation?.referee.composition != nil }
  /// The caret's place in the screen's pixels.
  package var caret: Rect? { context.textCaret.flatMap(screenFrame) }

  /// Its window, while the display's own input method serves that.
  package var composingWindow: (any AlertWindow)? {
    presentation?.window.flatMap { $0.status.hasInputMethod ? $0 : nil }
  }

  /// Paints ahead of the next frame if need be, since the last key may have moved the focus.
  package func bringUpToDate() {
    guard let presentation, isOpen, let window = presentation.window,
      presentation.painter.isStale(at: presentation.clock.now)
    else { return }
    presentation.painter.paintIfDue(presentation, on: window, isUrgent: true)
    presentation.update()
  }

  /// Gives content an event from the input method, which can never answer.
  package func edit(by event: AlertEvent) {
    guard let presentation, isOpen else { return }
    presentation.input.route(UserInput(event))
    presentation.update()
  }

  /// Commits what is being composed, as it shows.
  package func keepComposition() {
    guard isOpen, isComposing else { return }
    presentation?.referee.keepComposition()
    presentation?.update()
  }
}
