import XAlertCore

/// How a panel's blocks follow its form's page, fields and messages.
extension Panel {
  var page: ShownPage {
    var whole = alert
    if let gate = flow.gate { whole.buttons = whole.buttons.map(gate.button) }
    return ShownPage(whole, hasBack: form.previousPage != nil, hasNext: form.nextPage != nil)
  }

  func updateForm() {
    blocks.form.update(to: alert)
    let old = works
    works = alert.allFields.compactMap { $0.kind.work }
    for work in old where !works.contains(where: { $0 === work }) { work.stop() }
    flow.gate = works.lazy.compactMap { $0 as? any AnswerGate }.first
    flow.state.update(
      to: alert, inputs: blocks.form.rows.reduce(into: [:]) { $0[$1.model.id] = $1.field })
  }

  func updateBlocks() {
    shown = page
    blocks.show(alert, as: shown.alert, form: form)
    host.mayShareIDs = !alert.body.isEmpty || alert.accessory != nil
    host.forgetRemovedParts()
    host.focus = host.focus ?? blocks.firstFocus(in: alert.initialFocus)
    if host.env == nil, alert.initialFocus != nil { host.wantsView = host.focus }
    visited = blocks.form.row(holding: host.focus)
    applyRules()
  }

  /// Follows what the user has done to the form. Returns whether it needs another layout.
  func followForm() -> Bool {
    guard !blocks.form.rows.isEmpty || blocks.notice.notice != form.notice || flow.isChecking
    else { return false }
    flow.refresh(isChecked: blocks.checkbox?.isOn)
    // A message moves what lies below it, so it waits for the end of a click.
    if host.pressed == nil, case let current = blocks.form.row(holding: host.focus),
      current !== visited
    {
      if let visited { flow.state.noteLeaving(visited.model) }
      visited = current
    }
    guard blocks.isBehind(form) else { return false }
    let actions = shown.actions
    updateBlocks()
    if shown.actions != actions { context?.restartGuard() }
    return true
  }

  /// Shows the form's page, with the focus in the field with this id, or in the first.
  func goToField(_ id: String?, from page: Int) -> Reaction {
    if form.page != page { context?.noteNewPage() }
    host.closePopup()
    updateBlocks()
    host.focus = blocks.firstFocus(in: id)
    host.focus?.didGainFocus()
    (host.wantsView, visited) = (host.focus, blocks.form.row(holding: host.focus))
    if form.page != page { blocks.column.scrollToTop() }
    return .relayout
  }
}
