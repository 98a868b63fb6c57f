import XAlertKit
import XAlertSupport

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
    Watchdog.watch(file)
    if let ending = try file.toggleOff() { return .exit(ending) }
    var alert = try file.alert()
    let fields = alert.allFields
    if let program = try flags.raw(validate).map(ValidatorProgram.init) {
      alert.validator = { answer in
        try await program.judge(
          Reply(form: answer, of: fields).exit(asJSON: true, wasShown: true).bytes)
      }
    }
    return try file.show(alert) { Reply(form: $0, of: fields) }
  }
}
