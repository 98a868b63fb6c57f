import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithSway {
  let sway: Sway
  let corner = Point(x: 100, y: 700)

  init() throws {
    sway = try Sway(xWayland: false)
  }

  @Test func anOverlayDimsTheScreenAndKeepsTheKeyboard() throws {
    try sway.command("fullscreen enable")
    let prompt = try sway.start("xalert", "password", "Key")
    try sway.wait(for: "Key")
    try sway.waitForColor(Sway.ground.dimmed, at: Point(x: 1279, y: 799))
    try sway.command("[app_id=foot] focus")
    // Screenshots show the cursor, so it keeps clear of the pixel that is checked.
    try sway.click(at: corner.offsetBy(x: 100, y: 0))
    try sway.type("hunter2")
    try sway.wait(for: "Key")
    try sway.devices.tap(KeyCode.enter)
    #expect(try prompt.wait().output == "hunter2\n" && prompt.errors.isEmpty)
    try sway.waitForColor(Sway.ground, at: corner)
    #expect(sway.terminalGotNothing)
    try sway.type("y")
    try waitUntil("the terminal had the keys again") { sway.typedInTerminal.hasSuffix("y") }
  }

  @Test func aHigherAlertCoversAnotherAndTheNextTakesOver() throws {
    let first = try sway.start("xalert", "confirm", "First")
    try sway.wait(for: "First")
    let next = try sway.start("xalert", "confirm", "Next")
    try sway.wait(for: "Next", "waiting")
    let higher = try sway.start("xalert", "confirm", "Higher", "--level=5000", "--now")
    try sway.wait(for: "Higher")
    try sway.wait(for: "First", "covered")
    try sway.devices.tap(KeyCode.escape)
    #expect(try higher.wait().status == 1)
    try sway.wait(for: "First")
    try sway.devices.tap(KeyCode.enter)
    #expect(try first.wait().status == 0)
    try sway.wait(for: "Next")
    try sway.waitForColor(Sway.ground.dimmed, at: corner)
    try sway.devices.tap(KeyCode.escape)
    #expect(try next.wait().status == 1 && sway.terminalGotNothing)
  }

  @Test(arguments: ["overlay", "window"], [true, false])
  func nothingAnswersOrTimesOutBehindSwaylock(mode: String, isLockedFirst: Bool) throws {
    let early = isLockedFirst ? try sway.startLocker() : nil
    let alert = try sway.start(
      "xalert", "confirm", "Go?", "--timeout=2", "--on-timeout=OK", "--mode=" + mode)
    if !isLockedFirst { try sway.wait(for: "Go?") }
    let locker = try early ?? sway.startLocker()
    try sway.wait(for: "Go?", "covered")
    try sway.devices.tap(KeyCode.escape)
    #expect(try sway.stays(for: 2.2))
    #expect(try sway.screenshot().color(at: Point(x: 640, y: 400)) == Color(hex: 0xFF00FF))
    locker.signal(SIGUSR1)
    try waitUntil("it had had the focus") {
      if mode == "window" { try sway.run("swaymsg", "[app_id=xalert] focus") }
      return alert.status != nil
    }
    #expect(alert.status == 0)
  }

  @Test func aSessionsNextQuestionIsUnseenBehindALockThatTookNoFocusFromIt() throws {
    let session = try sway.start(
      "xalert", "session", "--", "sh", "-c",
      "xalert confirm One; xalert confirm Two --max-wait=0.3 --json")
    try sway.wait(for: "One")
    try sway.command("[app_id=foot] focus")
    try waitUntil("the terminal had the keys") {
      try sway.type("y")
      return sway.typedInTerminal.hasSuffix("y")
    }
    _ = try sway.startLocker()
    try sway.run("xalert", "dismiss")
    let result = try session.wait()
    #expect(result.status == 5 && result.output.mentions(#""shown":false"#), "\(result.output)")
  }

  @Test func aToastWaitsBehindSwaylock() throws {
    let locker = try sway.startLocker()
    let toast = try sway.start("xalert", "notify", "Secret", "--wait", "--timeout=0.3")
    let frame = try sway.wait(for: "Secret", "covered").frame
    #expect(try sway.stays(for: 1))
    #expect(try sway.screenshot().color(at: frame.center) == Color(hex: 0xFF00FF))
    locker.signal(SIGUSR1)
    #expect(try toast.wait().errors.isEmpty)
  }

  @Test func toastsStackClearOfABarAndLeaveTheKeyboard() throws {
    try sway.start("swaynag", "--message=Bar", "--background=00ff00", "--layer=top")
    try sway.waitForColor(Color(hex: 0x00FF00), at: Point(x: 640, y: 5))
    let first = try sway.start("xalert", "notify", "One", "--wait", "--timeout=60")
    let upper = try sway.wait(for: "One").frame
    let second = try sway.start(
      "xalert", "notify", "Two", "--button=Open", "--wait", "--timeout=60")
    let lower = try sway.wait(for: "Two").frame
    #expect(upper.y > 30 && upper.maxX == 1264 && lower.y == upper.maxY + 12)
    try sway.waitForColor(Theme.light.panel, at: Point(x: upper.center.x, y: upper.y + 3))
    try sway.type("y")
    try waitUntil("the terminal had the key") { sway.typedInTerminal.hasSuffix("y") }
    first.signal(SIGKILL)
    let risen = try sway.wait(for: "Two") { $0.frame.y == upper.y }
    try sway.waitForColor(Sway.ground, at: Point(x: lower.center.x, y: risen.frame.maxY + 60))
    try sway.click(at: risen.frame(of: "Open").center)
    #expect(try second.wait().output == "Open\n")
  }

  @Test(arguments: [true, false]) func aDialogLiesBetweenToastsByLevel(isDialogFirst: Bool) throws {
    if isDialogFirst { try sway.start("xalert", "confirm", "Go?") }
    try sway.start("xalert", "notify", "Low", "--timeout=0", "--wait")
    if isDialogFirst { try sway.wait(for: "Go?") }
    let high = try sway.start(
      "xalert", "notify", "High", "--level=critical", "--button=Open", "--timeout=0")
    try sway.wait(for: "High")
    if !isDialogFirst { try sway.start("xalert", "confirm", "Go?") }
    try sway.wait(for: "Go?")
    let (low, top) = (try sway.wait(for: "Low", "covered"), try sway.wait(for: "High"))
    // Its top edge may lie in the other toast's shadow.
    try sway.waitForColor(Theme.light.panel.dimmed, at: low.frame.center)
    try sway.waitForColor(Theme.light.panel, at: top.blankSpot)
    try sway.click(at: top.frame(of: "Open").center)
    #expect(try high.wait().output == "Open\n")
  }

  @Test func aToastShowsOverAFullScreenWindowButNotOverALaterLock() throws {
    try sway.command("fullscreen enable")
    try sway.start("xalert", "notify", "Hi", "--wait", "--timeout=60")
    let spot = try sway.wait(for: "Hi").blankSpot
    try sway.waitForColor(Theme.light.panel, at: spot)
    let locker = try sway.startLocker()
    try sway.waitForColor(Color(hex: 0xFF00FF), at: spot)
    try sway.wait(for: "Hi", "covered")
    locker.signal(SIGUSR1)
    try sway.wait(for: "Hi")
  }

  @Test func aWindowFloatsTakesASizeAndCloses() throws {
    let input = try sway.start("xalert", "input", "Name", "--mode=window")
    let natural = try sway.wait(for: "Name").frame
    #expect(natural.width < 640)
    try sway.type("ab")
    try sway.command("[app_id=xalert] resize set 700 400")
    try sway.wait(for: "Name") { $0.frame.width > natural.width && $0.text == "ab" }
    try sway.command("[app_id=xalert] kill")
    #expect(try input.wait().status == 1)
  }

  @Test func aCompositorThatDiesGives69AndALibraryCallerLivesOn() throws {
    try sway.install("XAlertConfirmExample")
    let programs = [
      try sway.start("xalert", "confirm", "Overlay"),
      try sway.start("xalert", "confirm", "Window", "--mode=window"),
    ]
    try sway.wait(for: "Overlay")
    try sway.waitForListing("Window")
    let caller = try sway.start("XAlertConfirmExample")
    try sway.waitForListing(#""pid":\#(caller.id),"#)
    sway.server?.signal(SIGKILL)
    for program in programs {
      let result = try program.wait()
      #expect(result.status == 69 && result.errors.split(separator: "\n").count == 1)
    }
    #expect(try caller.wait().status == 0 && caller.output.hasPrefix("could not ask"))
  }
}
