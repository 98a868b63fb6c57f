import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// What becomes of the work behind a panel, and of a process whose display has gone or frozen.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct WorkOutcomeTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    // It writes more than any pipe holds, once it is told to go on.
    try scratch.write(
      "work",
      """
      #!/bin/sh -e
      echo 10
      until [ -e go ] || [ ! -e work ]; do sleep 0.05; done
      seq -f 'line %g' 300000
      echo late >&2
      echo >done
      exit 7
      """, executable: true)
  }

  private func start(_ line: String) throws -> RunningProgram {
    try desktop.start(["sh", "-c", "cd '\(scratch.path)'; \(line)"])
  }

  private func startWork(_ line: String) throws -> (shell: RunningProgram, alert: ListedAlert) {
    let shell = try start(line)
    try waitUntil("the work began") { try desktop.waitForAlert().control("progress").value == "10" }
    return (shell, try desktop.waitForAlert())
  }

  private func finishWork() throws {
    try scratch.write("go", "")
    try waitUntil("the work came to its end") { Files.exists(scratch["done"]) }
  }

  @Test(arguments: [
    ("xalert progress A --json -- false", 1, #""failed","shown":_,"status":1}"#),
    (
      "echo '[!] B' | xalert progress A --json --steps", 1,
      #""failed","shown":_,"steps":[{"label":"B","state":"failed"}]}"#
    ),
    (
      "xalert progress A --json --steps -- echo '[!] B'", 1,
      #""failed","shown":_,"status":0,"steps":[{"label":"B","state":"failed"}]}"#
    ),
    (
      #"xalert progress A --json --steps -- printf '[!] B\n[>] B'"#, 0,
      #""accepted","shown":_,"status":0,"steps":[{"label":"B","state":"done"}]}"#
    ),
  ])
  func theResultSaysWhatHappened(line: String, status: Int32, rest: String) throws {
    let result = try start(line).wait()
    #expect(result.status == status)
    #expect(result.output.replacing(/true|false/, with: "_") == #"{"outcome":\#(rest)"# + "\n")
  }

  @Test(arguments: [
    ("xalert progress A --log --hold always -- ./work", 7), ("./work | xalert progress A", 0),
    ("./work | xalert zenity --progress --auto-close", 0),
  ])
  func workOutlastsTheDisplay(line: String, status: Int32) throws {
    let (shell, _) = try startWork(line)
    desktop.stopServer()
    try waitUntil("the loss was told") { shell.errors.contains("the work goes on unseen") }
    try finishWork()
    #expect(try shell.wait().status == status)
  }

  @Test(arguments: [
    ("xalert progress A --no-cancel -- ./work", 7), ("./work | xalert progress A --no-cancel", 0),
  ])
  func workThatCannotBeCancelledOutlastsItsPanel(line: String, status: Int32) throws {
    let (shell, alert) = try startWork(line)
    #expect(!alert.controls.contains { $0.role == .button })
    #expect(try desktop.xalert("dismiss").wait().status == 0)
    try desktop.waitForStates()
    try finishWork()
    #expect(try shell.wait().status == status)
  }

  @Test(
    arguments: [
      "xalert progress A --no-cancel --log -- ./work", "./work | xalert progress A --no-cancel",
    ],
    [SIGTERM, SIGKILL])
  func workThatCannotBeCancelledOutlastsTheProgram(line: String, signal: Int32) throws {
    let (shell, alert) = try startWork(line)
    kill(Int32(alert.pid), signal)
    try desktop.waitForStates()
    try finishWork()
    try waitUntil("its errors were passed on") { shell.errors.contains("late") }
  }

  @Test(arguments: [
    "DISPLAY= WAYLAND_DISPLAY= xalert progress A", "xalert progress A --user no-such-user",
  ])
  func workThatCannotBeCancelledOutlastsAnError(command: String) throws {
    let shell = try start("./work | \(command) --no-cancel")
    try waitUntil("it was refused") { shell.errors.contains("xalert: ") }
    try finishWork()
    #expect(try [64, 69].contains(shell.wait().status))
  }

  @Test(arguments: [
    "DISPLAY= WAYLAND_DISPLAY= xalert progress A", "xalert progress A --user daemon",
  ])
  func workOutlastsAPanelThatCannotOpen(command: String) throws {
    let noDisplay = command.hasPrefix("DISPLAY") || getuid() == 0
    let shell = try start("./work | \(command)")
    try waitUntil("it was refused") { shell.errors.contains("xalert: ") }
    if noDisplay { try finishWork() } else { try scratch.write("go", "") }
    #expect(try shell.wait().status == (noDisplay ? 69 : 64))
  }

  @Test(arguments: [
    """
    xalert progress A --steps --json --log 2>log -- \\
      sh -c './work; seq -f "line %g" 200000 >&2; echo "[!] B"; echo >all'
    """,
    """
    { ./work; echo '[!] B'; seq -f 'line %g' 200000; echo >all; } |
      xalert progress A --steps --json
    """,
  ])
  func aFrozenDisplayHoldsUpNoWorkAndLosesNoLine(line: String) throws {
    let (shell, _) = try startWork(line)
    let server = desktop.guest?.compositor ?? desktop.server
    defer { server.signal(SIGCONT) }
    server.signal(SIGSTOP)
    try finishWork()
    try waitUntil("all was written") { Files.exists(scratch["all"]) }
    server.signal(SIGCONT)
    let result = try shell.wait()
    #expect(result.status == 1 && result.output.contains(#"[{"label":"B","state":"failed"}]"#))
  }

  @Test func workGoesOnWhileTheDisplayIsBeingReached() throws {
    let server = desktop.guest?.compositor ?? desktop.server
    defer { server.signal(SIGCONT) }
    server.signal(SIGSTOP)
    let shell = try start("./work | xalert progress A")
    try finishWork()
    server.signal(SIGCONT)
    #expect(try shell.wait().status == 0)
  }

  @Test(arguments: [("--auto-close", 0), ("", 1)])
  func escapeStopsNoWorkOfZenityWithoutCancel(flag: String, status: Int32) throws {
    let (shell, _) = try startWork("./work | xalert zenity --progress --no-cancel \(flag)")
    try desktop.key("Escape")
    try desktop.waitForStates()
    try finishWork()
    #expect(try shell.wait().status == status)
  }

  @Test func zenityEndsAtAHundredWithoutItsDisplay() throws {
    let (shell, _) = try startWork(
      """
      mkfifo p; xalert zenity --progress --auto-close <p & exec 3>p; echo 10 >&3
      until [ -e go ] || [ ! -e work ]; do sleep 0.05; done; echo 100 >&3; wait $!
      """)
    desktop.stopServer()
    try waitUntil("the loss was told") { shell.errors.contains("the work goes on unseen") }
    try scratch.write("go", "")
    #expect(try shell.wait().status == 0)
  }

  @Test func nothingWaitsForTheEndOfAFifoThatHasNone() throws {
    let (shell, _) = try startWork(
      """
      mkfifo p; exec <>p; echo 10 >p; xalert progress A --no-cancel
      echo $? >p; head -n 1
      """)
    #expect(try desktop.xalert("dismiss").wait().status == 0)
    #expect(try shell.wait().output == "1\n")
  }

  @Test func whatTheCommandLeavesRunningMayGoOnWriting() throws {
    #expect(try start("xalert progress A --log -- sh -c './work &'").wait().status == 0)
    try finishWork()
  }

  @Test(arguments: [false, true]) func theLongestWaitEndsOnAFrozenDisplay(isShown: Bool) throws {
    let server = desktop.guest?.compositor ?? desktop.server
    defer { server.signal(SIGCONT) }
    if !isShown { server.signal(SIGSTOP) }
    let program = try desktop.xalert("confirm", "Go", "--json", "--max-wait", isShown ? "4" : "1")
    if isShown { try desktop.waitForAlert() }
    server.signal(SIGSTOP)
    let result = try program.wait()
    #expect(result.status == 5 && result.output.hasPrefix(#"{"outcome":"timeout""#))
  }
}
