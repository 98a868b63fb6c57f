import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// Whatever ends or stops the process leaves nothing behind.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct SignalTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
  }

  /// Starts `xalert` with no signal ignored, however the tests were started.
  func start(_ arguments: String...) throws -> RunningProgram {
    let program = try desktop.start(["env", "--default-signal", "xalert"] + arguments)
    try desktop.waitForAlert()
    return program
  }

  func startCommand(_ script: String = "") throws -> (program: RunningProgram, child: Int32) {
    let program = try start(
      "progress", "Run", "--", "sh", "-c", script + "echo $$ >&2; exec sleep 100")
    try waitUntil("the command started") { program.errors.hasSuffix("\n") }
    return (program, try #require(Int32(program.errors.trimmed)))
  }

  /// The letter that `ps` shows, or `Z` for a process that has gone.
  func state(of process: Int32) -> Character? {
    let line = try? Files.readText("/proc/\(process)/stat", limit: 4096)
    return line?.split(separator: ")").last?.trimmed.first ?? "Z"
  }

  @Test(arguments: [SIGHUP, SIGINT, SIGQUIT, SIGUSR1, SIGALRM, SIGXCPU, SIGABRT, SIGSEGV, 40])
  func anyEndingEndsTheCommand(signal: Int32) throws {
    let (program, child) = try startCommand()
    // No test should leave a core dump.
    try desktop.run(["prlimit", "--core=0", "--pid", String(program.id)])
    try desktop.run(["prlimit", "--core=0", "--pid", String(child)])
    program.signal(signal)
    #expect(try program.wait().status == 128 + signal)
    #expect(state(of: child) == "Z")
    try desktop.waitForStates()
  }

  @Test(arguments: [SIGSEGV, SIGILL]) func aCrashStartsNoOtherProgram(signal: Int32) throws {
    let scratch = try Scratch()
    let helper = try scratch.write(
      "swift-backtrace", "#!/bin/sh\n: >\(scratch["ran"])\n", executable: true)
    let program = try desktop.start(
      ["prlimit", "--core=0", "xalert", "confirm", "Go?"],
      variables: ["SWIFT_BACKTRACE": "enable=yes,swift-backtrace=\(helper)"])
    try desktop.waitForAlert()
    program.signal(signal)
    #expect(try program.wait().status == 128 + signal && !Files.exists(scratch["ran"]))
  }

  @Test func aSecondSignalDoesNotSpareTheCommand() throws {
    let (program, child) = try startCommand("trap '' INT; ")
    program.signal(SIGINT)
    try desktop.waitForStates()
    program.signal(SIGINT)
    #expect(try program.wait().status == 130)
    try waitUntil("the command ended") { state(of: child) == "Z" }
  }

  @Test func controlCStopsTheCallersLoop() throws {
    let loop = try desktop.start([
      "bash", "-c", "for i in 1 2; do xalert confirm Go; echo $?; done",
    ])
    try desktop.waitForAlert()
    kill(-loop.id, SIGINT)
    let result = try loop.wait()
    #expect(result.status == 130 && result.output.isEmpty)
  }

  @Test(arguments: [
    (SIGTSTP, ["confirm", "Go"]), (SIGTTIN, ["confirm", "Go"]),
    (SIGTTOU, ["confirm", "Go", "--mode", "window"]),
    (SIGTSTP, ["notify", "Go", "--button", "OK", "--timeout", "0"]),
  ])
  func aStoppedProcessLeavesNoWindow(signal: Int32, arguments: [String]) throws {
    let program = try desktop.start(["env", "--default-signal", "xalert"] + arguments)
    for _ in 0..<2 {
      try desktop.waitForAlert()
      program.signal(signal)
      try waitUntil("it stopped") { state(of: program.id) == "T" }
      try expectWindows(false, on: desktop)
      program.signal(SIGCONT)
    }
    try desktop.waitForAlert()
    try expectWindows(true, on: desktop)
    try desktop.click("OK")
    #expect(try program.wait().status == 0)
  }

  /// An alert stays in its closing state for as long as the answering key is down.
  @Test(arguments: [false, true]) func anAnswerOutlastsAStopWhileClosing(hasNext: Bool) throws {
    let program = try start("confirm", "Go")
    let next = hasNext ? try desktop.xalert("confirm", "Next") : nil
    if hasNext { try desktop.waitForStates(.ready, .waiting) }
    next?.signal(SIGSTOP)
    try desktop.setKey("Return", down: true)
    try waitUntil("it was closing") { try desktop.alerts().contains { $0.state == .closing } }
    program.signal(SIGTSTP)
    try waitUntil("it stopped or ended") { ["T", "Z"].contains(state(of: program.id)) }
    try expectWindows(false, on: desktop)
    try desktop.setKey("Return", down: false)
    program.signal(SIGCONT)
    #expect(try program.wait().status == 0)
  }

  @Test func theCommandStopsAndResumesWithItsAlert() throws {
    let (program, child) = try startCommand()
    program.signal(SIGTSTP)
    try waitUntil("both stopped") { state(of: child) == "T" && state(of: program.id) == "T" }
    program.signal(SIGCONT)
    try waitUntil("the command resumed") { state(of: child) != "T" }
    #expect(try desktop.waitForAlert().control("progress").label == "")
    try desktop.click("Cancel")
    #expect(try program.wait().status == 1)
  }

  @Test func theDaemonStopsAndEndsInTheSameWay() throws {
    let session = try PrivateBus()
    try session.send("-t", "0", "Hi").wait()
    try session.desktop.waitForAlert()
    session.daemon.signal(SIGTSTP)
    try waitUntil("it stopped") { state(of: session.daemon.id) == "T" }
    try expectWindows(false, on: session.desktop)
    session.daemon.signal(SIGCONT)
    #expect(try session.desktop.waitForAlert().title == "Hi")
    session.daemon.signal(SIGINT)
    #expect(try session.daemon.wait().status == 130)
    try session.waitForSignals("NotificationClosed (uint32 1, uint32 4)")
  }

  /// On X11, this counts the windows that are larger than the hidden ones, which have one pixel.
  private func expectWindows(_ areThere: Bool, on desktop: XvfbDesktop) throws {
    guard !desktop.isWayland else {
      return try waitUntil("sway showed \(areThere ? "something" : "nothing")") {
        try desktop.isSwayBare != areThere
      }
    }
    let windows = try desktop.run(["xwininfo", "-root", "-children"]).output.split(separator: "\n")
      .filter { $0.trimmed.hasPrefix("0x") && !$0.contains(" 1x1+") }
    #expect(windows.isEmpty != areThere)
  }
}
