import Glibc
import Testing
import XAlertTestSupport

/// Real keys and clicks, judged by when they were made. The guard is long, for busy machines.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct IntentTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make(width: 800, height: 600)
    desktop.environment["XALERT_GUARD"] = "1500"
  }

  /// Waits until the panel is on the screen, and returns it.
  @discardableResult
  func waitForOpening() throws -> ListedAlert {
    let alert = try desktop.waitForStates(.opening)[0]
    try desktop.waitForColor(.white, at: alert.frame.origin.offsetBy(x: 20, y: 10))
    return alert
  }

  /// The strip has one tint during the wait and another after it. It makes an overlay taller.
  func waitForNotice(on alert: ListedAlert) throws {
    let theme = Theme.light
    let tints = [theme.warning, theme.accent].map { theme.panel.mixed(with: $0, by: 0.16) }
    try waitUntil("the notice showed") {
      let frame = try desktop.alerts().first { $0.pid == alert.pid }?.frame ?? alert.frame
      let spot = Point(x: frame.x + 20, y: frame.maxY - 10)
      return try tints.contains(where: desktop.screenshot().color(at: spot).isClose)
    }
  }

  @Test func aKeyFromTheGuardDoesNotAnswerWhenItIsReadLater() throws {
    let confirm = try desktop.xalert("confirm", "Go?", "--id=a")
    let alert = try waitForOpening()
    confirm.signal(SIGSTOP)
    try desktop.key("Return")
    #expect(try desktop.stays(id: "a", for: 1.6))
    confirm.signal(SIGCONT)
    try waitForNotice(on: alert)
    try desktop.waitForAlert()
    try desktop.key("Escape")
    #expect(try confirm.wait().status == 1)
  }

  @Test func aClickDuringAStallBeatsTheCountdown() throws {
    let confirm = try desktop.xalert(
      "confirm", "Go?", "--id=a", "--guard=0", "--timeout=2", "--on-timeout=OK")
    let cancel = try desktop.waitForAlert().control("Cancel").frame.center
    confirm.signal(SIGSTOP)
    try desktop.click(at: cancel)
    #expect(try desktop.stays(id: "a", for: 2.1))
    confirm.signal(SIGCONT)
    #expect(try confirm.wait().status == 1)
  }

  @Test(arguments: ["overlay", "window"]) func typingThatWasGoingOnIsKeptButSubmitsNothing(
    mode: String
  )
    throws
  {
    let input = try desktop.xalert("input", "Name", "--mode=\(mode)")
    let end = ContinuousClock.now + .seconds(2.5)
    try waitUntil("the typing had outlasted the guard") {
      try desktop.type("a")
      return try ContinuousClock.now > end && !desktop.alerts().isEmpty
    }
    try desktop.key("Return")
    try waitForNotice(on: desktop.alerts()[0])
    #expect(try desktop.waitForAlert().controls.last?.value?.hasPrefix("aaa") == true)
    try desktop.key("Return")
    #expect(try input.wait().status == 0)
  }

  @Test(arguments: ["overlay", "window"]) func typingThatStartsInTheGuardIsMeantAndItsReturnWorks(
    mode: String
  ) throws {
    try desktop.xalert("message", "The keyboard rests until this is ready")
    try desktop.click("OK")
    let password = try desktop.xalert("password", "Key", "--mode=\(mode)")
    try waitUntil("it had the keyboard") {
      try desktop.alerts().first?.controls.contains { $0.role == .password && $0.isFocused } == true
        && desktop.alerts()[0].state == .opening
    }
    var typed = ""
    try waitUntil("the guard ended in spite of the typing") {
      try desktop.type("a")
      typed += "a"
      return try desktop.alerts()[0].state == .ready
    }
    try desktop.key("Return")
    #expect(try password.wait().output == typed + "\n")
  }

  @Test func theSecondClickOfTwoDoesNotAnswerTheWindowBeneath() throws {
    let lower = try desktop.xalert("confirm", "Lower", "--mode=window", "--id=lower")
    let alert = try desktop.waitForAlert()
    let upper = try desktop.xalert("confirm", "Upper", "--mode=window", "--id=upper")
    let spot = try desktop.waitForAlert(id: "upper").control("OK").frame.center
    try desktop.click(at: spot)
    #expect(try upper.wait().status == 0)
    try desktop.click(at: spot)
    try waitForNotice(on: alert)
    try desktop.click("Cancel")
    #expect(try lower.wait().status == 1)
  }

  @Test func aButtonThatIsUncoveredOrMovedIsGuardedAgain() throws {
    let neighbour = try Neighbour(on: desktop)
    let confirm = try desktop.xalert("confirm", "Go?", "--mode=window")
    var alert = try desktop.waitForAlert()
    let button = try alert.control("OK").frame
    neighbour.close(neighbour.openWindow(button, color: 0, isOverrideRedirect: true))
    try desktop.click(at: button.center)
    try waitForNotice(on: alert)

    try desktop.waitForAlert()
    try desktop.run(["xdotool", "windowmove", "--sync", "\(desktop.alertWindow())", "50", "50"])
    alert = try desktop.alerts()[0]
    try desktop.click(at: alert.control("OK").frame.center)
    try desktop.click("Cancel")
    #expect(try confirm.wait().status == 1)
  }

  @Test func noKeyIsDroppedWhileACompositorStartsAndDies() throws {
    let input = try desktop.xalert("input", "Name", "--guard=400")
    try desktop.waitForAlert()
    var typed = ""
    func type(until isDone: () throws -> Bool) throws {
      var after = 0
      try waitUntil("the compositor had changed, and 40 keys had followed") {
        typed += "\(typed.count % 10)"
        try desktop.type(String(typed.suffix(1)))
        if try isDone() { after += 1 }
        return after == 40
      }
    }
    let picom = try desktop.start(["picom", "--backend", "xrender", "--config", "/dev/null"])
    try type { try desktop.report.isComposited }
    picom.signal(SIGKILL)
    try type { try !desktop.report.isComposited }
    try desktop.waitForAlert()
    try desktop.key("Return")
    #expect(try input.wait().output == typed + "\n")
  }

  @Test func waitSitsOutAGuardThatABusyAlertHasYetToStart() throws {
    let picom = try desktop.startCompositor()
    let confirm = try desktop.xalert("confirm", "Deploy?", "--guard=400")
    try desktop.waitForAlert()
    confirm.signal(SIGSTOP)
    picom.signal(SIGKILL)
    try waitUntil("the compositor had gone") { try !desktop.report.isComposited }
    let wait = try desktop.xalert("wait")
    let requests = """
      xwininfo -root -children | grep -o '^ *0x[0-9a-f]*' | xargs -I@ xprop -id @ _XALERT_REQUEST
      """
    try waitUntil("the request had been sent") {
      try desktop.start(["sh", "-c", requests]).wait().output.contains("glance")
    }
    confirm.signal(SIGCONT)
    #expect(try wait.wait().status == 0)
    try desktop.key("Return")
    #expect(try confirm.wait().status == 0)
  }
}
