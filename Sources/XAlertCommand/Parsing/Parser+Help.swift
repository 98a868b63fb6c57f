// The text of `--help`, made from the table of commands.
extension Parser {
  /// What each exit status means.
  package typealias Statuses = [(status: String, meaning: String)]

  package static let statuses: Statuses = [
    ("0", "a button other than cancel"),
    ("1", "the cancel button, Escape, 'xalert dismiss', or a step that failed"),
    ("5", "--timeout, --max-wait or --deadline ran out"),
    ("10+n", "a --button of 'choose', counted from 0"),
    ("64", "bad usage or bad input"),
    ("69", "no display, or it was lost"),
    ("74", "the answer could not be written to standard output"),
    ("75", "the queue is full"),
    ("77", "'approve' did not run its command; otherwise it has that one's status"),
    ("128+n", "ended by signal n"),
  ]

  private static let lineLength: Int = 80
  private static let indent: Int = 28

  var overview: String {
    """
    Usage: \(program) COMMAND [ARGUMENT...] [OPTION...]

    \(section("Commands", commands.map { ($0.usage, $0.summary) }))
    \(section("Exit status", statuses.map { ($0.status, $0.meaning) }))
    '\(program) COMMAND --help' lists a command's options. Options may stand anywhere,
    and '--' ends them. A DURATION is seconds, or as in 90s, 5m, 1h30m or 2d.

    """
  }

  func help(for command: Command) -> String {
    let sections = command.sections.filter { !$0.options.isEmpty }.map {
      section($0.title, $0.options.map { ($0.usage, $0.help) })
    }
    let summary = command.summary.prefix(1).uppercased() + command.summary.dropFirst()
    // What follows a command is its own.
    let usage =
      command.operands.mentions("COMMAND")
      ? "\(command.name) [OPTION...] \(command.operands)" : "\(command.usage) [OPTION...]"
    return (["Usage: \(program) \(usage)\n\n\(summary).\n"] + sections).joined(
      separator: "\n")
  }

  private func section(_ title: String, _ rows: [(term: String, meaning: String)]) -> String {
    let indent = min(Parser.indent, (rows.map(\.term.count).max() ?? 0) + 4)
    var lines = [title + ":"]
    for row in rows {
      var line = "  " + row.term
      var isFresh = true
      for word in row.meaning.split(separator: " ") {
        if line.count + 1 + word.count > Parser.lineLength || (isFresh && line.count + 2 > indent) {
          lines.append(line)
          line = ""
        }
        line += String(repeating: " ", count: max(1, indent - line.count)) + word
        isFresh = false
      }
      lines.append(line)
    }
    return lines.joined(separator: "\n") + "\n"
  }
}
