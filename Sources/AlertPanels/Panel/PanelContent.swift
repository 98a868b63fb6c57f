import AlertCore

/// Content that is a ``Panel``, or that shows one and takes its events in a way of its own.
@MainActor
package protocol PanelContent: ChangeableContent, WindowDressing {
  var panel: Panel { get }
}

extension PanelContent {
  package var summary: AlertSummary { panel.summary }

  package func layout(in space: LayoutSpace) -> Size { panel.layout(in: space) }

  package func draw(on canvas: any Canvas, in context: AlertContext) {
    panel.draw(on: canvas, in: context)
  }

  package var repeatsTitle: Bool { panel.repeatsTitle }

  package func drawWindowIcon(in rect: Rect, on canvas: any Canvas) {
    panel.drawWindowIcon(in: rect, on: canvas)
  }

  package func apply(_ change: AlertChange) throws(AlertError) { try panel.apply(change) }
}
