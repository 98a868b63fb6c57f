import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct SharedQueueTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make(width: 800, height: 600)
    try desktop.paintWallpaper()
  }

  /// Starts a message, and returns once it has joined the queue.
  @discardableResult
  func join(_ title: String, _ flags: String...) throws -> RunningProgram {
    let program = try desktop.start([Project.program(), "message", title, "--id", title] + flags)
    try waitUntil("\(title) joined") {
      try desktop.xalert("list").wait().output.contains("\t\(program.id)\t")
    }
    return program
  }

  /// The screen with only this alert on it.
  func screenAlone(_ title: String, _ flags: String...) throws -> Picture {
    let program = try desktop.start([Project.program(), "message", title] + flags)
    try desktop.waitForAlert()
    let screen = try desktop.screenshot()
    try desktop.key("Return")
    try program.wait()
    return screen
  }

  @Test func thirtyAtOnceShowOneAtATimeAndEachGetsItsOwnAnswer() throws {
    let programs = try (0..<30).map { try desktop.xalert("ask", "\($0)", "--button", "Yes \($0)") }
    try waitUntil("all had joined", timeout: .seconds(120)) { try desktop.alerts().count == 30 }
    for answered in 0..<30 {
      let top = try desktop.waitForAlert()
      let listed = try desktop.alerts()
      #expect(listed.count == 30 - answered && listed.count { $0.state != .waiting } == 1)
      try desktop.key("Return")
      #expect(
        try #require(programs.first { $0.id == top.pid }).wait().output == "Yes \(top.title)\n")
    }
  }

  @Test func killingTheShownOrAWaitingAlertLeavesNoJamAndNoGhost() throws {
    let expected = try screenAlone("third")
    let (first, second) = (try join("first", "--icon=error", "--width=700"), try join("second"))
    try join("third")
    #expect(
      try desktop.waitForStates(.ready, .waiting, .waiting).map(\.title) == [
        "first", "second", "third",
      ])
    second.signal(SIGKILL)
    first.signal(SIGKILL)
    try desktop.waitForAlert(id: "third")
    #expect(try desktop.screenshot() == expected)
  }

  @Test(.tags(.anyDisplay)) func aStoppedWaiterIsSkippedAndHasItsTurnLater() throws {
    try join("first")
    let stopped = try join("stopped")
    try join("third")
    try join("fourth")
    stopped.signal(SIGSTOP)
    #expect(try desktop.alerts().map(\.title) == ["first", "stopped", "third", "fourth"])
    try desktop.key("Return")
    try desktop.waitForAlert(id: "third")
    stopped.signal(SIGCONT)
    try desktop.waitForStates(.ready, .waiting, .waiting)
    try desktop.key("Return")
    try desktop.waitForAlert(id: "stopped")
    try desktop.key("Return")
    #expect(try stopped.wait().status == 0)
  }

  @Test(arguments: [false, true]) func aHigherLevelOpensOverAndTheLowerComesBackExactly(
    isKilled: Bool
  ) throws {
    let lower = try join("lower", "--icon=info", "--width=700")
    let button = try desktop.waitForAlert().control("OK").frame
    let before = try desktop.screenshot()
    let higher = try join("higher", "--level=critical")
    try desktop.waitForStates(.ready, .covered)
    var grey = Color.clear
    try waitUntil("the covered accent was grey, not \(grey)") {
      grey = try desktop.screenshot().color(at: Point(x: button.x + 20, y: button.center.y))
      return grey.red == grey.blue && (0.1...0.3).contains(grey.red)
    }
    if isKilled { higher.signal(SIGKILL) } else { try desktop.key("Return") }
    try higher.wait()
    try desktop.waitForAlert(id: "lower")
    try desktop.waitForScreen(before)
    try desktop.key("Return")
    #expect(try lower.wait().status == 0)
  }

  @Test func anAlertThatGoesFromBeneathLeavesNoGhost() throws {
    let expected = try screenAlone("higher")
    let lower = try join("lower", "--icon=info", "--width=700")
    try join("higher", "--level=critical")
    try desktop.waitForStates(.ready, .covered)
    lower.signal(SIGKILL)
    try desktop.waitForScreen(expected)
  }

  @Test func nowOpensAtItsLevelsPlaceWithoutPhotographingOthers() throws {
    let expected = try screenAlone("under")
    let first = try join("first", "--icon=info", "--width=700")
    try join("under", "--now", "--level=normal")
    let over = try join("over", "--now")
    #expect(
      try desktop.waitForStates(.ready, .covered, .covered).map(\.title) == [
        "over", "first", "under",
      ])
    for program in [over, first] {
      try waitUntil("it was on top") { try desktop.waitForAlert().pid == program.id }
      try desktop.key("Return")
      try program.wait()
    }
    try desktop.waitForAlert(id: "under")
    try desktop.waitForScreen(expected)
  }

  @Test(arguments: [false, true]) func theBackdropDoesNotFlashBetweenAlerts(isOneProcess: Bool)
    throws
  {
    desktop.presenter.settings.isAnimated = true
    for title in ["first", "second"] {
      if isOneProcess {
        desktop.presenter.enqueue(Alert(title), options: AlertOptions(id: title))
      } else {
        try join(title, "--animation=full")
      }
    }
    try desktop.waitForStates(.ready, .waiting)
    var corners: Set<Color> = [try desktop.screenshot().color(at: .zero)]
    try desktop.key("Return")
    try waitUntil("the second was ready") {
      for _ in 0..<3 { corners.insert(try desktop.screenshot().color(at: .zero)) }
      return try desktop.alerts().map(\.state) == [.ready] && desktop.alerts().first?.id == "second"
    }
    #expect(
      corners.count == 1 && corners.allSatisfy { $0.isClose(to: XvfbDesktop.wallpaper.dimmed) })
  }

  @Test(.tags(.anyDisplay)) func maxWaitGivesUpUnseen() throws {
    try join("first")
    let late = try desktop.xalert("confirm", "late", "--max-wait", "0.1", "--json").wait()
    #expect(late.status == 5 && late.output == #"{"outcome":"timeout","shown":false}"# + "\n")
  }

  @Test func pastSixtyFourWaitingTheCommandExits75() throws {
    try join("shown")
    try desktop.waitForAlert()
    let programs = try (0..<67).map { try desktop.xalert("message", "\($0)") }
    try waitUntil("three were refused", timeout: .seconds(120)) {
      try programs.count { $0.status == 75 } == 3 && desktop.alerts().count == 65
    }
    try join("urgent", "--level=critical")
    try desktop.waitForAlert(id: "urgent")
    #expect(
      try desktop.xalert("dismiss", "--all", "--timeout=60").wait(timeout: .seconds(90)).status == 0
    )
    #expect(try programs.map { try $0.wait().status }.count { $0 == 1 } == 64)
  }

  @Test func stoppingFromTheTerminalFreesTheScreenAndTheQueue() throws {
    let neighbour = try Neighbour(on: desktop)
    let before = try desktop.screenshot()
    let program = try join("paused")
    try desktop.waitForAlert()
    program.signal(SIGTSTP)
    try desktop.waitForStates()
    try desktop.waitForScreen(before)
    #expect(neighbour.grabKeyboard())
    neighbour.releaseKeyboard()

    try join("meanwhile")
    try desktop.waitForAlert()
    program.signal(SIGCONT)
    try desktop.waitForStates(.ready, .waiting)
    try desktop.key("Return")
    try desktop.waitForAlert(id: "paused")
    try desktop.key("Return")
    #expect(try program.wait().status == 0)
  }
}
