import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct DecidingTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    desktop = try XvfbDesktop.make()
    scratch = try Scratch()
    desktop.environment["XDG_STATE_HOME"] = scratch.path
  }

  func waitForButton(_ label: String) throws {
    try waitUntil("there was a \(label)") { (try? desktop.waitForAlert().control(label)) != nil }
  }

  @Test(arguments: [false, true])
  func aQuietAlertWaitsUntilItIsOpened(byClick: Bool) throws {
    let quiet = try desktop.xalert("confirm", "Restart?", "--mode", "quiet", "--reason")
    try waitForButton("Open")
    #expect(try desktop.xalert("list", "--json").wait().output.mentions(#""mode":"quiet""#))
    #expect(try desktop.xalert("press", "OK").wait().status == 64)
    let other = try desktop.xalert("confirm", "Sync?")
    try waitForButton("OK")
    try desktop.key("Return")
    #expect(try other.wait().status == 0)
    if byClick { try desktop.click("Open") } else { try desktop.xalert("open").wait() }
    try waitForButton("OK")
    try desktop.type("in a call\n")
    #expect(try quiet.wait().status == 1 && quiet.output == "in a call\n")
  }

  @Test func openSaysWhenNoAlertIsQuiet() throws {
    try desktop.xalert("message", "First")
    try desktop.waitForAlert()
    let result = try desktop.xalert("open", "--timeout", "0.1").wait()
    #expect(result.status == 5 && result.errors.mentions("no alert is waiting as a card"))
  }

  @Test func aDeadlineEndsAnAlertThatWaitsItsTurn() throws {
    try desktop.xalert("message", "First")
    try desktop.waitForAlert()
    #expect(try desktop.xalert("confirm", "Second", "--deadline", "0.3").wait().status == 5)
  }

  @Test func aRememberedAnswerNeedsNoDisplay() throws {
    let words = ["input", "Name", "--remember", "name"]
    let first = try desktop.start([Project.program()] + words)
    try desktop.click("remember")
    try desktop.type("Ada\n")
    #expect(try first.wait().output == "Ada\n")
    let variables = ["XDG_STATE_HOME": scratch.path]
    #expect(try RunningProgram.xalert(words, variables: variables).output == "Ada\n")
    try desktop.xalert("forget", "name").wait()
    #expect(try RunningProgram.xalert(words, variables: variables).status == 69)
  }

  /// Runs `script` in the scratch folder.
  func shell(_ script: String, input: String = "") throws -> RunningProgram {
    try desktop.start(["sh", "-c", "cd \"$0\"\n" + script, scratch.path], input: input)
  }

  @Test func theCommandRunsAsItWouldHaveWithoutAsking() throws {
    try scratch.write(
      "probe",
      """
      #!/bin/bash
      printf '[%s]' "$@" | od -c; cat; ls /proc/$$/fd; ulimit -c; env | sort
      # Past the standard signals come the C library's own.
      exec sed -En 's/^(Sig(Ign|Blk)).*(.{7})$/\\1 \\3/p' /proc/self/status
      """, executable: true)
    func probe(_ through: String) throws -> RunningProgram {
      try shell(
        """
        export ODD="$(printf 'caf\\351')"
        exec env --ignore-signal=INT,PIPE,HUP --block-signal=USR1 \(through) ./probe '' "$ODD" --help 7<probe
        """, input: "some input\n")
    }
    let expected = try probe("").wait().output
    #expect(expected.mentions("some input") && expected.mentions("SigBlk 0000200"))
    let approved = try probe("xalert approve --details - --")
    try desktop.click("Run")
    #expect(try approved.wait().output == expected)
  }

  @Test(arguments: [("exit 42", 42), ("kill -TERM $$", 128 + SIGTERM)])
  func theStatusIsTheCommands(script: String, status: Int32) throws {
    let program = try desktop.xalert("approve", "--", "sh", "-c", "echo $$; " + script)
    try desktop.waitForAlert()
    #expect(try desktop.xalert("press", "Run").wait().status == 64)
    try desktop.key("Tab", "Return")
    #expect(try program.wait().status == status && program.output == "\(program.id)\n")
  }

  @Test(arguments: [("early/tool", 0, "shown\n"), ("late/tool", 64, "")])
  func onlyTheProgramThatWasShownRuns(planted: String, status: Int32, output: String) throws {
    try scratch.write("late/tool", "#!/bin/sh\necho shown\n", executable: true)
    let program = try shell("PATH=$PWD/early:$PWD/late:$PATH exec xalert approve -- tool")
    #expect(try desktop.waitForAlert().control("code").value?.hasSuffix("/late/tool") == true)
    try scratch.write(planted, "#!/bin/sh\necho planted\n", executable: true)
    try desktop.click("Run")
    #expect(try program.wait().status == status && program.output == output)
  }

  @Test func anApprovalIsRememberedForItsFolder() throws {
    let line = "xalert approve --remember k --reason -- echo ran"
    let program = try shell("\(line) && \(line) && cd / && \(line)")
    try desktop.click("remember")
    try desktop.click("Run")
    try waitUntil("it asked in the other folder") {
      (try? desktop.waitForAlert().control("folder").value) == "/"
    }
    try desktop.type("not here\n")
    let result = try program.wait()
    #expect((result.status, result.output, result.errors) == (77, "ran\nran\n", "not here\n"))
  }

  @Test(arguments: ["+8 hours", "yesterday"])
  func theRestartReminder(deadline: String) throws {
    let script = try desktop.start(
      [Project.root + "/Examples/restart-reminder.sh"],
      variables: ["MINUTE": "0", "DEADLINE": deadline])
    for label in ["Later (3 left)", "Later (2 left)", "Later (1 left)", "Restart now"] {
      try waitForButton("Open")
      try desktop.click("Open")
      try waitForButton(label)
      try desktop.click(label)
    }
    #expect(try script.wait().output == "Restarting\n")
  }
}
