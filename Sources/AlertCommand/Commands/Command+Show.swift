import AlertSupport
import XAlertKit

extension Command {
  static let files: [Command] = [show]

  private static let show: Command = Command(
    "show", "FILE", count: 1...1,
    summary: "show the alert that a JSON file describes, and print the result as JSON",
    groups: OptionGroup.dialog
  ) { (flags) throws(AlertError) in
    let path = flags.operands.first ?? "-"
    let file = try JSON.read(path) { (json) throws(AlertError) in
      try AlertFile(json, path: path, flags: flags)
    }
    let alert = try file.alert()
    if alert.holdsSecrets { Program.protectMemory() }
    return .show(
      try file.arguments.job(alert, options: file.options()) { .json(for: $0, wasShown: $1) })
  }
}
