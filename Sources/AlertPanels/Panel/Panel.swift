import AlertCore

/// The content that shows an ``Alert``: a column of blocks, and the routing of input among them.
final class Panel: AlertContent {
  let alert: Alert
  let blocks: [any Block]
  let buttons: ButtonGroup
  var focus: Focus = Focus()
  var hovered: (any Block)?
  /// The part that the pointer went down on. It keeps the pointer until that comes up.
  var pressed: (any Block)?
  private var look: Look?

  init(_ alert: Alert, progress: AlertProgress? = nil) {
    self.alert = alert
    buttons = ButtonGroup(alert.buttons, defaultIndex: alert.defaultButton)
    var blocks: [any Block] = []
    if let icon = alert.icon {
      let isDestructive = alert.buttons.contains { $0.role == .destructive }
      blocks.append(IconBlock(icon, isDestructive: isDestructive))
    }
    if !alert.title.isEmpty { blocks.append(TextBlock(StyledText(alert.title), role: .title)) }
    if !alert.message.string.isEmpty {
      let role: TextBlock.Role = alert.title.isEmpty ? .soleMessage : .message
      blocks.append(TextBlock(alert.message, role: role, isMonospaced: alert.isMonospaced))
    }
    self.blocks = blocks + [CountdownBlock(button: alert.timeoutButton), buttons]
    focus.current = buttons.defaultButton
  }

  var parts: [any Block] { blocks.flatMap(\.parts) }

  var summary: AlertSummary {
    let controls = parts.compactMap { part in
      var control = part.control
      control?.isFocused = part === focus.current
      return control
    }
    return AlertSummary(title: alert.title, text: alert.message.string, controls: controls)
  }

  func layout(in space: LayoutSpace) -> Size {
    var look = Look(space: space)
    let lead = String(
      (alert.title.isEmpty ? alert.message.string : alert.title).unicodeScalars.prefix(64))
    look.isRightToLeft = !lead.allSatisfy(\.isASCII) && look.layout(lead, TextStyle()).isRightToLeft
    self.look = look
    return Column.layOut(blocks, in: look)
  }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    guard let state = state(in: context) else { return }
    for block in blocks where block.frame.height > 0 { block.draw(on: canvas, in: state) }
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<AlertAnswer> {
    guard let state = state(in: context) else { return .ignored }
    switch event {
    case .timeout:
      return answer(alert.buttons.firstIndex { $0.label == alert.timeoutButton }, by: .timeout)
    case .closeRequested:
      let named = alert.buttons.firstIndex { $0.label == alert.escapeButton }
      return answer(named ?? alert.buttons.firstIndex { $0.role == .cancel }, by: .escape)
    case .key(let press) where press.key == .escape:
      return handle(.closeRequested, in: context)
    default:
      return route(event, in: state).flatMap { answer($0, by: .press) }
    }
  }

  func didFinish(with outcome: AlertOutcome<AlertAnswer>) {
    if let answer = outcome.response { alert.buttons[answer.index].action?() }
  }

  private func state(in context: AlertContext) -> BlockState? {
    look.map { BlockState(look: $0, context: context, focus: focus, hovered: hovered) }
  }

  private func answer(_ index: Int?, by trigger: AlertAnswer.Trigger) -> AlertReaction<AlertAnswer>
  {
    guard let index else { return .ignored }
    let button = alert.buttons[index]
    return .answer(
      AlertAnswer(button: button.label, index: index, role: button.role, trigger: trigger))
  }
}
