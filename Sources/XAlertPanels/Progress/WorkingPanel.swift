import XAlertCore

/// The words of a session.
package enum SessionPhrase: String, Phrases {
  /// It shows while a script is busy between two of its questions.
  case working = "Working…"
  /// It names the program that asks for a password.
  case requestedBy = "Requested by %s"
}

/// What a session's window shows between two alerts. It has the size and the colours of the last
/// one, so that nothing jumps, and takes no input.
package final class WorkingPanel: AlertContent {
  private static let spinnerSide: Double = 28
  private static let gap: Double = 12

  private let look: () -> PanelLook
  private var size: Size = .zero
  private var label: (any TextLayout)?

  package init(after look: @escaping () -> PanelLook) { self.look = look }

  package var summary: AlertSummary { AlertSummary(title: SessionPhrase.working.text()) }

  package var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    traits.drawIcon = { IconBlock.drawBadge(of: nil, or: .info, in: $0, resources: nil, on: $1) }
    return traits
  }

  package func layout(in space: LayoutSpace) -> Size {
    let last = look()
    size = space.windowSize ?? Size(width: last.size.width, height: last.size.height - last.foot)
    label = space.resources.layout(StyledText(summary.title), style: .oneLine, width: nil)
    return size
  }

  package func draw(on canvas: any Canvas, in context: AlertContext) {
    guard let label else { return }
    let (theme, side) = (look().theme, WorkingPanel.spinnerSide)
    let top = ((size.height - side - WorkingPanel.gap - label.size.height) / 2).rounded()
    let ring = Rect(around: Point(x: size.width / 2, y: top + side / 2), side: side)
    canvas.drawSpinner(in: ring, width: 3, color: theme.accent, context: context)
    let corner = Point(x: (size.width - label.size.width) / 2, y: ring.maxY + WorkingPanel.gap)
    canvas.draw(label, at: corner, color: theme.secondaryText)
  }

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Void> {
    .ignored
  }
}
