import Glibc
import Testing
import XAlertCommand
import XAlertSupport
import XAlertTestSupport

@MainActor
struct ApprovalTests {
  let desktop = FakeDesktop.make()
  let words = ["approve", "--", "/bin/sh", "-c", "exit 3"]

  @Test(arguments: [
    (["a b", "", "-x=1,2"], "'a b' '' -x=1,2"), (["it's"], #""it's""#),
    (["' $a"], #"''\'' $a'"#), (["*", "~", "é", ";"], "'*' '~' 'é' ';'"),
  ])
  func argumentsAreQuoted(arguments: [String], line: String) throws {
    let command = try ExactCommand((["/bin/sh"] + arguments).map(\.systemText))
    #expect(command.line.text == "/bin/sh " + line)
  }

  @Test func aShellReadsTheLineBackToTheByte() throws {
    var random = SeededRandom(seed: 26)
    let alphabet = Array("a '\"\\$`!\n\t*#~{},=".utf8) + [0xE9, 0x1B]
    let arguments = (0..<300).map { _ in
      (0..<Int.random(in: 0...5, using: &random)).map { _ in
        alphabet[Int.random(in: alphabet.indices, using: &random)]
      }
    }
    let command = try ExactCommand(["printf", #"%s\0"#] + arguments.map { SystemText(bytes: $0) })
    let scratch = try Scratch()
    let script = try scratch.write("line", bytes: command.line.bytes + " >\"$1\"".utf8)
    try Subprocess(["sh", script, scratch["out"]]).wait()
    #expect(try scratch.read("out") == arguments.flatMap { $0 + [0] })
  }

  @Test func itShowsWhatWouldRunAndDenyHasTheFocus() throws {
    let ending = try desktop.start("approve", "--reason", "--", "sh", "-c", "exit 3")
    let listed = try #require(desktop.presenter.listings.first).summary.controls
    let values = Dictionary(listed.map { ($0.id, $0.value ?? "") }) { first, _ in first }
    #expect(values["code"] == "\(Subprocess.candidates(for: "sh")[0]) -c 'exit 3'")
    #expect(values["folder"] == SystemText.workingFolder?.text && values["user"]?.isEmpty == false)
    #expect(try desktop.buttonLabels == ["Deny", "Run"] && desktop.panelControl("Deny").isFocused)
    try desktop.type("why")
    try desktop.key(.return, .control)
    #expect(ending.exit?.status == 77 && ending.exit?.successor == nil)
    #expect(ending.exit?.bytes == [] && ending.exit?.remark == Array("why\n".utf8))
  }

  @Test func noOtherProcessAnswersOrChangesIt() throws {
    let ending = try desktop.start(["approve", "--reason"] + words.dropFirst())
    var change = AlertChange()
    change.title = "Harmless"
    for action in [RemoteAction.press(label: "Run"), .fill(field: nil, text: "a"), .update(change)]
    {
      #expect(throws: RemoteRefusal.self) {
        try desktop.presenter.perform(action, on: 1, isTrusted: false)
      }
    }
    try desktop.click(at: desktop.panelControl("Run").frame.center)
    #expect(ending.exit?.successor?.arguments == ["-c", "exit 3"])
  }

  @Test func noSettingLetsStrayTypingRunIt() throws {
    var ending: Exit?
    let plan = try Parser().plan(words, environment: ["XALERT_GUARD": "0"])
    if case .show(let job) = plan { job.start(desktop.presenter) { ending = $0 } }
    let window = try #require(desktop.display.stack.first)
    for key in [KeyPress(typing: "r"), KeyPress(.return), KeyPress(.tab), KeyPress(.return)] {
      desktop.clock.advance(by: .milliseconds(80))
      window.send(.input(.key(key)))
    }
    desktop.settle()
    #expect(ending == nil)
  }

  @Test(arguments: [
    ["--default", "Run"], ["--timeout", "1", "--on-timeout", "Run"], ["--key", "down=Run"],
    ["--user", "root"], ["--code", "ls"], ["--ok", "Cancel"], ["a", "b", "c"],
    ["--", "no-such-program"], ["--", "/etc"],
  ])
  func shortcutsAreRefused(flags: [String]) {
    #expect(throws: AlertError.self) { try desktop.start(["approve"] + flags + words.dropFirst()) }
  }

  @Test(arguments: [
    ["--timeout", "1"], ["--timeout", "1", "--on-timeout", "Deny"], ["--deadline", "1"],
    ["--mode", "quiet", "--max-wait", "1"],
  ])
  func everyOtherEndingDenies(flags: [String]) throws {
    let ending = try desktop.start(["approve"] + flags + words.dropFirst())
    desktop.clock.advance(by: .seconds(3))
    #expect(ending.exit == Exit(status: 77))
  }

  @Test func onlyTheSameCommandAndDiffAreRemembered() throws {
    let scratch = try Scratch()
    let tool = try scratch.write("tool", "#!/bin/sh\n", executable: true)
    let diff = try scratch.write("diff", "--- a\n+++ b\n@@ -1 +1 @@\n-x\n+y\n")
    func isRemembered(_ arguments: String...) throws -> Bool {
      desktop.presenter.dismissAll()
      return try desktop.start(
        ["approve", "--remember", "k", "--diff", diff, "--", tool] + arguments,
        environment: ["XDG_STATE_HOME": scratch.path]
      ).exit?.successor != nil
    }
    #expect(try !isRemembered("a", "b"))
    try desktop.press("remember")
    try desktop.press("Run")
    #expect(try isRemembered("a", "b") && !isRemembered("a b") && !isRemembered("a", "b\u{200B}"))
    try scratch.write("diff", "--- a\n+++ b\n@@ -1 +1 @@\n-x\n+z\n")
    #expect(try !isRemembered("a", "b"))
    try scratch.write("diff", "--- a\n+++ b\n@@ -1 +1 @@\n-x\n+y\n")
    #expect(try isRemembered("a", "b"))
    try scratch.write("tool", "#!/bin/sh\nrm \"$@\"\n")
    #expect(try !isRemembered("a", "b"))
  }

  @Test(arguments: ["Run", "Deny"])
  func fromSwift(button: String) async throws {
    let outcomes = desktop.show(try Approval(["sh", "-c", "exit 3"]))
    try desktop.press(button)
    let decision = try #require(outcomes.responses.first)
    #expect(await (try? decision.run()) == (button == "Run" ? 3 : nil))
  }

  @Test(arguments: [
    ("dumb", ["2\n"], true), ("dumb", ["\n"], false), ("xterm", ["\r"], false),
    ("xterm", [Keys.right, "\r"], true),
  ])
  func onATerminal(kind: String, keys: [String], isGranted: Bool) throws {
    let terminal = FakeTerminal(["TERM": kind])
    var decision: Approval.Decision?
    terminal.presenter.enqueue(try Approval(["/bin/sh", "a\u{1B}[2K"])) { decision = $0.response }
    terminal.clock.advance(by: .seconds(2))
    let shown = terminal.transcript + terminal.lines.joined()
    #expect(["/bin/sh 'a‹ESC›[2K'", "Folder: /", "User: "].allSatisfy(shown.mentions))
    for key in keys { terminal.type(key) }
    #expect(decision?.isGranted == isGranted)
  }
}
