import XAlertKit
import XAlertSupport

extension Option {
  package static let icon: Option = Option(
    "icon", "NAME|FILE",
    help: "info, question, warning, error, success, lock, a name from the icon theme, or an image",
    choices: AlertIcon.builtIn.map(\.key))
  package static let banner: Option = Option(
    "banner", "FILE", help: "an image that heads the alert")
  package static let textFile: Option = Option(
    "text-file", "FILE", help: "read the text from a file, or from stdin with -")
  package static let defaultButton: Option = Option(
    "default", "LABEL", help: "the button that Return presses")
  package static let onTimeout: Option = Option(
    "on-timeout", "LABEL", help: "the button that the timeout presses")
  package static let markup: Option = Option(
    "markup", help: "read tags for styles, links, headings, lists and tables")
  package static let markdown: Option = Option("markdown", help: "read the text as Markdown")
  package static let code: Option = Option(
    "code", "TEXT", help: "show a command or other text exactly, with hidden characters marked")
  package static let codeFile: Option = Option(
    "code-file", "FILE", help: "the same from a file, or from stdin with -")
  package static let diff: Option = Option(
    "diff", "FILE", help: "show a unified diff, from a file or from stdin with -")
  package static let checkbox: Option = Option(
    "checkbox", "LABEL", help: "add a checkbox, whose state is in the JSON result")
  package static let checked: Option = Option("checked", help: "start with the checkbox ticked")
  package static let details: Option = Option(
    "details", "FILE", help: "add a log that folds out, from a file or from stdin with -")
  package static let delay: Option = Option(
    "delay", "DURATION", help: "keep OK disabled for this long")
  package static let typeToConfirm: Option = Option(
    "type-to-confirm", "WORD", help: "keep OK disabled until this is typed")
  package static let key: Option = Option(
    "key", "KEY=LABEL",
    help: "let a key such as y, ctrl+o or f2 press this button; repeat it for more")
  package static let ok: Option = Option("ok", "LABEL", help: "rename the OK button")
  package static let cancel: Option = Option("cancel", "LABEL", help: "rename the Cancel button")
}

extension OptionGroup {
  package static let content: OptionGroup = OptionGroup(
    "Content",
    [
      .icon, .banner, .textFile, .markup, .markdown, .code, .codeFile, .diff, .defaultButton, .key,
      .onTimeout, .checkbox, .checked,
      .details,
      .delay,
      .typeToConfirm,
    ])
  /// What every dialog takes.
  package static let dialog: [OptionGroup] = [.content, .deciding, .queue, .look]
}

extension OptionSource {
  /// The alert that `TITLE [TEXT]` and the content options describe. With no `buttons` it is a
  /// plain message, whose one button Escape presses too.
  func alert(buttons given: [AlertButton]?, fields: [AlertField] = [], pages: [AlertPage] = [])
    throws(AlertError) -> Alert
  {
    try checkTextOptions()
    let buttons = given ?? [cancelAndOK[1]]
    var alert = Alert(
      words.title, message: try text(), icon: self[.icon].map(AlertIcon.init),
      buttons: buttons)
    (alert.fields, alert.pages, alert.banner) = (fields, pages, self[.banner].map(ImageSource.file))
    if given == nil { alert.escapeButton = buttons[0].label }
    let labels = buttons.map(\.rawLabel)
    for (index, label) in labels.enumerated() {
      guard !label.text.trimmed.isEmpty else { throw located(.command(.blankButton)) }
      guard !labels.prefix(min(index, Alert.buttonLimit)).contains(where: label.isSameName) else {
        throw located(.command(.repeatedButton(label.spelledOut)))
      }
    }
    if let chosen = try button(namedBy: .defaultButton, among: buttons) {
      for index in buttons.indices { alert.buttons[index].isDefault = index == chosen }
    }
    for (index, keys) in try keys(among: buttons) { alert.buttons[index].keys = keys }
    let timed = try button(namedBy: .onTimeout, among: buttons)
    if let chosen = timed {
      alert.timeoutButton = buttons[chosen].label
      for index in buttons.indices where index != chosen {
        alert.buttons[index].resemblesTimeoutButton = buttons[index].label == alert.timeoutButton
      }
    }
    if has(.onTimeout), !has(.timeout) { throw fault(.onTimeout, .onTimeoutWithoutTimeout) }
    if has(.markup) {
      let title = StyledText(markup: alert.title, syntax: .inline)
      (alert.title, alert.titleSpans) = (title.string, title.spans)
      alert.message = StyledText(markup: alert.message.string)
      for index in pages.indices {
        alert.pages[index].message = StyledText(markup: pages[index].message.string)
      }
    }
    if has(.markdown) {
      alert.setMessage(markdown: alert.message.string)
      // A picture is drawn only once.
      if has(Rendering.file) { alert.readMarkdown() }
      for index in pages.indices {
        alert.pages[index].message = StyledText(markdown: pages[index].message.string)
      }
    }
    (alert.code, alert.diff) = try exactTexts(diffLimit: Alert.diffLimit)
    alert.checkbox = self[.checkbox]
    alert.isChecked = has(.checked)
    if alert.checkbox?.trimmed.isEmpty ?? alert.isChecked {
      throw located(.command(.blankCheckbox))
    }
    alert.details = try raw(.details).flatMap { (path) throws(AlertError) in try readBlock(path) }
    alert.delay = try value(of: .delay, ValueText.seconds) ?? .zero
    alert.confirmationWord = self[.typeToConfirm]
    try addDeciding(to: &alert)
    do { try alert.validate() } catch { throw located(error) }
    if let timed, buttons[timed].role != .cancel {
      try checkTimeout(of: alert, presses: buttons[timed])
    }
    return alert
  }

