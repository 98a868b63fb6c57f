import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor
@Suite(.chosenByTag, .reportsPrograms)
struct TerminalTests {
  @Test func itIsOffUnlessAskedForAndNeedsATerminal() throws {
    let tmux = try Tmux(variables: ["XALERT_FALLBACK": ""])
    try tmux.start(
      "xalert confirm A; echo $?; setsid -w xalert confirm B --fallback terminal",
      showing: "no terminal")
    #expect(try tmux.result() == "69 69")
  }

  @Test func stdinAndStdoutStayTheScripts() throws {
    let tmux = try Tmux()
    try tmux.start(
      "printf 'left:' >&2; { echo apple; until [ -e go ]; do sleep 0.05; done; echo 日本語; } | xalert choose Fruit --json",
      showing: "apple")
    try tmux.scratch.write("go", "")
    try tmux.wait(for: "日本語")
    try tmux.keys("本", "Enter")
    #expect(try tmux.result().mentions("日本語"))
    #expect(try tmux.screen.mentions("left:") && !tmux.screen.mentions("Fruit"))
  }

  @Test(arguments: ["xterm-256color", "dumb"])
  func keysTypedAheadNeverAnswer(term: String) throws {
    let tmux = try Tmux(term: term)
    try tmux.start(
      "echo Wait >&2; until [ -e go ]; do sleep 0.05; done; xalert input Name", showing: "Wait")
    try tmux.keys("early", "Enter", "half")
    try tmux.wait(for: "half")
    try tmux.scratch.write("go", "")
    try tmux.wait(for: term == "dumb" ? "Name\n>" : "Cancel")
    try tmux.enter("Ada")
    #expect(try tmux.result() == "0 Ada")
  }

  @Test(arguments: ["xterm-256color", "dumb"])
  func askpassFollowsTheVariableAndEchoesNothing(term: String) throws {
    let tmux = try Tmux(term: term)
    try tmux.start("xalert askpass Key", showing: term == "dumb" ? "Key\n>" : "Cancel")
    try tmux.enter("xyzzy")
    #expect(try tmux.result() == "0 xyzzy")
    #expect(try !tmux.screen.mentions("xyzzy"))
  }

  @Test(
    arguments: ["xterm-256color", "dumb"],
    ["password", "input", "file --save", "zenity --entry --text", "kdialog --inputbox"])
  func typedBytesThatAreNotTextComeOutUnchanged(term: String, command: String) throws {
    let tmux = try Tmux(term: term)
    try tmux.start("xalert \(command) Key | od -An -v -tx1 -w4096", showing: "Key")
    try waitUntil("it asks") {
      let screen = try tmux.screen.trimmed
      return screen.mentions("Cancel") || screen.hasSuffix(">") || screen.hasSuffix(":")
    }
    try tmux.keys("-H", "61", "e9", "62", "0d")
    #expect(try tmux.result().hasSuffix("61 e9 62 0a"))
  }

  @Test func aDumbTerminalTakesALongLineAndItsEdits() throws {
    let tmux = try Tmux(term: "dumb")
    try tmux.start("xalert input Name", showing: "Name\n>")
    let long = String(repeating: "x", count: 5000)
    try tmux.enter("no\u{15}" + long + " wrong \u{17}é日\u{7F}")
    #expect(try tmux.result() == "0 \(long) é")
  }

  @Test func controlDCancelsOnADumbTerminal() throws {
    let tmux = try Tmux(term: "dumb")
    try tmux.start("xalert input Name", showing: "Name\n>")
    try tmux.keys("a", "BSpace", "C-d")
    #expect(try tmux.result() == "1")
  }

