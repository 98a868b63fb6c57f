import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct AnswerTests {
  @Test func aRealClickOnDeleteRunsTheRestOfTheLine() throws {
    let desktop = try XvfbDesktop.make(isQuick: false)
    try desktop.paintWallpaper()
    let scratch = try Scratch()
    let file = try scratch.write("a", "precious")
    let line =
      #"xalert confirm "Delete 3 files?" "You can't undo this." --ok Delete --cancel Keep --destructive --icon warning && rm "$0""#

    let kept = try desktop.start(["sh", "-c", line, file])
    try desktop.waitForAlert()
    try desktop.screenshot().assertMatches("confirm-screen", tolerance: 8)
    try desktop.click("Keep")
    #expect(try kept.wait().status == 1)
    #expect(try scratch.read("a") == Array("precious".utf8))

    let deleted = try desktop.start(["sh", "-c", line, file])
    try desktop.click("Delete")
    #expect(try deleted.wait().status == 0)
    #expect(throws: AlertError.self) { try scratch.read("a") }
  }

  @Test func realKeysMoveTheFocusAndAnswer() throws {
    let desktop = try XvfbDesktop.make()
    for (keys, output) in [
      (["Return"], "A\n"), (["Tab", "space"], "B\n"), (["shift+Tab", "KP_Enter"], "C\n"),
      (["Down", "Down", "Up", "Return"], "B\n"), (["Escape"], ""),
    ] {
      let ask = try desktop.xalert("ask", "Which?", "--button=A", "--button=B", "--button=C")
      try desktop.waitForAlert()
      for key in keys { try desktop.key(key) }
      #expect(try ask.wait().output == output)
    }
  }

  @Test func aDragBetweenButtonsAndABackdropClickAnswerNothing() throws {
    let desktop = try XvfbDesktop.make()
    let confirm = try desktop.xalert("confirm", "Go?")
    let alert = try desktop.waitForAlert()
    try desktop.click(at: Point(x: 5, y: 5))
    try desktop.move(to: alert.control("Cancel").frame.center)
    try desktop.setButton(down: true)
    try desktop.move(to: alert.control("OK").frame.center)
    try desktop.setButton(down: false)
    try desktop.click("Cancel")
    #expect(try confirm.wait().status == 1)
  }

  @Test(.tags(.onlyX11)) func aReturnHeldFromBeforeAnswersNothing() throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    neighbour.openWindow(Rect(x: 0, y: 0, width: 50, height: 50), color: 0)
    try desktop.setKey("Return", down: true)
    var repeats = 0
    try waitUntil("the key repeated") {
      repeats += neighbour.takeKeyCount()
      return repeats > 2
    }
    let confirm = try desktop.xalert("confirm", "Go?", "--timeout", "0.5")
    #expect(try confirm.wait().status == 5)
  }

  @Test func typingThatWasUnderWayAnswersNothing() throws {
    let desktop = try XvfbDesktop.make()
    let confirm = try desktop.xalert("confirm", "Go?", "--guard", "60000", "--timeout", "1")
    try waitUntil("it timed out") {
      try desktop.type("ls -l\n")
      // A compositor drops a client that falls far behind, so each line waits until it is read.
      if desktop.isWayland { _ = try desktop.alerts() }
      return confirm.status != nil
    }
    #expect(confirm.status == 5)
  }

  @Test(.tags(.onlyX11), arguments: [SIGINT, SIGTERM, SIGHUP, 0])
  func theScreenIsAsBeforeOnceItHasGone(
    signal: Int32
  ) throws {
    let desktop = try XvfbDesktop.make(isQuick: false)
    try desktop.paintWallpaper()
    let neighbour = try Neighbour(on: desktop)
    neighbour.openWindow(Rect(x: 300, y: 200, width: 200, height: 200), color: 0xFFCC00)
    let before = try desktop.screenshot()
    let message = try desktop.xalert("message", "Hello", "--json")
    try desktop.waitForAlert()
    #expect(
      try desktop.screenshot().color(at: Point(x: 305, y: 205)).isClose(
        to: Color(hex: 0xFFCC00).dimmed))
    #expect(!neighbour.grabKeyboard())
    if signal == 0 { try desktop.key("Return") } else { message.signal(signal) }
    let result = try message.wait()
    #expect(
      result.status == (signal == 0 ? 0 : 128 + signal) && result.output.isEmpty == (signal != 0))
    #expect(try desktop.screenshot() == before)
    #expect(neighbour.grabKeyboard())
  }

  @Test(.tags(.onlyX11)) func listAndTheWindowDescribeTheAlert() throws {
    let desktop = try XvfbDesktop.make()
    #expect(try desktop.xalert("list", "--json").wait().output == "[]\n")
    let shell = try desktop.start([
      "sh", "-c", #"exec xalert message "Café" "$(printf 'a\377b')" --id a --level 2025"#,
    ])
    let alert = try desktop.waitForAlert()
    #expect(
      alert.id == "a" && alert.pid == shell.id && alert.level == 2025
        && alert.text == "a\u{FFFD}b")
    #expect(abs(alert.frame.center.x - 512) <= 1 && abs(alert.frame.center.y - 384) <= 1)
    #expect(try desktop.xalert("list").wait().output == "ready\t2025\t\(shell.id)\ta\tCafé\n")
    let properties = try desktop.run(["sh", "-c", "xprop -id $(xdotool search --class XAlert)"])
      .output
    for line in [
      #""xalert", "XAlert""#, #"_NET_WM_NAME(UTF8_STRING) = "Café""#,
      "_NET_WM_PID(CARDINAL) = \(shell.id)",
    ] {
      #expect(properties.contains(line))
    }
  }

  @Test(.tags(.onlyX11)) func withNoBackdropTheDesktopStaysLive() throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    let window = neighbour.openWindow(Rect(x: 0, y: 0, width: 1024, height: 700), color: 0xFF0000)
    let message = try desktop.xalert("message", "Hello", "--backdrop", "none")
    let frame = try desktop.waitForAlert().frame
    neighbour.recolor(window, 0x00FF00)
    let screen = try desktop.screenshot()
    #expect(
      screen.color(at: frame.origin) == Color(hex: 0x00FF00)
        && screen.color(at: frame.origin.offsetBy(x: 12, y: 12)) == .white)
    try desktop.click("OK")
    #expect(try message.wait().status == 0)
  }

  @Test func anAnswerThatCannotBeWrittenIsNoSuccess() throws {
    let desktop = try XvfbDesktop.make()
    let shell = try desktop.start(["sh", "-c", "xalert ask Go --button Yes >/dev/full"])
    try desktop.click("Yes")
    #expect(try shell.wait().status == 74)
  }
}
