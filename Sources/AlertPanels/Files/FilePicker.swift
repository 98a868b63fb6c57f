import AlertCore

/// The content of a file picker: a panel around a browser, whose buttons follow its stage.
package final class FilePicker<Response>: PanelContent {
  /// How long scripts and the timeout wait for a chosen path to be checked.
  private static var patience: Duration { .seconds(5) }

  package let panel: Panel
  private let browser: FileBrowser
  private let block: FileBrowserBlock
  private let buttons: [AlertButton]
  private let respond: ([String]) -> Response
  private var context: AlertContext?
  private var stage: FileBrowser.Stage = .browsing
  private var hasChanged: Bool = false
  private var busySince: Duration?
  private var pressed: AlertAnswer?

  /// `alert` gives the title and the buttons. `respond` gets the paths, of which there is at least one.
  package init(
    _ request: FileRequest, in alert: Alert, files: any FileSystem,
    respond: @escaping ([String]) -> Response
  ) throws(AlertError) {
    browser = FileBrowser(request, files: files)
    block = FileBrowserBlock(browser)
    (buttons, self.respond) = (alert.buttons, respond)
    try Alert.checkLength(of: [request.start ?? "", request.name ?? ""])
    var alert = alert
    alert.fields = [AlertField(id: "path", label: "", isRequired: false, kind: Kind(block: block))]
    panel = try Panel(alert)
    browser.onChange = { [weak self] in
      self?.hasChanged = true
      self?.context?.wake()
    }
  }

  package var summary: AlertSummary {
    var summary = panel.summary
    for (index, control) in summary.controls.enumerated() where control.role == .button {
      summary.controls[index].id = FilePhrase.stockName(of: control.label) ?? control.id
    }
    return summary
  }

  package func draw(on canvas: any Canvas, in context: AlertContext) {
    // The panel would say that it has no check of its own running.
    let isBusy = context.isBusy
    panel.draw(on: canvas, in: context)
    context.isBusy = isBusy
  }

  package func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Response> {
    if event == .attached {
      self.context = context
      browser.start()
    }
    let isRepeat = if case .key(let press) = event { press.isRepeat } else { false }
    var reaction: AlertReaction<Response> = .redraw
    switch panel.handle(event, in: context) {
    case .answer(let answer) where answer.isAccepted:
      // The answer comes later, when the presenter can no longer tell what input it was for.
      guard !isRepeat, !context.isGuarded else {
        context.holdBack()
        break
      }
      // A press that was for Save must not count as Replace before that shows.
      if case .confirming = browser.stage, answer.role != .destructive || stage != browser.stage {
        break
      }
      pressed = answer
      browser.submit()
    case .answer where browser.stage != .browsing, .dismiss where browser.stage != .browsing:
      if !isRepeat { browser.back() }
    case .answer(let answer):
      pressed = answer
      if answer.trigger == .escape { browser.request.onEscape() }
      return .dismiss(answer.trigger == .timeout ? .timeout : .cancelled)
    case let other: reaction = other.flatMap { _ in .redraw }
    }
    if let paths = browser.answer, event == .wake || !(isRepeat || context.isGuarded) {
      return .answer(respond(paths))
    }
    return follow(in: context) ? .relayout : reaction
  }

  package func didFinish(with outcome: AlertOutcome<Response>) {
    browser.stop()
    block.stop()
    context?.isLoading = false
    let answer = pressed.flatMap { $0.isAccepted == (outcome.response != nil) ? $0 : nil }
    panel.didFinish(with: answer.map { .answered($0) } ?? .dismissed(.withdrawn))
  }

  /// Returns whether anything has changed.
  private func follow(in context: AlertContext) -> Bool {
    block.takeFilter()
    context.isLoading = browser.isReading
    busySince = browser.isChecking ? busySince ?? context.now : nil
    let left = busySince.map { $0 + Self.patience - context.now } ?? .zero
    context.isBusy = left > .zero
    if left > .zero { context.wake(after: left) }
    // The presenter learns that the wait is over only as it next does something.
    if busySince != nil, left <= .zero { context.redraw() }
    guard hasChanged else { return false }
    hasChanged = false
    block.follow()
    guard browser.stage != stage else { return true }
    stage = browser.stage
    var alert = panel.latest
    alert.buttons = buttons.map(staged)
    // These buttons passed the same checks at the start.
    try? panel.update(to: alert)
    context.restartGuard()
    return true
  }

  private func staged(_ button: AlertButton) -> AlertButton {
    guard stage != .browsing else { return button }
    guard button.role != .cancel else { return .cancel() }
    return browser.isNaming
      ? AlertButton(FilePhrase.create.text())
      : AlertButton(FilePhrase.replace.text(), role: .destructive, action: button.action)
  }

  private struct Kind: FieldKind {
    let block: FileBrowserBlock

    func makeField(id: String) -> any Field { block }
  }
}

extension Prompt {
  /// A prompt that shows a file picker, and answers with what `respond` makes of the paths.
  package init(
    _ request: FileRequest, files: @escaping @MainActor @Sendable () -> any FileSystem,
    respond: @escaping @Sendable ([String]) -> Response
  ) {
    self.init(around: request.alert) { (alert) throws(AlertError) in
      try FilePicker(request, in: alert, files: files(), respond: respond)
    }
  }
}
