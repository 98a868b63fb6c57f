import Glibc
import Testing
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ToastWindowTests {
  /// A point on the plain part of the first toast in the top right corner.
  let onFirst = Point(x: 900, y: 40)

  func waitForTops(_ tops: [String: Double], on desktop: XvfbDesktop) throws {
    var seen: [String: Double] = [:]
    try waitUntil("the toasts were at \(tops), not \(seen)") {
      let ready = try desktop.alerts().filter { $0.state == .ready }
      seen = Dictionary(ready.map { ($0.id ?? "", $0.frame.y) }) { $1 }
      return seen == tops
    }
  }

  /// Waits for the end of a toast that opens later and lasts longer than `timeout`, on a desktop
  /// where nothing holds it. Had the earlier toast's time run, it would have gone first.
  func outlive(timeout: Double) throws {
    let free = try XvfbDesktop.make()
    let witness = try free.xalert("notify", "Witness", "--wait", "--timeout", "\(timeout + 0.1)")
    #expect(try witness.wait().status == 5)
  }

  @Test(arguments: [true, false]) func toastsStackWaitAndCloseRanks(isQuick: Bool) throws {
    let desktop = try XvfbDesktop.make(height: 180, isQuick: isQuick)
    try desktop.paintWallpaper()
    let empty = try desktop.screenshot()
    for id in ["b", "c"] { try desktop.notify(id) }
    try desktop.waitForStates(.ready, .ready)
    let expected = try desktop.screenshot()
    try desktop.xalert("dismiss", "--all").wait()

    for id in ["a", "b", "c"] { try desktop.notify(id) }
    #expect(try desktop.waitForStates(.ready, .ready, .waiting).map(\.id) == ["a", "b", "c"])
    try desktop.xalert("dismiss", "--id", "a").wait()
    try waitForTops(["b": 16, "c": 80], on: desktop)
    // Even the corners, which blend with the desktop, hold no trace of the toast that was there.
    try desktop.waitForScreen(expected)
    try desktop.xalert("dismiss", "--all").wait()
    try desktop.waitForScreen(empty)
  }

  @Test func toastsThatArriveTogetherDoNotOverlap() throws {
    let desktop = try XvfbDesktop.make()
    for number in 0..<6 { try desktop.xalert("notify", "\(number)", "--timeout", "0") }
    try waitUntil("six toasts had six places") {
      try desktop.alerts().map(\.frame.y).sorted() == (0..<6).map { 16 + 64 * Double($0) }
    }
  }

  @Test func aStoppedToastIsNotOverlappedAndAKilledOneMakesRoom() throws {
    let desktop = try XvfbDesktop.make()
    try desktop.notify("a")
    let stopped = try desktop.xalert("notify", "b", "--id", "b", "--wait", "--timeout", "0")
    try desktop.waitForAlert(id: "b")
    stopped.signal(SIGSTOP)
    try desktop.xalert("dismiss", "--id", "a").wait()
    try desktop.notify("c")
    #expect(try desktop.waitForAlert(id: "c").frame.y == 144)
    stopped.signal(SIGKILL)
    try waitForTops(["c": 16], on: desktop)
  }

  @Test func aReplacementTakesThePlaceWithNoFlicker() throws {
    let desktop = try XvfbDesktop.make(isQuick: false)
    let old = try desktop.xalert("notify", "Old", "--id", "a", "--wait", "--timeout", "0")
    try desktop.waitForAlert()
    try desktop.notify("b")
    try desktop.xalert("notify", "New", "--id", "a", "--timeout", "0")
    try waitUntil("the new toast was ready") {
      #expect(try desktop.screenshot().color(at: onFirst) == .white)
      return try desktop.alerts().contains { $0.title == "New" && $0.state == .ready }
    }
    #expect(try old.wait().status == 1)
    try waitForTops(["a": 16, "b": 80], on: desktop)
  }

  @Test func anUpdateThatGrowsMovesTheNextToast() throws {
    let desktop = try XvfbDesktop.make()
    let handle = desktop.presenter.notify(Toast("Short", lifetime: .unlimited), id: "a")
    try desktop.notify("b")
    handle.update(Toast("Tall", icon: .info, lifetime: .unlimited))
    try waitForTops(["a": 16, "b": 100], on: desktop)
    try desktop.waitForColor(.white, at: Point(x: 900, y: 80))
  }

  @Test func itKeepsToItsCornerOfTheWorkArea() throws {
    let desktop = try XvfbDesktop.make()
    try desktop.notify("a", "--corner", "bottom-left")
    #expect(try desktop.waitForAlert().frame == Rect(x: 16, y: 700, width: 380, height: 52))
    try desktop.run([
      "xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", "0,0,1024,728",
    ])
    try waitForTops(["a": 660], on: desktop)
    try desktop.waitForColor(.white, at: Point(x: 300, y: 670))
  }

  @Test(arguments: [false, true]) func cornersAreSmooth(isComposited: Bool) throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    neighbour.openWindow(Rect(x: 500, y: 0, width: 524, height: 300), color: 0xFF0000)
    if isComposited { try desktop.startCompositor() }
    try desktop.notify("a")
    func corner() throws -> [Color] {
      let picture = try desktop.panelPicture()
      return (0..<256).map { picture.color(at: Point(x: Double($0 % 16), y: Double($0 / 16))) }
    }
    var onRed: [Color] = []
    try waitUntil("the screen showed the toast on red") {
      onRed = try corner()
      return onRed[255] == .white && onRed.allSatisfy { $0.red > 0.8 }
    }
    #expect(onRed[0].green == 0)
    #expect(onRed.count { (0.15...0.7).contains($0.green) } >= 8)

    neighbour.openWindow(Rect(x: 500, y: 0, width: 524, height: 300), color: 0x0000FF)
    try waitUntil("the toast was on top again, with no red fringe") {
      let onBlue = try corner()
      return onBlue[255] == .white && onBlue.allSatisfy { $0.red - $0.blue < 0.35 }
    }
  }

  @Test(arguments: ["openbox", "i3"]) func itLeavesTheKeyboardAlone(manager: String) throws {
    let desktop = try XvfbDesktop.make()
    let neighbour = try Neighbour(on: desktop)
    let window = try desktop.startWindowManager(manager, with: neighbour)
    let toast = try desktop.xalert("notify", "Hi", "--button", "OK")
    try desktop.waitForAlert()
    try desktop.key("Return")
    try waitUntil("the key reached the focused window") { neighbour.takeKeyCount() > 0 }
    try desktop.click("OK")
    #expect(try toast.wait().output == "OK\n")
    #expect(neighbour.focus == window)
  }

  @Test func timeStandsStillUnderThePointer() throws {
    let desktop = try XvfbDesktop.make()
    try desktop.move(to: onFirst)
    let toast = try desktop.xalert("notify", "Hi", "--wait", "--timeout", "0.8")
    try desktop.waitForAlert()
    try outlive(timeout: 0.8)
    #expect(try desktop.alerts().map(\.state) == [.ready])
    try desktop.move(to: .zero)
    #expect(try toast.wait().status == 5)
  }

  @Test func aDialogCoversToastsStopsTheirTimeAndKeepsNoGhost() throws {
    let desktop = try XvfbDesktop.make()
    try desktop.paintWallpaper()
    try desktop.notify("a")
    try desktop.xalert("message", "Hi", "--id", "dialog")
    try desktop.waitForAlert(id: "dialog")
    let timed = try desktop.xalert("notify", "b", "--wait", "--timeout", "0.3")
    try desktop.waitForStates(.ready, .covered, .covered)
    let second = onFirst.offsetBy(y: 64)
    try desktop.waitForColor(Color.white.dimmed, at: second)
    try desktop.xalert("dismiss", "--id", "a").wait()
    try desktop.waitForColor(XvfbDesktop.wallpaper.dimmed, at: second)
    try outlive(timeout: 0.3)
    #expect(try desktop.alerts().map(\.state) == [.ready, .covered])
    try desktop.click("OK")
    #expect(try timed.wait().status == 5)
    try desktop.waitForColor(XvfbDesktop.wallpaper, at: onFirst)
  }

  @Test(arguments: [false, true]) func nothingShowsOverALock(isComposited: Bool) throws {
    let desktop = try XvfbDesktop.make()
    if isComposited { try desktop.startCompositor() }
    try desktop.notify("a")
    let locker = try desktop.startLocker()
    let timed = try desktop.xalert("notify", "b", "--wait", "--timeout", "0.3")
    try desktop.waitForStates(.covered, .covered)
    try outlive(timeout: 0.3)
    let screen = try desktop.screenshot()
    #expect(
      [0, 64].allSatisfy { screen.color(at: onFirst.offsetBy(y: $0)) == Color(hex: 0xFF00FF) })
    #expect(try desktop.alerts().map(\.state) == [.covered, .covered])
    locker.signal(SIGTERM)
    #expect(try timed.wait().status == 5)
    try desktop.waitForColor(.white, at: onFirst)
  }
}
