import XAlertKit

/// An alert that a dialect follows, fills in or replaces while it shows.
@MainActor
final class LiveAlert: AlertContent {
  private static let movingKeys: Set<KeyPress.Key> = [
    .tab, .left, .right, .up, .down, .pageUp, .pageDown, .home, .end,
  ]

  /// Called with a control whose value the user has changed.
  var onChange: (@MainActor (Control) -> Void)?
  /// Whether the text shows its end until the user scrolls.
  var followsEnd: Bool = false
  private var content: any AlertContent<AlertAnswer>
  private var space: LayoutSpace?
  private var context: AlertContext?
  private var fillings: [AlertEvent] = []
  private var makeReplacement: (() -> Alert)?
  /// The user's scrolling and moves of the focus, to be repeated on a replacement.
  private var moves: [AlertEvent] = []
  private var isPointerDown: Bool = false

  init(_ alert: Alert) throws(AlertError) {
    content = try alert.makeContent()
  }

  /// The other tools need no title, but a window and `xalert list` do.
  var summary: AlertSummary {
    var summary = content.summary
    if summary.title.isEmpty {
      let line = summary.text.drop(while: \.isWhitespace).prefix(60).prefix { !$0.isNewline }
      summary.title = line.isEmpty ? "xalert" : String(line)
    }
    return summary
  }

  /// Puts `text` in a field, as soon as the alert has been laid out. Only the field that has the
  /// focus can be selected.
  func fill(_ field: String, with text: String, selects: Bool = false) {
    fillings.append(.setValue(control: field, values: [text]))
    if selects { fillings.append(.key(KeyPress(.character("a"), modifiers: .control))) }
    applyFillings()
  }

  /// Shows another alert in this one's place, at most a few times a second.
  func replace(with make: @escaping () -> Alert) {
    if makeReplacement == nil { context?.wake(after: .milliseconds(200)) }
    makeReplacement = make
  }

  func layout(in space: LayoutSpace) -> Size {
    self.space = space
    let size = content.layout(in: space)
    applyFillings()
    if followsEnd, moves.isEmpty, let context {
      _ = content.handle(.key(KeyPress(.end)), in: context)
    }
    return size
  }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    content.draw(on: canvas, in: context)
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<AlertAnswer> {
    self.context = context
    note(event, in: context)
    if event == .wake, let make = makeReplacement, !isPointerDown {
      makeReplacement = nil
      if let next = try? make().makeContent() { swap(in: next, context) }
      return .relayout
    }
    if makeReplacement != nil { context.wake(after: .milliseconds(200)) }
    guard let onChange else { return content.handle(event, in: context) }
    let before = summary.controls
    let reaction = content.handle(event, in: context)
    for (old, new) in zip(before, summary.controls) where old.value != new.value { onChange(new) }
    return reaction
  }

  func didFinish(with outcome: AlertOutcome<AlertAnswer>) { content.didFinish(with: outcome) }

  private func note(_ event: AlertEvent, in context: AlertContext) {
    switch event {
    case .pointerDown(let press): isPointerDown = isPointerDown || press.button == .primary
    case .pointerUp, .pointerCancelled: isPointerDown = false
    case .scroll: moves.append(event)
    case .key(let press) where LiveAlert.movingKeys.contains(press.key) && !context.isGuarded:
      moves.append(event)
    default: break
    }
  }

  private func swap(in next: any AlertContent<AlertAnswer>, _ context: AlertContext) {
    let before = summary.controls
    content = next
    _ = next.handle(.attached, in: context)
    guard let space else { return }
    _ = layout(in: space)
    for event in moves { _ = next.handle(event, in: context) }
    for (old, new) in zip(before, summary.controls)
    where old.role == .checkbox && old.value != new.value {
      _ = next.handle(.activate(control: new.id), in: context)
    }
  }

  private func applyFillings() {
    guard let context, space != nil else { return }
    for event in fillings { _ = content.handle(event, in: context) }
    fillings = []
  }
}
