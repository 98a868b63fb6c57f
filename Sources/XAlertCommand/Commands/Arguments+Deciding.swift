import XAlertKit
import XAlertSupport

extension Option {
  static let reason: Option = Option(
    "reason", help: "add a field for why, which is printed on a refusal")
  static let remember: Option = Option(
    "remember", "KEY", help: "offer to remember the answer to this exact question, under this name")
  static let rememberFor: Option = Option(
    "remember-for", "DURATION", help: "with --remember, ask again after this long")
}

extension OptionGroup {
  static let deciding: OptionGroup = OptionGroup("Deciding", [.reason, .remember, .rememberFor])
}

extension OptionSource {
  /// Adds the field of `--reason` and the checkbox of `--remember`.
  func addDeciding(to alert: inout Alert) throws(AlertError) {
    if has(.reason) {
      guard alert.buttons.contains(where: { $0.role == .cancel }) else {
        throw .command(.reasonWithoutCancel).about(name(of: .reason))
      }
      alert.addReason()
      if !printsJSON { alert.fields[alert.fields.count - 1].requireCharacters(of: .current) }
    }
    let lifetime = try value(of: .rememberFor, ValueText.timeout)
    guard let key = raw(.remember)?.spelledOut else {
      guard lifetime != nil else { return }
      throw .command(.nothingToRememberBy).about(name(of: .rememberFor))
    }
    alert.memory = AlertMemory(key, lifetime: lifetime, in: AnswerFile(in: environment))
    alert.memory?.recalls = !has(Rendering.file)
  }
}

extension Command {
  private static let everyAnswer: Option = Option("all", help: "drop every remembered answer")
  private static let listAnswers: Option = Option(
    "list", help: "print each answer's key, when it was kept, and until when")

  static let forget: Command = Command(
    "forget", "[KEY...]", summary: "drop remembered answers, or list them",
    options: [
      everyAnswer, listAnswers, Option("json", help: "with --list, print a JSON array"), .user,
    ]
  ) { (arguments) throws(AlertError) in
    let (file, keys) = (AnswerFile(in: arguments.environment), arguments.rawOperands)
    let asked =
      (keys.isEmpty ? [] : ["KEY"]) + [everyAnswer, listAnswers].filter(arguments.has).map(\.flag)
    guard asked.count == 1 else {
      throw .command(asked.isEmpty ? .nothingToForget : .both(asked[0], asked[1]))
    }
    if arguments.has(everyAnswer) { try file.forgetAll() }
    for key in keys { try file.forget(key.spelledOut) }
    guard arguments.has(listAnswers) else { return .exit(Exit()) }
    func date(_ seconds: Int?) -> String? {
      seconds.flatMap { LocalTime(.seconds($0)) }?.formatted("%FT%T%:z")
    }
    let rows = file.entries.map { (key: $0.key, kept: date($0.kept) ?? "", until: date($0.until)) }
    guard arguments.has(.json) else {
      return .exit(
        Exit(lines: rows.map { "\(Output.oneLine($0.key))\t\($0.kept)\t\($0.until ?? "-")" }))
    }
    let objects = rows.map {
      JSON([
        "key": .string($0.key), "kept": .string($0.kept),
        "until": $0.until.map(JSON.string) ?? .null,
      ])
    }
    return .exit(Exit(json: .array(objects)))
  }
}
