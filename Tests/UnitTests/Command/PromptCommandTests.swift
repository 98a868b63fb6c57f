import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct PromptCommandTests {
  let desktop = FakeDesktop.make()

  private func run(_ line: String, _ user: () throws -> Void) throws -> Exit? {
    let words = line.split(separator: " ").map(String.init)
    guard
      case .show(let job) = try Parser().plan(
        words, environment: ["XDG_CONFIG_HOME": "/nonexistent"])
    else { return nil }
    var exit: Exit?
    job.start(desktop.presenter) { exit = $0 }
    try user()
    return exit
  }

  @Test(arguments: [
    ("input Name --value Ada", "Ada"), ("input Name", ""), ("choose Pick a b --select b", "b"),
    ("choose Pick a b c --multiple --select c --select a", "a\nc"),
    (
      "input Name --value Ada --json",
      #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":true,"text":"Ada"}"#
    ),
    (
      "choose Pick a b --json",
      #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":true,"items":["a"]}"#
    ),
    (
      "confirm Go --checkbox Again --json",
      #"{"outcome":"accepted","button":"OK","button-id":"ok","shown":true,"checked":false}"#
    ),
  ])
  func okPrints(line: String, output: String) throws {
    #expect(try run(line) { try desktop.press("OK") } == Exit(output: output + "\n"))
  }

  @Test(arguments: [
    ("input Name --value Ada", ""), ("choose Pick a b", ""),
    (
      "input Name --value Ada --checkbox Again --checked --json",
      #"{"outcome":"cancelled","button":"Cancel","button-id":"cancel","shown":true,"checked":true}"#
        + "\n"
    ),
  ])
  func cancelKeepsTheValueBack(line: String, output: String) throws {
    #expect(try run(line) { try desktop.press("Cancel") } == Exit(status: 1, output: output))
  }

  @Test func escapeDoesNothingUntilTheDelayIsOver() throws {
    let exit = try run("message Read --delay 5") {
      try desktop.key(.escape)
      #expect(desktop.top?.title == "Read")
      desktop.clock.advance(by: .seconds(6))
      try desktop.key(.escape)
    }
    #expect(exit?.status == 0)
  }

  @Test func markupIsReadOnlyWhenAskedFor() throws {
    _ = try run("message <i>a</i> <b>b</b>") { desktop.settle() }
    #expect(desktop.top?.text == "<b>b</b>")
    _ = try run("message <i>a</i> <b>b</b> --markup --now") { desktop.settle() }
    #expect(desktop.top?.title == "a" && desktop.top?.text == "b")
  }

  @Test(
    arguments: [
      (["choose", "Pick"], "\n \t\n", "nothing to choose"),
      (["choose", "Pick"], String(repeating: "y\n", count: 1_000_001), "1,000,000"),
      (["choose", "Pick", "a\nb"], "", "line break"),
      (["choose", "Pick", "a", "--select", "b"], "", "not in the list"),
      (["choose", "Pick", "--details", "-"], "a", "stdin is needed"),
      (["progress", "Copy", "rsync", "a"], "", "put '--'"),
      (["progress", "Copy", "--"], "", "no command"),
      (["confirm", "Go", "--checked"], "", "--checkbox LABEL"),
      (["confirm", "Go", "--type-to-confirm", ""], "", "word to type"),
      (["confirm", "Go", "--delay", "soon"], "", "--delay must be"),
      (
        ["confirm", "Go", "--delay", "30", "--timeout", "1", "--on-timeout", "OK"], "",
        "during --delay"
      ),
      (
        ["confirm", "Go", "--type-to-confirm", "a", "--timeout", "1", "--on-timeout", "OK"], "",
        "past --type-to-confirm"
      ),
      (["confirm", "Go", "--details", "/dev/zero"], "", "limit of 1 MiB"),
    ].map(Refusal.init))
  func badInputIsRefused(_ refusal: Refusal) throws {
    let result = try RunningProgram.xalert(refusal.words, input: Array(refusal.input.utf8))
    #expect(result.status == 64 && result.output.isEmpty)
    #expect(result.errors.contains(refusal.cause))
  }

  struct Refusal: CustomTestStringConvertible {
    let words: [String]
    let input: String
    let cause: String

    var testDescription: String { cause }
  }

  @Test func renderDrawsStdinsLastStateAndRunsNoCommand() throws {
    let scratch = try Scratch()
    func render(_ input: String, _ rest: String...) throws -> [UInt8] {
      try RunningProgram.xalert(
        ["progress", "Copy", "--render", scratch["a.png"]] + rest, input: Array(input.utf8))
      return try scratch.read("a.png")
    }
    #expect(try render("10\n64\n") == render("64"))
    #expect(try render("64") != render("", "--", "touch", scratch["ran"]))
    #expect(!Files.isRegularFile(scratch["ran"]))
  }

  @Test func withNoDisplayTheCommandDoesNotStart() throws {
    let scratch = try Scratch()
    #expect(
      try RunningProgram.xalert(["progress", "Copy", "--", "touch", scratch["ran"]]).status == 69)
    #expect(!Files.isRegularFile(scratch["ran"]))
  }
}
