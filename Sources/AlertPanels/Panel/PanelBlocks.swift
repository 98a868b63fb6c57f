import AlertCore

/// The blocks that show an ``Alert``. Each one stays for as long as the alert has its part.
@MainActor
struct PanelBlocks {
  let column: Column = Column()
  /// The alert's fields, and after them the one for its confirmation word.
  let form: Form = Form()
  let countdown: CountdownBlock = CountdownBlock()
  let buttons: ButtonGroup = ButtonGroup()
  private(set) var progress: ProgressBlock?
  private(set) var checkbox: Toggle?
  private(set) var hint: HintBlock?
  private var title: TextBlock?
  private var message: TextBlock?
  private var details: DetailsBlock?

  mutating func update(to alert: Alert) {
    let isDestructive = alert.buttons.contains { $0.role == .destructive }
    let icon = alert.icon.map { IconBlock($0, isDestructive: isDestructive) }
    title = alert.title.isEmpty ? nil : title ?? TextBlock()
    title?.update(to: StyledText(alert.title, spans: alert.titleSpans), role: .title)
    message = alert.message.string.isEmpty ? nil : message ?? TextBlock()
    message?.update(
      to: alert.message, role: title == nil ? .soleMessage : .message,
      isMonospaced: alert.isMonospaced, followsEnd: alert.followsEnd)
    progress = alert.progress.map { progress ?? ProgressBlock($0) }
    details = alert.details == nil ? nil : details ?? DetailsBlock()
    details?.update(to: alert)
    let word = alert.confirmationWord.map {
      AlertField.text("confirmation", label: Phrase.typeToConfirm.text($0))
    }
    form.update(to: alert.fields + (word.map { [$0] } ?? []))
    checkbox = alert.checkbox == nil ? nil : checkbox ?? Toggle(.checkbox, id: "checkbox")
    _ = checkbox?.update(
      to: .checkbox("checkbox", label: alert.checkbox ?? "", isChecked: alert.isChecked))
    let mayHint = alert.delay > .zero || alert.holdsSecrets || form.mayLackValue
    hint = mayHint ? HintBlock() : nil
    hint?.followsField = !form.entries.isEmpty || checkbox != nil
    buttons.update(to: alert.buttons, defaultIndex: alert.defaultButton, followsHint: mayHint)

    let all: [Block?] = [
      icon, title, message, progress, details, form, countdown, checkbox, hint, buttons,
    ]
    column.blocks = all.compactMap { $0 }
    MnemonicLabel.assignMnemonics(to: (buttons.parts + column.parts).compactMap(\.mnemonicLabel))
  }
}
