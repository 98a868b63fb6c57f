import AlertCore

/// The content that shows an ``Alert``: it joins the blocks, their host and the button rules.
package final class Panel: AlertContent {
  private static let frameTime: Duration = .milliseconds(17)

  private(set) var alert: Alert
  private var pending: (alert: Alert, isOnlyBar: Bool)?
  private var nextUpdate: Duration = .zero
  private var blocks: PanelBlocks = PanelBlocks()
  private let namesItself: Bool
  private let host: BlockHost
  private var context: AlertContext?

  /// With `namesItself` and no title, its window and `xalert list` get the text's first line.
  package init(_ alert: Alert, namesItself: Bool = false) throws(AlertError) {
    try alert.validate()
    (self.alert, self.namesItself) = (alert, namesItself)
    host = BlockHost(blocks.column)
    updateBlocks()
  }

  /// Shows `alert` from the next frame on, and keeps what the user has typed, chosen and scrolled.
  /// Until then input goes to what is on the screen.
  package func update(to alert: Alert) throws(AlertError) {
    try alert.validate()
    schedule(alert, isOnlyBar: false)
  }

  /// The same for the bar of an alert that has one. It may change at any rate, and needs no layout.
  func update(to progress: Alert.Progress) {
    var next = pending?.alert ?? alert
    next.progress = progress
    schedule(next, isOnlyBar: pending?.isOnlyBar ?? true)
  }

  package var summary: AlertSummary {
    // Nothing has the focus while the panel is in view and the keys go elsewhere.
    let focus = context.map { $0.isActive && !$0.hasKeyboard } == true ? nil : host.focus
    let controls = host.parts.compactMap { part in
      var control = part.control
      control?.isFocused = part === focus
      return control
    }
    var summary = AlertSummary(
      title: alert.title, text: alert.message.string, controls: controls,
      isSensitive: alert.holdsSecrets)
    summary.timeoutButton = blocks.countdown.button
    guard namesItself, alert.title.isEmpty else { return summary }
    let line = summary.text.drop(while: \.isWhitespace).prefix(60).prefix { !$0.isNewline }
    summary.title = line.isEmpty ? "xalert" : String(line)
    return summary
  }

  /// Puts `text` in a field on the user's behalf, in place of what they have typed.
  package func fill(_ field: String, with text: String) {
    guard let context else { return }
    _ = handle(.setValue(control: field, values: [text]), in: context)
    context.redraw()
  }

  package func layout(in space: LayoutSpace) -> Size {
    takeUpdate()
    watchDelay()
    let text = alert.title.isEmpty ? alert.message.string : alert.title
    return host.layOut(in: space, text: text, blocks.column.layOut)
  }

  package func draw(on canvas: any Canvas, in context: AlertContext) {
    // No event says that the keyboard has come or gone.
    applyRules()
    let rules = rules
    if context.isActive, rules.delayLeft > .zero {
      watchDelay()
      context.redraw(after: rules.delayLeft - .seconds(rules.delaySeconds - 1))
    }
    blocks.hint?.warning = rules.keyboardReason ?? host.focus?.warning(in: context)
    blocks.hint?.note = rules.delayReason ?? rules.missing ?? blocks.form.entries.last?.field.note
    host.draw(on: canvas, in: context)
  }

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<AlertAnswer> {
    // The delay may have run out, and the event itself may fill in a field.
    if applyRules() { context.redraw() }
    defer { if applyRules() { context.redraw() } }
    switch event {
    case .attached:
      self.context = context
      context.heldBackNotice = Phrase.pressAgain.text()
      pending = pending ?? (alert, true)
      takeUpdate()
      return .ignored
    case .wake:
      if context.isActive { watchDelay() }
      return takeUpdate()
    case _ where host.env == nil: return .ignored
    case .timeout: return answer(rules.timeoutButton, by: .timeout)
    case .closeRequested: return answer(context.isGuarded ? cancel : escapeButton, by: .escape)
    case .key(let press) where press.key == .escape && host.popup == nil:
      return answer(escapeButton, by: .escape)
    default: return host.handle(event, in: context).flatMap(answer).or(copy(on: event))
    }
  }

  package func didFinish(with outcome: AlertOutcome<AlertAnswer>) {
    alert.onClose?(values)
    for entry in blocks.form.entries { entry.field.wipe() }
    if let answer = outcome.response { alert.buttons[answer.index].action?() }
  }

  private var cancel: Int? { alert.buttons.firstIndex { $0.role == .cancel } }
  private var escapeButton: Int? {
    alert.buttons.firstIndex { $0.label == alert.escapeButton } ?? cancel
  }

  private var values: [String: FieldValue] {
    Dictionary(zip(alert.fields, blocks.form.entries).map { ($0.id, $1.field.value) }) { $1 }
  }

  private var rules: ButtonRules {
    let entries = blocks.form.entries
    return ButtonRules(
      alert: alert, missing: blocks.form.missing,
      typedWord: alert.confirmationWord == nil ? "" : entries.last?.field.value.text ?? "",
      isEdited: entries.contains { $0.field.isEdited } || blocks.checkbox?.isEdited == true,
      timeOnScreen: context?.timeOnScreen ?? .zero,
      awaitsKeyboard: context?.awaitsKeyboard == true && alert.holdsSecrets)
  }

  private func schedule(_ next: Alert, isOnlyBar: Bool) {
    pending = (next, isOnlyBar)
    if let context { context.wake(after: max(.zero, nextUpdate - context.now)) }
  }

  @discardableResult
  private func takeUpdate() -> AlertReaction<AlertAnswer> {
    guard let (next, isOnlyBar) = pending, let now = context?.now else { return .ignored }
    (alert, pending, nextUpdate) = (next, nil, now + Panel.frameTime)
    if !isOnlyBar { updateBlocks() }
    if let progress = alert.progress { blocks.progress?.update(to: progress, at: now) }
    return isOnlyBar ? .redraw : .relayout
  }

  private func updateBlocks() {
    blocks.update(to: alert)
    host.forgetRemovedParts()
    host.focus =
      host.focus ?? blocks.form.parts.first(where: \.acceptsFocus) ?? blocks.buttons.defaultButton
    applyRules()
  }

  /// Returns whether a button was enabled or disabled.
  @discardableResult
  private func applyRules() -> Bool {
    let (rules, buttons) = (rules, blocks.buttons.buttons)
    let before = buttons.map(\.isEnabled)
    for button in buttons { (button.isEnabled, button.reason) = rules.state(of: button.index) }
    blocks.countdown.button = rules.timeoutButton.map { alert.buttons[$0].label }
    // Without the keyboard, the user may still read the alert and cancel it.
    host.usableParts = rules.awaitsKeyboard ? [blocks.column] + buttons : nil
    return before != buttons.map(\.isEnabled)
  }

  /// Asks to be woken when the delay may be over. It stands still while the alert is unseen.
  private func watchDelay() {
    let left = rules.delayLeft
    if left > .zero { context?.wake(after: max(left, .milliseconds(10))) }
  }

  private func copy(on event: AlertEvent) -> AlertReaction<AlertAnswer> {
    guard case .key(let press) = event, press.isShortcut("c") else { return .ignored }
    let pieces = [alert.title, alert.message.string, alert.details ?? ""]
    context?.copy(pieces.filter { !$0.isEmpty }.joined(separator: "\n"))
    return .handled
  }

  private func answer(_ action: BlockAction) -> AlertReaction<AlertAnswer> {
    if case .button(let index) = action { return answer(index, by: .press) }
    let index = blocks.form.entries.count == 1 ? alert.defaultButton : nil
    return answer(index.flatMap { alert.buttons[$0].role == .normal ? $0 : nil }, by: .press)
      .or(.redraw)
  }

  private func answer(_ index: Int?, by trigger: AlertAnswer.Trigger) -> AlertReaction<AlertAnswer>
  {
    guard let index else { return .ignored }
    // Neither a timeout nor Escape presses a button that the user could not.
    guard rules.state(of: index).isEnabled else { return .handled }
    let button = alert.buttons[index]
    // A question that keeps changing takes no answer, but one can still back out of it.
    if trigger == .press, button.role == .cancel, context?.isGuarded == true {
      return .dismiss(.cancelled)
    }
    return .answer(
      AlertAnswer(
        button: button.label, index: index, role: button.role, trigger: trigger, fields: values,
        isChecked: blocks.checkbox?.isOn, fieldOrder: alert.fields.map(\.id)))
  }
}
