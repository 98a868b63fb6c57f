import XAlertKit
import XAlertSupport

extension Option {
  fileprivate static let newTitle: Option = Option("title", "TEXT", help: "the new title")
  fileprivate static let newText: Option = Option("text", "TEXT", help: "the new text")
  fileprivate static let newIcon: Option = Option(
    "icon", "NAME|FILE", help: "the new icon; an empty name takes it away", choices: icon.choices)
  fileprivate static let percent: Option = Option(
    "value", "PERCENT", help: "how full the bar is, from 0 to 100")
  fileprivate static let step: Option = Option(
    "step", "LABEL=STATE", help: "add or change a step: waiting, running, done, failed or skipped")
  fileprivate static let enable: Option = Option("enable", "LABEL", help: "enable a button")
  fileprivate static let disable: Option = Option("disable", "LABEL", help: "disable a button")
  fileprivate static let fieldError: Option = Option(
    "error", "FIELD=MESSAGE", help: "show a message below a field; an empty one takes it away")
}

extension Command {
  static let update: Command = driving(
    "update", summary: "change an alert that is open or waiting",
    options: [
      .newTitle, .newText, .markup, .markdown, .code, .codeFile, .diff, .newIcon, .percent, .step,
      .enable, .disable, .fieldError,
    ], pictured: .afterwards,
    check: { (arguments) throws(AlertError) in _ = try AlertChange(arguments) },
    act: { (driver, _, arguments) throws(AlertError) in
      // They may come from stdin, which can be read only once.
      let (code, diff) = try arguments.exactTexts(diffLimit: Alert.textLimit)
      var change = try AlertChange(arguments)
      (change.code, change.diff) = (code?.bytes, diff?.bytes)
      return try driver.update(change)
    })
}

extension AlertChange {
  package init(_ arguments: Arguments) throws(AlertError) {
    self.init()
    (title, text, icon) = (
      arguments[.newTitle], arguments[.newText], arguments[.newIcon].map(AlertChange.portable)
    )
    fraction = try arguments.value(of: .percent, ValueText.percent)
    for (name, value) in arguments.options.map({ ($0.name, $0.value.text) }) {
      switch name {
      case Option.enable.name, Option.disable.name: buttons[value] = name == Option.enable.name
      case Option.step.name:
        // A label may have an equals sign in it, and a state cannot.
        let (label, state) = try AlertChange.halves(
          of: value, at: value.lastIndex(of: "="), for: .step)
        do {
          steps.append(AlertStep(label, state: try ValueText.name(state)))
        } catch { throw error.about("the state in \(Option.step.flag)") }
      case Option.fieldError.name:
        let (field, message) = try AlertChange.halves(
          of: value, at: value.firstIndex(of: "="), for: .fieldError)
        errors[field] = message
      default: break
      }
    }
    try arguments.checkTextOptions()
    guard self != AlertChange() || [.code, .codeFile, .diff].contains(where: arguments.has) else {
      throw .command(.nothingToUpdate)
    }
    (isMarkup, isMarkdown) = (arguments.has(.markup), arguments.has(.markdown))
  }

  private static func halves(of text: String, at equals: String.Index?, for option: Option)
    throws(AlertError) -> (String, String)
  {
    guard let equals, case let name = text[..<equals].trimmed, !name.isEmpty else {
      throw .command(.notAPair(option, text))
    }
    return (name, text[equals...].dropFirst().trimmed)
  }

  /// The alert's process may have another working folder.
  private static func portable(_ icon: String) -> String {
    guard AlertIcon(icon) == .image(.file(icon)), !SystemText(reference: icon).isAbsolute,
      let folder = SystemText.workingFolder
    else { return icon }
    return FilePath.join(folder, SystemText(reference: icon)).reference
  }
}
