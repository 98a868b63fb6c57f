import AlertSupport
import XAlertKit

/// Turns the words of a command line into an action.
package struct Parser {
  private let commands: [Command]
  private let program: String
  /// What the help says that each exit status means.
  package var statuses: [(status: String, meaning: String)] = Help.statuses

  package init(commands: [Command] = Command.all, program: String = "xalert") {
    self.commands = commands
    self.program = program
  }

  @MainActor
  package func plan(_ words: [String], environment: Environment) throws(AlertError) -> Action {
    let help = Help(program: program, commands: commands, statuses: statuses)
    var words = words
    if words.first == "help" { words = words.dropFirst() + [Option.help.flag] }
    let command = try takeCommand(from: &words)
    let arguments = try sort(words, for: command, environment: environment)
    if arguments.has(.help) { return .exit(Exit(output: command.map(help.text) ?? help.overview)) }
    if arguments.has(.version) { return .exit(Exit(output: "\(program) \(Program.version)\n")) }
    guard let command else {
      throw .invalid("no command was given; try '\(program) --help' for the list")
    }
    let operands = arguments.operands
    guard operands.count >= command.operandCount.lowerBound else {
      let missing =
        command.operands.split(separator: " ").dropFirst(operands.count).first ?? "an argument"
      throw .invalid("\(missing) is missing; use '\(program) \(command.usage)'")
    }
    if let extra = operands.dropFirst(command.operandCount.upperBound).first {
      throw .invalid(
        "unexpected argument '\(extra)'; use '\(program) \(command.usage)', with quotes around text that has spaces"
      )
    }
    return try command.plan(arguments)
  }

  /// The command is the first word that is neither a flag nor a flag's value.
  private func takeCommand(from words: inout [String]) throws(AlertError) -> Command? {
    var index = 0
    lazy var options = Parser.byFlag(commands.flatMap(\.allOptions))
    while index < words.count, let flag = Flag(words[index]) {
      let takesValue = options[flag.name]?.placeholder != nil
      index += takesValue && flag.value == nil ? 2 : 1
    }
    guard index < words.count else { return nil }
    let name = words.remove(at: index)
    if let command = commands.first(where: { $0.name == name }) { return command }
    // A mistyped flag makes its value look like the command.
    _ = try sort(Array(words[..<index]), for: nil, environment: [:])
    let guess = Suggestion.nearest(to: name, among: commands.map(\.name))
    throw .invalid(
      "unknown command '\(name)'; "
        + (guess.map { "did you mean '\($0)'?" } ?? "try '\(program) --help' for the list"))
  }

  private func sort(_ words: [String], for command: Command?, environment: Environment)
    throws(AlertError) -> Arguments
  {
    let known = command?.allOptions ?? commands.flatMap(\.allOptions)
    let options = Parser.byFlag(known)
    var arguments = Arguments(environment: environment)
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        arguments.separator = arguments.operands.count
        arguments.operands += rest
        break
      }
      guard let flag = Flag(word) else {
        arguments.operands.append(word)
        continue
      }
      guard let option = options[flag.name] else {
        throw unknown(flag.name, for: command, among: known)
      }
      if option.placeholder == nil, flag.value != nil {
        throw .invalid("\(option.flag) takes no value; give it alone")
      }
      guard let value = option.placeholder == nil ? "" : flag.value ?? rest.popFirst() else {
        throw .invalid("\(option.flag) needs a value; use '\(option.usage)'")
      }
      arguments.options.append((option.name, value))
    }
    return arguments
  }

  private static func byFlag(_ options: [Option]) -> [String: Option] {
    Dictionary(options.map { ($0.flag, $0) }) { first, _ in first }
  }

  private func unknown(_ flag: String, for command: Command?, among known: [Option]) -> AlertError {
    let owners = commands.filter { $0.allOptions.contains { $0.flag == flag } }.map {
      "'\($0.name)'"
    }
    if let command, !owners.isEmpty {
      return .invalid(
        "'\(command.name)' has no option \(flag); use it with \(Suggestion.list(owners))")
    }
    let guess = Suggestion.nearest(to: String(flag.drop { $0 == "-" }), among: known.map(\.name))
    let help = [program, command?.name, "--help"].compactMap { $0 }.joined(separator: " ")
    return .invalid(
      "unknown option \(flag); "
        + (guess.map { "did you mean --\($0)?" }
          ?? "try '\(help)', or put '--' before text that starts with a dash"))
  }
}

/// A word that looks like a flag. Text such as `-5 degrees` or `--- log ---` does not.
private struct Flag {
  let name: String
  let value: String?

  init?(_ word: String) {
    let bytes = word.utf8
    let equals = bytes.firstIndex(of: UInt8(ascii: "="))
    let name = String(decoding: bytes[..<(equals ?? bytes.endIndex)], as: UTF8.self)
    let letters = name.dropFirst(name.hasPrefix("--") ? 2 : 1)
    guard name.hasPrefix("-"), letters.first?.isLetter == true,
      letters.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") })
    else { return nil }
    self.name = name == "-h" ? Option.help.flag : name
    value = equals.map { String(decoding: bytes[$0...].dropFirst(), as: UTF8.self) }
  }
}
