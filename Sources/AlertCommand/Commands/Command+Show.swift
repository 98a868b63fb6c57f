import AlertSupport
import XAlertKit

extension Command {
  static let show: Command = Command(
    "show", "FILE",
    summary: "show the alert that a JSON file describes, and print the result as JSON",
    groups: OptionGroup.dialog
  ) { (flags) throws(AlertError) in
    let path = flags.operands.first ?? "-"
    let file = try JSON.read(path) { (json) throws(AlertError) in
      try AlertFile(json, path: path, flags: flags)
    }
    var arguments = file.arguments
    arguments.options.append((Option.json.name, ""))
    let alert = try arguments.alert(buttons: file.buttons, fields: file.fields)
    return try arguments.show(alert) { Reply(form: $0) }
  }
}
