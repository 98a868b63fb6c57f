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
    flags.has("no-markup") ? StyledText(text) : StyledText(markup: text.unescaped)
  }

  /// The alert with the call's title, text and buttons. `heading` stands in for a missing title.
  func alert(_ heading: String, icon: AlertIcon? = nil) -> Alert {
    var alert = Alert(flags["title"] ?? heading, icon: self.icon ?? icon, buttons: buttons.map(\.0))
    alert.message = styled(flags["text"] ?? "")
    alert.isMessageMain = true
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
    case .failed(let error): return exit(for: error)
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

  func exit(for error: AlertError) -> Exit {
    let status = error.kind == .invalid ? status("ERROR") ?? ZenityCall.failure : 1
    return Exit(status: status, complaint: error.description)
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
      (AlertButton(marked: $0.text, by: "_"), $0 as SystemText?)
    }
    if isQuestion, flags.has("switch") { return extras }
    func button(_ flag: String, or stock: Phrase, _ answer: AnswerPhrase) -> AlertButton {
      isQuestion
        ? AlertButton(marked: flags[flag], by: "_", or: answer)
        : AlertButton(marked: flags[flag], by: "_", or: stock)
    }
    var (accept, cancel) = (
      button("ok-label", or: .ok, .yes), button("cancel-label", or: .cancel, .no)
    )
    cancel.role = .cancel
    cancel.isDefault = isQuestion && flags.has("default-cancel")
    accept.isDefault = !cancel.isDefault
    let hasCancel = ![.info, .warning, .error].contains(kind) && !flags.has("no-cancel")
    let cancels: [(AlertButton, SystemText?)] = hasCancel ? [(cancel, nil)] : []
    let others = (flags.has("auto-close") ? [] : [(accept, nil)]) + extras
    return others.count == 1 ? cancels + others : others + cancels
  }

  private func message(_ heading: DialectPhrase, icon: AlertIcon) throws(AlertError) -> any Job {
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
