import XAlertKit

extension Doctor {
  /// Examines the session of the user whom `--user` names, as that user, or else the caller's.
  static func examine(as arguments: Arguments) throws(AlertError) -> Exit {
    let entry: SessionEntry?
    do {
      entry = try SessionEntry(arguments)
    } catch  where error.kind == .noDisplay {
      let finding = Finding(
        "session", error.description,
        remedy: "name a user who is logged in to a desktop on this machine")
      return Exit(status: Exit(error).status, output: finding.text)
    }
    let environment = entry?.environment ?? arguments.environment
    var exit = Doctor(environment: environment, wanted: try arguments.displaySystem()).examine()
    exit.bytes = (entry?.findings ?? []).flatMap(\.text.utf8) + exit.bytes
    return exit
  }
}
