/// Takes the user's input for one alert, and passes it on with the warrant that ``Attention`` gives.
final class InputRouter: PresentationPart {
  var pointer: PointerState = PointerState()
  private(set) var heldReturn: HeldReturn = HeldReturn()
  /// Input that waits for the proof that the panel is in view.
  private var unproven: [UserInput] = []
  /// When the click in progress began, which is when it is judged.
  private var pressTime: Duration = .zero

  func route(_ input: UserInput) { admit(timed(input)) }

  func route(fromTerminal input: UserInput) {
    guard let start = exposure.keyboardSince, presentation.attention.inputGuard.time > .zero else {
      return route(input)
    }
    heldReturn.pass(timed(input), since: start).forEach(admit)
  }

  /// Passes on the input that has waited for a proof or a repeat, as far as its wait is over.
  func routeWaiting() {
    heldReturn.release(at: now).map(admit)
    while !exposure.awaitsProof, !unproven.isEmpty { deliver(unproven.removeFirst()) }
  }

  func ruleOnLine() -> Ruling { warrant(at: now).ruling(on: .answer, isNewPage: false) }

  func dropUnproven() { unproven = [] }

  /// A key that a screen reader or an input method took is typing all the same.
  func noteConsumedKey(typing text: String) {
    guard presentation.window != nil, presentation.delivery == nil else { return }
    presentation.followStatus()
    presentation.attention.noteConsumed(KeyPress(.other, text: text), at: inputTime, now: now)
  }

  /// A countdown that a key has stopped leaves the panel.
  func noteAnyKey() {
    if presentation.attention.noteAnyKey() { presentation.painter.needsLayout = true }
  }

  func cancelPointer() {
    pointer.press = nil
    presentation.attention.notePointer(isDown: false, at: .zero, now: now)
    referee.send(.pointerCancelled, .barred)
  }

  private var inputTime: Duration { min(now, presentation.window?.inputTime ?? now) }
  private var exposure: Exposure { presentation.attention.exposure }
  private var panel: Rect { Rect(size: presentation.painter.size) }

  private func timed(_ input: UserInput) -> UserInput {
    var input = input
    input.moment = inputTime
    return input
  }

  /// Input keeps its order while the proof of being in view is on its way.
  private func admit(_ input: UserInput) {
    if case .key = input.event, presentation.lacksKeyboard { return }
    guard exposure.awaitsProof || !unproven.isEmpty else { return deliver(input) }
    if input.event.isTyping, !exposure.canVouch(for: input.moment, at: now) {
      return presentation.attention.noteDroppedKey(at: now)
    }
    unproven.append(input)
    routeWaiting()
  }

  private func warrant(at moment: Duration) -> Warrant {
    // The question may have changed since the last paint.
    if presentation.painter.isStale(at: now) { presentation.reread() }
    let attention = presentation.attention
    return attention.warrant(isMeant: !attention.holdsKeys(at: moment), at: moment)
  }

  private func deliver(_ input: UserInput) {
    presentation.context.markBytes = input.markBytes
    defer { presentation.context.markBytes = [:] }
    route(input.event, meaning: input.meaning, at: input.moment)
  }

  private func route(_ given: AlertEvent, meaning: AlertEvent? = nil, at moment: Duration) {
    guard let window = presentation.window, presentation.delivery == nil else { return }
    let warrant = warrant(at: moment)
    let event = warrant.isMeant ? meaning ?? given : given
    switch event {
    case _ where exposure.isShutOut && event.isTyping:
      if window.status.isDrawn == true { presentation.attention.noteDroppedKey(at: now) }
    case .closeRequested where !presentation.options.allowsEscape: break
    case .key(let press) where press.key == .escape && !presentation.options.allowsEscape:
      // It may still close a popup.
      referee.give(event, .barred)
    case .closeRequested:
      referee.give(event, Warrant(isMeant: warrant.isMeant, source: .closing))
      presentation.dismiss(.cancelled)
    case .key(let press): route(press, at: moment)
    case .pointerDown(let press): route(press, at: moment)
    case .pointerUp(let point): release(at: pointer.onPanel(point), moment: moment)
    case .pointerCancelled: cancelPointer()
    case .pasted: referee.offer(event, warrant)
    case .composing, .committed: referee.give(event, .barred)
    case _ where !presentation.isActive: break
    case .pointerMoved(let point):
      presentation.attention.notePointerMove()
      let leans = presentation.isAnimated && presentation.mode == .overlay && !presentation.isGuest
      let reach = leans ? presentation.options.settings.resolvedStyle.drift : 0
      pointer.lean(towards: point, panel: panel.size, screen: window.screen.size, reach: reach)
      referee.give(.pointerMoved(pointer.onPanel(point)), warrant)
    case .scroll(let point, let steps):
      referee.give(.scroll(at: pointer.onPanel(point), steps: steps), warrant)
    default: referee.offer(event, warrant)
    }
  }

  private func route(_ press: KeyPress, at moment: Duration) {
    noteAnyKey()
    let warrant = presentation.attention.judge(press, at: moment)
    var result = referee.give(.key(press), warrant)
    if result == .ignored, press.key == .escape {
      result = .answer
      if warrant.takesDismissal { presentation.dismiss(.cancelled) }
    }
    if result == .answer, press.key == .escape, !press.isRepeat,
      presentation.attention.allowsBackingOut(at: moment)
    {
      return route(.closeRequested, at: moment)
    }
    presentation.attention.note(press, use: result, warrant: warrant, at: moment, now: now)
    referee.tell(of: result, warrant)
  }

  private func route(_ press: PointerPress, at moment: Duration) {
    var press = press
    press.location = pointer.onPanel(press.location)
    let isOnPanel = panel.contains(press.location)
    let verdict = presentation.attention.judgeClick(on: press.location, at: moment)
    if press.button == .primary, presentation.isActive {
      presentation.attention.notePointer(isDown: isOnPanel, at: moment, now: now)
    }
    guard verdict != .unmeant else {
      if isOnPanel, presentation.isActive { presentation.attention.noteHeldBackAnswer(at: now) }
      return
    }
    presentation.handle.wasShown = true
    let isForContent = isOnPanel || presentation.context.takesBackdropClicks
    if press.button == .primary {
      pressTime = moment
      pointer.press = isForContent ? .panel(mayAnswer: verdict == .meant) : .backdrop
    }
    guard isForContent else { return }
    referee.offer(.pointerDown(press), clickWarrant(isMeant: verdict == .meant, at: moment))
  }

  private func clickWarrant(isMeant: Bool, at moment: Duration) -> Warrant {
    presentation.attention.warrant(isMeant: isMeant, from: .click, at: moment)
  }

  private func release(at point: Point, moment: Duration) {
    let press = pointer.press.take()
    presentation.attention.notePointer(isDown: false, at: moment, now: now)
    switch press {
    case .panel(let mayAnswer):
      referee.offer(.pointerUp(point), clickWarrant(isMeant: mayAnswer, at: pressTime))
    case .backdrop where presentation.options.dismissesOnBackdropClick && !panel.contains(point):
      presentation.dismiss(.backdropClick)
    default: break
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
