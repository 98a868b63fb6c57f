import XAlertCore

/// What a panel says around its controls: on the hint's line, and to a screen reader.
@MainActor
struct PanelAdvice {
  let rules: ButtonRules
  let blocks: PanelBlocks
  let host: BlockHost
  let context: AlertContext

  var warning: String? { rules.keyboardReason ?? host.focus?.warning(in: context) }
  var note: String? {
    rules.checkingReason ?? rules.delayReason ?? missing ?? rules.firstLack
      ?? blocks.form.shown.last(where: { !$0.isReserved })?.field.note
  }

  /// Nobody is told off before they have begun. A lone field says it below itself, once it is due.
  private var missing: String? {
    rules.isEdited && blocks.form.rows.count { !$0.isReserved } > 1 ? rules.missing : nil
  }

  func add(to summary: inout AlertSummary) {
    summary.warning = warning ?? rules.checkingReason
    summary.hint = blocks.hint == nil ? nil : note
    let details = blocks.details.flatMap { $0.isOpen ? $0.content.shownText : nil }
    summary.details =
      (host.parts.compactMap { ($0 as? ExactView)?.spokenText } + [details].compactMap { $0 })
      .joined(separator: "\n")
    for case let view as ExactView in host.parts {
      guard
        let index = summary.controls.firstIndex(where: {
          $0.role == view.role && $0.id == view.name
        })
      else { continue }
      summary.controls[index].wholeText = view.wholeText
    }
    let guests = host.parts.compactMap { ($0 as? AccessoryBlock)?.model.summary }
    summary.warning = summary.warning ?? guests.compactMap(\.warning).first
    summary.statusLines = host.parts.compactMap(\.statusLine) + guests.flatMap(\.statusLines)
    for (button, words) in blocks.body.captions {
      let id = button.control?.id
      if let index = summary.controls.firstIndex(where: { $0.id == id }) {
        summary.controls[index].help = words
      }
    }
    for row in blocks.form.shown {
      let field = row.model
      // Tab may reach a filter or a calendar before the control that bears the field's label.
      if !field.label.isEmpty, let first = row.parts.first?.control, first.id != field.id,
        let index = summary.controls.firstIndex(where: { $0.id == first.id })
      {
        let own = first.spokenLabel ?? first.label
        summary.controls[index].spokenLabel =
          own.isEmpty || own == field.label ? field.label : "\(field.label), \(own)"
      }
      guard let index = summary.controls.firstIndex(where: { $0.id == field.id }) else { continue }
      summary.controls[index].help = field.help
      summary.controls[index].isRequired = field.isRequired
    }
  }
}
