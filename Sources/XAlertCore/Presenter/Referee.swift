/// Gives each event to one alert's content, and alone decides whether what comes back ends it.
final class Referee: PresentationPart {
  /// While content handles an input: how far that may answer.
  private(set) var warrant: Warrant?
  /// What an input method is composing in the content.
  private(set) var composition: Composition?
  /// On the last answer or Cancel that content proposed for the event at hand.
  private var ruling: Ruling?

  /// Gives `event` to the content, and takes its answer if `warrant` allows. Scripts and the
  /// presenter's own events need none.
  @discardableResult
  func send(_ event: AlertEvent, _ warrant: Warrant? = nil) -> Attention.Use {
    // The key that wakes a machine may come before the news that the deadline has passed.
    if event != .attached { presentation.deadlines.endIfOverdue() }
    followComposition(before: event)
    guard presentation.delivery == nil else { return .ignored }
    (self.warrant, ruling) = (warrant, nil)
    let reaction =
      presentation.quiet?.handle(event) ?? presentation.request.handle(event, presentation.context)
    self.warrant = nil
    switch reaction {
    case .ignored: return .ignored
    case .handled: break
    case .relayout: presentation.painter.needsLayout = true
    case .answer(let delivery) where ruling == .taken || warrant?.takesAnswer != false:
      presentation.finish(with: delivery)
    case .dismiss(let reason) where warrant?.takesDismissal != false: presentation.dismiss(reason)
    case .redraw, .answer, .dismiss: presentation.painter.requestPaint(at: now)
    }
    return switch reaction {
    case .answer, .dismiss: .answer
    default: ruling == .heldBack ? .answer : .used
    }
  }

  /// Sends an event of the user's, whose changes to the question need no new guard.
  @discardableResult
  func give(_ event: AlertEvent, _ warrant: Warrant) -> Attention.Use {
    let result = send(event, warrant)
    if result == .used, presentation.painter.isStale(at: now) {
      presentation.reread(isUsersDoing: true)
    }
    return result
  }

  /// The same, and says so if an answer is held back.
  func offer(_ event: AlertEvent, _ warrant: Warrant) {
    tell(of: give(event, warrant), warrant)
  }

  func tell(of use: Attention.Use, _ warrant: Warrant) {
    guard use == .answer, !warrant.takesAnswer, presentation.delivery == nil else { return }
    presentation.attention.noteHeldBackAnswer(at: now)
  }

  func rule(on proposal: Proposal) -> Ruling {
    let ruling =
      warrant.map { $0.ruling(on: proposal, isNewPage: presentation.attention.isNewPage) } ?? .taken
    if case .choice = proposal {
      if ruling == .taken { presentation.attention.noteLetterChoice(at: now) }
    } else {
      self.ruling = ruling
    }
    return ruling
  }

  /// The press itself may have chosen a row, which is part of the question that it answers.
  func makePendingAnswer() -> PendingAnswer {
    presentation.reread(isUsersDoing: true)
    return presentation.attention.pendingAnswer
  }

  func conclude(_ answer: PendingAnswer) -> Ruling {
    // The question may have changed since the last paint.
    presentation.reread()
    return presentation.attention.conclude(answer, at: now)
  }

  /// Commits the composition as it shows, and has the input method forget it.
  func keepComposition() {
    guard presentation.delivery == nil, let text = composition?.text else { return }
    send(.committed(text), .barred)
    presentation.reread(isUsersDoing: true)
    presentation.assisted?.onCompositionKept?()
  }

  /// What could move the caret or end the alert first turns the composition into text, so that
  /// none is lost.
  private func followComposition(before event: AlertEvent) {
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
}
