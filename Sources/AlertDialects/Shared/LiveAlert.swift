import XAlertKit

/// An alert that a dialect follows, fills in or updates while it shows.
@MainActor
final class LiveAlert: AlertContent {
  let panel: Panel
  /// Called with a control whose value has changed.
  var onChange: (@MainActor (Control) -> Void)?
  private var context: AlertContext?

  init(_ alert: Alert) throws(AlertError) {
    panel = try Panel(alert)
  }

  /// The other tools need no title, but a window and `xalert list` do.
  var summary: AlertSummary {
    var summary = panel.summary
    if summary.title.isEmpty {
      let line = summary.text.drop(while: \.isWhitespace).prefix(60).prefix { !$0.isNewline }
      summary.title = line.isEmpty ? "xalert" : String(line)
    }
    return summary
  }

  /// Puts `text` in a field on the user's behalf, in place of what they have typed.
  func fill(_ field: String, with text: String) {
    guard let context else { return }
    _ = panel.handle(.setValue(control: field, values: [text]), in: context)
    context.redraw()
  }

  func layout(in space: LayoutSpace) -> Size { panel.layout(in: space) }

  func draw(on canvas: any Canvas, in context: AlertContext) { panel.draw(on: canvas, in: context) }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<AlertAnswer> {
    if event == .attached, let onChange {
      self.context = context
      context.observeControls { if case .value(let control) = $0 { onChange(control) } }
    }
    return panel.handle(event, in: context)
  }

  func didFinish(with outcome: AlertOutcome<AlertAnswer>) { panel.didFinish(with: outcome) }
}
