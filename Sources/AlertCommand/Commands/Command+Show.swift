import AlertSupport
import XAlertKit

extension Command {
  static let validate: Option = Option(
    "validate", "PROGRAM", help: "let this program refuse the form; it gets the result on stdin")

  static let show: Command = Command(
    "show", "FILE",
    summary: "show the alert that a JSON file describes, and print the result as JSON",
    options: [validate], groups: OptionGroup.dialog
  ) { (flags) throws(AlertError) in
    let path = flags.rawOperands.first ?? "-"
    let file = try JSON.read(path) { (json) throws(AlertError) in
      try AlertFile(json, path: path, flags: flags)
    }
    var arguments = file.arguments
    arguments.options.append((Option.json.name, ""))
    var alert = try arguments.alert(buttons: file.buttons, fields: file.fields, pages: file.pages)
    let literals = file.literals
    if let program = try arguments.value(
      of: validate, { (_) throws(AlertError) in try ValidatorProgram(flags.raw(validate) ?? "") })
    {
      alert.validator = { answer in
        try await program.judge(
          Reply(form: answer, literals: literals).exit(asJSON: true, wasShown: true).bytes)
      }
    }
    return try arguments.show(alert) { Reply(form: $0, literals: literals) }
  }
}
