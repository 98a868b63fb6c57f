import Glibc
import XAlertKit
import XAlertSupport

/// Turns the words of a command line into an action.
package struct Parser {
  let commands: [Command]
  let program: String
  let statuses: Statuses

  package init(
    commands: [Command] = Command.all, program: String = "xalert", statuses: Statuses = statuses
  ) {
    (self.commands, self.program, self.statuses) = (commands, program, statuses)
  }

  @MainActor
  package func plan(_ words: [some SystemTextConvertible], environment: Environment)
    throws(AlertError) -> Action
  {
    var words = words.map(\.systemText)
    if words.first == "help" { words = words.dropFirst() + [Option.help.flag.systemText] }
    let command = try takeCommand(from: &words)
    var arguments = try read(words, for: command, environment: environment)
    if arguments.has(.help) { return .exit(Exit(output: command.map(help) ?? overview)) }
    if arguments.has(.version) { return .exit(Exit(output: "\(program) \(Program.version)\n")) }
    guard let command else { throw .command(.noCommand(program: program)) }
    let (operands, usage) = (arguments.operands, "\(program) \(command.usage)")
    let names = command.operands.split(separator: " ").filter { $0 != "--" }
    if let missing = names.prefix(while: { !$0.hasPrefix("[") }).dropFirst(operands.count).first {
      throw .command(.missingOperand(String(missing), usage: usage))
    }
    if let extra = operands.dropFirst(names.count).first, !command.operands.mentions("...") {
      throw .command(.extraOperand(extra, usage: usage))
    }
    // The lower statuses are those of the command that is approved.
    let refusal = command.name == Command.approve.name ? Exit.denied : nil
    // Entering another user's session may fail or hang too.
    Watchdog.watch(arguments, status: refusal)
    if arguments.has(.noCancel), arguments.commandStart == nil {
      try StandbyReader.start(on: STDIN_FILENO)
    }
    // The doctor has more to say of a session than that it is missing.
    if arguments.has(.user), command.name != Command.doctor.name {
      if RemoteStage.isReachable { throw .user(.inSession) }
      try SessionEntry.refusePrograms(in: arguments, for: command)
      do {
        arguments.environment = try SessionEntry(arguments)?.environment ?? environment
      } catch {
        // Nobody is there to watch the work, which is no reason to stop it.
        if error.kind == .noDisplay, command.name == Command.progress.name,
          !arguments.has(.noCancel)
        {
          try? StandbyReader.start(on: STDIN_FILENO)
        }
        throw error
      }
    }
    // An alert file may have the id. Any other command must not first wait for its input.
    if command.name != Command.show.name, var ending = try arguments.toggleOff() {
      ending.status = refusal ?? ending.status
      return .exit(ending)
    }
    return try command.plan(arguments)
  }

  /// The command is the first word that is neither a flag nor a flag's value.
  private func takeCommand(from words: inout [SystemText]) throws(AlertError) -> Command? {
    lazy var options = commands.flatMap(\.allOptions)
    let leading = try Arguments(words, environment: [:]) { token in
      guard let flag = token.flag else { return .endOfFlags }
      let takesValue = options.first { $0.flag == flag }?.placeholder != nil
      return takesValue && token.attached == nil ? .flagBeforeValue(flag) : .flag(flag, value: "")
    }
    guard leading.separator != nil else { return nil }
    let index = words.count - leading.rawOperands.count - 1
    let name = words.remove(at: index).text
    if let command = commands.first(where: { $0.name == name }) { return command }
    // A mistyped flag makes its value look like the command.
    _ = try read(Array(words[..<index]), for: nil, environment: [:])
    throw .command(.unknownCommand(name, known: commands.map(\.name), program: program))
  }

  private func read(_ words: [SystemText], for command: Command?, environment: Environment)
    throws(AlertError) -> Arguments
  {
    let known = command?.allOptions ?? commands.flatMap(\.allOptions)
    let options = Dictionary((known + (command?.refused ?? [])).map { ($0.flag, $0) }) { first, _ in
      first
    }
    return try Arguments(words, environment: environment) { (token) throws(AlertError) in
      guard let flag = token.flag else { return token.text == "--" ? .endOfFlags : .operand }
      if let option = options[flag] {
        return try token.role(
          asFlag: option.name, usage: option.placeholder.map { _ in "'\(option.usage)'" })
      }
      let owners = commands.filter { $0.allOptions.contains { $0.flag == flag } }.map(\.name)
      if let command, !owners.isEmpty {
        throw .command(.foreignOption(flag, command: command.name, owners: owners))
      }
      let call = command.map { "\(program) \($0.name)" } ?? program
      throw .command(.unknownOption(flag, known: known.map(\.name), call: call))
    }
  }
}

extension Token {
  /// The flag that it looks like. Text such as `-5 degrees` or `--- log ---` looks like none.
  fileprivate var flag: String? {
    let letters = head.dropFirst(head.hasPrefix("--") ? 2 : 1)
    guard head.hasPrefix("-"), letters.first?.isLetter == true,
      letters.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") })
    else { return nil }
    return head == "-h" ? Option.help.flag : head
  }
}
