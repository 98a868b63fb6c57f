import AlertCore

/// A panel with a list that a ``ListFeed`` fills. However fast rows come, it takes them in batches.
package final class FillingPanel: PanelContent {
  private static let batchTime: Duration = .milliseconds(50)

  package let panel: Panel
  private let feed: ListFeed
  private var context: AlertContext?
  private var nextBatch: Duration = .zero

  package init(_ alert: Alert, feed: ListFeed, namesItself: Bool = false) throws(AlertError) {
    (panel, self.feed) = (try Panel(alert, namesItself: namesItself), feed)
    feed.onChange = { [weak self] in self?.askForBatch() }
  }

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<AlertAnswer> {
    guard event == .attached || event == .wake else { return panel.handle(event, in: context) }
    self.context = context
    let needsLayout = feed.deliver()
    context.isLoading = feed.phase == .reading
    let reaction = panel.handle(event, in: context)
    guard let needsLayout else { return reaction }
    nextBatch = context.now + FillingPanel.batchTime
    switch reaction {
    case .ignored, .handled, .redraw: return needsLayout ? .relayout : .redraw
    default: return reaction
    }
  }

  package func didFinish(with outcome: AlertOutcome<AlertAnswer>) { panel.didFinish(with: outcome) }

  private func askForBatch() {
    if let context { context.wake(after: max(.zero, nextBatch - context.now)) }
  }
}
