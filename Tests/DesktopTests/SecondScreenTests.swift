import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct SecondScreenTests {
  let host: XvfbDesktop
  let screens: [[String: String]]

  init() throws {
    host = try XvfbDesktop.make(width: 64, height: 64)
    let server = try host.start([
      "Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-screen", "1", "1280x800x24",
      "-nolisten", "tcp", "-noreset",
    ])
    try waitUntil("Xvfb started") { server.output.hasSuffix("\n") }
    screens = [0, 1].map { ["DISPLAY": ":\(server.output.dropLast()).\($0)"] }
  }

  @Test func anAlertOnEachSleepsAndGetsTheKeyboardInTurn() throws {
    let first = try host.xalert("confirm", "First", variables: screens[0])
    try host.xalert("wait", variables: screens[0]).wait()
    let second = try host.xalert("confirm", "Second", variables: screens[1])
    try waitUntil("the second was up") {
      try host.xalert("list", variables: screens[1]).wait().output.hasPrefix("opening")
    }
    let switches = ["sh", "-c", "cat /proc/$0/task/*/status /proc/$1/task/*/status | grep ctxt"]
    func count() throws -> String {
      try host.run(switches + ["\(first.id)", "\(second.id)"]).output
    }
    try waitUntil("neither woke while a third waited in vain") {
      let before = try count()
      try host.xalert("wait", "--timeout=0.5").wait()
      return try !before.isEmpty && count() == before
    }
    for (alert, screen) in zip([first, second], screens) {
      #expect(try host.xalert("wait", variables: screen).wait().status == 0)
      try host.run(["xdotool", "key", "Return"], variables: screen)
      #expect(try alert.wait().status == 0)
    }
  }

  @Test func resourcesAreReadAndFollowedOnTheFirstScreen() throws {
    let second = screens[1]
    func setDots(_ dots: Int) throws {
      try host.run(
        ["xrdb", "-nocpp", "-global", "-merge"], variables: second, input: "Xft.dpi: \(dots)\n")
    }
    func waitForWidth(_ width: Int) throws {
      try waitUntil("the window was \(width) wide") {
        try host.run(["xwininfo", "-name", "Hi"], variables: second).output.contains(
          "Width: \(width)")
      }
    }
    try setDots(144)
    try host.xalert("message", "Hi", "--mode=window", variables: second)
    try waitForWidth(600)
    try setDots(192)
    try waitForWidth(800)
  }
}
