import Testing
import XAlertCommand
import XAlertDialects
import XAlertSupport
import XAlertTestSupport

@MainActor
struct CommandTests {
  let desktop = FakeDesktop.make()

  /// Runs a command line on the fake desktop, with `act` as its user.
  func run(_ words: [String], environment: Environment = [:], act: () throws -> Void = {}) throws
    -> Exit?
  {
    switch try Parser(commands: Command.everything).plan(words, environment: environment) {
    case .exit(let exit): return exit
    case .show(let job):
      var exit: Exit?
      job.start(desktop.presenter) { exit = $0 }
      try act()
      desktop.settle()
      return exit
    }
  }

  @Test func statusesAndOutput() throws {
    let ask = ["ask", "Go?", "--button", "Yes", "--danger=Wipe", "--cancel", "No"]
    #expect(try run(["message", "Hi"]) { try desktop.key(.escape) } == Exit())
    #expect(try run(["confirm", "Go?"]) { try desktop.key(.return) } == Exit())
    #expect(try run(["confirm", "Go?"]) { try desktop.key(.escape) } == Exit(status: 1))
    #expect(
      try run(["confirm", "Go?", "--destructive"]) { try desktop.key(.return) } == Exit(status: 1))
    #expect(try run(ask) { try desktop.press("Wipe") } == Exit(output: "Wipe\n"))
    #expect(try run(ask) { try desktop.press("No") } == Exit(status: 1, output: "No\n"))
    #expect(
      try run(ask + ["--default", "Wipe"]) { try desktop.key(.return) } == Exit(output: "Wipe\n"))
    #expect(
      try run(["ask", "Go?", "--button", "Go"]) { try desktop.key(.escape) } == Exit(status: 1))
    #expect(
      try run(ask + ["--timeout", "1"]) { desktop.clock.advance(by: .seconds(2)) }
        == Exit(status: 5))
    #expect(
      try run(ask + ["--timeout=1", "--on-timeout=Yes"]) { desktop.clock.advance(by: .seconds(2)) }
        == Exit(output: "Yes\n"))
  }

  @Test func jsonResults() throws {
    let confirm = ["--json", "confirm", "Go?", "--ok", "Say \"go\""]
    #expect(
      try run(confirm) { try desktop.key(.return) }?.output
        == #"{"outcome":"accepted","button":"Say \"go\"","button-id":"ok","shown":true}"#
        + "\n")
    #expect(
      try run(confirm) { desktop.presenter.dismissAll() }
        == Exit(status: 1, output: #"{"outcome":"dismissed","shown":true}"# + "\n"))
    desktop.show(Probe("in the way"))
    let late = try run(confirm + ["--max-wait", "1"]) { desktop.clock.advance(by: .seconds(2)) }
    #expect(late == Exit(status: 5, output: #"{"outcome":"timeout","shown":false}"# + "\n"))
  }

  @Test(arguments: [
    (["--level", "critical", "message", "A", "B"], "A", "B"),
    (["message", "--", "--json", "-h"], "--json", "-h"),
    (["message", "-5 degrees", "--- log ---"], "-5 degrees", "--- log ---"),
    (["message", "<b>A</b>", "a\\nb & c"], "<b>A</b>", "a\\nb & c"),
  ])
  func textStaysText(words: [String], title: String, text: String) throws {
    _ = try run(words)
    #expect(desktop.top?.title == title && desktop.top?.text == text)
  }

  @Test func aFlagBeatsAVariable() throws {
    _ = try run(
      ["message", "A", "--scale", "2"], environment: ["XALERT_SCALE": "3", "XALERT_STYLE": "Card"])
    let settings = try desktop.readyWindow().request.options.settings
    #expect(settings.scale == 2 && settings.style == .card)
  }

  @Test(arguments: [
    ("", "no command was given; try 'xalert --help' for the list"),
    ("confrim Go", "unknown command 'confrim'; did you mean 'confirm'?"),
    ("confirm Go --timout 3", "unknown option --timout; did you mean --timeout?"),
    ("--timout 3 confirm Go", "unknown option --timout; did you mean --timeout?"),
    ("confirm Go -destructive", "unknown option -destructive; did you mean --destructive?"),
    ("confirm Go --gone", "'confirm' has no option --gone; use it with 'wait'"),
    ("confirm Go --ok", "--ok needs a value; use '--ok LABEL'"),
    ("confirm Go --json=no", "--json takes no value; give it alone"),
    ("confirm", "TITLE is missing; use 'xalert confirm TITLE [TEXT]'"),
    (
      "confirm a b c",
      "unexpected argument 'c'; use 'xalert confirm TITLE [TEXT]', with quotes around text that has spaces"
    ),
    (
      "confirm Go --timeout nan",
      "--timeout must be a number of seconds above 0, or a time such as 90s, 5m or 1h30m, up to 365d, not 'nan'"
    ),
    ("confirm Go --scale 0", "--scale must be a number from 0.5 to 8, not '0'"),
    (
      "confirm Go --level high",
      "--level must be normal, status, alert, critical or a whole number, not 'high'"
    ),
    ("confirm Go --style flat", "--style must be standard, pop or card, not 'flat'"),
    ("confirm Go --default Yes", "--default must be 'Cancel' or 'OK', not 'Yes'"),
    ("confirm Go --on-timeout OK", "--on-timeout needs a time; add --timeout DURATION"),
    ("confirm Go --ok Cancel", "two buttons are called 'Cancel'; rename one"),
    ("ask Go", "'ask' has no buttons; add --button LABEL for each"),
  ])
  func badUsage(line: String, message: String) {
    #expect(throws: AlertError(.invalid, message)) {
      try run(line.split(separator: " ").map(String.init))
    }
  }

  @Test func helpListsEveryOptionWithinEightyColumns() throws {
    for command in Command.everything {
      let help = try #require(try run([command.name, "--help"])).output
      #expect(command.options.allSatisfy { help.contains($0.usage) })
      #expect(!["COMMAND... [OPTION", "COMMAND...] [OPTION"].contains(where: help.mentions))
      #expect(help.split(separator: "\n").allSatisfy { $0.count <= 80 }, "\(command.name)")
    }
  }

  @Test(arguments: [
    (["message", "Hi"], 69, "DISPLAY"), (["list"], 69, "DISPLAY"),
    (["message", "Hi", "--text-file", "/dev/zero"], 64, "1 MiB"),
    (["message", "Hi", "--text-file", "no\nsuch"], 64, "no such file"),
    (["ask", "Go?"] + (1...33).map { "--button=\($0)" }, 64, "limit of 32"),
  ])
  func aFailureIsOneLineAndNoOutput(words: [String], status: Int32, cause: String) throws {
    let result = try RunningProgram.xalert(words)
    #expect(result.status == status && result.output.isEmpty)
    #expect(result.errors.contains(cause) && result.errors.count { $0 == "\n" } == 1)
  }
}
