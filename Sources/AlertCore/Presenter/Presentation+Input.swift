extension Presentation {
  /// Passes the user's input on to the content, as far as the user can have meant it.
  func route(_ event: AlertEvent) {
    guard let window, delivery == nil else { return }
    if event == .closeRequested {
      send(event)
      return dismiss(.cancelled)
    }
    guard isActive else { return }
    switch event {
    case .key(let press): if !awaitsKeyboard { route(press) }
    case .pointerMoved(let point):
      let reach = isAnimated && mode == .overlay ? options.settings.resolvedStyle.drift : 0
      pointer.lean(towards: point, panel: painter.size, screen: window.screen.size, reach: reach)
      send(.pointerMoved(pointer.onPanel(point)), mayAnswer: !isGuarded)
    case .pointerDown(let press): route(press)
    case .pointerUp(let point): release(at: pointer.onPanel(point))
    case .pointerCancelled: cancelPointer()
    case .scroll(let point, let steps):
      send(.scroll(at: pointer.onPanel(point), steps: steps), mayAnswer: !isGuarded)
    default: send(event, mayAnswer: !isGuarded)
    }
  }

  func cancelPointer() {
    pointer.press = nil
    send(.pointerCancelled, mayAnswer: false)
  }

  /// Gives `event` to the content and acts on its reaction. Returns whether it was used.
  @discardableResult
  func send(_ event: AlertEvent, mayAnswer: Bool = true) -> Bool {
    guard delivery == nil else { return false }
    switch request.handle(event, in: context) {
    case .ignored: return false
    case .handled: break
    case .relayout: painter.needsLayout = true
    case .answer(let delivery) where mayAnswer: finish(with: delivery)
    case .dismiss(let reason) where mayAnswer: dismiss(reason)
    case .redraw, .answer, .dismiss: painter.requestPaint(at: clock.now)
    }
    return true
  }

  private func route(_ press: KeyPress) {
    let isHeldBack = inputGuard.holds(press, at: clock.now)
    if isHeldBack { inputGuard.restartForKeys(at: clock.now) }
    let mayAnswer = !isHeldBack && !press.isRepeat
    if send(.key(press), mayAnswer: mayAnswer) {
      if mayAnswer { inputGuard.noteAttention() }
    } else if press.key == .escape, mayAnswer {
      dismiss(.cancelled)
    } else if !press.text.isEmpty {
      inputGuard.noteStrayText(at: clock.now)
    }
  }

  private func route(_ press: PointerPress) {
    if inputGuard.holdsClicks(at: clock.now) { return inputGuard.noteHeldClick(at: clock.now) }
    var press = press
    press.location = pointer.onPanel(press.location)
    let isOnPanel = Rect(size: painter.size).contains(press.location)
    if press.button == .primary { pointer.press = isOnPanel ? .panel : .backdrop }
    if isOnPanel { send(.pointerDown(press)) }
  }

  private func release(at point: Point) {
    defer { pointer.press = nil }
    switch pointer.press {
    case .panel: send(.pointerUp(point))
    case .backdrop:
      if options.dismissesOnBackdropClick, !Rect(size: painter.size).contains(point) {
        dismiss(.backdropClick)
      }
    case nil: break
    }
  }
}