  /// Throws if the button is sure to be disabled, or passed over, when the timeout comes.
  private func checkTimeout(of alert: Alert, presses button: AlertButton) throws(AlertError) {
    let timeout = try value(of: .timeout, ValueText.timeout)
    if let timeout, timeout < alert.delay {
      throw fault(.onTimeout, .timeoutDuringDelay(button: button.label))
    }
    if alert.confirmationWord != nil {
      throw fault(.onTimeout, .timeoutPastConfirmation(button: button.label))
    }
  }

  /// Throws if an option reads stdin, which the command needs for `purpose`.
  func claimStandardInput(for purpose: String) throws(AlertError) {
    guard let option = standardInputReaders.first else { return }
    throw .command(.stdinNeeded(purpose: purpose, option))
  }

  private func text() throws(AlertError) -> String {
    guard let path = raw(.textFile) else { return words.text ?? "" }
    guard words.text == nil else { throw .command(.both("TEXT", Option.textFile.flag)) }
    return try readBlock(path, limit: has(.markdown) ? Alert.markdownLimit : Alert.textLimit) ?? ""
  }

  private func fault(_ option: Option, _ error: CommandError) -> AlertError {
    .command(error).about(name(of: option))
  }

  /// `nil` if the file is blank.
  private func readBlock(_ path: SystemText, limit: Int = Alert.textLimit) throws(AlertError)
    -> String?
  {
    let text: String
    do { text = try Files.readText(path, limit: limit) } catch { throw located(error) }
    // Blank lines at either end are padding, but the first line's indent may line up a table.
    guard let first = text.firstIndex(where: { !$0.isWhitespace }),
      let last = text.lastIndex(where: { !$0.isWhitespace })
    else { return nil }
    let start = text[..<first].lastIndex(of: "\n").map(text.index(after:)) ?? text.startIndex
    return String(text[start...last])
  }

  private func button(namedBy option: Option, among buttons: [AlertButton]) throws(AlertError)
    -> Int?
  {
    guard let label = raw(option) else { return nil }
    return try place(of: label, among: buttons, subject: name(of: option))
  }

  /// The keys that `--key` gives, by their buttons' places.
  private func keys(among buttons: [AlertButton]) throws(AlertError) -> [Int: [String]] {
    var keys: [Int: [String]] = [:]
    for pair in rawValues(.key) {
      // The key may itself be an equals sign, as in `==Sum` and `ctrl+==Larger`.
      let text = pair.text.unicodeScalars
      guard var equals = text.dropFirst().firstIndex(of: "=") else {
        throw fault(.key, .notAKeyPair(pair.text))
      }
      if text[..<equals].last == "+", text[equals...].dropFirst().first == "=" {
        equals = text.index(after: equals)
      }
      let halves = pair.cut(into: [String(text[..<equals]), String(text[equals...].dropFirst())])
      let index = try place(
        of: halves[1], among: buttons, subject: "the label in " + name(of: .key))
      keys[index, default: []].append(halves[0].text.trimmed)
    }
    return keys
  }

  private func place(of label: SystemText, among buttons: [AlertButton], subject: String)
    throws(AlertError) -> Int
  {
    let labels = buttons.map(\.rawLabel)
    let stock =
      labels.firstIndex { Phrase.stockName(of: $0.text) == label.text }
      ?? buttons.firstIndex { $0.resultID == label.text }
    if let index = labels.firstIndex(where: label.isSameName) ?? stock { return index }
    throw .value(.notOneOf(labels.map { "'\($0.spelledOut)'" }, label.spelledOut)).about(subject)
  }
}
