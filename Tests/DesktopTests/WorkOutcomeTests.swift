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
