import AlertCore

/// The content that shows an ``Alert``: a column of blocks, and the routing of input among them.
final class Panel: AlertContent {
  let alert: Alert
  let blocks: [any Block]
  let column: Column
  let buttons: ButtonGroup
  /// The alert's fields, and after them the one for its confirmation word.
  let form: Form
  let progress: AlertProgress?
  var focus: Focus = Focus()
  var hovered: (any Block)?
  /// The part that the pointer went down on. It keeps the pointer until that comes up.
  var pressed: (any Block)?
  var paste: PendingPaste?
  var showsMnemonics: Bool = false
  private(set) var context: AlertContext?
  let checkbox: Toggle?
  private let bar: ProgressBlock?
  private var look: Look?

  init(_ alert: Alert, progress: AlertProgress? = nil) {
    self.alert = alert
    buttons = ButtonGroup(alert.buttons, defaultIndex: alert.defaultButton)
    self.progress = progress
    bar = progress.map(ProgressBlock.init)
    let word = alert.confirmationWord.map {
      AlertField.text("confirmation", label: Phrase.typeToConfirm.text($0))
    }
    form = Form(alert.fields + (word.map { [$0] } ?? []))
    checkbox = alert.checkbox.map {
      Toggle(.checkbox, id: "checkbox", label: $0, isOn: alert.isChecked)
    }
    var blocks: [any Block] = []
    if let icon = alert.icon {
      let isDestructive = alert.buttons.contains { $0.role == .destructive }
      blocks.append(IconBlock(icon, isDestructive: isDestructive))
    }
    if !alert.title.isEmpty {
      blocks.append(TextBlock(StyledText(alert.title, spans: alert.titleSpans), role: .title))
    }
    if !alert.message.string.isEmpty {
      let role: TextBlock.Role = alert.title.isEmpty ? .soleMessage : .message
      blocks.append(TextBlock(alert.message, role: role, isMonospaced: alert.isMonospaced))
    }
    let details = alert.details.map { DetailsBlock($0, folds: alert.foldsDetails) }
    let hint = Panel.needsHint(for: alert) ? HintBlock() : nil
    let countdown = CountdownBlock()
    let rest: [(any Block)?] = [bar, details, form, countdown, checkbox, hint, buttons]
    self.blocks = blocks + rest.compactMap { $0 }
    column = Column(self.blocks)

    countdown.button = { [weak self] in self?.timeoutButton?.model.label }
    if hint != nil { buttons.spacing = HintBlock.gap }
    hint?.followsField = !form.rows.isEmpty || checkbox != nil
    hint?.hint = { [weak self] in self?.hint(in: $0) }
    if form.rows.count == 1, let list = form.rows[0].field as? ListField {
      list.rows.submit = { [buttons] in
        buttons.defaultButton.flatMap { $0.model.role == .normal ? $0.press() : nil } ?? .redraw
      }
    }
    focus.current = form.parts.first(where: \.acceptsFocus) ?? buttons.defaultButton
    Caption.assignMnemonics(to: (buttons.parts + parts).compactMap(\.caption))
    updateButtons()
  }

  var parts: [any Block] { blocks.flatMap(\.parts) }

  var summary: AlertSummary {
    let controls = parts.compactMap { part in
      var control = part.control
      control?.isFocused = part === focus.current && !lacksKeyboard
      return control
    }
    var summary = AlertSummary(
      title: alert.title, text: alert.message.string, controls: controls,
      isSensitive: alert.holdsSecrets)
    summary.timeoutButton = alert.timeoutButton == nil ? nil : timeoutButton?.model.label
    return summary
  }

  func layout(in space: LayoutSpace) -> Size {
    var look = Look(space: space)
    let lead = String(
      (alert.title.isEmpty ? alert.message.string : alert.title).unicodeScalars.prefix(64))
    look.isRightToLeft = !lead.allSatisfy(\.isASCII) && look.layout(lead, TextStyle()).isRightToLeft
    look.showsMnemonics = showsMnemonics
    self.look = look
    watchDelay()
    return column.layOut(in: look)
  }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    guard let state = state(in: context, showsFocus: context.hasKeyboard) else { return }
    if context.isActive { watchDelay() }
    // No event says that the keyboard has come or gone.
    updateButtons()
    column.draw(on: canvas, in: state)
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<AlertAnswer> {
    if event == .attached {
      self.context = context
      context.heldBackNotice = Phrase.pressAgain.text()
      bar?.attach(to: context)
    }
    if event == .wake, context.isActive { watchDelay() }
    // The delay may have run out, and the event itself may fill in a field.
    if updateButtons() { context.redraw() }
    let reaction = react(to: event, in: context)
    if updateButtons() { context.redraw() }
    return reaction
  }

  func didFinish(with outcome: AlertOutcome<AlertAnswer>) {
    alert.onClose?(values)
    for row in form.rows { (row.field as? TextField)?.editor.secret?.wipe() }
    if let answer = outcome.response { alert.buttons[answer.index].action?() }
  }

  /// Whether the panel is in view while the keys go elsewhere.
  private var lacksKeyboard: Bool { context.map { $0.isActive && !$0.hasKeyboard } ?? false }

  private var values: [String: FieldValue] {
    Dictionary(zip(alert.fields, form.rows).map { ($0.id, $1.field.value) }) { $1 }
  }

  private func react(to event: AlertEvent, in context: AlertContext) -> AlertReaction<AlertAnswer> {
    guard let state = state(in: context, showsFocus: !awaitsKeyboard) else { return .ignored }
    switch event {
    case .timeout:
      return answer(timeoutButton?.index, by: .timeout)
    case .closeRequested where context.isGuarded:
      return answer(alert.buttons.firstIndex { $0.role == .cancel }, by: .escape)
    case .closeRequested:
      return escape()
    case .key(let press) where press.key == .escape:
      return escape()
    default:
      return route(event, in: state).flatMap { answer($0, by: .press) }
    }
  }

  private func escape() -> AlertReaction<AlertAnswer> {
    let named = alert.buttons.firstIndex { $0.label == alert.escapeButton }
    return answer(named ?? alert.buttons.firstIndex { $0.role == .cancel }, by: .escape)
  }

  private func state(in context: AlertContext, showsFocus: Bool) -> BlockState? {
    guard let look else { return nil }
    var state = BlockState(
      look: look, context: context, focus: showsFocus ? focus : Focus(), hovered: hovered)
    state.paste = { [self] clipboard, field in
      paste = PendingPaste(field: field, deadline: context.now + PendingPaste.patience)
      context.paste(from: clipboard)
    }
    return state
  }

  private func answer(_ index: Int?, by trigger: AlertAnswer.Trigger) -> AlertReaction<AlertAnswer>
  {
    guard let index else { return .ignored }
    // Neither a timeout nor Escape presses a button that the user could not.
    guard buttons.buttons[index].isEnabled else { return .handled }
    let button = alert.buttons[index]
    return .answer(
      AlertAnswer(
        button: button.label, index: index, role: button.role, trigger: trigger, fields: values,
        isChecked: checkbox?.isOn, fieldOrder: alert.fields.map(\.id)))
  }
}
