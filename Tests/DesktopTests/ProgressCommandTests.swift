import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct ProgressCommandTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make()
  }

  @Test func aFloodOfLinesEndsWithZero() throws {
    let result = try desktop.run(["sh", "-c", "seq -f %g/50000 50000 | xalert progress Copying"])
    #expect(result.status == 0 && result.output.isEmpty && result.errors.isEmpty)
  }

  @Test(arguments: ["</dev/null", "<&-", "</etc/passwd"])
  func inputThatIsNoPipeEndsToo(redirection: String) throws {
    #expect(try desktop.run(["sh", "-c", "xalert progress Copying \(redirection)"]).status == 0)
  }

  @Test func aCommandRunsWithNoShellAndPassesOnItsStatus() throws {
    let script = #"echo "$0" >&2; exit 7"#
    let result = try desktop.xalert("progress", "Run", "--json", "--", "sh", "-c", script, "$HOME;")
      .wait()
    #expect(
      result.status == 7 && result.errors == "$HOME;\n" && result.output.contains(#""status":7"#))
  }

  @Test func aMissingCommandIsNamed() throws {
    let result = try desktop.xalert("progress", "Run", "--", "/nonexistent/tool").wait()
    #expect(result.status == 64 && result.errors.contains("cannot run '/nonexistent/tool'"))
  }

  @Test(arguments: [("TTIN", "Stopped: it needs the terminal"), ("STOP", "Stopped by a signal")])
  func aStoppedCommandIsReportedUntilItResumes(signal: String, notice: String) throws {
    let script = "echo '# Copying'; echo $$ >&2; kill -\(signal) $$; sleep 100"
    let program = try desktop.xalert(
      "progress", "Run", "--", "env", "--default-signal=TTIN", "sh", "-c", script)
    func waitForLabel(_ label: String) throws {
      try waitUntil("the label was '\(label)'") {
        try desktop.waitForAlert().control("progress").label == label
      }
    }
    try waitForLabel(notice)
    #expect(program.errors.contains("xalert: 'env' is stopped"))
    kill(try #require(Int32(program.errors.prefix(while: \.isNumber))), SIGCONT)
    try waitForLabel("Copying")
    try desktop.click("Cancel")
    #expect(try program.wait().status == 1)
  }

  /// The command's own child ignores SIGTERM in one case, and must go all the same.
  @Test(arguments: [(true, "-"), (true, "''"), (false, "-")])
  func cancelOrASignalEndsTheProcessGroup(cancels: Bool, trap: String) throws {
    let script = "trap \(trap) TERM; sleep 100 & echo 30; echo \"# $!\"; wait"
    let program = try desktop.xalert("progress", "Run", "--", "sh", "-c", script)
    try waitUntil("the label arrived") {
      try desktop.waitForAlert().control("progress").label != ""
    }
    let bar = try desktop.waitForAlert().control("progress")
    #expect(bar.value == "30")
    if cancels { try desktop.click("Cancel") } else { program.signal(SIGTERM) }
    #expect(try program.wait().status == (cancels ? 1 : 143))
    try waitUntil("the command's child ended") {
      let state = try desktop.run(["cat", "/proc/\(bar.label)/stat"]).output
      return state.isEmpty || state.contains(") Z ")
    }
  }
}
