import XAlertCore

/// Content that shows an ``Alert``, whatever it answers with.
@MainActor
package protocol AlertShowing: AnyObject {
  var isComposed: Bool { get }
  /// Takes an update through the handle.
  func replace(with alert: Alert) throws(AlertError)
}

/// The content that shows an ``Alert``: it joins the blocks, their host, the form's state and the
/// button rules.
package final class Panel<Response>: AlertContent, AlertShowing {
  typealias Respond = (AlertAnswer, AlertButton) -> Response?
  private typealias Reaction = AlertReaction<Response>

  private static var frameTime: Duration { .milliseconds(17) }

  /// The work that it follows, which keeps the alert and says when it closes by itself.
  var report: AlertProgress?
  /// Called after `xalert update` has changed the panel.
  var didApply: (AlertChange) -> Void = { _ in }
  var composer: (any PanelComposer<Response>)?
  private var respond: Respond
  /// The one that goes with the pending alert.
  private var nextRespond: Respond?
  /// The press that the presenter has taken, and whether that gave a response.
  private var pressed: (answer: AlertAnswer, button: AlertButton, responds: Bool, isScripted: Bool)?
  private let recalled: AlertAnswer?
  private var alert: Alert
  private var shown: ShownPage
  /// Whether it opened with a bar. Its words then report on work, and ask nothing.
  private let isReport: Bool
  private var pending: (alert: Alert, isOnlyBar: Bool)?
  private var nextUpdate: Duration = .zero
  private var blocks: PanelBlocks = PanelBlocks()
  private let flow: FormFlow = FormFlow()
  private var works: [any FieldWork] = []
  private var form: FormState { flow.state }
  /// The field that last had the focus.
  private var visited: FormRow?
  private let namesItself: Bool
  private let host: BlockHost
  private var context: AlertContext?

  /// With `namesItself` and no title, it goes by ``Alert/windowName`` or the text's first line.
  /// If `respond` makes nothing of a press, that dismisses the alert.
  init(
    _ alert: Alert, namesItself: Bool = false,
    respond: @escaping (AlertAnswer, AlertButton) -> Response?
  ) throws(AlertError) {
    try alert.validate()
    (self.namesItself, self.respond) = (namesItself, respond)
    (self.alert, shown, isReport) = (alert, ShownPage(alert), alert.progress != nil)
    (host, recalled) = (BlockHost(blocks.column), alert.memory?.recall(for: alert))
    self.alert.memory?.noteOpening(of: alert)
    host.onLateChange = { [weak self] in if let self { schedule(latest, isOnlyBar: false) } }
    updateForm()
    updateBlocks()
  }

  package convenience init(_ alert: Alert, namesItself: Bool = false) throws(AlertError)
  where Response == AlertAnswer {
    try self.init(alert, namesItself: namesItself) { answer, _ in answer }
  }

  package var isComposed: Bool { composer != nil }
  private var isSensitive: Bool {
    alert.holdsSecrets || blocks.guests.contains { $0.model.summary.isSensitive }
  }

  /// The alert with every update so far, whether or not it shows yet.
  private var latest: Alert { pending?.alert ?? alert }

  /// Shows `alert` from the next frame on, and keeps what the user has typed, chosen and scrolled.
  /// Until then input goes to what is on the screen. A bar stays, since callers cannot give one.
  package func update(to alert: Alert) throws(AlertError) {
    guard latest.command == nil else { throw refusal("an approval cannot change; ask anew") }
    try alert.validate()
    var next = alert
    next.readMarkdown()
    next.keepDisabling(of: latest)
    next.progress = alert.progress ?? (isReport ? latest.progress : nil)
    schedule(next, isOnlyBar: false)
  }

  package func replace(with alert: Alert) throws(AlertError) {
    guard let report else { return try update(to: alert) }
    try alert.validate()
    report.alert = alert
  }

  /// An update after which presses mean something else.
  func update(to edition: Edition<Response>) throws(AlertError) {
    try update(to: edition.alert)
    nextRespond = edition.respond
  }

  /// An update of the bar of an alert that has one. It may change at any rate, and needs no layout.
  func update(to progress: Alert.Progress) {
    var next = latest
    next.progress = progress
    schedule(next, isOnlyBar: pending?.isOnlyBar ?? true)
  }

  package func apply(_ change: AlertChange) throws(AlertError) {
    var next = latest
    try next.apply(change)
    try next.validate()
    try Alert.checkLength(of: Array(change.errors.values))
    let errors = try next.identified(change.errors)
    pending = (next, false)
    takeUpdate()
    flow.state.show(errors)
    _ = followForm()
    applyRules()
    didApply(change)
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
    guard let title = blocks.title else { return namesItself && alert.windowName == nil }
    return !alert.isMessageMain && !title.isInTitleBar(env)
  }

  private func drawWindowIcon(in rect: Rect, on canvas: any Canvas) {
    let asks = alert.buttons.count > 1
    IconBlock.drawBadge(
      of: alert.icon, or: asks ? .question : .info, in: rect, resources: host.env?.space.resources,
      on: canvas)
  }

  /// Puts `text` in a field on the user's behalf, in place of what they have typed.
  package func fill(_ field: String, with text: String) {
    guard let context else { return }
    _ = handle(.setValue(control: field, values: [text]), in: context)
    context.redraw()
  }

  package func layout(in space: LayoutSpace) -> Size {
    if let sheet = host.sheet { return sheet.layout(in: space) }
    if space.resources is any TextOnlyResources { readMarkdown() }
    takeUpdate()
    watchDelay()
    let text =
      ([alert.title, alert.message.string] + blocks.body.words).first { !$0.isEmpty } ?? ""
    return host.layOut(in: space, text: text, blocks.column.layOut)
  }

  package func draw(on canvas: any Canvas, in context: AlertContext) {
    if let sheet = host.sheet { return sheet.draw(on: canvas, in: context) }
    // No event says that the keyboard has come or gone.
    applyRules()
    let rules = rules
    if context.isActive, rules.delayLeft > .zero {
      watchDelay()
      context.redraw(after: TimeLeft(rules.delayLeft).untilChange)
    }
    let advice = PanelAdvice(rules: rules, blocks: blocks, host: host, context: context)
    blocks.hint?.warning = advice.warning
    blocks.hint?.note = advice.note
    blocks.hint?.complaint = blocks.form.shown.lazy.compactMap(\.field.complaint).first
    host.draw(on: canvas, in: context)
  }

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Response> {
    if event == .attached || event == .wake, let ending = report?.ending,
      let response = ending as? Response
    {
      // A terminal keeps a record of how the work ended.
      if host.env?.isTextOnly == true { takeUpdate() }
      return .answer(response)
    }
    if event == .attached, let recalled, context.deadline.map({ $0.left > .zero }) ?? true {
      return take(.answer(recalled, alert.buttons[recalled.index]), from: form.page)
    }
    if let reaction: Reaction = host.handleInSheet(event, in: context) { return reaction }
    // The delay may have run out, and the event itself may fill in a field.
    if applyRules() { context.redraw() }
    defer { if applyRules() { context.redraw() } }
    // What the caller has changed must not pass for the user's doing, so it waits for its wake.
    let mayCompose = event == .wake || event == .attached || composer?.isStale == false
    var reaction = heaviest([react(to: event, in: context), followWork(after: event, in: context)])
    switch (reaction, event) {
    case (.answer, _), (.dismiss, _): return reaction
    case (.ignored, _), (_, .pointerMoved), (_, .scroll): break
    default: if followForm() { reaction = .relayout }
    }
    return mayCompose && followComposer() ? .relayout : reaction
  }

  package func didFinish(with outcome: AlertOutcome<Response>) {
    host.sheet?.didFinish(with: .dismissed(.withdrawn))
    alert.onClose?(form.entries)
    flow.end()
    for work in works { work.stop() }
    // A sheet leaves its context to the form beneath.
    context?.isLoading = false
    for row in blocks.form.rows { row.field.wipe() }
    for guest in blocks.guests { guest.finish() }
    composer = nil
    // A caller's own content may hold this panel, and turn its answer down.
    guard let pressed, pressed.responds == (outcome.response != nil) else { return }
    if blocks.remember?.isOn == true {
      alert.memory?.keep(pressed.answer, to: alert, isScripted: pressed.isScripted)
    }
    pressed.button.action?()
  }

  private func react(to event: AlertEvent, in context: AlertContext) -> Reaction {
    switch event {
    case .attached:
      (self.context, blocks.deadline.context) = (context, context)
      context.translateNotices()
      if let asker = context.asker {
        blocks.asker = SessionPhrase.requestedBy.text(asker)
        updateBlocks()
      }
      pending = pending ?? (alert, true)
      takeUpdate()
      if alert.unreadMarkdown != nil { context.wake(after: .milliseconds(50)) }
      return .ignored
    case .wake:
      readMarkdown()
      if context.isActive { watchDelay() }
      let update = takeUpdate()
      let guests = blocks.guests.map { $0.notify(of: event, in: context) }
      let page = form.page
      let check = take(flow.followCheck(on: shown, in: context), from: page)
      return heaviest([check, update] + guests.map { $0.flatMap(answer) })
    case _ where host.env == nil: return .ignored
    case .timeout: return press(rules.timeoutButton, by: .timeout)
    case .closeRequested: return press(escapeButton, by: .escape, ifHeldBack: cancel)
    case .key(let key) where key.key == .escape && !host.takesEscape:
      return press(escapeButton, by: .escape)
    case .key(let key):
      return host.handle(event, in: context).flatMap { press(button(for: $0), by: .press) }
        .or(copy(on: key))
    case .pasted(let text) where !text.isEmpty && host.env?.isTextOnly == true:
      // A terminal pastes with no key, which would have moved the focus.
      blocks.form.focusReason(in: host)
      return host.handle(event, in: context).flatMap(answer)
    case .setValue(let id, _):
      // A Return that follows must not go ahead, past what was filled in for another button.
      if let row = blocks.form.shown.first(where: { $0.isReserved && $0.model.id == id }) {
        host.focus = row.parts.first(where: \.acceptsFocus) ?? host.focus
      }
      fallthrough
    default: return host.handle(event, in: context).flatMap(answer)
    }
  }

  private func heaviest(_ reactions: [Reaction]) -> Reaction {
    reactions.max { $0.weight < $1.weight } ?? .ignored
  }

  private func followWork(after event: AlertEvent, in context: AlertContext) -> Reaction {
    guard !works.isEmpty else { return .ignored }
    let news = works.map { $0.catchUp(after: event, in: context).flatMap(answer) }
    context.isLoading = works.contains { $0.isLoading }
    if flow.gate != nil, page.alert.buttons.map(\.label) != shown.alert.buttons.map(\.label) {
      updateBlocks()
    }
    return heaviest(news)
  }

  // MARK: Changes

  private func schedule(_ next: Alert, isOnlyBar: Bool) {
    pending = (next, isOnlyBar)
    wakeForUpdate()
  }

  func wakeForUpdate() {
    if let context { context.wake(after: max(.zero, nextUpdate - context.now)) }
  }

  private func readMarkdown() {
    guard case var next = latest, next.unreadMarkdown != nil else { return }
    next.readMarkdown()
    pending = (next, false)
  }

  @discardableResult
  private func takeUpdate() -> Reaction {
    guard let (next, isOnlyBar) = pending, let context else { return .ignored }
    (alert, pending, nextUpdate) = (next, nil, context.now + Panel.frameTime)
    respond = nextRespond.take() ?? respond
    if isOnlyBar {
      shown = page
    } else {
      updateForm()
      updateBlocks()
    }
    let hasGrown = alert.progress.flatMap { blocks.progress?.update(to: $0, at: context.now) }
    for guest in blocks.guests { _ = guest.notify(of: .attached, in: context) }
    return isOnlyBar && hasGrown != true ? .redraw : .relayout
  }

  /// Shows at once what the composer makes of the user's edits. Returns whether there was anything.
  private func followComposer() -> Bool {
    guard let edition = composer?.edition(for: form.edits), (try? update(to: edition)) != nil else {
      return false
    }
    let actions = shown.actions
    takeUpdate()
    if shown.actions != actions { context?.restartGuard() }
    return true
  }

  /// The next update makes these fields afresh.
  func forgetFields(_ ids: [String]) { blocks.form.forget(ids) }

  private var page: ShownPage {
    var whole = alert
    if let gate = flow.gate { whole.buttons = whole.buttons.map(gate.button) }
    return ShownPage(whole, hasBack: form.previousPage != nil, hasNext: form.nextPage != nil)
  }

  private func updateForm() {
    blocks.form.update(to: alert)
    let old = works
    works = alert.allFields.compactMap { $0.kind.work }
    for work in old where !works.contains(where: { $0 === work }) { work.stop() }
    flow.gate = works.lazy.compactMap { $0 as? any AnswerGate }.first
    flow.state.update(
      to: alert, inputs: blocks.form.rows.reduce(into: [:]) { $0[$1.model.id] = $1.field })
  }

  private func updateBlocks() {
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
  private func followForm() -> Bool {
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
  private func goToField(_ id: String?, from page: Int) -> Reaction {
    if form.page != page { context?.noteNewPage() }
    host.closePopup()
    updateBlocks()
    host.focus = blocks.firstFocus(in: id)
    host.focus?.didGainFocus()
    (host.wantsView, visited) = (host.focus, blocks.form.row(holding: host.focus))
    if form.page != page { blocks.column.scrollToTop() }
    return .relayout
  }

  // MARK: Buttons

  private var cancel: Int? { shown.alert.buttons.firstIndex { $0.role == .cancel } }
  private var escapeButton: Int? {
    shown.alert.buttons.firstIndex { $0.label == alert.escapeButton } ?? cancel
  }

  private var rules: ButtonRules {
    let missing = form.missing.map { field in
      field.label.isEmpty
        ? blocks.form.row(field.id)?.field.request ?? Phrase.required.text()
        : Phrase.namedRequired.text(field.label)
    }
    return ButtonRules(
      alert: shown.alert, missing: missing, lacking: form.lacking,
      typedWord: blocks.word?.field.value?.text ?? "",
      isEdited: form.isEdited || blocks.word?.field.isEdited == true
        || blocks.checkbox?.isEdited == true || blocks.remember?.isEdited == true,
      timeOnScreen: context?.timeOnScreen ?? .zero,
      awaitsKeyboard: context?.awaitsKeyboard == true && alert.holdsSecrets,
      mayBeWrong: alert.buttons.first { $0.label == alert.timeoutButton }.map {
        alert.hasValidator || form.nextPage != nil || form.hasFault(for: $0)
      } ?? false,
      isChecking: flow.isChecking, backButton: shown.actions.firstIndex(of: .back))
  }

  /// Returns whether a button was enabled or disabled.
  @discardableResult
  private func applyRules() -> Bool {
    let (rules, buttons) = (rules, blocks.buttons.all)
    let before = buttons.map(\.isEnabled)
    context?.isBusy = flow.isChecking || flow.gate?.isBusy == true
    context?.takesBackdropClicks = host.popup != nil
    if let progress = alert.progress { context?.allowEscape(progress.allowsEscape) }
    for button in buttons { (button.isEnabled, button.reason) = rules.state(of: button.index) }
    blocks.countdown.button = rules.timeoutButton.map { shown.alert.buttons[$0].label }
    // Without the keyboard, the user may still read the alert and cancel it.
    host.usableParts = rules.awaitsKeyboard ? [blocks.column] + buttons : nil
    return before != buttons.map(\.isEnabled)
  }

  /// Asks to be woken when the delay may be over. It stands still while the alert is unseen.
  private func watchDelay() {
    let left = rules.delayLeft
    if left > .zero { context?.wake(after: max(left, .milliseconds(10))) }
  }

  private func copy(on press: KeyPress) -> Reaction {
    guard press.isShortcut("c") else { return .ignored }
    let pieces = [
      alert.title, alert.message.string, String(decoding: alert.code?.bytes ?? [], as: UTF8.self),
      blocks.details?.content.shownText ?? "",
    ]
    context?.copy(pieces.filter { !$0.isEmpty }.joined(separator: "\n"))
    return .handled
  }

  private func button(for action: BlockAction) -> Int? {
    if case .button(let index) = action { return index }
    guard blocks.form.rows.count(where: { !$0.isReserved }) == 1, blocks.word == nil,
      blocks.form.row(holding: host.focus)?.isReserved != true
    else { return nil }
    return shown.alert.defaultButton.flatMap { shown.alert.buttons[$0].role == .normal ? $0 : nil }
  }

  private func answer(_ action: BlockAction) -> Reaction {
    press(button(for: action), by: .press).or(.redraw)
  }

  private func press(_ index: Int?, by trigger: AlertAnswer.Trigger, ifHeldBack other: Int? = nil)
    -> Reaction
  {
    guard let index, let context else { return .ignored }
    let page = form.page
    let step = flow.press(
      index, on: shown, rules: rules, by: trigger, isChecked: blocks.checkbox?.isOn, in: context)
    if case .heldBack = step, let other { return press(other, by: trigger) }
    return take(step, from: page).or(.handled)
  }

  private func take(_ step: FormFlow.Step, from page: Int) -> Reaction {
    if flow.isChecking { context?.wake(after: Panel.frameTime) }
    switch step {
    case .nothing: return .ignored
    case .answer(let answer, let button):
      let response = respond(answer, button)
      pressed = (answer, button, response != nil, context?.isScripted == true)
      context?.parting = Parting(button: button.label, isCancel: button.role == .cancel)
      return response.map { .answer($0) }
        ?? .dismiss(answer.trigger == .timeout ? .timeout : .cancelled)
    case .backOut: return .dismiss(.cancelled)
    case .focus(let id): return goToField(id, from: page)
    case .heldBack: break
    case .stay: if form.notice != nil { host.wantsView = blocks.notice }
    }
    return .redraw
  }
}
