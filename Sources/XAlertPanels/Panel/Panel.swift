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
  typealias Reaction = AlertReaction<Response>

  static var frameTime: Duration { .milliseconds(17) }

  /// The work that it follows, which keeps the alert and says when it closes by itself.
  var report: AlertProgress?
  /// Called after `xalert update` has changed the panel.
  var didApply: (AlertChange) -> Void = { _ in }
  var composer: (any PanelComposer<Response>)?
  var respond: Respond
  /// The one that goes with the pending alert.
  var nextRespond: Respond?
  /// The press that the presenter has taken, and whether that gave a response.
  var pressed: (answer: AlertAnswer, button: AlertButton, responds: Bool, isScripted: Bool)?
  let recalled: AlertAnswer?
  var alert: Alert
  var shown: ShownPage
  /// Whether it opened with a bar. Its words then report on work, and ask nothing.
  let isReport: Bool
  var pending: (alert: Alert, isOnlyBar: Bool)?
  var nextUpdate: Duration = .zero
  var blocks: PanelBlocks = PanelBlocks()
  let flow: FormFlow = FormFlow()
  var works: [any FieldWork] = []
  var form: FormState { flow.state }
  /// The field that last had the focus.
  var visited: FormRow?
  let namesItself: Bool
  let host: BlockHost
  var context: AlertContext?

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
}
