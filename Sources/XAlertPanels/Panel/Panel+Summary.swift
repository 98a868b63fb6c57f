import XAlertCore

/// What a panel tells the presenter, scripts and screen readers about itself.
extension Panel {
  package var isComposed: Bool { composer != nil }
  private var isSensitive: Bool {
    alert.holdsSecrets || blocks.guests.contains { $0.model.summary.isSensitive }
  }

  package var summary: AlertSummary {
    if var summary = host.sheet?.summary {
      summary.isSensitive = isSensitive
      return summary
    }
    // Nothing has the focus while the panel is in view and the keys go elsewhere.
    let showsFocus = context.map { $0.isActive && !$0.hasKeyboard } != true
    let texts =
      [alert.message.string, form.pages[form.page].message.string, blocks.asker] + blocks.body.words
    var summary = AlertSummary(
      title: alert.title, text: texts.filter { !$0.isEmpty }.joined(separator: "\n"),
      controls: host.controls(showsFocus: showsFocus),
      isSensitive: isSensitive)
    summary.isApproval = alert.command != nil && !alert.allFields.contains(where: \.kind.isSecret)
    summary.timeoutButton = blocks.countdown.button
    summary.terms.meanings = alert.meanings(countingWords: !isReport)
    summary.terms.exhibits = host.parts.compactMap { ($0 as? ExactView)?.source.bytes }
    summary.terms.choices = blocks.form.shown.compactMap(\.field.choice)
    for case let table as RowTable in host.parts { summary.terms.rows[table.id] = table.rowsInView }
    summary.terms.isGrave =
      alert.confirmationWord != nil
      || alert.buttons.contains {
        $0.role == .destructive || ($0.role == .cancel && !$0.uses.isEmpty)
      }
    summary.terms.awaitsKeys =
      !blocks.form.rows.isEmpty || shown.alert.buttons.contains { $0.key != nil }
    if let context, context.hasScreenReader {
      PanelAdvice(rules: rules, blocks: blocks, host: host, context: context).add(to: &summary)
    }
    guard namesItself, alert.title.isEmpty else { return summary }
    let line = summary.text.drop(while: \.isWhitespace).prefix(60).prefix { !$0.isNewline }
    summary.title = alert.windowName ?? (line.isEmpty ? KindPhrase(of: alert).text() : String(line))
    return summary
  }

  package var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    (traits.apply, traits.repeatsTitle, traits.drawIcon) = (apply, repeatsTitle, drawWindowIcon)
    (traits.answersAtOnce, traits.icon) = (recalled != nil, alert.icon)
    traits.reread = { self.composer?.noteChange() }
    traits.regions = { [self] in
      host.sheet?.presentationTraits.regions() ?? blocks.regions(among: host.parts)
    }
    traits.isReport = isReport
    traits.takesNoSecret =
      blocks.guests.isEmpty && !alert.allFields.contains(where: \.kind.isSecret)
    traits.kindName = KindPhrase(of: alert).text()
    return traits
  }

  /// Another tool's scripts name the window with the title, and find it by that.
  private var repeatsTitle: Bool {
    guard let env = host.env, env.space.titleBar != .absent else { return false }
    guard let title = blocks.title else { return !namesItself || alert.windowName == nil }
    return !alert.isMessageMain && !title.isInTitleBar(env)
  }

  private func drawWindowIcon(in rect: Rect, on canvas: any Canvas) {
    let asks = alert.buttons.count > 1
    IconBlock.drawBadge(
      of: alert.icon, or: asks ? .question : .info, in: rect, resources: host.env?.space.resources,
      on: canvas)
  }
}
