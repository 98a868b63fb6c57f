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
    let warrant = Warrant(isMeant: !attention.holdsKeys(at: moment))
    switch event {
    case _ where attention.exposure.isShutOut && event.isTyping:
      if window.status.isDrawn == true { attention.noteDroppedKey(at: clock.now) }
    case .closeRequested where !options.allowsEscape: break
    case .key(let press) where press.key == .escape && !options.allowsEscape:
      // It may still close a popup.
      give(event, .barred)
    case .closeRequested:
      give(event, Warrant(isMeant: warrant.isMeant, source: .closing))
      dismiss(.cancelled)
    case .key(let press): route(press, at: moment)
    case .pointerDown(let press): route(press, at: moment)
    case .pointerUp(let point): release(at: pointer.onPanel(point), moment: moment)
    case .pointerCancelled: cancelPointer()
    case .pasted: offer(event, warrant)
    case .composing, .committed: give(event, .barred)
    case _ where !isActive: break
    case .pointerMoved(let point):
      attention.notePointerMove()
      let reach = isAnimated && mode == .overlay ? options.settings.resolvedStyle.drift : 0
      pointer.lean(towards: point, panel: painter.size, screen: window.screen.size, reach: reach)
      give(.pointerMoved(pointer.onPanel(point)), warrant)
    case .scroll(let point, let steps):
      give(.scroll(at: pointer.onPanel(point), steps: steps), warrant)
    default: offer(event, warrant)
    }
  }

  /// A countdown that a key has stopped leaves the panel.
  func noteAnyKey() {
    if attention.noteAnyKey() { painter.needsLayout = true }
  }

  func cancelPointer() {
    pointer.press = nil
    attention.notePointer(isDown: false, at: .zero, now: clock.now)
    send(.pointerCancelled, .barred)
  }

  /// Gives `event` to the content, and takes its answer if `warrant` allows. Scripts and the
  /// presenter's own events need none.
  @discardableResult
  func send(_ event: AlertEvent, _ warrant: Warrant? = nil) -> Attention.Use {
    followComposition(before: event)
    guard delivery == nil else { return .ignored }
    (self.warrant, isHeldBack) = (warrant, false)
    let reaction = request.handle(event, context)
    self.warrant = nil
    switch reaction {
    case .ignored: return .ignored
    case .handled: break
    case .relayout: painter.needsLayout = true
    case .answer(let delivery) where warrant?.takesAnswer != false: finish(with: delivery)
    case .dismiss(let reason) where warrant?.takesDismissal != false: dismiss(reason)
    case .redraw, .answer, .dismiss: painter.requestPaint(at: clock.now)
    }
    return switch reaction {
    case .answer, .dismiss: .answer
    default: isHeldBack ? .answer : .used
    }
  }

  func rule(on proposal: Proposal) -> Ruling {
    let ruling = warrant.map { attention.ruling(on: proposal, by: $0) } ?? .taken
    isHeldBack = ruling == .heldBack
    return ruling
  }

  func conclude(_ answer: PendingAnswer) -> Ruling {
    // The question may have changed since the last paint.
    read(summary)
    return attention.conclude(answer, at: clock.now)
  }

  /// Sends an event of the user's, whose changes to the question need no new guard.
  @discardableResult
  func give(_ event: AlertEvent, _ warrant: Warrant) -> Attention.Use {
    let result = send(event, warrant)
    if result == .used, painter.isStale(at: clock.now) { read(summary, isUsersDoing: true) }
    return result
  }

  /// The same, and says so if an answer is held back.
  private func offer(_ event: AlertEvent, _ warrant: Warrant) {
    if give(event, warrant) == .answer, !warrant.takesAnswer {
      attention.noteHeldBackAnswer(at: clock.now)
    }
  }

  private func route(_ press: KeyPress, at moment: Duration) {
    noteAnyKey()
    let verdict = attention.judge(press, at: moment)
    let warrant = Warrant(
      isMeant: verdict == .meant, source: press.isRepeat ? .repeatedKey : .other)
    var result = give(.key(press), warrant)
    if result == .ignored, press.key == .escape {
      result = .answer
      if warrant.takesDismissal { dismiss(.cancelled) }
    }
    if result == .answer, press.key == .escape, !press.isRepeat,
      attention.allowsBackingOut(at: moment)
    {
      return route(.closeRequested, at: moment)
    }
    attention.note(press, use: result, verdict: verdict, at: moment, now: clock.now)
    if result == .answer, !warrant.takesAnswer { attention.noteHeldBackAnswer(at: clock.now) }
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
    if isForContent {
      offer(.pointerDown(press), Warrant(isMeant: verdict == .meant, source: .click))
    }
  }

  private func release(at point: Point, moment: Duration) {
    let press = pointer.press
    pointer.press = nil
    attention.notePointer(isDown: false, at: moment, now: clock.now)
    switch press {
    case .panel(let mayAnswer):
      offer(.pointerUp(point), Warrant(isMeant: mayAnswer, source: .click))
    case .backdrop:
      if options.dismissesOnBackdropClick, !Rect(size: painter.size).contains(point) {
        dismiss(.backdropClick)
      }
    case nil: break
    }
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
