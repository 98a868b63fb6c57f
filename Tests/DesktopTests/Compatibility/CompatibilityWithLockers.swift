import Glibc
import Testing
import XAlertTestSupport

/// The real screen lockers, each of which asks for the keyboard in its own way.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithLockers {
  nonisolated static let lockers = ["i3lock", "xsecurelock", "slock", "xscreensaver"]
  let desktop: XvfbDesktop
  let user: Unprivileged

  init() throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
    user = try Unprivileged()
    try desktop.paintWallpaper()
  }

  /// Starts to lock the screen. Returns a check that it has not given up, and what unlocks it.
  func lock(with name: String) throws -> (check: () throws -> Void, unlock: () throws -> Void) {
    let locker: RunningProgram
    switch name {
    case "xscreensaver":
      let status = { try desktop.run(["xprop", "-root", "_SCREENSAVER_STATUS"]).output }
      try desktop.run(["xprop", "-root", "-remove", "_SCREENSAVER_STATUS"])
      try user.home.write(".xscreensaver", "mode: blank\nfade: False\nunfade: False\n")
      locker = try desktop.start(
        user.command(["xscreensaver", "-no-splash"]), variables: user.variables)
      try waitUntil("xscreensaver started: \(locker.errors)") { try status().contains("INTEGER") }
      // A command that comes while it starts may lie unread until the next one.
      try waitUntil("xscreensaver took the command") {
        let result = try desktop.run(["timeout", "2", "xscreensaver-command", "-lock"])
        return result.status == 0 || result.errors.contains("already")
      }
    case "slock":
      // A copy has none of the file's capabilities, which a container may refuse to grant.
      try desktop.run(["sh", "-c", #"cp -n "$(command -v slock)" "$0""#, user.home["slock"]])
      locker = try desktop.start([user.home["slock"]])
    case "i3lock":
      locker = try desktop.start(["i3lock", "--nofork", "--color=000000"])
    default:
      locker = try desktop.start([name], variables: ["XSECURELOCK_SAVER": "saver_blank"])
    }
    return (
      { if locker.status != nil { throw TestFailure("\(name) gave up: \(locker.errors)") } },
      {
        kill(-locker.id, SIGTERM)
        try locker.wait()
      }
    )
  }

  func waitUntilLocked(_ check: () throws -> Void, alerts count: Int) throws {
    var states: [AlertState] = []
    try waitUntil("the screen was locked and blank, with \(count) alerts behind, not \(states)") {
      try check()
      states = try desktop.alerts().map(\.state)
      return try states == Array(repeating: .covered, count: count) && desktop.report.isLocked
        && isBlank()
    }
  }

  /// Under picom, xsecurelock's screen is black or white, whichever of the two painted last.
  func isBlank() throws -> Bool {
    let screen = try desktop.screenshot()
    let blank: Color = screen.color(at: Point(x: 10, y: 10)) == .white ? .white : .black
    return stride(from: 10.0, to: 470, by: 10).allSatisfy { y in
      stride(from: 10.0, to: 630, by: 20).allSatisfy {
        screen.color(at: Point(x: $0, y: y)) == blank
      }
    }
  }

  @Test(arguments: lockers, [false, true]) func itLocksOverAnAlertFiftyTimes(
    name: String, isComposited: Bool
  ) throws {
    if isComposited { try desktop.startCompositor() }
    let confirm = try desktop.xalert("confirm", "Go?")
    for _ in 0..<50 {
      try desktop.waitForAlert()
      try waitUntil("the alert had its grab") { try desktop.report.isKeyboardTaken }
      let (check, unlock) = try lock(with: name)
      try waitUntilLocked(check, alerts: 1)
      try unlock()
    }
    try desktop.waitForAlert()
    try desktop.key("Return")
    #expect(try confirm.wait().status == 0)
  }

  @Test(arguments: lockers, [false, true]) func nothingShowsOrAnswersBehindIt(
    name: String, isComposited: Bool
  ) throws {
    if isComposited { try desktop.startCompositor() }
    let (check, unlock) = try lock(with: name)
    try waitUntilLocked(check, alerts: 0)
    let countdowns = try ["overlay", "window"].map {
      try desktop.xalert(
        "confirm", "Go?", "--id=\($0)", "--mode=\($0)", "--timeout=0.5", "--on-timeout=OK")
    }
    let toast = try desktop.xalert("notify", "Hi", "--wait", "--timeout=0.5")
    try waitUntilLocked(check, alerts: 3)
    #expect(try desktop.stays(id: "overlay", for: 1.5) && isBlank())
    #expect((countdowns + [toast]).allSatisfy { $0.status == nil })
    try unlock()
    #expect(try (countdowns + [toast]).map { try $0.wait().status } == [0, 0, 5])
  }
}
