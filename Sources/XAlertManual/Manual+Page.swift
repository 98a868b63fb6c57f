import XAlertCommand
import XAlertKit

extension Manual {
  /// The manual page, in roff.
  var page: String {
    var lines = [
      ".TH \(name.uppercased()) 1 \"\" \"xalert \(Program.version)\"", ".SH NAME",
      "\(name) \\- \(purpose)", ".SH SYNOPSIS",
      ".B \(roff(name))", "COMMAND [ARGUMENT...] [OPTION...]", ".SH DESCRIPTION", roff(description),
      ".SH COMMANDS",
    ]
    var groups: [OptionGroup] = []
    for command in commands {
      let shared = command.groups.map { "\"\($0.title)\"" }.joined(separator: ", ")
      let refused = command.refused.map(\.flag).joined(separator: ", ")
      lines += entry(
        command.usage,
        command.summary + (shared.isEmpty ? "" : "; see also \(shared) below")
          + (refused.isEmpty ? "" : ", without \(refused)"))
      if !command.options.isEmpty { lines += [".RS"] + command.options.flatMap(entry) + [".RE"] }
      groups += command.groups
    }
    var listed: Set<[String]> = []
    lines += [".SH OPTIONS"] + [Option.help, .version].flatMap(entry)
    for group in groups where listed.insert(group.options.map(\.name)).inserted {
      lines += [".SS \(roff(group.title))"] + group.options.flatMap(entry)
    }
    lines += [".SH EXIT STATUS"] + statuses.flatMap { entry($0.status, $0.meaning) }
    lines +=
      [".SH ENVIRONMENT"] + entry("DISPLAY, XAUTHORITY", "the X display, and the file with its key")
    lines += entry(
      "WAYLAND_DISPLAY, XDG_RUNTIME_DIR", "the Wayland compositor's socket, and its folder")
    lines += entry(
      Setting.all.map(\.variable).joined(separator: ", "),
      "the default of the option with that name")
    lines += [".SH FILES"]
    lines += entry(
      "$XDG_CONFIG_HOME/xalert/config.json",
      "the same defaults as one JSON object, such as {\"theme\": \"dark\"}; variables override it")
    lines += entry(
      "$XDG_CONFIG_DIRS/xalert/config.json", "the same for all users, beneath their own")
    lines += entry("$XDG_STATE_HOME/xalert/remembered.json", "the answers of --remember")
    return (lines + [".SH SEE ALSO", ".BR \(roff(seeAlso)) (1)", ""]).joined(separator: "\n")
  }

  private func entry(_ option: Option) -> [String] { entry(option.usage, option.help) }

  private func entry(_ term: String, _ meaning: String) -> [String] {
    [".TP", "\\fB\(roff(term))\\fR", roff(meaning)]
  }

  /// The leading `\&` keeps a line from being read as a request.
  private func roff(_ text: String) -> String {
    "\\&" + text.escaping(["\\": "\\e", "-": "\\-", "'": "\\(aq"])
  }
}
