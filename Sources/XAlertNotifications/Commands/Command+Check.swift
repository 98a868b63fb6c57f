import XAlertCommand
import XAlertKit
import XAlertSupport

extension Command {
  private static let urgency: Option = Option(
    "urgency", "low|normal|critical", help: "its urgency",
    choices: Notification.Urgency.allCases.map(\.rawValue))
  private static let sampleOptions: [Option] = [
    Option("app", "NAME", help: "the sample's app"),
    Option("title", "TEXT", help: "its title"),
    Option("text", "TEXT", help: "its text"),
    urgency,
    Option("category", "NAME", help: "its category, such as email.arrived"),
    Option("desktop-entry", "ID", help: "its app's desktop entry"),
  ]

  /// It needs neither a bus nor a display.
  static let check: Command = Command(
    "check", summary: "test the config file, and list the rules that a sample would match",
    options: sampleOptions
  ) { (arguments) throws(AlertError) in
    func text(_ name: String) -> String { arguments[name] ?? "" }
    var sample = Notification(
      app: text("app"), title: text("title"), body: text("text"),
      hints: ["category": .text(text("category")), "desktop-entry": .text(text("desktop-entry"))])
    sample.urgency = try arguments.value(of: urgency, ValueText.name) ?? .normal
    let (user, ruleSet) = (UserSettings(arguments.environment), RuleSet(arguments.environment))
    for warning in user.warnings { Output.warn(warning, from: Daemon.name) }
    for lack in ruleSet.rules.flatMap(\.lacks) { lack.warn() }
    let mistakes = user.mistakes + ruleSet.mistakes
    for mistake in mistakes.dropLast() { Output.complain(mistake.description, from: Daemon.name) }
    if let last = mistakes.last { throw last }

    let count = ruleSet.rules.count
    var lines = [
      ruleSet.file.map { "\($0): \(count) \(count == 1 ? "rule" : "rules"), no mistakes" }
        ?? "no rules, no mistakes"
    ]
    if sampleOptions.contains(where: arguments.has) {
      let matches = ruleSet.apply(to: &sample).map { "\($0.title) matches: \($0.summary)" }
      lines += matches.isEmpty ? ["no rule matches"] : matches
    }
    return .exit(Exit(output: lines.map { Output.oneLine($0) + "\n" }.joined()))
  }
}
