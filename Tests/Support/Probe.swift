/// The least content there can be. Return answers with its name, and it notes every event.
package final class Probe: AlertContent {
  package let name: String
  package var isSensitive = false
  package private(set) var events: [AlertEvent] = []
  package private(set) var theme: Theme?
  package private(set) var context: AlertContext?

  package init(_ name: String) {
    self.name = name
  }

  package var summary: AlertSummary {
    let button = Control(.button, label: "Done", frame: Rect(x: 10, y: 10, width: 80, height: 30))
    return AlertSummary(title: name, controls: [button], isSensitive: isSensitive)
  }

  package func layout(in space: LayoutSpace) -> Size {
    theme = space.theme
    return Size(width: 200, height: 100)
  }

  package func draw(on canvas: any Canvas, in context: AlertContext) {}

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<String> {
    events.append(event)
    self.context = context
    switch event {
    case .key(let press) where press.key == .return: return .answer(name)
    case .pointerUp(let point) where summary.controls[0].frame.contains(point): return .answer(name)
    default: return .ignored
    }
  }
}

extension FakeDesktop {
  /// The titles on the screen, the top one first.
  package var titles: [String] { display.showing.map(\.title) }

  /// Gives the top window input at once, without letting it get ready first.
  package func inject(_ events: AlertEvent...) {
    for event in events { display.stack.first?.send(.input(event)) }
  }
}

extension AlertEvent {
  package static let returnKey = AlertEvent.key(KeyPress(.return))
}