  @Test(arguments: [SIGTERM, SIGHUP, SIGSEGV])
  func modesAreRestoredAfterASignal(number: Int32) throws {
    let tmux = try Tmux()
    try tmux.start(
      "ulimit -c 0; sh -c 'echo $$ >pid; exec xalert zenity --entry --text Name'", showing: "Cancel"
    )
    kill(try #require(Int32(tmux.text(of: "pid").trimmed)), number)
    #expect(try tmux.result() == "\(128 + number)")
  }

  @Test func controlCIsAnInterrupt() throws {
    let tmux = try Tmux()
    try tmux.start("xalert confirm Sure", showing: "Cancel")
    try tmux.keys("C-c")
    #expect(try tmux.result() == "130")
  }

  @Test func itSurvivesControlZAndAResize() throws {
    let tmux = try Tmux()
    try tmux.start("xalert input Name 'Some words that need two rows'", showing: "Cancel")
    try tmux.keys("-l", "Ada\u{1A}")
    try tmux.wait(for: "Stopped")
    #expect(try !tmux.screen.mentions("Cancel"))
    #expect(try tmux.tmux("display", "-p", "#{cursor_flag}") == "1\n")
    try tmux.enter("fg")
    try tmux.wait(for: "Cancel")
    try tmux.tmux("resize-window", "-x", "26")
    try tmux.wait(for: "\n  two rows")
    #expect(try tmux.screen.split(separator: "\n").count { String($0).mentions("Some") } == 1)
    try tmux.enter(" L")
    #expect(try tmux.result() == "0 Ada L")
  }

  @Test func aBackgroundJobWaitsForTheForeground() throws {
    let tmux = try Tmux()
    try tmux.enter("xalert input Name >out &")
    try tmux.wait(for: "background job")
    try tmux.enter("fg")
    try tmux.wait(for: "Cancel")
    try tmux.enter("Ada")
    try waitUntil("it answered") { tmux.text(of: "out") == "Ada\n" }
  }

  @Test(arguments: ["xterm-256color", "dumb"])
  func aHangUpThatIsIgnoredGives69(term: String) throws {
    let tmux = try Tmux(term: term)
    try tmux.start("trap '' HUP; xalert confirm Sure 2>/dev/null", showing: "Cancel")
    try tmux.tmux("kill-session")
    try waitUntil("it ended") { tmux.text(of: "status").hasSuffix("\n") }
    #expect(tmux.text(of: "status") == "69\n")
  }

  @Test func aCommandsErrorsStayAboveItsBar() throws {
    let tmux = try Tmux()
    try tmux.start(
      "xalert progress Work --steps --hold failure -- sh -c 'echo \"[>] Copy\"; echo 40; echo oops >&2; exit 3'",
      showing: "Failed with status 3")
    #expect(try tmux.screen.mentions("oops\n\n  Work\n\n✗ Copy"))
    try tmux.keys("Enter")
    #expect(try tmux.result() == "3")
  }

  @Test(arguments: [0, 3]) func onlyARunThatFailsStaysInTheScrollback(status: Int) throws {
    let tmux = try Tmux()
    try tmux.start(
      "xalert progress Work --steps --log -- sh -c 'echo \"[>] Copy\"; echo no room; until [ -e go ]; do sleep 0.05; done; exit \(status)'",
      showing: "Copy")
    try tmux.scratch.write("go", "")
    #expect(try tmux.result() == "\(status)")
    let record = "✗ Work · Failed with status 3\n  ✗ Copy\n│ no room\n"
    #expect(try tmux.screen.mentions(status == 0 ? "Work" : record) == (status != 0))
  }

  @Test func aBarMakesWayForAQuestion() throws {
    let tmux = try Tmux()
    func gate(_ file: String) -> String { "until [ -e \(file) ]; do sleep 0.05; done" }
    try tmux.start(
      "{ echo 10; \(gate("a")); xalert input Name >name; echo 60; \(gate("b")); } | xalert progress Work; cat name",
      showing: "10%")
    try tmux.scratch.write("a", "")
    try tmux.wait(for: "Name")
    #expect(try !tmux.screen.mentions("Work"))
    try tmux.enter("Ada")
    try tmux.wait(for: "60%")
    try tmux.scratch.write("b", "")
    #expect(try tmux.result() == "0 Ada")
  }

  @Test(arguments: ["xterm-256color", "dumb"])
  func aBarsOwnCommandMayAsk(term: String) throws {
    let tmux = try Tmux(term: term)
    try tmux.start(
      "xalert progress Work --hold always -- sh -c 'xalert askpass Key >key'; cat key",
      showing: term == "dumb" ? "Key\n>" : "enter OK")
    try tmux.enter("xyzzy")
    try tmux.wait(for: term == "dumb" ? "Item number" : "Close")
    try tmux.keys("Enter")
    #expect(try tmux.result() == "0 xyzzy")
  }

  @Test func theKeysOfSuchAQuestionReachTheWholeJob() throws {
    let tmux = try Tmux()
    try tmux.start("xalert progress Work -- sh -c 'xalert input Name; sleep 60'", showing: "Name")
    try tmux.keys("C-z")
    try tmux.wait(for: "Stopped")
    try tmux.enter("fg")
    try tmux.wait(for: "Name")
    try tmux.keys("C-c")
    #expect(try tmux.result() == "130")
  }

  @Test func aWizardIsCheckedByItsValidator() throws {
    let tmux = try Tmux()
    try tmux.scratch.write(
      "check", "#!/bin/sh\n! grep -q root || ! echo '{\"a\":\"Taken\"}'\n", executable: true)
    try tmux.scratch.write(
      "form", #"{"pages":[{"fields":[{"id":"a"}]},{"fields":[{"id":"b","type":"checkbox"}]}]}"#)
    try tmux.start("xalert show form --validate ./check", showing: "Step 1 of 2")
    try tmux.enter("root")
    try tmux.wait(for: "Taken")
    try tmux.keys("C-e", "C-u", "ada", "Enter")
    try tmux.wait(for: "Step 2 of 2")
    try tmux.keys("Space", "Enter")
    #expect(try tmux.result().hasSuffix(#""fields":{"a":"ada","b":true}}"#))
  }

  @Test func aPathIsCompleted() throws {
    let tmux = try Tmux()
    let path = try tmux.scratch.write("papers/report.txt", "")
    try tmux.start("xalert file", showing: "papers/")
    try tmux.keys("pa", "Tab")
    try tmux.wait(for: "report.txt")
    try tmux.keys("r", "Tab", "Enter")
    #expect(try tmux.result() == "0 \(path)")
  }

  @Test(arguments: ["Right", "r"])
  func aPickersQuestionShowsWhatReturnPresses(key: String) throws {
    let tmux = try Tmux(variables: ["XALERT_GUARD": "0", "NO_COLOR": "1"])
    let path = try tmux.scratch.write("notes", "")
    try tmux.start("xalert file --save --start notes", showing: "Cancel")
    try tmux.keys("Enter")
    try tmux.wait(for: "←→ move")
    #expect(try tmux.tmux("capture-pane", "-pe").mentions("7m[ Cancel ]"))
    try tmux.keys(key, "Enter")
    #expect(try tmux.result() == "0 \(path)")
  }

  @Test func aDumbPickerTakesNumbersAndNames() throws {
    let tmux = try Tmux(term: "dumb")
    let path = try tmux.scratch.write("papers/report.txt", "")
    try tmux.start("xalert file --save --start papers/draft; xalert file", showing: "[draft]:")
    try tmux.enter("final")
    try tmux.wait(for: "1) papers/")
    try tmux.enter("1")
    try tmux.wait(for: "papers\n  1) report.txt\nName / Item number:")
    try tmux.enter("1")
    #expect(try tmux.result() == "0 \(tmux.scratch["papers/final"])\n\(path)")
  }

  @Test func aDumbPickersNumbersTellApartNamesThatLookAlike() throws {
    let tmux = try Tmux(term: "dumb")
    let script = #"""
      mkdir d; touch d/$'\350' d/$'\351'
      for flag in --null --null --multiple; do
        xalert file --start d $flag Round$((++round))
      done | LC_ALL=C tr -cd '\350\351' | LC_ALL=C tr '\350\351' ab
      """#
    try tmux.start(script, showing: "Round1")
    for (round, reply) in zip(1..., ["1", "2", "2 1"]) {
      try waitUntil("round \(round) asks") {
        let screen = try tmux.screen.trimmed
        return screen.mentions("Round\(round)") && screen.hasSuffix(":")
      }
      try tmux.enter(reply)
    }
    // Names that look alike stand in the folder's own order.
    #expect(["0 abab", "0 baba"].contains(try tmux.result()))
  }

  @Test(arguments: [("Enter", "D xyzzy\nOK"), ("C-c", "cancelled <Pinentry>")])
  func pinentryAsksOnTheTerminalThatItsAgentNames(key: String, ending: String) throws {
    let tmux = try Tmux()
    try tmux.start(
      #"printf 'OPTION ttyname=%s\nOPTION ttytype=xterm\nGETPIN\n' $(tty) | TERM= setsid -w xalert pinentry"#,
      showing: "esc cancel")
    try tmux.keys("xyzzy")
    try tmux.wait(for: "•••••")
    try tmux.keys(key)
    #expect(try tmux.result().hasSuffix(ending))
  }

  @Test func displaysThatAreNamedButGoneGiveWay() throws {
    let tmux = try Tmux()
    try tmux.start("WAYLAND_DISPLAY=$PWD/gone DISPLAY=gone xalert input Name", showing: "Cancel")
    try tmux.enter("Ada")
    #expect(try tmux.result() == "0 Ada")
  }

  @Test func theRecipeForSSHAsksHere() throws {
    let tmux = try Tmux(variables: ["XALERT_GUARD": "0", "XALERT_FALLBACK": ""])
    try tmux.scratch.write("Makefile", "deploy:\n")
    try tmux.start(
      Project.example("docs/recipes.md", "One script for the desktop and for ssh"),
      showing: "production")
    try tmux.keys("Down", "Enter")
    try tmux.wait(for: "Deploy to production?")
    try tmux.keys("Enter")
    try tmux.wait(for: "✓ Deployed to production")
    #expect(try tmux.result().hasPrefix("0"))
  }

  @Test func aToastIsOneLine() throws {
    let tmux = try Tmux()
    try tmux.start(
      "xalert notify Saved 'All of it' --timeout 0; xalert notify Update --button Now --button Later",
      showing: "Later")
    #expect(try tmux.screen.mentions("Saved · All of it\nUpdate    Now      Later"))
    try tmux.keys("Right", "Enter")
    #expect(try tmux.result() == "0 Later")
  }
}
