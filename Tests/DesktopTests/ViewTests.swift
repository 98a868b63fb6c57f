import Glibc
import Testing
import XAlertTestSupport

/// An alert that is out of view takes no answer and keeps its time, and no other is held up.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ViewTests {
  let desktop: XvfbDesktop
  let neighbour: Neighbour
  let screen = Rect(x: 0, y: 0, width: 800, height: 600)

  init() throws {
    desktop = try XvfbDesktop.make(width: 800, height: 600)
    neighbour = try Neighbour(on: desktop)
  }

  @Test(arguments: ["overlay", "window"], [false, true])
  func underAnotherWindowItWaitsAndFreesTheKeyboard(mode: String, isComposited: Bool) throws {
    if isComposited { try desktop.startCompositor() }
    let confirm = try desktop.xalert(
      "confirm", "Go?", "--id=a", "--mode=\(mode)", "--timeout=2.5", "--on-timeout=OK")
    let frame = try desktop.waitForAlert().frame
    let cover = neighbour.openWindow(frame.inset(by: 15), color: 0, isOverrideRedirect: true)
    try desktop.waitForStates(.covered)
    try waitUntil("the keyboard was free") { try !desktop.report.isKeyboardTaken }
    try desktop.key("Return")
    #expect(try desktop.stays(id: "a", for: 2.7))
    neighbour.close(cover)
    #expect(try confirm.wait().status == 0)
  }

  @Test func anOverlayThatWasUnmappedTakesNoAnswerUntilItIsBack() throws {
    let behind = try desktop.startWindowManager("openbox", with: neighbour)
    let confirm = try desktop.xalert("confirm", "Go?")
    try desktop.waitForAlert()
    let window = try desktop.alertWindow()
    neighbour.setMapped(false, window)
    try waitUntil("the focus went back") { neighbour.focus == behind }
    try desktop.key("Return")
    #expect(try neighbour.takeKeyCount() == 1 && desktop.alerts().map(\.state) == [.covered])
    neighbour.setMapped(true, window)
    try desktop.waitForAlert()
    try desktop.key("Escape")
    #expect(try confirm.wait().status == 1)
  }

  @Test(arguments: ["overlay", "window"])
  func aTintACornerAndAnOnScreenKeyboardHideNothing(mode: String) throws {
    let confirm = try desktop.xalert("confirm", "Go?", "--mode=\(mode)")
    let frame = try desktop.waitForAlert().frame
    neighbour.openWindow(frame.offsetBy(x: 250, y: -60), color: 0, isOverrideRedirect: true)
    neighbour.openWindow(screen.offsetBy(y: frame.maxY - 15), color: 0, isOverrideRedirect: true)
    neighbour.openTint(screen)
    try desktop.startCompositor()
    try desktop.waitForAlert()
    try desktop.key("Return")
    #expect(try confirm.wait().status == 0)
  }

  @Test func aToastUnderAnotherWindowKeepsItsTime() throws {
    let toast = try desktop.xalert("notify", "Hi", "--id=a", "--wait", "--timeout=2")
    let frame = try desktop.waitForAlert().frame
    let cover = neighbour.openWindow(frame, color: 0, isOverrideRedirect: true)
    try desktop.waitForStates(.covered)
    #expect(try desktop.stays(id: "a", for: 2.2))
    neighbour.close(cover)
    #expect(try toast.wait().status == 5)
  }

  @Test func maxWaitAndTheDialectsTimeoutsRunOutOfView() throws {
    for words in [
      ["confirm", "Go?", "--mode=window", "--max-wait=0.2"],
      ["zenity", "--question", "--timeout=2"],
    ] {
      let program = try desktop.start([Project.program()] + words)
      try desktop.waitForAlert()
      let cover = neighbour.openWindow(screen, color: 0, isOverrideRedirect: true)
      #expect(try program.wait().status == 5)
      neighbour.close(cover)
    }
  }

  @Test(arguments: ["", "none"]) func aLockerThatTakesThePointerFirstGetsTheKeyboard(
    backdrop: String
  )
    throws
  {
    neighbour.openWindow(screen, color: 0xFFCC00)
    let input = try desktop.xalert("input", "Name", variables: ["XALERT_BACKDROP": backdrop])
    try desktop.waitForAlert()
    #expect(!neighbour.grabKeyboard() && neighbour.grabPointer())
    try waitUntil("the keyboard could be had", timeout: .seconds(10)) { neighbour.grabKeyboard() }
    try desktop.waitForStates(.opening)
    neighbour.releasePointer()
    neighbour.releaseKeyboard()
    try desktop.waitForAlert()
    try desktop.type("ok\n")
    #expect(try input.wait().output == "ok\n")
  }

  @Test func anOverlayThatHasYieldedItsGrabTakesTheFocusBack() throws {
    let other = String(neighbour.openWindow(screen, color: 0xFFCC00))
    let input = try desktop.xalert("input", "Name")
    try desktop.waitForAlert()
    #expect(neighbour.grabPointer())
    try waitUntil("it had yielded") { try !desktop.report.isKeyboardTaken }
    neighbour.releasePointer()
    try desktop.run(["xdotool", "windowfocus", other])
    try waitUntil("it had the focus back") {
      try desktop.run(["xdotool", "getwindowfocus", "-f"]).output != other + "\n"
    }
    try desktop.waitForAlert()
    try desktop.type("ok\n")
    #expect(try input.wait().output == "ok\n")
  }

  @Test(arguments: ["overlay", "window"])
  func whileAStrangerHasTheKeyboardNoCountdownPresses(mode: String) throws {
    #expect(neighbour.grabKeyboard())
    let confirm = try desktop.xalert(
      "confirm", "Go?", "--id=a", "--mode=\(mode)", "--timeout=0.3", "--on-timeout=OK")
    try waitUntil("it opened") { try desktop.alerts().contains { $0.state != .waiting } }
    #expect(try desktop.stays(id: "a", for: 1))
    neighbour.releaseKeyboard()
    #expect(try confirm.wait().status == 0)
  }

  @Test func aWindowIsNotMappedOverALock() throws {
    try desktop.startCompositor()
    let locker = try desktop.startLocker()
    let confirm = try desktop.xalert("confirm", "Go?", "--mode=window")
    try desktop.waitForStates(.covered)
    #expect(throws: TestFailure.self) { try desktop.alertWindow() }
    locker.signal(SIGTERM)
    try desktop.click("OK")
    #expect(try confirm.wait().status == 0)
  }
}
