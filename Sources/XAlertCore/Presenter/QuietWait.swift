/// What shows in a corner in place of a quiet alert. Any answer of its own only opens that.
@MainActor
package protocol QuietCard: AlertContent {
  /// The look and the motion of the card of an alert with these `settings`.
  func settings(from settings: AlertSettings) -> AlertSettings
  /// Shows what `question` says now.
  func follow(_ question: any AlertContent, in context: AlertContext)
}

/// The time for which a quiet alert is a card. The question gets no input until that is over, so
/// nothing can accept it.
final class QuietWait: PresentationPart {
  let card: any QuietCard
  /// What the panel opens with.
  let opened: (mode: AlertSettings.Mode, settings: AlertSettings)

  init(_ presentation: Presentation, card: any QuietCard) {
    (self.card, opened) = (card, (presentation.mode, presentation.options.settings))
    super.init(presentation)
  }

  func handle(_ event: AlertEvent) -> AlertReaction<Delivery> {
    guard event == .attached || event == .wake else { return give(event, to: card) }
    let reaction = presentation.request.handle(event, presentation.context)
    _ = give(event, to: card)
    followQuestion()
    if case .redraw = reaction { return .relayout }
    return reaction
  }

  func followQuestion() { card.follow(presentation.request.content, in: presentation.context) }

  private func give(_ event: AlertEvent, to card: some AlertContent) -> AlertReaction<Delivery> {
    switch card.handle(event, in: presentation.context) {
    case .dismiss(.cancelled) where !presentation.options.allowsEscape: open()
    case let reaction: reaction.flatMap { _ in open() }
    }
  }

  /// A window cannot be closed from within its own event.
  @discardableResult
  func open() -> AlertReaction<Delivery> {
    presentation.clock.schedule(after: .zero) { [weak presentation] in presentation?.leaveCard() }
    return .handled
  }
}
