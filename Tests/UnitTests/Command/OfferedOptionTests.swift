import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

/// A command takes each option that its help offers.
@MainActor
struct OfferedOptionTests {
  /// A value for an option, by its name or else by what its value is called.
  static let samples: [String: String] = [
    "DURATION": "5", "TIME": "5", "N": "1", "PERCENT": "5", "DIR": "/", "PROGRAM": "/bin/true",
    "default": "Cancel", "on-timeout": "Cancel", "key": "f2=Cancel", "select": "a\tb",
    "date value": "today", "min": "today", "max": "today", "color value": "red", "palette": "red",
    "accent": "red", "monitor": "0", "attach": "1", "width": "400", "scale": "1",
  ]
  /// What an option means nothing without.
  static let companions: [String: [String]] = [
    "checked": ["--checkbox=a"], "on-timeout": ["--timeout=9"], "remember-for": ["--remember=a"],
    "error": ["--pattern=a"], "header": ["--table"], "hide": ["--table"],
    "icon-column": ["--table"],
  ]
  /// Merely planning with these acts on this process or on a desktop, or draws a picture.
  static let untried: Set<String> = ["user", "toggle", "no-cancel", "render", "render-at", "panel"]

  nonisolated static let names: [String] = [
    "message", "confirm", "ask", "input", "password", "choose", "file", "date", "color",
    "progress", "show", "notify", "approve",
  ]

  /// Why the command does not take the option, if it does not.
  func objection(of command: Command, to option: Option, in scratch: Scratch) throws -> String? {
    let file = try scratch.write("file", #"{"title": "T", "cancel": "Cancel"}"#)
    let button = ["message": "OK", "approve": "Deny"][command.name] ?? "Cancel"
    let value = option.placeholder.map { kind in
      ["\(command.name) \(option.name)", option.name, kind].compactMap { Self.samples[$0] }.first?
        .replacing("Cancel", with: button) ?? option.choices.first
        ?? (option.takesFile ? file : "1")
    }
    let operands: [String: [String]] = [
      "ask": ["T", "--cancel=Cancel"], "choose": ["T", "a\tb", "c\td"], "notify": ["T", "--wait"],
      "show": [file], "approve": ["--", "true"],
      "progress": ["T", "--", "true"],
    ]
    let words =
      [command.name, option.flag] + [value].compactMap { $0 }
      + (Self.companions[option.name] ?? []) + (operands[command.name] ?? ["T"])
    do {
      _ = try Parser().plan(words, environment: ["XDG_STATE_HOME": scratch["state"]])
      return nil
    } catch { return "\(words): \(error)" }
  }

  @Test(arguments: names) func theHelpOffersWhatIsTakenAndNothingElse(name: String) throws {
    let (command, scratch) = try (#require(Command.all.first { $0.name == name }), Scratch())
    guard case .exit(let help) = try Parser().plan([name, "--help"], environment: [:]) else {
      throw TestFailure("there is no help")
    }
    let offered = Set(
      help.output.split(separator: "\n").map { $0.dropFirst(2).prefix { $0 != " " } })
    for option in command.options + command.groups.flatMap(\.options)
    where !Self.untried.contains(option.name) {
      let objection = try objection(of: command, to: option, in: scratch)
      #expect(
        offered.contains(option.flag[...]) == (objection == nil), "\(objection ?? option.flag)")
    }
    #expect(offered.contains("--user") == (name != "approve"))
  }
}
