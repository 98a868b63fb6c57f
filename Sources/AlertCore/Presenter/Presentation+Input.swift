extension Presentation {
  /// Takes the user's input. It keeps its order while the proof of being in view is on its way.
  func route(_ event: AlertEvent) {
    if case .key = event, lacksKeyboard { return }
    let moment = min(clock.now, window?.inputTime ?? clock.now)
    guard attention.exposure.awaitsProof || !unprovenInput.isEmpty else {
      return route(event, at: moment)
    }
    if event.isTyping, !attention.exposure.canVouch(for: moment, at: clock.now) {
      return attention.noteDroppedKey(at: clock.now)
    }
    unprovenInput.append((event, moment))
    routeProvenInput()
  }

  func routeProvenInput() {
    while !attention.exposure.awaitsProof, !unprovenInput.isEmpty {
      let (event, moment) = unprovenInput.removeFirst()
      route(event, at: moment)
    }
  }

  /// Passes input on to the content, as far as `attention` trusts it.
  private func route(_ event: AlertEvent, at moment: Duration) {
    guard let window, delivery == nil else { return }
    // The question may have changed since the last paint.
    if painter.isStale(at: clock.now) { read(summary) }
    let isTrusted = !attention.holdsKeys(at: moment)
    switch event {
    case _ where attention.exposure.isShutOut && event.isTyping:
      if window.status.isDrawn == true { attention.noteDroppedKey(at: clock.now) }
    case .closeRequested where !options.allowsEscape: break
    case .key(let press) where press.key == .escape && !options.allowsEscape:
      // It may still close a popup.
      give(event, isTrusted: false)
    case .closeRequested:
      // A window is closed from a taskbar too, so this always counts, but only as backing out.
      give(event, isTrusted: isTrusted, mayAnswer: true)
      dismiss(.cancelled)
    case .key(let press): route(press, at: moment)
    case .pointerDown(let press): route(press, at: moment)
    case .pointerUp(let point): release(at: pointer.onPanel(point), moment: moment)
    case .pointerCancelled: cancelPointer()
    case .pasted: give(event, isTrusted: isTrusted)
    case .composing, .committed: give(event, isTrusted: false)
    case _ where !isActive: break
    case .pointerMoved(let point):
      attention.notePointerMove()
      let reach = isAnimated && mode == .overlay ? options.settings.resolvedStyle.drift : 0
      pointer.lean(towards: point, panel: painter.size, screen: window.screen.size, reach: reach)
      give(.pointerMoved(pointer.onPanel(point)), isTrusted: isTrusted)
    case .scroll(let point, let steps):
      give(.scroll(at: pointer.onPanel(point), steps: steps), isTrusted: isTrusted)
    default: give(event, isTrusted: isTrusted)
    }
  }

  /// A countdown that a key has stopped leaves the panel.
  func noteAnyKey() {
    if attention.noteAnyKey() { painter.needsLayout = true }
  }

  func cancelPointer() {
    pointer.press = nil
    attention.notePointer(isDown: false, at: .zero, now: clock.now)
    send(.pointerCancelled, mayAnswer: false)
  }

  /// Gives `event` to the content and acts on its reaction.
  @discardableResult
  func send(_ event: AlertEvent, mayAnswer: Bool = true, mayDismiss: Bool = false) -> Attention.Use
  {
    followComposition(before: event)
    guard delivery == nil else { return .ignored }
    let reaction = request.handle(event, context)
    switch reaction {
    case .ignored: return .ignored
    case .handled: break
    case .relayout: painter.needsLayout = true
    case .answer(let delivery) where mayAnswer: finish(with: delivery)
    case .dismiss(let reason) where mayAnswer || mayDismiss: dismiss(reason)
    case .redraw, .answer, .dismiss: painter.requestPaint(at: clock.now)
    }
    return switch reaction {
    case .answer, .dismiss: .answer
    default: .used
    }
  }

  /// Sends an event that may answer. Content can tell by its context whether it is trusted.
  @discardableResult
  func give(
    _ event: AlertEvent, isTrusted: Bool, mayAnswer: Bool? = nil, mayDismiss: Bool = false
  ) -> Attention.Use {
    isEventGuarded = !isTrusted
    defer { isEventGuarded = nil }
    let result = send(event, mayAnswer: mayAnswer ?? isTrusted, mayDismiss: mayDismiss)
    if result == .used, painter.isStale(at: clock.now) { read(summary, isUsersDoing: true) }
    return result
  }

  private func route(_ press: KeyPress, at moment: Duration) {
    noteAnyKey()
    let verdict = attention.judge(press, at: moment)
    let mayAnswer = verdict == .meant && !press.isRepeat
    var result = give(.key(press), isTrusted: verdict == .meant, mayAnswer: mayAnswer)
    if result == .ignored, press.key == .escape {
      result = .answer
      if mayAnswer { dismiss(.cancelled) }
    }
    if result == .answer, press.key == .escape, !press.isRepeat,
      attention.allowsBackingOut(at: moment)
    {
      return route(.closeRequested, at: moment)
    }
    attention.note(press, use: result, verdict: verdict, at: moment, now: clock.now)
    if result == .answer, !mayAnswer { attention.noteHeldBackAnswer(at: clock.now) }
  }

  private func route(_ press: PointerPress, at moment: Duration) {
    var press = press
    press.location = pointer.onPanel(press.location)
    let isOnPanel = Rect(size: painter.size).contains(press.location)
    let verdict = attention.judgeClick(on: press.location, at: moment)
    if press.button == .primary, isActive {
      attention.notePointer(isDown: isOnPanel, at: moment, now: clock.now)
    }
    guard verdict != .unmeant else {
      if isOnPanel, isActive { attention.noteHeldBackAnswer(at: clock.now) }
      return
    }
    handle.wasShown = true
    let isForContent = isOnPanel || context.takesBackdropClicks
    if press.button == .primary {
      pointer.press = isForContent ? .panel(mayAnswer: verdict == .meant) : .backdrop
    }
    if isForContent { click(.pointerDown(press), isTrusted: verdict == .meant) }
  }

  private func release(at point: Point, moment: Duration) {
    let press = pointer.press
    pointer.press = nil
    attention.notePointer(isDown: false, at: moment, now: clock.now)
    switch press {
    case .panel(let mayAnswer): click(.pointerUp(point), isTrusted: mayAnswer)
    case .backdrop:
      if options.dismissesOnBackdropClick, !Rect(size: painter.size).contains(point) {
        dismiss(.backdropClick)
      }
    case nil: break
    }
  }

  /// A click on a question that has just changed may still close it.
  private func click(_ event: AlertEvent, isTrusted: Bool) {
    let result = give(event, isTrusted: isTrusted, mayDismiss: true)
    if result == .answer, !isTrusted { attention.noteHeldBackAnswer(at: clock.now) }
  }
}

extension AlertEvent {
  fileprivate var isTyping: Bool {
    switch self {
    case .key, .pasted, .composing, .committed: true
    default: false
    }
  }
}
