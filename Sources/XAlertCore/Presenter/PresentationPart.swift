/// One side of a presentation's work. It lives no longer than the presentation.
@MainActor
class PresentationPart {
  unowned let presentation: Presentation

  init(_ presentation: Presentation) {
    self.presentation = presentation
  }

  final var now: Duration { presentation.clock.now }
  final var referee: Referee { presentation.referee }
}
