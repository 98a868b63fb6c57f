import XAlertCore
import XAlertSupport

/// The field that makes a panel a file picker. It reads folders, and checks the chosen paths.
@MainActor
final class FilePicker: FieldKind, AnswerGate {
  /// How long scripts and the timeout wait for a chosen path to be checked, and keys for the rows.
  private static let patience: Duration = .seconds(5)

  private(set) var isBusy: Bool = false
  private let browser: FileBrowser
  private let block: FileBrowserBlock
  /// The stage that the buttons show, which the browser may have left.
  private var stage: FileBrowser.Stage = .browsing
  private var hasChanged: Bool = false
  private var busySince: Duration?

  private init(_ browser: FileBrowser) {
    (self.browser, block) = (browser, FileBrowserBlock(browser))
  }

  /// `alert` gives the title and the buttons. `respond` gets the paths, of which there is at least one.
  static func panel<Response>(
    _ request: FileRequest, in alert: Alert, files: any FileSystem,
    respond: @escaping ([SystemText]) -> Response
  ) throws(AlertError) -> Panel<Response> {
    try Alert.checkLength(of: [request.start?.text ?? "", request.name ?? ""])
    var (alert, browser) = (alert, FileBrowser(request, files: files))
    alert.fields = [AlertField(id: "path", label: "", isRequired: true, kind: FilePicker(browser))]
    return try Panel(alert) { [browser] answer, _ in
      if answer.isAccepted { return browser.answer.map(respond) }
      if answer.trigger == .escape { request.onEscape() }
      return nil
    }
  }

  var work: (any FieldWork)? { self }
  var isLoading: Bool { browser.isReading }
  var isOpen: Bool { browser.answer != nil }

  func makeField(id: String) -> Field { block }

  func catchUp(after event: AlertEvent, in context: AlertContext) -> BlockReaction {
    if event == .attached {
      browser.onChange = { [weak self] in
        self?.hasChanged = true
        context.wake()
      }
      browser.start()
    }
    block.takeFilter()
    let isOverdue = busySince.map { context.now >= $0 + FilePicker.patience } ?? false
    let wasWaiting = block.typeAhead.isWaiting
    block.typeAhead.catchUp(after: event, givesUp: isOverdue, updateBox: block.follow)
    if wasWaiting != block.typeAhead.isWaiting { hasChanged = true }
    busySince = browser.isChecking || block.typeAhead.isWaiting ? busySince ?? context.now : nil
    let left = busySince.map { $0 + FilePicker.patience - context.now } ?? .zero
    isBusy = left > .zero
    if isBusy { context.wake(after: left) }
    // The presenter learns that the wait is over only as it next does something.
    if busySince != nil, !isBusy { context.redraw() }
    guard hasChanged else { return .ignored }
    block.follow()
    if browser.stage != stage { context.restartGuard() }
    (stage, hasChanged) = (browser.stage, false)
    return .relayout
  }

  func stop() {
    browser.stop()
    block.stop()
  }

  func submit() {
    // A press that was for Save must not count as Replace before that shows.
    if browser.stage == stage { block.typeAhead.submit(claiming: (block.value, block.choice)) }
  }

  func retreat() -> Bool {
    guard browser.stage != .browsing else { return false }
    browser.back()
    return true
  }

  func button(for button: AlertButton) -> AlertButton {
    var shown: AlertButton =
      switch stage {
      case .browsing: button
      case _ where button.role == .cancel: .cancel()
      case .naming: AlertButton(FilePhrase.create.text())
      case .confirming:
        AlertButton(FilePhrase.replace.text(), role: .destructive, action: button.action)
      }
    shown.isEnabled = button.isEnabled
    shown.id = FilePhrase.stockName(of: shown.label)
    return shown
  }
}

extension Prompt {
  /// A prompt that shows a file picker, and answers with what `respond` makes of the paths.
  package init(
    _ request: FileRequest, files: @escaping @MainActor @Sendable () -> any FileSystem,
    respond: @escaping @Sendable ([SystemText]) -> Response
  ) {
    self.init(around: request.alert) { (alert) throws(AlertError) in
      try FilePicker.panel(request, in: alert, files: files(), respond: respond)
    }
  }
}
