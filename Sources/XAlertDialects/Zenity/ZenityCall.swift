import XAlertCommand
import XAlertKit
import XAlertSupport

/// One call of zenity: what its kinds have in common, and the kinds that have only buttons.
@MainActor
struct ZenityCall {
  enum Kind: String, CaseIterable {
    case info, warning, error, question, entry, password, list, progress, forms, scale
    case textInfo = "text-info"
    case fileSelection = "file-selection"
    case colorSelection = "color-selection"
    case calendar, notification, about
  }

  nonisolated static let failure: Int32 = 255

  let kind: Kind
  let flags: Arguments
  var options: AlertOptions

  init(_ kind: Kind, flags: Arguments) throws(AlertError) {
    self.kind = kind
    self.flags = flags
    options = AlertOptions(flags.environment)
    options.limit(toSeconds: try flags.integer("timeout") ?? 0)
    options.enlarge(width: try flags.integer("width"), height: try flags.integer("height"))
    // A terminal names its window to the programs that run in it.
    let terminal = flags.has("modal") ? flags.environment["WINDOWID"].flatMap { UInt32($0) } : nil
    options.parentWindow =
      flags["attach"].flatMap { ValueText.window($0, givenTo: "--attach") } ?? terminal
    options.window.isModal = flags.has("modal")
    options.window.icon = flags.icon("window-icon")?.source
    options.window.className = flags.first(of: "class", "app-id")
    options.window.instanceName = flags.first(of: "name", "app-id")
    options.settings.font = flags["font"] ?? options.settings.font
  }

  func job() throws(AlertError) -> any Job {
    switch kind {
    case .info: try message(.information, icon: .info)
    case .warning: try message(.warning, icon: .warning)
    case .error: try message(.error, icon: .error)
    case .question: try message(.question, icon: .question)
    case .entry: try entry()
    case .password: try password()
    case .list: try list()
    case .progress: try progress()
    case .forms: try forms()
    case .scale: try scale()
    case .textInfo: try textInfo()
    case .notification: notification()
    case .fileSelection: fileSelection()
    case .colorSelection: try colorSelection()
    case .calendar: try calendar()
    case .about: try about()
    }
  }

  /// The icon that any of zenity's versions was asked for.
  var icon: AlertIcon? { flags.icon("icon", "icon-name") }

  func styled(_ text: String) -> StyledText {
    flags.has("no-markup") ? StyledText(text) : StyledText(markup: text.unescaped, syntax: .inline)
  }

  /// The alert with the call's title, text and buttons. `heading` stands in for a missing title.
  func alert(_ heading: String, icon: AlertIcon? = nil) -> Alert {
    var alert = Alert(flags["title"] ?? heading, icon: self.icon ?? icon, buttons: buttons.map(\.0))
    alert.message = styled(flags["text"] ?? "")
    alert.isMessageMain = true
    return alert
  }

  /// The alert that asks for `field`. It needs its `heading` only if the call has no text either.
  func prompt(_ heading: some Phrases, for field: AlertField) -> Alert {
    var alert = alert(flags.has("text") ? "" : heading.text())
    alert.fields = [field]
    return alert
  }

  /// The job that shows `alert`, and prints what `output` makes of its fields on OK or a timeout.
  func job(
    _ alert: Alert,
    output: @escaping @MainActor (FormValues) -> any SystemTextConvertible = { _ in "" }
  ) throws(AlertError) -> AlertJob<Panel<AlertAnswer>> {
    try AlertJob(form: alert, options: options) { outcome, values in
      exit(for: outcome, bytes: output(values).systemText.bytes)
    }
  }

  /// `bytes` are printed on OK or a timeout.
  func exit(for outcome: AlertOutcome<AlertAnswer>, bytes: @autoclosure () -> [UInt8] = []) -> Exit
  {
    switch outcome {
    case .failed(let error): return Exit(error)
    case .dismissed(.withdrawn): return Exit(status: 1)
    case .dismissed(.timeout), .dismissed(.waitedTooLong):
      // zenity prints what has been entered so far, but for these two.
      let isSilent = kind == .password || kind == .colorSelection
      return Exit(status: status("TIMEOUT") ?? 5, bytes: isSilent ? [] : bytes())
    case .answered(let answer) where answer.trigger == .press:
      if let label = buttons[answer.index].extra {
        return Exit(status: status("EXTRA") ?? 1, lines: [label])
      }
      guard answer.isAccepted else { return Exit(status: status("CANCEL") ?? 1) }
      return Exit(status: status("OK") ?? 0, bytes: bytes())
    case .answered, .dismissed: return Exit(status: status("ESC") ?? 1)
    }
  }

  func status(ofFailure exit: Exit) -> Int32 {
    exit.status == Exit.invalid ? status("ERROR") ?? ZenityCall.failure : 1
  }

  /// The status that a variable gives to an answer.
  func status(_ answer: String) -> Int32? {
    (flags.environment["ZENITY_" + answer] ?? flags.environment["DIALOG_" + answer]).map {
      Int32($0.leadingInteger & 0xFF)
    }
  }

  /// The buttons in order. An extra one comes with its label as given, which it prints.
  private var buttons: [(AlertButton, extra: SystemText?)] {
    let isQuestion = kind == .question
    let extras = flags.rawValues("extra-button").map {
      (AlertButton(given: $0, by: "_", or: Phrase.ok), $0 as SystemText?)
    }
    if isQuestion, flags.has("switch") { return extras }
    let (yes, no): (any Phrases, any Phrases) =
      isQuestion ? (AnswerPhrase.yes, AnswerPhrase.no) : (Phrase.ok, Phrase.cancel)
    var accept = AlertButton(given: flags.raw("ok-label"), by: "_", or: yes)
    var cancel = AlertButton(given: flags.raw("cancel-label"), by: "_", or: no, role: .cancel)
    cancel.isDefault = isQuestion && flags.has("default-cancel")
    accept.isDefault = !cancel.isDefault
    let hasCancel = ![.info, .warning, .error].contains(kind) && !flags.has("no-cancel")
    let cancels: [(AlertButton, SystemText?)] = hasCancel ? [(cancel, nil)] : []
    let others = (flags.has("auto-close") ? [] : [(accept, nil)]) + extras
    return others.count == 1 ? cancels + others : others + cancels
  }

  private func message(_ heading: KindPhrase, icon: AlertIcon) throws(AlertError) -> any Job {
    var alert = alert(heading.text(), icon: icon)
    guard !alert.buttons.isEmpty else { throw .dialect(.switchWithoutButtons) }
    if kind == .question, flags.has("switch") { alert.buttons[0].isDefault = true }
    return try job(alert)
  }

  private func about() throws(AlertError) -> any Job {
    let alert = Alert(
      "xalert " + Program.version, message: DialectPhrase.standsIn.text("zenity"), icon: .info,
      buttons: [.cancel(Phrase.close.text())])
    return try job(alert)
  }
}
